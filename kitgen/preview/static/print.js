// The Print panel's choices, each with a sentence on what is wrong with it.

import { choose, isPending, refusalOf, valueOf } from "/choices.js";
import { byId, counted, isOutdated, setText } from "/dom.js";
import { sayOfDownload } from "/download.js";
import { renderLeavingOut } from "/leaving-out.js";
import { belongsToPanel, errorsAndWarnings } from "/problems.js";
import { state } from "/state.js";

const TYPING_PAUSE = 600; // ms
const MOST_SAID = 3; // problems by one field

const form = byId("print");
const controls = [...form.querySelectorAll("[name]")];
const typing = new Map(); // by control, the timer that will send what has been typed

export function renderChoices() {
  renderPresets();
  const { paper } = form.elements;
  if (![...paper.options].some((each) => each.value === valueOf("paper"))) paper.add(new Option(valueOf("paper")));
  renderPeople();
  renderLeavingOut();
  setText(byId("without-trouble"), troubleWith("without"));
  for (const control of controls) {
    if (!typing.has(control)) show(control, valueOf(control.name));
    const trouble = troubleWith(control.name);
    setText(byId(`${control.name}-trouble`), trouble);
    control.setAttribute("aria-invalid", Boolean(trouble));
    control.setAttribute("aria-describedby", `${control.name}-trouble`);
  }
}

function renderPresets() {
  const chosen = valueOf("preset");
  const presets = [{ id: "", name: "Standard", text: "" }, ...state.presets];
  if (!presets.some((preset) => preset.id === chosen)) presets.push({ id: chosen, name: chosen, text: "" });
  byId("presets").hidden = presets.length === 1;
  const { preset } = form.elements;
  if (isOutdated(preset, presets)) preset.replaceChildren(...presets.map(({ id, name }) => new Option(name, id)));
  setText(byId("preset-text"), presets.find((each) => each.id === chosen).text);
}

function renderPeople() {
  byId("seats").hidden = !state.seated;
  byId("room-count").hidden = !state.takes_rooms;
  byId("names").hidden = !state.takes_names && !valueOf("pasted_names");
  byId("large-print").hidden = !state.takes_large_print;
  const shared = valueOf("players") ? "The players are shared among the rooms. " : "";
  const hasRooms = state.options.rooms > 1 && !troubleWith("rooms");
  const ofRooms = `${shared}Each room gets a whole kit. The pieces on show are those of room 1.`;
  setText(byId("rooms-text"), hasRooms ? ofRooms : "");
  const notes = state.problems.filter((problem) => problem.option === "pasted_names" && problem.severity === "note");
  setText(byId("names-text"), notes.map((note) => sentence(note.message)).join(" "));
}

function show(control, text) {
  if (control.type === "checkbox") control.checked = text === "true";
  else if (control.value !== text) control.value = text;
}

const textOf = (control) => (control.type === "checkbox" ? String(control.checked) : control.value);
const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}${/[.?]$/.test(words) ? "" : "."}`;

function troubleWith(option) {
  if (refusalOf(option)) return sentence(refusalOf(option));
  if (isPending(option)) return "";
  const problems = errorsAndWarnings().filter((problem) => problem.option === option);
  const own = problems.filter(belongsToPanel).slice(0, MOST_SAID);
  if (own.length) return own.map(inPlainWords).join(" ");
  return problems.length ? `This brings ${counted(problems.length, "error")}, listed at the foot of the page.` : "";
}

// A problem is worded for the command line. A hint that makes no sense without its flag is left out.
function inPlainWords({ message, hint }) {
  const plainHint = hint.replace(/give --(players|rooms) (\d+)( or more)?/, "choose $2$3 $1");
  return [message, plainHint.includes("--") ? "" : plainHint].filter(Boolean).map(sentence).join(" ");
}

function send(control) {
  clearTimeout(typing.get(control));
  typing.delete(control);
  sayOfDownload("");
  if (textOf(control) !== valueOf(control.name)) choose({ [control.name]: textOf(control) });
}

for (const control of controls) {
  control.addEventListener("input", () => {
    clearTimeout(typing.get(control));
    typing.set(control, setTimeout(() => send(control), TYPING_PAUSE));
  });
  control.addEventListener("change", () => send(control));
}
form.addEventListener("submit", (event) => event.preventDefault());
