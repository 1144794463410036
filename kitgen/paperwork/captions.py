"""Makes a document's sheets into pages, each with its caption and, on a tile, the labels of its neighbours."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby, islice

from kitgen.impose.documents import Document
from kitgen.impose.sheet import Sheet
from kitgen.model.page import Page
from kitgen.model.piece import Piece
from kitgen.model.wording import fill
from kitgen.paperwork.maker import LineInSlot, PaperworkMaker
from kitgen.paperwork.names import deck_names
from kitgen.paperwork.tile_names import tile_names


def file_pages(parts: Sequence[Document], maker: PaperworkMaker) -> list[Page]:
    """Takes the documents that share one path. In a file of several stocks, each stock has a bookmark too."""
    by_stock = [list(alike) for _, alike in groupby(parts, lambda part: part.stock)]
    pages = []
    for alike in by_stock:
        first, *others = [page for part in alike for page in captioned_pages(part, maker)]
        if len(by_stock) > 1:
            words, start = maker.words["printing"], alike[0].first_page
            stock = words["stocks"].get(alike[0].stock, alike[0].stock)
            title = fill(words["stock_bookmark"], stock=stock, first=start, last=start + len(others))
            first = replace(first, bookmarks=(title, *first.bookmarks))
        pages += [first, *others]
    return pages


def captioned_pages(document: Document, maker: PaperworkMaker) -> list[Page]:
    pages = []
    lines_by_page: list[list[LineInSlot]] = []
    decks_begun: set[str] = set()
    for number, sheet, name, side in document.printed_sides:
        pieces = [document.piece_at(placement) for placement in sheet.front.placements]
        new_decks = dict.fromkeys(piece.deck for piece in pieces if piece.deck.id not in decks_begun)
        decks_begun.update(deck.id for deck in new_decks)
        bookmarks = tuple(deck.name or deck.id for deck in new_decks)

        tiles = tile_names(sheet.tiling, maker.words) if sheet.tiling else {}
        caption: dict[str, object] = {
            "decks": maker.incidental_name(_contents(document, sheet, pieces)),
            "sides": _sides(document, sheet),
            "tile": tiles[sheet.tile.label] if sheet.tile else "",
            "sheet": number,
            "sheets": len(document.sheets or document.backs),
            "side": name,
        }
        # On a document's sheet that is not cut, a caption would stay for good.
        is_finished_page = not (sheet.grid or sheet.tile) and any(piece.deck.binding for piece in pieces)
        has_caption = not is_finished_page and all(piece.deck.has_captions for piece in pieces)
        lines = [LineInSlot("sheet-caption", caption, side.caption)] if has_caption and side.caption else []
        if name == "front":
            lines += [LineInSlot("tile-label", {"tile": tiles[label]}, slot) for slot, label in sheet.joins]
        lines_by_page.append(lines)
        placed = tuple(placement.placed for placement in side.placements)
        pages.append(Page(sheet.size, placed, side.marks, bookmarks=bookmarks))
    return _with_lines(pages, lines_by_page, maker)


def _with_lines(pages: list[Page], lines_by_page: list[list[LineInSlot]], maker: PaperworkMaker) -> list[Page]:
    """All lines are laid out at one go, so that the cores can share them."""
    laid = iter(maker.lines_in_slots([line for lines in lines_by_page for line in lines]))
    return [
        replace(page, placed=(*page.placed, *chain.from_iterable(islice(laid, len(lines)))))
        for page, lines in zip(pages, lines_by_page, strict=True)
    ]


def _contents(document: Document, sheet: Sheet, pieces: list[Piece]) -> str:
    names = deck_names(pieces)
    if sheet.tile and pieces[0].name != names:
        names += f": {pieces[0].name}"
    if document.envelope:
        names = f"{document.envelope.name}: {names}"
    return names


def _sides(document: Document, sheet: Sheet) -> str:
    """In a document of folded pieces, a sheet with nothing to fold has only fronts."""
    has_folds = sheet.grid is not None and sheet.grid.fold
    if document.sides == "fold" and not has_folds:
        return "fronts"
    return document.sides
