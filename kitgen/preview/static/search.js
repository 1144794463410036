// Finds the pieces that show every word in the search box.

import { byId } from "/dom.js";
import { currentId, state } from "/state.js";

// Capitals, accents, apostrophes and the kind of quote or dash do not matter.
function folded(text) {
  return text
    .replace(/['’‘ʼ`´′]/g, "")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}"“”„«»]/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .toUpperCase();
}

const searchedWords = () => folded(byId("search").value).split(/\s+/).filter(Boolean);
export const isSearching = () => searchedWords().length > 0;

let lastSearch = "";
let found = new Set();

// A piece stays found until the search changes, so that it does not vanish when the word is edited away.
export function foundIds() {
  const wanted = searchedWords();
  found = new Set(wanted.join(" ") === lastSearch ? [...found].map(currentId) : []);
  lastSearch = wanted.join(" ");
  for (const deck of state.decks) {
    for (const piece of deck.pieces) {
      const text = folded(`${deck.name} ${piece.id} ${piece.name} ${piece.words}`);
      if (wanted.every((word) => text.includes(word))) found.add(piece.id);
    }
  }
  return found;
}

byId("search").addEventListener("input", () => (lastSearch = ""));
