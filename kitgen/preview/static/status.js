// How the kit stands: the title and status at the top, the problems at the foot, and the notes.

import { byId, counted, element, isOutdated, setText } from "/dom.js";
import { openPiece } from "/large.js";
import { belongsToPanel, errorsAndWarnings, problemItem } from "/problems.js";
import { allPieces, behind, state, stopped } from "/state.js";

function status() {
  if (stopped) return ["error", "The preview has stopped"];
  if (behind || !state) return ["working", "Drawing…"];
  const { errors, warnings } = state;
  const tally = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  return [errors ? "error" : warnings ? "warning" : "", tally.join(", ") || "No problems"];
}

export function renderStatus() {
  const [kind, words] = status();
  byId("status").className = kind;
  setText(byId("status"), words);
  document.body.classList.toggle("behind", behind);
  document.body.classList.toggle("unsettled", !stopped && !state?.settled);
  if (!state) return;
  document.title = `${state.errors ? `(${state.errors}) ` : ""}${state.title || "kitgen"} preview`;
  setText(byId("title"), state.title || "Preview");
}

export function renderProblems() {
  const listed = errorsAndWarnings().filter((problem) => !belongsToPanel(problem));
  const panel = byId("problems");
  panel.hidden = !listed.length;
  if (isOutdated(panel, listed)) panel.firstChild.replaceChildren(...listed.map(linkedItem));
  const notes = state.problems.filter((problem) => problem.severity === "note" && !belongsToPanel(problem));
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
