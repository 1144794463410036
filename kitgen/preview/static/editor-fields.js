// Builds a form's inputs, each with its label and a place for its problems.

import { element } from "/dom.js";

const MOST_OPTIONS = 2000;
const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1) + (/[.?!:…]$/.test(words) ? "" : ".");

export function noticeItem({ severity, message, hint, place }, ...buttons) {
  const item = element("li", `notice ${severity}`);
  if (place) item.append(element("code", "", place), " ");
  item.append(sentence(message));
  if (hint) item.append(" ", element("span", "hint", hint.includes("\n") ? hint : sentence(hint)));
  if (buttons.length) item.append(element("span", "buttons", ...buttons));
  return item;
}

export function button(words, onClick, className = "") {
  const made = element("button", className, words);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

// An id stands beside its name only where it tells two choices apart.
function options(choices) {
  const shown = choices.slice(0, MOST_OPTIONS);
  const counts = new Map();
  for (const [, name] of shown) counts.set(name, (counts.get(name) ?? 0) + 1);
  return shown.map(([value, name]) => new Option(name && counts.get(name) > 1 ? `${name} (${value})` : name || value, value));
}

export function fitToText(input) {
  if (!input.matches("textarea") || CSS.supports("field-sizing", "content")) return;
  input.style.height = "auto";
  input.style.height = `${input.scrollHeight + 2}px`;
}

export function setValue(input, text) {
  if (input.matches("select") && ![...input.options].some((option) => option.value === text)) {
    input.add(new Option(text, text), 1);
  }
  if (input.value !== text) input.value = text;
  fitToText(input);
}

// The input, and whatever offers values for it.
function controlsOf(field, id, isLocked) {
  const isOneLine = !field.text.includes("\n");
  if (!isLocked && field.choices.length && !field.many && isOneLine) {
    return [element("select", "", new Option("", ""), ...options(field.choices))];
  }
  if (!isLocked && field.suggestions.length && !field.many && isOneLine) {
    const [input, list] = [element("input"), element("datalist", "", ...field.suggestions.map((each) => new Option(each)))];
    input.setAttribute("list", (list.id = `${id}-list`));
    return [input, list];
  }
  const area = Object.assign(element("textarea"), { rows: 1, readOnly: isLocked });
  return !isLocked && field.choices.length ? [area, adderFor(area, field)] : [area];
}

function adderFor(area, field) {
  const adder = element("select", "adder", new Option("Add…", ""), ...options(field.choices));
  adder.setAttribute("aria-label", `Add to ${field.label}`);
  adder.addEventListener("change", () => {
    const between = field.is_list || area.value.trim().includes("\n") ? "\n" : ", ";
    setValue(area, [area.value.trim(), adder.value].filter(Boolean).join(between));
    adder.value = "";
    area.dispatchEvent(new Event("input"));
  });
  return adder;
}

// Gives {field, row, input, notices}.
export function createRow(field, index, isReadOnly, onInput) {
  const id = `field-${index}`;
  const controls = controlsOf(field, id, isReadOnly || Boolean(field.refusal));
  const [input] = controls;
  const label = Object.assign(element("label", "", field.label), { htmlFor: id });
  const notices = Object.assign(element("ul", "notices"), { id: `${id}-notices` });
  const helpWords = [field.help, field.is_list && "One on each line."].filter(Boolean).join(" ");
  const help = Object.assign(element("p", "help", helpWords), { id: `${id}-help` });
  Object.assign(input, { id, name: field.label, dir: "auto", autocomplete: "off" });
  input.setAttribute("aria-describedby", `${notices.id} ${help.id}`);
  input.addEventListener("input", () => {
    fitToText(input);
    onInput(field, input.value);
  });
  return { field, input, notices, row: element("div", "field", label, ...controls, notices, help) };
}
