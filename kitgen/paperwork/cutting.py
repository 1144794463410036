"""The variables of the cutting guide: a drawing of each grid and tiling that the build uses, as SVG paths."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kitgen.impose.documents import Document
from kitgen.impose.grid import SheetGrid, cut_lines
from kitgen.impose.tiles import Tiling
from kitgen.model.geometry import Rect
from kitgen.model.lengths import millimetres
from kitgen.model.piece import Piece
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.paperwork.names import deck_names
from kitgen.paperwork.tile_names import tile_names

_MOST_GRIDS = 10
_MOST_TILINGS = 2
"""With these the guide still fits on one page."""


@dataclass
class _Usage:
    """What the build prints with one grid or tiling."""

    sheets: int = 0
    most_on_a_sheet: int = 0
    pieces: list[Piece] = field(default_factory=list)


class _Segment(NamedTuple):
    start_x: float
    start_y: float
    end_x: float
    end_y: float


def cutting_variables(documents: Sequence[Document], maker: PaperworkMaker) -> dict[str, object]:
    most_used_first = sorted(_usages(documents).items(), key=lambda entry: -entry[1].sheets)
    grids = [(grid, usage) for grid, usage in most_used_first if isinstance(grid, SheetGrid)]
    tilings = [(tiling, usage) for tiling, usage in most_used_first if isinstance(tiling, Tiling)]
    return {
        "grids": [_grid_variables(grid, usage, maker) for grid, usage in grids[:_MOST_GRIDS]],
        "tilings": [_tiling_variables(tiling, usage, maker) for tiling, usage in tilings[:_MOST_TILINGS]],
        "not_shown": len(grids[_MOST_GRIDS:]) + len(tilings[_MOST_TILINGS:]),
        "folds": any(grid.fold for grid, _ in grids),
    }


def _usages(documents: Sequence[Document]) -> dict[SheetGrid | Tiling, _Usage]:
    usages: dict[SheetGrid | Tiling, _Usage] = {}
    for document in documents:
        for sheet in document.sheets:
            arrangement = sheet.grid or sheet.tiling
            if arrangement is None:
                continue
            pieces = [document.piece_at(each) for each in sheet.front.placements if each.side == "front"]
            usage = usages.setdefault(arrangement, _Usage())
            usage.sheets += 1
            usage.most_on_a_sheet = max(usage.most_on_a_sheet, len(pieces))
            usage.pieces += pieces
    return usages


def _grid_variables(grid: SheetGrid, usage: _Usage, maker: PaperworkMaker) -> dict[str, object]:
    return {
        "decks": maker.incidental_name(deck_names(usage.pieces)),
        "width": millimetres(grid.piece.width),
        "height": millimetres(grid.piece.height),
        "sheets": usage.sheets,
        "per_sheet": usage.most_on_a_sheet,
        "drawing": _drawing(grid, usage.most_on_a_sheet),
    }


def _drawing(grid: SheetGrid, piece_count: int) -> dict[str, object]:
    """Its longer side is 1, so that a template scales it by the room that it has."""
    cells = grid.cells()[:piece_count]
    xs, ys = cut_lines(cells)
    page = grid.page
    # The way with fewer cuts goes first: it leaves the fewest strips to handle.
    if len(xs) <= len(ys):
        first_cuts = [_Segment(x, 0, x, page.height) for x in xs]
        second_cuts = [_Segment(xs[0], y, xs[-1], y) for y in ys]
    else:
        first_cuts = [_Segment(0, y, page.width, y) for y in ys]
        second_cuts = [_Segment(x, ys[0], x, ys[-1]) for x in xs]
    folds = [_fold(grid, cell) for cell in cells if grid.fold]

    # The figure 1 stands at the start of the first cut, and the 2 three quarters along the last.
    first, last = first_cuts[0], second_cuts[-1]
    scale = 1 / max(page)
    return {
        "width": page.width * scale,
        "height": page.height * scale,
        "pieces": _rectangles_path(cells, scale),
        "first": _segments_path(first_cuts, scale),
        "second": _segments_path(second_cuts, scale),
        "first_at": [first.start_x * scale, first.start_y * scale],
        "second_at": [(last.start_x + 3 * last.end_x) / 4 * scale, (last.start_y + 3 * last.end_y) / 4 * scale],
        "folds": _segments_path(folds, scale),
    }


def _fold(grid: SheetGrid, cell: Rect) -> _Segment:
    if grid.fold == "side":
        middle = cell.x + cell.width / 2
        return _Segment(middle, cell.y, middle, cell.bottom)
    middle = cell.y + cell.height / 2
    return _Segment(cell.x, middle, cell.right, middle)


def _tiling_variables(tiling: Tiling, usage: _Usage, maker: PaperworkMaker) -> dict[str, object]:
    names = tile_names(tiling, maker.words)
    return {
        "names": maker.incidental_name(", ".join(dict.fromkeys(piece.name for piece in usage.pieces))),
        "width": millimetres(tiling.piece.width),
        "height": millimetres(tiling.piece.height),
        "rows": tiling.rows,
        "columns": tiling.columns,
        "tiles": [
            {"label": tile.label, "name": names[tile.label], "row": tile.row, "column": tile.column}
            for tile in tiling.tiles()
        ],
    }


def _rectangles_path(rects: Iterable[Rect], scale: float) -> str:
    path = ""
    for rect in rects:
        x, y, width, height = (length * scale for length in rect)
        path += f"M{x:.4f} {y:.4f}h{width:.4f}v{height:.4f}h-{width:.4f}z"
    return path


def _segments_path(segments: Iterable[_Segment], scale: float) -> str:
    path = ""
    for segment in segments:
        start_x, start_y, end_x, end_y = (length * scale for length in segment)
        path += f"M{start_x:.4f} {start_y:.4f}L{end_x:.4f} {end_y:.4f}"
    return path
