// Picks out the state's problems, and writes one as an item of a list.

import { element, flag } from "/dom.js";
import { state } from "/state.js";

export const errorsAndWarnings = () => state.problems.filter((problem) => problem.severity !== "note");
export const problemsOf = (piece) => errorsAndWarnings().filter((problem) => problem.piece === piece.id);

export function problemItem(problem) {
  const place = problem.place ? [element("code", "", problem.place), " "] : [];
  const item = element("li", "problem", flag(problem.severity), element("span", "", ...place, problem.message));
  if (problem.hint) item.append(element("span", "hint", problem.hint));
  return item;
}
