// Puts the page together.

import { onChoices, reconcileChoices } from "/choices.js";
import { byId } from "/dom.js";
import { clearMendedFailure } from "/download.js";
import "/editor.js";
import { loadMissingPictures } from "/faces.js";
import { setUpFrame } from "/frame.js";
import { renderGallery, renderPieces } from "/gallery.js";
import { onKey } from "/keys.js";
import { renderLarge, renderNotices } from "/large.js";
import { renderChoices } from "/print.js";
import { renderResult } from "/result.js";
import { follow, onConnection, onGlimpse, onState, state } from "/state.js";
import { renderProblems, renderStatus } from "/status.js";

function renderPanel() {
  if (!state) return;
  renderChoices();
  renderResult();
}

setUpFrame();
for (const id of ["sheets", "bleed"]) byId(id).addEventListener("change", renderGallery);
byId("search").addEventListener("input", renderGallery);
addEventListener("resize", renderGallery);
addEventListener("keydown", onKey);

onChoices(renderPanel);
onConnection(() => {
  renderStatus();
  renderNotices();
  renderPanel();
});
onGlimpse((pieces) => {
  renderLarge();
  renderPieces(pieces);
});
onState(() => {
  renderLarge();
  renderGallery();
  loadMissingPictures();
  renderStatus();
  renderProblems();
  reconcileChoices();
  clearMendedFailure();
  renderPanel();
});
follow();
