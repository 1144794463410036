// The pieces on the table, and the list of decks.

import { byId, element, flag, isOutdated, match } from "/dom.js";
import { showFaces } from "/faces.js";
import { openPiece } from "/large.js";
import { listedDecks } from "/listing.js";
import { problemsOf } from "/problems.js";
import { isSearching } from "/search.js";
import { state } from "/state.js";

const GAP = 8; // px between a piece's faces, as in the style sheet
const PIECE_GAP = 24;
const CARD_WIDTH = 63.5; // mm, of a poker card
const USUAL_PAIR = 370; // px for its front and back, with their gaps
const MOST_FACES = 6; // the large view has them all

let room = 0; // px across the gallery

export function renderGallery() {
  if (!state) return;
  const decks = listedDecks();
  room = byId("gallery").clientWidth;
  byId("nothing").hidden = decks.length > 0;
  byId("nothing").textContent = isSearching() ? "No piece matches the search." : "There is nothing to show yet.";
  match(byId("gallery"), decks, (deck) => deck.id, createDeck, updateDeck);
  match(byId("decks"), decks, (deck) => deck.id, () => element("li", "", element("a")), updateDeckLink);
}

export function renderPieces(pieces) {
  for (const piece of pieces) {
    const button = byId("gallery").querySelector(`.piece[data-key="${CSS.escape(piece.id)}"]`);
    if (button) updatePiece(button, piece);
  }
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

// The scale at which a whole number of cards, each with its back, fills a row.
function cardScale() {
  const pairs = Math.max(1, Math.round((room + PIECE_GAP) / USUAL_PAIR));
  const pair = (room + PIECE_GAP) / pairs - PIECE_GAP - GAP - 1;
  return Math.min(pair / 2 / CARD_WIDTH, 3.2);
}

// Pixels to the millimetre: small things are enlarged, and a front always has room beside its back.
function scaleOf({ width, height, bleed }, piece) {
  const across = piece.sheet || piece.faces.length > 1 ? (room - GAP) / 2 - 1 : room;
  const usual = width < 40 ? 4.4 : cardScale();
  return Math.min(usual, 540 / width, 470 / height, across / (width + (byId("bleed").checked ? 2 * bleed : 0)));
}

function updatePiece(button, piece) {
  const problems = problemsOf(piece);
  if (!isOutdated(button, [piece, problems, room, byId("bleed").checked])) return;
  const [faces, caption] = button.children;
  const worst = problems[0]?.severity;
  const kinds = ["piece", piece.sheet && "sheet", piece.changed && "changed", piece.stale && "stale", worst];
  button.className = kinds.filter(Boolean).join(" ");
  showFaces(faces, piece.faces.slice(0, MOST_FACES), piece.name, (face) => scaleOf(face, piece));
  caption.replaceChildren(...[
    !piece.sheet && element("b", "", piece.name),
    piece.faces.length > MOST_FACES && element("small", "", `the first ${MOST_FACES} of ${piece.faces.length} sides`),
    piece.copies > 1 && element("small", "", `× ${piece.copies}`),
    worst && flag(worst),
    piece.changed && flag("changed"),
    piece.stale && flag("stale", "last good"),
    piece.faces.some((face) => face.shrunk?.length) && flag("shrunk", "text shrunk"),
  ].filter(Boolean));
  while (button.children.length > 2) button.lastChild.remove();
  button.append(...problems.slice(0, 3).map((problem) => element("span", "trouble", problem.message)));
}
