// Lays a target over each place on the large faces that a field drew.

import { byId, element } from "/dom.js";

const area = ({ rect: [, , across, down] }) => across * down;

export function showRegions(regions, onClick) {
  for (const picture of byId("large-faces").querySelectorAll("[data-side]")) {
    const { side, leaf } = picture.dataset;
    const own = regions.filter((region) => region.side === side && region.leaf === Number(leaf));
    for (const old of picture.querySelectorAll(".region")) old.remove();
    // The smaller lie on top.
    picture.append(...own.sort((one, other) => area(other) - area(one)).map((region) => target(region, onClick)));
  }
}

export function markRegionsOf(label) {
  for (const each of byId("large-faces").querySelectorAll(".region")) each.classList.toggle("current", each.title === label);
}

function target({ field, rect: [x, y, across, down] }, onClick) {
  const made = Object.assign(element("span", "region"), { title: field });
  for (const [name, value] of Object.entries({ x, y, across, down })) made.style.setProperty(`--${name}`, value);
  made.addEventListener("click", () => onClick(field));
  return made;
}
