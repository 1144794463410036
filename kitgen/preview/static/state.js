// Follows the server's state, and tells the rest of the page of each new one.

export let state = null;
export let stopped = false;

const listeners = [];
export const onState = (listener) => listeners.push(listener);
export const allPieces = () => state.decks.flatMap((deck) => deck.pieces);

function tell() {
  if (state) for (const listener of listeners) listener();
}

export async function follow() {
  for (;;) {
    const version = state && !stopped ? state.version : "";
    let next;
    try {
      next = await (await fetch(`/state?after=${version}`)).json();
    } catch {
      if (!stopped) {
        stopped = true;
        tell();
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
      continue;
    }
    if (next.version === version) continue;
    state = next;
    stopped = false;
    tell();
  }
}
