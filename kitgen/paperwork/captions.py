"""Makes a document's sheets into pages, each with its caption and, on a tile, the labels of its neighbours."""

from typing import Any

from kitgen.impose.documents import Document
from kitgen.impose.sheet import Sheet
from kitgen.model.page import Page
from kitgen.paperwork.stationery import Stationery

_CHARACTER_WIDTH = 1.7
"""Generous for the caption's type, so that names can be cut to fit without measuring them."""
_FIXED_CHARACTERS = 45


def captioned_pages(document: Document, stationery: Stationery) -> list[Page]:
    pages = []
    decks_begun: set[str] = set()
    for number, sheet in enumerate(document.sheets, 1):
        facts = _facts(document, sheet, stationery) | {"sheet": number, "sheets": len(document.sheets)}
        decks = dict.fromkeys(document.piece_at(placement).deck for placement in sheet.front.placements)
        bookmarks = tuple(deck.name or deck.id for deck in decks if deck.id not in decks_begun)
        decks_begun.update(deck.id for deck in decks)
        for name, side in (("front", sheet.front), ("back", sheet.back)):
            if side is None:
                continue
            placed = [placement.placed for placement in side.placements]
            if side.caption:
                placed += stationery.strip("sheet-caption", facts | {"side": name}, side.caption)
            for slot, label in sheet.joins if name == "front" else ():
                placed += stationery.strip("tile-label", {"tile": label}, slot)
            pages.append(Page(sheet.size, tuple(placed), side.marks, bookmarks=bookmarks if name == "front" else ()))
    return pages


def _facts(document: Document, sheet: Sheet, stationery: Stationery) -> dict[str, Any]:
    pieces = [document.piece_at(placement) for placement in sheet.front.placements]
    names = ", ".join(dict.fromkeys(piece.deck.name or piece.deck.id for piece in pieces))
    if sheet.tile:
        names += f": {pieces[0].name}"
    if document.envelope:
        names = f"{document.envelope.name}: {names}"
    width = sheet.front.caption.size.width if sheet.front.caption else 0
    folded = sheet.grid and sheet.grid.fold
    return {
        "decks": stationery.printable(names, max(12, int(width / _CHARACTER_WIDTH) - _FIXED_CHARACTERS)),
        "sides": "fronts" if document.sides == "fold" and not folded else document.sides,
        "tile": sheet.tile.label if sheet.tile else "",
    }
