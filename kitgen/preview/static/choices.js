// Sends the Print panel's choices to the server, and again to a preview that has been restarted.

import { state } from "/state.js";

const STORED = "kitgen choices";

const pending = new Map(); // by option, the text that the server's state does not have yet
const refusals = new Map(); // by option, why the server refused that text
const lost = new Set(); // options that could not be sent
let queue = Promise.resolve();
let listener = () => {};

export const onChoices = (newListener) => (listener = newListener);
export const refusalOf = (option) => refusals.get(option);
export const hasRefusals = () => refusals.size > 0;
export const isPending = (option) => pending.has(option);
export const hasPending = () => pending.size > 0;
export const allSent = () => queue;

// As chosen on this page or another, or else as the kit has it.
export const valueOf = (option) => pending.get(option) ?? state.chosen[option] ?? String(state.options[option] ?? "");

// One request at a time, so that they arrive in order.
export function choose(choices) {
  for (const [option, text] of Object.entries(choices)) {
    pending.set(option, text);
    refusals.delete(option); // it was of an earlier text
  }
  queue = queue.then(() => send(choices)).then(listener);
  listener();
}

async function send(choices) {
  const options = Object.keys(choices);
  const isOvertaken = (option) => pending.has(option) && pending.get(option) !== choices[option];
  if (options.every(isOvertaken)) return;
  try {
    const answer = await fetch("/options", { method: "POST", body: JSON.stringify(choices) });
    const refusal = answer.ok ? null : await answer.text();
    for (const option of options) {
      if (refusal) refusals.set(option, refusal);
      else refusals.delete(option);
    }
    forgetTaken();
  } catch {
    for (const option of options) lost.add(option);
  }
}

function forgetTaken() {
  for (const [option, text] of pending) if (state.chosen[option] === text) pending.delete(option);
}

export function reconcileChoices() {
  forgetTaken();
  const before = JSON.parse(sessionStorage.getItem(STORED));
  const wasRestarted = before && before.run !== state.run && before.kit === state.kit;
  const earlier = Object.entries(wasRestarted ? before.chosen : {});
  const missing = Object.fromEntries(earlier.filter(([option]) => !(option in state.chosen) && !pending.has(option)));
  const { run, kit, chosen } = state;
  sessionStorage.setItem(STORED, JSON.stringify({ run, kit, chosen }));
  if (Object.keys(missing).length) choose(missing);
  for (const option of lost) if (pending.has(option)) choose({ [option]: pending.get(option) });
  lost.clear();
}
