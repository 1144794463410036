"""The facts for the cutting guide: a drawing of each grid and tiling that the build uses, as SVG paths."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from kitgen.impose.documents import Document
from kitgen.impose.grid import SheetGrid, cut_lines
from kitgen.impose.tiles import Tiling
from kitgen.model.geometry import Rect
from kitgen.model.lengths import millimetres
from kitgen.model.piece import Piece
from kitgen.paperwork.stationery import Stationery

_MOST_GRIDS = 10
_MOST_TILINGS = 2
"""With these the guide still fits on one page."""


@dataclass
class _Use:
    sheets: int = 0
    fullest: int = 0
    pieces: list[Piece] = field(default_factory=list)


def cutting_facts(documents: Sequence[Document], stationery: Stationery) -> dict[str, Any]:
    """A drawing's longer side is 1, so that a template scales it by the room that it has."""
    uses: dict[SheetGrid | Tiling, _Use] = {}
    for document in documents:
        for sheet in document.sheets:
            if way := sheet.grid or sheet.tiling:
                use = uses.setdefault(way, _Use())
                fronts = [document.piece_at(each) for each in sheet.front.placements if each.side == "front"]
                use.sheets += 1
                use.fullest = max(use.fullest, len(fronts))
                use.pieces += fronts
    ranked = sorted(uses.items(), key=lambda entry: -entry[1].sheets)
    grids = [(way, use) for way, use in ranked if isinstance(way, SheetGrid)]
    tilings = [(way, use) for way, use in ranked if isinstance(way, Tiling)]
    longest = 85 if len(grids) < 7 else 45
    return {
        "grids": [_grid(grid, use, stationery.printable(_decks(use), longest)) for grid, use in grids[:_MOST_GRIDS]],
        "tilings": [_tiling(tiling, use, stationery) for tiling, use in tilings[:_MOST_TILINGS]],
        "not_shown": len(grids[_MOST_GRIDS:]) + len(tilings[_MOST_TILINGS:]),
        "folds": any(grid.fold for grid, _ in grids),
    }


def _decks(use: _Use) -> str:
    return ", ".join(dict.fromkeys(piece.deck.name or piece.deck.id for piece in use.pieces))


def _grid(grid: SheetGrid, use: _Use, decks: str) -> dict[str, Any]:
    cells = grid.cells()[: use.fullest]
    xs, ys = cut_lines(cells)
    page = Rect(0, 0, *grid.page)
    # The way with fewer cuts goes first: it leaves the fewest strips to handle.
    if len(xs) <= len(ys):
        first = [(x, 0.0, x, page.height) for x in xs]
        second = [(xs[0], y, xs[-1], y) for y in ys]
    else:
        first = [(0.0, y, page.width, y) for y in ys]
        second = [(x, ys[0], x, ys[-1]) for x in xs]
    folds = [
        (cell.x + cell.width / 2, cell.y, cell.x + cell.width / 2, cell.bottom)
        if grid.fold == "side"
        else (cell.x, cell.y + cell.height / 2, cell.right, cell.y + cell.height / 2)
        for cell in cells
        if grid.fold
    ]
    scale = 1 / max(grid.page)
    return {
        "decks": decks,
        "width": millimetres(grid.piece.width),
        "height": millimetres(grid.piece.height),
        "sheets": use.sheets,
        "per_sheet": use.fullest,
        "drawing": {
            "width": page.width * scale,
            "height": page.height * scale,
            "pieces": _rectangles(cells, scale),
            "first": _lines(first, scale),
            "second": _lines(second, scale),
            "first_at": [value * scale for value in first[0][:2]],
            "second_at": [
                (start + 3 * end) / 4 * scale for start, end in zip(second[-1][:2], second[-1][2:], strict=True)
            ],
            "folds": _lines(folds, scale),
        },
    }


def _tiling(tiling: Tiling, use: _Use, stationery: Stationery) -> dict[str, Any]:
    return {
        "names": stationery.printable(", ".join(dict.fromkeys(piece.name for piece in use.pieces))),
        "width": millimetres(tiling.piece.width),
        "height": millimetres(tiling.piece.height),
        "rows": tiling.rows,
        "columns": tiling.columns,
        "tiles": [{"label": tile.label, "row": tile.row, "column": tile.column} for tile in tiling.tiles()],
    }


def _rectangles(rects: Iterable[Rect], scale: float) -> str:
    return "".join("M{:.4f} {:.4f}h{:.4f}v{:.4f}h-{:.4f}z".format(*(v * scale for v in (*r, r.width))) for r in rects)


def _lines(lines: Iterable[tuple[float, float, float, float]], scale: float) -> str:
    return "".join("M{:.4f} {:.4f}L{:.4f} {:.4f}".format(*(value * scale for value in line)) for line in lines)
