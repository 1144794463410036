// Lays a target over each place on the large faces that a field drew.

import { byId, element } from "/dom.js";

let lastClicked = null; // a field's label. It outlasts the targets, which each draft makes anew

const area = ({ rect: [, , across, down] }) => across * down;

export function showRegions(regions, onClick) {
  for (const picture of byId("large-faces").querySelectorAll("[data-side]")) {
    const { side, leaf } = picture.dataset;
    const own = regions.filter((region) => region.side === side && region.leaf === Number(leaf));
    for (const old of picture.querySelectorAll(".region")) old.remove();
    // The smaller lie on top.
    picture.append(...byPlace(own).sort((one, other) => area(other) - area(one)).map((region) => target(region, onClick)));
  }
}

// Gives {rect, fields} for each place.
function byPlace(regions) {
  const places = new Map();
  for (const { rect, field } of regions) {
    const key = rect.join();
    places.set(key, { rect, fields: [...new Set([...(places.get(key)?.fields ?? []), field])] });
  }
  return [...places.values()];
}

export function markRegionsOf(label) {
  for (const each of byId("large-faces").querySelectorAll(".region")) {
    each.classList.toggle("current", each.title.split("\n").includes(label));
  }
}

// Where one text shows several fields, each click goes to the next.
function target({ fields, rect: [x, y, across, down] }, onClick) {
  const made = Object.assign(element("span", "region"), { title: fields.join("\n") });
  for (const [name, value] of Object.entries({ x, y, across, down })) made.style.setProperty(`--${name}`, value);
  made.addEventListener("click", () => {
    lastClicked = fields[(fields.indexOf(lastClicked) + 1) % fields.length];
    onClick(lastClicked);
  });
  made.addEventListener("mouseleave", () => (lastClicked = null));
  return made;
}
