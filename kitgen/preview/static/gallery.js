// The pieces on the table, and the list of decks.

import { byId, element, flag, isOutdated, match } from "/dom.js";
import { showFaces } from "/faces.js";
import { openPiece } from "/large.js";
import { listedDecks } from "/listing.js";
import { problemsOf } from "/problems.js";
import { searchedWords } from "/search.js";
import { state } from "/state.js";

export function renderGallery() {
  if (!state) return;
  const decks = listedDecks();
  byId("nothing").hidden = decks.length > 0 || !searchedWords().length;
  match(byId("gallery"), decks, (deck) => deck.id, createDeck, updateDeck);
  match(byId("decks"), decks, (deck) => deck.id, () => element("li", "", element("a")), updateDeckLink);
}

function updateDeckLink(item, deck) {
  item.firstChild.href = `#deck-${encodeURIComponent(deck.id)}`;
  item.firstChild.replaceChildren(deck.name, element("small", "", deck.pieces.length));
}

const createDeck = () => element("section", "", element("h2", "", element("span")), element("div", "pieces"));

function updateDeck(section, deck) {
  section.id = `deck-${deck.id}`;
  section.firstChild.firstChild.textContent = deck.name;
  match(section.lastChild, deck.pieces, (piece) => piece.id, createPiece, updatePiece);
}

function createPiece(piece) {
  const button = element("button", "piece", element("span", "faces"), element("span", "caption"));
  button.addEventListener("click", () => openPiece(piece.id));
  return button;
}

function updatePiece(button, piece) {
  const problems = problemsOf(piece);
  if (!isOutdated(button, [piece, problems])) return;
  const [faces, caption] = button.children;
  const worst = problems[0]?.severity;
  button.className = ["piece", piece.changed && "changed", piece.stale && "stale", worst].filter(Boolean).join(" ");
  showFaces(faces, piece.faces, piece.name, ({ width, height }) =>
    Math.min(width < 40 ? 4.4 : 2.75, 540 / width, 470 / height));
  caption.replaceChildren(...[
    element("b", "", piece.name),
    piece.copies > 1 && element("small", "", `× ${piece.copies}`),
    worst && flag(worst),
    piece.changed && flag("changed"),
    piece.stale && flag("stale", "last good"),
    piece.faces.some((face) => face.shrunk?.length) && flag("shrunk", "text shrunk"),
  ].filter(Boolean));
  while (button.children.length > 2) button.lastChild.remove();
  button.append(...problems.slice(0, 3).map((problem) => element("span", "trouble", problem.message)));
}
