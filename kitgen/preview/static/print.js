// The Print panel's choices, each with a sentence on what is wrong with it.

import { choose, refusalOf, valueOf } from "/choices.js";
import { byId, counted, isOutdated, setText } from "/dom.js";
import { sayOfDownload } from "/download.js";
import { belongsToPanel } from "/problems.js";
import { state } from "/state.js";

const TYPING_PAUSE = 600; // ms

const form = byId("print");
const controls = [...form.querySelectorAll("[name]")];
const typing = new Map(); // by control, the timer that will send what has been typed

export function renderChoices() {
  renderPresets();
  const { paper } = form.elements;
  if (![...paper.options].some((each) => each.value === valueOf("paper"))) paper.add(new Option(valueOf("paper")));
  byId("seats").hidden = !state.seated;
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

function show(control, text) {
  if (control.type === "checkbox") control.checked = text === "true";
  else if (control.value !== text) control.value = text;
}

const textOf = (control) => (control.type === "checkbox" ? String(control.checked) : control.value);
const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}${/[.?]$/.test(words) ? "" : "."}`;

function troubleWith(option) {
  if (refusalOf(option)) return sentence(refusalOf(option));
  const errors = state.problems.filter((problem) => problem.option === option);
  const own = errors.find(belongsToPanel);
  if (!own) return errors.length ? `This brings ${counted(errors.length, "error")}, listed at the foot of the page.` : "";
  // A hint is written for the command line. Without this option's flag it serves here, unless it names another.
  const hint = own.hint.replace(`give --${option} `, "choose ");
  return [own.message, hint.includes("--") ? "" : hint].filter(Boolean).map(sentence).join(" ");
}

function send(control) {
  clearTimeout(typing.get(control));
  typing.delete(control);
  sayOfDownload("");
  if (textOf(control) !== valueOf(control.name)) choose({ [control.name]: textOf(control) });
}

form.addEventListener("input", ({ target }) => {
  clearTimeout(typing.get(target));
  typing.set(target, setTimeout(() => send(target), TYPING_PAUSE));
});
form.addEventListener("change", ({ target }) => send(target));
form.addEventListener("submit", (event) => event.preventDefault());
