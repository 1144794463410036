// The Print panel's list of what to leave out.

import { choose, valueOf } from "/choices.js";
import { byId, counted, element, match, setText } from "/dom.js";
import { sayOfDownload } from "/download.js";
import { state } from "/state.js";

const NOTHING = "nothing"; // a blank would mean what the kit itself leaves out

const leftOut = () => valueOf("without").split(",").filter((id) => id && id !== NOTHING);

export function renderLeavingOut() {
  // One that the kit has lost since it was ticked needs its box, to be unticked.
  const lost = leftOut().filter((id) => !state.omissions.some((omission) => omission.id === id));
  const omissions = [...state.omissions, ...lost.map((id) => ({ id, title: id, pieces: 0 }))];
  const envelopes = omissions.filter((omission) => omission.is_envelope);
  const decks = omissions.filter((omission) => !omission.is_envelope);
  byId("without").hidden = decks.length < 2 && envelopes.length < 2 && !leftOut().length;
  renderGroup(byId("without-envelopes"), envelopes);
  renderGroup(byId("without-decks"), decks);
  const titles = omissions.filter((omission) => leftOut().includes(omission.id)).map((omission) => omission.title);
  setText(byId("without-text"), titles.join(", ") || "nothing");
}

function renderGroup(group, omissions) {
  group.hidden = !omissions.length;
  match(group.lastChild, omissions, (omission) => omission.id, createBox, updateBox);
}

function createBox({ id }) {
  const box = element("input");
  box.type = "checkbox";
  box.addEventListener("change", () => {
    const ids = box.checked ? [...leftOut(), id] : leftOut().filter((each) => each !== id);
    sayOfDownload("");
    choose({ without: ids.join(",") || NOTHING });
  });
  return element("label", "check", box, element("span"), element("small"));
}

function updateBox(label, { id, title, pieces, is_optional: isOptional }) {
  const [box, name, count] = label.children;
  box.checked = leftOut().includes(id);
  setText(name, isOptional ? `${title} (optional)` : title);
  setText(count, pieces ? counted(pieces, "piece") : "");
}
