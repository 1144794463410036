// Picks out the state's problems, and writes one as an item of a list.

import { element, flag } from "/dom.js";
import { state } from "/state.js";

// A problem that a choice in the Print panel caused, and that has no place in a file, is shown there.
export const belongsToPanel = (problem) => Boolean(problem.option) && !problem.place;

export const errorsAndWarnings = () => state.problems.filter((problem) => problem.severity !== "note");
export const problemsOf = (piece) => errorsAndWarnings().filter((problem) => problem.piece === piece.id);

export function problemItem(problem) {
  const place = problem.place ? [element("code", "", problem.place), " "] : [];
  const item = element("li", "problem", flag(problem.severity), element("span", "", ...place, problem.message));
  if (problem.hint) item.append(element("span", "hint", problem.hint));
  return item;
}
