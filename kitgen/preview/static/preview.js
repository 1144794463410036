// The page: follows the server's state, and shows it.

import { element, match, showFaces } from "/faces.js";

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const flag = (kind, words = kind) => element("span", `flag ${kind}`, words);
const form = byId("print");
const large = byId("large");

let state = null;
let shown = []; // the pieces or sheets that the gallery lists, in order
let opened = null; // the id of the one in the large view
let choosing = 0; // print options on their way to the server

function groups() {
  if (!byId("sheets").checked) return state.decks;
  return state.files.map((file) => ({
    id: file.path,
    name: file.path,
    pieces: file.faces.map((face, index) => ({
      id: `${file.path}, page ${index + 1}`, name: `Page ${index + 1}`, faces: [face], words: "",
      stale: !state.printable, sheet: true,
    })),
  }));
}

function render() {
  if (!state) return;
  const wanted = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const found = (deck, piece) => {
    const text = wanted.length ? folded(`${deck.name} ${piece.id} ${piece.name} ${piece.words}`) : "";
    return wanted.every((word) => text.includes(word));
  };
  const decks = groups()
    .map((deck) => ({ ...deck, pieces: deck.pieces.filter((piece) => found(deck, piece)) }))
    .filter((deck) => deck.pieces.length);
  shown = decks.flatMap((deck) => deck.pieces);
  byId("nothing").hidden = shown.length > 0 || !wanted.length;
  match(byId("gallery"), decks, (deck) => deck.id, createDeck, updateDeck);
  match(byId("decks"), decks, (deck) => deck.id, createLink, (item, deck) =>
    updateLink(item, `#deck-${encodeURIComponent(deck.id)}`, deck.name, deck.pieces.length));
  renderStatus();
  renderPrint();
  renderLarge();
}

const createLink = () => element("li", "", element("a"));

function updateLink(item, address, name, figure) {
  item.firstChild.href = address;
  item.firstChild.replaceChildren(name, element("small", "", figure));
}

const createDeck = () => element("section", "", element("h2", "", element("span")), element("div", "pieces"));

function updateDeck(section, deck) {
  section.id = `deck-${deck.id}`;
  section.firstChild.firstChild.textContent = deck.name;
  match(section.lastChild, deck.pieces, (piece) => piece.id, createPiece, updatePiece);
}

function createPiece(piece) {
  const button = element("button", "piece", element("span", "faces"), element("span", "caption"));
  button.addEventListener("click", () => open(piece.id));
  return button;
}

const problemsOf = (piece) => state.problems.filter((each) => each.piece === piece.id && each.severity !== "note");

function updatePiece(button, piece) {
  const problems = problemsOf(piece);
  const look = JSON.stringify([piece, problems]);
  if (button.look === look) return;
  button.look = look;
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

function problemItem(problem, withLink) {
  const place = problem.place ? [element("code", "", problem.place), " "] : [];
  const item = element("li", "problem", flag(problem.severity), element("span", "", ...place, problem.message));
  if (problem.hint) item.append(element("span", "hint", problem.hint));
  if (withLink && state.decks.some((deck) => deck.pieces.some((piece) => piece.id === problem.piece))) {
    const link = element("button", "", "Show");
    link.addEventListener("click", () => open(problem.piece));
    item.append(link);
  }
  return item;
}

function setStatus(kind, words) {
  byId("status").className = kind;
  if (byId("status").textContent !== words) byId("status").textContent = words;
}

function renderStatus() {
  const { title, errors, warnings } = state;
  const tally = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  document.title = `${errors ? `(${errors}) ` : ""}${title || "kitgen"} preview`;
  byId("title").textContent = title || "Preview";
  setStatus(errors ? "error" : warnings ? "warning" : "", tally.join(", ") || "No problems");
  const listed = state.problems.filter((problem) => problem.severity !== "note");
  const look = JSON.stringify(listed);
  const panel = byId("problems");
  panel.hidden = !listed.length;
  if (panel.look !== look) panel.firstChild.replaceChildren(...listed.map((problem) => problemItem(problem, true)));
  panel.look = look;
  byId("notes").replaceChildren(
    ...state.problems.filter((problem) => problem.severity === "note").map((note) => element("li", "", note.message)));
}

function renderPrint() {
  const { paper, sides, players, low_ink: lowInk } = form.elements;
  if (![...paper.options].some((option) => option.value === state.options.paper)) paper.add(new Option(state.options.paper));
  if (!choosing) {
    paper.value = state.options.paper;
    sides.value = state.options.sides;
    lowInk.checked = state.options.low_ink;
    if (document.activeElement !== players) players.value = state.options.players;
  }
  byId("seats").hidden = !state.seated;
  const download = byId("download");
  download.textContent = state.printable ? "Download the PDFs" : "Mend the errors to print";
  if (state.printable) download.href = "/download";
  else download.removeAttribute("href");
  const files = state.printable ? state.files : [];
  const sheets = files.reduce((sum, file) => sum + file.sheets, 0);
  byId("total").parentElement.hidden = !state.printable;
  byId("total").textContent = state.settled ? `${counted(files.length, "file")}, ${counted(sheets, "sheet")}` : "Counting sheets";
  match(byId("files"), files, (file) => file.path, createLink, (item, file) =>
    updateLink(item, `/download/${encodeURIComponent(file.path)}`, file.path, file.sheets));
}

function open(id) {
  opened = id;
  byId("large-faces").replaceChildren();
  if (!large.open) large.showModal();
  renderLarge();
}

function renderLarge() {
  if (!large.open) return;
  const piece = [...shown, ...state.decks.flatMap((deck) => deck.pieces)].find((each) => each.id === opened);
  if (!piece) return large.close();
  byId("large-name").replaceChildren(piece.sheet ? piece.id : piece.name, element("small", "", piece.sheet ? "" : piece.id));
  byId("large-problems").replaceChildren(...problemsOf(piece).map((problem) => problemItem(problem, false)));
  const room = byId("large-faces");
  const across = Math.min(2, piece.faces.length);
  showFaces(room, piece.faces, piece.name, ({ width, height, bleed }) =>
    Math.min((room.clientWidth / across - 50) / (width + 2 * bleed), (room.clientHeight - 44) / (height + 2 * bleed), 14));
}

function step(by) {
  const next = shown[shown.findIndex((piece) => piece.id === opened) + by];
  if (next) open(next.id);
}

async function choose({ target }) {
  choosing += 1;
  try {
    const value = target.type === "checkbox" ? target.checked : target.value;
    const answer = await fetch("/options", { method: "POST", body: JSON.stringify({ [target.name]: value }) });
    byId("refusal").textContent = answer.ok ? "" : await answer.text();
  } catch {
    byId("refusal").textContent = "The preview has stopped.";
  }
  choosing -= 1;
}

function onKey(event) {
  const typing = event.target.matches("select, input:not([type=checkbox])");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (event.key === "/" && !large.open) byId("search").focus();
  else if (by && large.open) step(by);
  else if (by && event.target.matches(".piece")) {
    const pieces = [...document.querySelectorAll(".piece")];
    pieces[pieces.indexOf(event.target) + by]?.focus();
  } else return switches.find((box) => box.dataset.key === event.key)?.click();
  event.preventDefault();
}

async function follow() {
  let version = "";
  for (;;) {
    let next;
    try {
      next = await (await fetch(`/state?after=${version}`)).json();
    } catch {
      setStatus("error", "The preview has stopped");
      version = "";
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    if (next.version === version) continue;
    version = next.version;
    state = next;
    render();
  }
}

const switches = [...document.querySelectorAll(".switches input")];
for (const box of switches) {
  const apply = () => document.body.classList.toggle(`show-${box.id}`, box.checked);
  box.addEventListener("change", apply);
  apply();
}
byId("sheets").addEventListener("change", render);
byId("search").addEventListener("input", render);
byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("close").addEventListener("click", () => large.close());
form.addEventListener("change", choose);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("resize", renderLarge);
addEventListener("keydown", onKey);
follow();
