// Puts the page together.

import { byId } from "/dom.js";
import { renderGallery } from "/gallery.js";
import { onKey } from "/keys.js";
import { renderLarge } from "/large.js";
import { renderPrint } from "/print.js";
import { follow, onState } from "/state.js";
import { renderStatus } from "/status.js";

for (const box of document.querySelectorAll(".switches input")) {
  const apply = () => document.body.classList.toggle(`show-${box.id}`, box.checked);
  box.addEventListener("change", apply);
  apply();
}
byId("sheets").addEventListener("change", renderGallery);
byId("search").addEventListener("input", renderGallery);
addEventListener("keydown", onKey);

for (const render of [renderLarge, renderGallery, renderStatus, renderPrint]) onState(render);
follow();
