// What the gallery lists, in order: pieces by deck, or sheets by file. A sheet has the shape of a piece.

import { byId } from "/dom.js";
import { foundIds, isSearching } from "/search.js";
import { state } from "/state.js";

function sheetsOf(file) {
  const sheets = new Map();
  for (const page of file.faces) {
    const name = `Sheet ${page.sheet}`;
    const id = `${file.path}, sheet ${page.sheet}`;
    if (!sheets.has(name)) sheets.set(name, { id, name, file: file.path, faces: [], stale: !state.printable, sheet: true });
    sheets.get(name).faces.push({ ...page, label: `${name}, ${page.side}` });
  }
  return [...sheets.values()];
}

export const allSheets = () => state.files.flatMap(sheetsOf);

export function listedDecks() {
  const files = () => state.files.map((file) => ({ id: file.path, name: file.path, pieces: sheetsOf(file) }));
  const decks = byId("sheets").checked ? files() : state.decks;
  if (!isSearching()) return decks;
  const found = foundIds();
  const idsOn = (piece) => (piece.sheet ? piece.faces.flatMap((face) => face.pieces) : [piece.id]);
  return decks
    .map((deck) => ({ ...deck, pieces: deck.pieces.filter((piece) => idsOn(piece).some((id) => found.has(id))) }))
    .filter((deck) => deck.pieces.length);
}

export const listedPieces = () => listedDecks().flatMap((deck) => deck.pieces);
