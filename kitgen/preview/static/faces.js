// Shows faces, and keeps their pictures up to date.

import { element, match } from "/dom.js";

// A picture is asked for only while its face is in or near the window.
const inView = new WeakSet();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) inView.add(target);
    else inView.delete(target);
    load(target);
  }
}, { rootMargin: "150px" });

// The browser goes on showing the old picture until the new one has come.
function load(face) {
  const image = face.querySelector("img");
  if (inView.has(face) && image.getAttribute("src") !== face.dataset.src) image.src = face.dataset.src;
}

function setLengths(target, lengths) {
  for (const [name, value] of Object.entries(lengths)) target.style.setProperty(`--${name}`, value);
  return target;
}

// A .face is cropped to the trim. Its .picture is the whole picture, with the bleed.
function createFace() {
  const face = element("span", "face", element("span", "picture", element("img")), element("span", "overlays"));
  watcher.observe(face);
  return face;
}

function updateFace(face, data, name, scale) {
  const { picture, width, height, bleed, safe = 0, shrunk = [], overflows = [], side, leaf } = data;
  const pixels = Math.ceil(((width + 2 * bleed) * scale * Math.max(1.5, devicePixelRatio)) / 40) * 40;
  const marks = (kind, rects) =>
    rects.map(([x, y, across, down]) => setLengths(element("span", `mark ${kind}`), { x, y, across, down }));
  const lines = side ? [element("span", "line trim"), element("span", "line safe")] : [];
  setLengths(face, { w: width, h: height, bleed, safe, mm: `${scale}px` });
  face.dataset.src = `/picture/${picture}/${pixels}`;
  if (side) Object.assign(face.firstChild.dataset, { side, leaf });
  face.querySelector("img").alt = side ? `${name}, ${side}` : name;
  face.lastChild.replaceChildren(...lines, ...marks("shrunk", shrunk), ...marks("overflow", overflows));
  load(face);
}

// `scaleOf` gives a face's pixels to the millimetre.
export function showFaces(parent, faces, name, scaleOf) {
  match(parent, faces, (_, index) => index, createFace, (face, data) => updateFace(face, data, name, scaleOf(data)));
}
