// Builds elements, and keeps the pictures of faces up to date. Content only ever goes in as text.

export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

// Makes a parent's children match a list, keeping those whose key is still there: focus and scroll stay put.
export function match(parent, entries, keyOf, create, update) {
  const old = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = entries.map((entry, index) => {
    const key = String(keyOf(entry, index));
    const child = old.get(key) ?? create(entry);
    old.delete(key);
    child.dataset.key = key;
    update(child, entry);
    return child;
  });
  for (const gone of old.values()) {
    for (const face of [gone, ...gone.querySelectorAll(".face")]) watcher.unobserve(face);
    gone.remove();
  }
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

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
  const image = face.firstElementChild;
  if (inView.has(face) && image.getAttribute("src") !== face.dataset.src) image.src = face.dataset.src;
}

function setLengths(target, lengths) {
  for (const [name, value] of Object.entries(lengths)) target.style.setProperty(`--${name}`, value);
  return target;
}

function createFace() {
  const face = element("span", "face", element("img"));
  watcher.observe(face);
  return face;
}

function updateFace(face, data, name, scale) {
  const { picture, width, height, bleed, safe = 0, shrunk = [], overflows = [], side } = data;
  const pixels = Math.ceil(((width + 2 * bleed) * scale * Math.max(1.5, devicePixelRatio)) / 40) * 40;
  const marks = (kind, rects) =>
    rects.map(([x, y, across, down]) => setLengths(element("span", `mark ${kind}`), { x, y, across, down }));
  const lines = side ? [element("span", "line trim"), element("span", "line safe")] : [];
  setLengths(face, { w: width, h: height, bleed, safe, mm: `${scale}px` });
  face.dataset.src = `/picture/${picture}/${pixels}`;
  face.firstElementChild.alt = side ? `${name}, ${side}` : name;
  while (face.children.length > 1) face.lastElementChild.remove();
  face.append(...lines, ...marks("shrunk", shrunk), ...marks("overflow", overflows));
  load(face);
}

// `scaleOf` gives a face's pixels to the millimetre.
export function showFaces(parent, faces, name, scaleOf) {
  match(parent, faces, (_, index) => index, createFace, (face, data) => updateFace(face, data, name, scaleOf(data)));
}
