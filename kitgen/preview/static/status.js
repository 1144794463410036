// How the kit stands: the title and status at the top, the problems at the foot, and the notes.

import { byId, counted, element, isOutdated, setText } from "/dom.js";
import { openPiece } from "/large.js";
import { errorsAndWarnings, problemItem } from "/problems.js";
import { allPieces, state, stopped } from "/state.js";

export function renderStatus() {
  const { title, errors, warnings } = state;
  const tally = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  document.title = `${errors ? `(${errors}) ` : ""}${title || "kitgen"} preview`;
  setText(byId("title"), title || "Preview");
  byId("status").className = errors || stopped ? "error" : warnings ? "warning" : "";
  setText(byId("status"), stopped ? "The preview has stopped" : tally.join(", ") || "No problems");

  const listed = errorsAndWarnings();
  const panel = byId("problems");
  panel.hidden = !listed.length;
  if (isOutdated(panel, listed)) panel.firstChild.replaceChildren(...listed.map(linkedItem));
  const notes = state.problems.filter((problem) => problem.severity === "note");
  byId("notes").replaceChildren(...notes.map((note) => element("li", "", note.message)));
}

function linkedItem(problem) {
  const item = problemItem(problem);
  if (allPieces().some((piece) => piece.id === problem.piece)) {
    const link = element("button", "", "Show");
    link.addEventListener("click", () => openPiece(problem.piece));
    item.append(link);
  }
  return item;
}
