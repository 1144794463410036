// Follows the server's state, and tells the rest of the page of each new one.

export let state = null;
export let stopped = false;
export let behind = false; // the server is at work on a save or a choice, so the pictures are old

const listeners = [];
const connectionListeners = [];
const glimpseListeners = [];
export const onGlimpse = (listener) => glimpseListeners.push(listener);
export const onState = (listener) => listeners.push(listener);
// For a change of `stopped` or `behind`.
export const onConnection = (listener) => connectionListeners.push(listener);

export const allPieces = () => state.decks.flatMap((deck) => deck.pieces);
// A piece's id may have changed with its name.
export const currentId = (id) => state.new_ids[id] ?? id;

function setConnection(isStopped, isBehind) {
  if (stopped === isStopped && behind === isBehind) return;
  [stopped, behind] = [isStopped, isBehind];
  for (const listener of connectionListeners) listener();
}

async function nextAnswer() {
  const query = state && !stopped ? `?after=${state.version}${behind ? "" : "&until=behind"}` : "";
  try {
    return await (await fetch(`/state${query}`)).json();
  } catch {
    return null;
  }
}

// New faces for a few pieces. The whole state follows in a moment.
function takeGlimpses({ run, version, glimpses }) {
  state.version = run === state.run ? version : null;
  const pieces = run === state.run ? allPieces().filter((piece) => Object.hasOwn(glimpses, piece.id)) : [];
  for (const piece of pieces) piece.faces = glimpses[piece.id];
  for (const listener of glimpseListeners) listener(pieces);
}

export async function follow() {
  for (;;) {
    const answer = await nextAnswer();
    if (!answer) {
      setConnection(true, false);
      await new Promise((resolve) => setTimeout(resolve, 500));
    } else if (answer.behind) {
      setConnection(false, true);
    } else if (answer.glimpses) {
      takeGlimpses(answer);
    } else if (stopped || answer.run !== state?.run || answer.version !== state.version) {
      state = answer;
      setConnection(false, false);
      for (const listener of listeners) listener();
    } else {
      setConnection(false, false);
    }
  }
}
