// Shows faces, and keeps their pictures up to date.

import { element, match } from "/dom.js";
import { createDrawing, drawOutlines, outlinesOf } from "/outlines.js";
import { stopped } from "/state.js";

const wanted = new WeakMap(); // for each face, its data and its picture's address

const LARGE_SCALE = 5; // px to the mm. Below it, type is so small that it needs a finer picture than the screen's.

// A picture is asked for only while its face is in or near the window.
const inView = new Set();
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (isIntersecting) inView.add(target);
    else inView.delete(target);
    load(target);
  }
}, { rootMargin: "150px" });

// Asks again for those that failed, or that came into view while the preview was stopped.
export function loadMissingPictures() {
  for (const face of inView) load(face);
}

// The browser goes on showing the old picture until the new one has come.
async function load(face) {
  const { data, address } = wanted.get(face);
  const image = face.querySelector("img");
  const isLoaded = face.dataset.src === address && !face.classList.contains("failed");
  if (!inView.has(face) || isLoaded || stopped) return;
  face.classList.remove("failed");
  face.classList.add("loading");
  face.dataset.src = image.src = address;
  try {
    const outlines = await outlinesOf(data);
    if (face.dataset.src === address) drawOutlines(face, data, outlines);
  } catch {
    if (face.dataset.src === address) face.classList.add("failed");
  }
}

function setLengths(target, lengths) {
  for (const [name, value] of Object.entries(lengths)) target.style.setProperty(`--${name}`, value);
  return target;
}

// A .face is cropped to the trim. Its .picture is the whole picture, with the bleed.
function createFace() {
  const image = element("img");
  const face = element("span", "face", element("span", "picture", image), createDrawing(), element("span", "marks"));
  image.addEventListener("load", () => face.classList.remove("loading"));
  image.addEventListener("error", () => {
    face.classList.replace("loading", "failed");
    image.removeAttribute("src");
  });
  watcher.observe(face);
  return face;
}

function updateFace(face, data, name, scale) {
  const { picture, width, height, bleed, shrunk = [], overflows = [], side, leaf, label = "" } = data;
  const fineness = Math.max(scale < LARGE_SCALE ? 1.5 : 1, devicePixelRatio);
  const pixels = Math.ceil(((width + 2 * bleed) * scale * fineness) / 40) * 40;
  const marks = (kind, rects) =>
    rects.map(([x, y, across, down]) => setLengths(element("span", `mark ${kind}`), { x, y, across, down }));
  setLengths(face, { w: width, h: height, bleed, mm: `${scale}px` });
  face.classList.toggle("shaped", Boolean(data.shaped));
  face.classList.toggle("sheet", Boolean(label));
  if (leaf) Object.assign(face.firstChild.dataset, { side, leaf });
  face.querySelector("img").alt = label || `${name}, ${side}`;
  face.lastChild.replaceChildren(...marks("shrunk", shrunk), ...marks("overflow", overflows));
  if (label) face.lastChild.append(element("span", "label", label));
  wanted.set(face, { data, address: `/picture/${picture}/${pixels}` });
  load(face);
}

// `scaleOf` gives a face's pixels to the millimetre.
export function showFaces(parent, faces, name, scaleOf) {
  match(parent, faces, (_, index) => index, createFace, (face, data) => updateFace(face, data, name, scaleOf(data)));
}
