// What the gallery lists, in order: pieces by deck, or sheets by file.

import { byId } from "/dom.js";
import { matchingDecks } from "/search.js";
import { state } from "/state.js";

function sheetsByFile() {
  return state.files.map((file) => ({
    id: file.path,
    name: file.path,
    pieces: file.faces.map((face, index) => ({
      id: `${file.path}, page ${index + 1}`, name: `Page ${index + 1}`, faces: [face], words: "",
      stale: !state.printable, sheet: true,
    })),
  }));
}

export const listedDecks = () => matchingDecks(byId("sheets").checked ? sheetsByFile() : state.decks);
export const listedPieces = () => listedDecks().flatMap((deck) => deck.pieces);
