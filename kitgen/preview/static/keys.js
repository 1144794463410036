// The keyboard.

import { byId } from "/dom.js";
import { isDrawerOpen, setDrawer } from "/frame.js";
import { closeLarge, isOpen, openPiece, step } from "/large.js";
import { listedPieces } from "/listing.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

const isTyping = (target) => target.closest("select, textarea, input:not([type=checkbox]), #editor");

function focusNeighbour(piece, by) {
  const pieces = [...document.querySelectorAll(".piece")];
  pieces[pieces.indexOf(piece) + by]?.focus();
}

function openFirst() {
  const [first] = listedPieces();
  if (first) openPiece(first.id);
}

// What the key does here, if anything.
function actionOf({ key, target }) {
  if (key === "Escape" && isOpen()) return closeLarge;
  if (key === "Escape" && isDrawerOpen()) return () => setDrawer(false);
  if (key === "Enter" && target.id === "search") return openFirst;
  if (isTyping(target)) return null;
  if (key === "/" && !isOpen()) return () => byId("search").focus();
  if (key in ARROWS && isOpen()) return () => step(ARROWS[key]);
  if (key in ARROWS && target.matches(".piece")) return () => focusNeighbour(target, ARROWS[key]);
  const box = [...document.querySelectorAll(".switches input")].find((each) => each.dataset.key === key);
  return box && (() => box.click());
}

export function onKey(event) {
  if (event.defaultPrevented || event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const action = actionOf(event);
  if (!action) return;
  event.preventDefault();
  action();
}
