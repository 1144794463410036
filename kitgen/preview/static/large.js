// The large view of one piece or sheet. It sends two events to `document`:
//   kitgen:piece  with detail {id, piece}, when it shows a piece or the kit is read again. Both are null on closing.
//   kitgen:leave  with detail {id, to}, before it moves on or closes (`to` is then null). Cancel it to stay.

import { byId, element, flag, isOutdated } from "/dom.js";
import { showFaces } from "/faces.js";
import { allSheets, listedPieces } from "/listing.js";
import { problemItem, problemsOf } from "/problems.js";
import { allPieces, currentId, state, stopped } from "/state.js";

const MARGIN = 16; // px around and between the faces, as in the style sheet
const LABEL = 26; // px below a sheet
const PEEK = 12; // px of the next face, to show that there is one
const LEAST_FOR_A_PAIR = 480; // px across
const LARGEST_SCALE = 14;
const MOST_OTHER_ERRORS = 3;
const dialog = byId("large");
const room = byId("large-faces");

let piece = null; // the one on show
let place = 0; // its index in the gallery, or where it last was
let awaitedId = null; // one to open, which the state does not have yet
let draftFaces = null;
let newName = null;

export const isOpen = () => piece !== null;

const find = (id) => allPieces().find((each) => each.id === id) ?? allSheets().find((each) => each.id === id);
const send = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
const mayLeaveFor = (to) => !piece || piece.id === to || send("kitgen:leave", { id: piece.id, to });

// Opens a piece, as soon as the state has it.
export function openPiece(id) {
  if (!mayLeaveFor(id)) return;
  awaitedId = id;
  if (state && find(id)) renderLarge();
}

export function closeLarge() {
  if (mayLeaveFor(null)) close();
}

export function step(by) {
  const pieces = listedPieces();
  const isListed = pieces[place]?.id === piece.id;
  const next = pieces[isListed || by < 0 ? place + by : place];
  if (next) openPiece(next.id);
}

// Shows these faces, shaped like the state's, in place of the piece's own: until null is given, or the view moves on.
export function showDraft(faces) {
  draftFaces = faces;
  renderFaces();
}

// Names an item that is being added, in place of the piece that it will follow: until null is given, or the view moves on.
export function showNewName(name) {
  newName = name;
  renderName();
}

function close() {
  if (!piece) return;
  const lastSeen = [...document.querySelectorAll(".piece")].find((button) => button.dataset.key === piece.id);
  piece = awaitedId = draftFaces = newName = null;
  dialog.close();
  lastSeen?.focus({ preventScroll: true });
  lastSeen?.scrollIntoView({ block: "nearest" });
  room.replaceChildren();
  send("kitgen:piece", { id: null, piece: null });
}

export function renderLarge() {
  const awaited = awaitedId && find(awaitedId);
  if (awaited) {
    if (awaited.id !== piece?.id) {
      draftFaces = newName = null;
      room.replaceChildren();
    }
    awaitedId = null;
    piece = awaited;
  } else if (piece) {
    piece = find(currentId(piece.id)) ?? piece;
  } else {
    return;
  }
  if (!dialog.open) dialog.showModal();
  const index = listedPieces().findIndex((each) => each.id === piece.id);
  if (index >= 0) place = index;
  renderName();
  renderNotices();
  renderFaces();
  send("kitgen:piece", { id: piece.id, piece });
}

function renderName() {
  if (!piece) return;
  const detail = newName === null ? (piece.sheet ? piece.file : piece.id) : `new, after ${piece.name}`;
  byId("large-name").replaceChildren(newName ?? piece.name, element("small", "", detail));
}

// What stands between this picture and the truth, and then the problems.
export function renderNotices() {
  if (!piece) return;
  const isGone = !find(piece.id);
  const notices = [
    stopped && ["error", "stopped", "The preview has stopped. Start it again to see your saves."],
    isGone && ["stale", "gone", "This is no longer in the kit."],
    piece.stale && ["stale", "last good", "An error is in the way, so this is the picture from before."],
  ].filter(Boolean);
  const otherErrors = state.problems.filter((problem) => problem.severity === "error" && problem.piece !== piece.id);
  const problems = [...problemsOf(piece), ...otherErrors.slice(0, MOST_OTHER_ERRORS)];
  room.classList.toggle("stale", isGone || Boolean(piece.stale));
  if (!isOutdated(byId("large-problems"), [notices, problems])) return;
  const noticeItem = ([kind, label, words]) => element("li", "problem", flag(kind, label), element("span", "", words));
  const markedItem = (problem) => {
    const item = problemItem(problem);
    item.classList.toggle("own", problem.piece === piece.id);
    return item;
  };
  byId("large-problems").replaceChildren(...notices.map(noticeItem), ...problems.map(markedItem));
}

function renderFaces() {
  if (!piece) return;
  const faces = draftFaces ?? piece.faces;
  showFaces(room, faces, piece.name, (face) => scaleOf(face, faces.length));
}

// Two faces stand side by side, unless that makes them much smaller than one alone. Then the second is scrolled to.
function scaleOf({ width, height, bleed, label }, faceCount) {
  const around = byId("bleed").checked ? 2 * bleed : 0;
  const fitting = (across, down) => Math.min(across / (width + around), down / (height + around), LARGEST_SCALE);
  const across = Math.max(room.clientWidth - 2 * MARGIN, 100);
  const down = Math.max(room.clientHeight - 2 * MARGIN - (label ? LABEL : 0), 100);
  const alone = fitting(across, faceCount > 1 ? down - PEEK : down);
  const paired = fitting((across - MARGIN) / 2 - 1, down);
  return faceCount > 1 && paired > 0.7 * alone && across > LEAST_FOR_A_PAIR ? paired : alone;
}

byId("previous").addEventListener("click", () => step(-1));
byId("next").addEventListener("click", () => step(1));
byId("close").addEventListener("click", closeLarge);
dialog.addEventListener("close", () => dialog.open || close());
byId("bleed").addEventListener("change", renderFaces);
new ResizeObserver(renderFaces).observe(room);
