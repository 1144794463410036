// The page's frame: the bar along the top, and the Print panel as a drawer in a narrow window.

import { byId } from "/dom.js";

const header = document.querySelector("header");

export const isDrawerOpen = () => byId("side").classList.contains("open");

export function setDrawer(isOpen) {
  byId("side").classList.toggle("open", isOpen);
  byId("open-print").setAttribute("aria-expanded", isOpen);
  byId(isOpen ? "side" : "open-print").focus();
}

export function setUpFrame() {
  // The bar wraps, and whatever stands below it has to know how far.
  new ResizeObserver(() => document.documentElement.style.setProperty("--top", `${header.offsetHeight}px`)).observe(header);
  byId("open-print").addEventListener("click", () => setDrawer(!isDrawerOpen()));
  byId("decks").addEventListener("click", () => isDrawerOpen() && setDrawer(false));
  for (const box of document.querySelectorAll(".switches input")) {
    const apply = () => document.body.classList.toggle(`show-${box.id}`, box.checked);
    box.addEventListener("change", apply);
    apply();
  }
}
