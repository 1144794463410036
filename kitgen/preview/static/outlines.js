// Draws the trim, bleed, safe and fold lines over a face, and cuts a shaped one out.

const SVG = "http://www.w3.org/2000/svg";

const rectangle = ({ width, height }, inset) =>
  [[inset, inset], [width - inset, inset], [width - inset, height - inset], [inset, height - inset], [inset, inset]];

// Those of a shaped piece or a sheet are many points, so they are not part of the state.
export async function outlinesOf(data) {
  if (!data.outlined) return { trim: [rectangle(data, 0)], safe: [rectangle(data, data.safe)] };
  const answer = await fetch(`/outlines/${data.picture}`);
  if (!answer.ok) throw new Error(await answer.text());
  return answer.json();
}

export const createDrawing = () => document.createElementNS(SVG, "svg");

export function drawOutlines(face, data, outlines) {
  const drawing = face.querySelector("svg");
  drawing.setAttribute("viewBox", `0 0 ${data.width} ${data.height}`);
  drawing.replaceChildren(...Object.entries(outlines).map(([kind, lines]) => path(kind, lines)));
  if (!data.shaped) return;
  const [trim] = outlines.trim;
  const bleed = outlines.bleed.length ? outlines.bleed.reduce(longer) : trim; // any others go round holes
  face.style.setProperty("--trim-shape", shapeOf(data, trim));
  face.style.setProperty("--bleed-shape", shapeOf(data, bleed));
}

const longer = (one, other) => (other.length > one.length ? other : one);

function path(kind, lines) {
  const made = document.createElementNS(SVG, "path");
  made.setAttribute("class", `line ${kind}`);
  made.setAttribute("d", lines.map((line) => `M${line.join(" ")}`).join(""));
  return made;
}

// As a clip path for the picture, which reaches past the trim by the bleed.
function shapeOf({ width, height, bleed }, line) {
  const share = (length, whole) => `${(100 * (length + bleed)) / (whole + 2 * bleed)}%`;
  return `polygon(${line.map(([x, y]) => `${share(x, width)} ${share(y, height)}`).join(",")})`;
}
