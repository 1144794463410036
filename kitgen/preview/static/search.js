// Finds the pieces that hold every word in the search box.

import { byId } from "/dom.js";

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
export const searchedWords = () => folded(byId("search").value).split(/\s+/).filter(Boolean);

export function matchingDecks(decks) {
  const wanted = searchedWords();
  if (!wanted.length) return decks;
  const isFound = (deck, piece) => {
    const text = folded(`${deck.name} ${piece.id} ${piece.name} ${piece.words}`);
    return wanted.every((word) => text.includes(word));
  };
  return decks
    .map((deck) => ({ ...deck, pieces: deck.pieces.filter((piece) => isFound(deck, piece)) }))
    .filter((deck) => deck.pieces.length);
}
