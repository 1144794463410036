"""The variables of the cutting guide: a drawing of each grid and tiling that the build uses, as SVG paths."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from kitgen.impose.cuts import Cut, count_cuts, straight_cuts
from kitgen.impose.documents import Document
from kitgen.impose.grid import SheetGrid
from kitgen.impose.sheet import Placement
from kitgen.impose.tiles import Tiling
from kitgen.model.geometry import Outline, Rect, rectangle
from kitgen.model.lengths import millimetres
from kitgen.model.piece import Piece
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.paperwork.names import deck_names
from kitgen.paperwork.tile_names import tile_names

_MOST_GRIDS = 10
_MOST_GRIDS_WITH_SHAPES_AND_TILES = 6
_MOST_TILINGS = 2
"""With these the guide still fits on one page."""


@dataclass
class _Usage:
    """What the build prints with one grid or tiling."""

    sheets: int = 0
    straight_cuts: int = 0
    shapes: int = 0
    fullest: Sequence[Placement] = ()
    """The fronts on the sheet that has most."""
    has_creases: bool = False
    pieces: list[Piece] = field(default_factory=list)


def cutting_variables(documents: Sequence[Document], maker: PaperworkMaker) -> dict[str, object]:
    most_used_first = sorted(_usages(documents).items(), key=lambda entry: -entry[1].sheets)
    grids = [(grid, usage) for grid, usage in most_used_first if isinstance(grid, SheetGrid)]
    tilings = [(tiling, usage) for tiling, usage in most_used_first if isinstance(tiling, Tiling)]
    has_shapes = any(grid.shape != "rectangle" or usage.has_creases for grid, usage in grids)
    most_grids = _MOST_GRIDS_WITH_SHAPES_AND_TILES if has_shapes and tilings else _MOST_GRIDS
    return {
        "grids": [_grid_variables(grid, usage, maker) for grid, usage in grids[:most_grids]],
        "tilings": [_tiling_variables(tiling, usage, maker) for tiling, usage in tilings[:_MOST_TILINGS]],
        "not_shown": len(grids[most_grids:]) + len(tilings[_MOST_TILINGS:]),
        "folds": any(grid.fold for grid, _ in grids),
        "strips": any(usage.straight_cuts for _, usage in grids),
        "shapes": any(usage.shapes for _, usage in grids),
        "corners": any(grid.shape == "rounded" for grid, _ in grids),
        "creases": any(usage.has_creases for _, usage in grids),
        "stands": _has_pieces_that_stand(documents),
    }


def _has_pieces_that_stand(documents: Sequence[Document]) -> bool:
    """They draw their own fold lines, so no die tells of them."""
    fronts = (
        (document, each) for document in documents for sheet in document.sheets for each in sheet.front.placements
    )
    return any(document.piece_at(each).deck.stands for document, each in fronts)


def _usages(documents: Sequence[Document]) -> dict[SheetGrid | Tiling, _Usage]:
    usages: dict[SheetGrid | Tiling, _Usage] = {}
    for document in documents:
        for sheet in document.sheets:
            arrangement = sheet.grid or sheet.tiling
            if arrangement is None:
                continue
            fronts = [each for each in sheet.front.placements if each.side == "front"]
            dies = [each.placed.face.die for each in fronts]
            cuts = count_cuts(sheet)
            usage = usages.setdefault(arrangement, _Usage())
            usage.sheets += 1
            usage.straight_cuts += cuts.straight
            usage.shapes += cuts.shapes
            usage.fullest = max(usage.fullest, fronts, key=len)
            usage.has_creases |= any(die.folds for die in dies if die)
            usage.pieces += map(document.piece_at, fronts)
    return usages


def _grid_variables(grid: SheetGrid, usage: _Usage, maker: PaperworkMaker) -> dict[str, object]:
    return {
        "decks": maker.incidental_name(deck_names(usage.pieces)),
        "width": millimetres(grid.piece.width),
        "height": millimetres(grid.piece.height),
        "sheets": usage.sheets,
        "per_sheet": len(usage.fullest),
        "pieces": len(usage.pieces),
        "cuts": usage.straight_cuts,
        "shapes": usage.shapes,
        "drawing": _drawing(grid, usage.fullest),
    }


def _drawing(grid: SheetGrid, fronts: Sequence[Placement]) -> dict[str, object]:
    """Its longer side is 1, so that a template scales it by the room that it has."""
    cells = grid.cells()[: len(fronts)]
    dies = [each.placed.face.die.transformed(each.placed.matrix) for each in fronts if each.placed.face.die]
    outlines = [die.cut for die in dies if die.is_shaped]
    first_cuts, second_cuts = straight_cuts(grid, len(fronts))
    folds = [_fold(grid, cell) for cell in cells if grid.fold]

    scale = 1 / max(grid.page)
    drawing: dict[str, object] = {
        "width": grid.page.width * scale,
        "height": grid.page.height * scale,
        "pieces": _outlines_path(outlines or map(rectangle, cells), scale),
        "shapes": _outlines_path(outlines, scale),
        "first": _segments_path(first_cuts, scale),
        "second": _segments_path(second_cuts, scale),
        "folds": _segments_path(folds, scale) + _outlines_path((fold for die in dies for fold in die.folds), scale),
        "first_at": [0, 0],
        "second_at": [0, 0],
    }
    if first_cuts:
        # The figure 1 stands at the start of the first cut, and the 2 on the last, clear of a fold in its middle.
        first, last, share = first_cuts[0], second_cuts[-1], 0.75 if drawing["folds"] else 0.5
        drawing["first_at"] = [first.start_x * scale, first.start_y * scale]
        ends = (last.start_x, last.end_x), (last.start_y, last.end_y)
        drawing["second_at"] = [(start + (end - start) * share) * scale for start, end in ends]
    return drawing


def _fold(grid: SheetGrid, cell: Rect) -> Cut:
    if grid.fold == "side":
        middle = cell.x + cell.width / 2
        return Cut(middle, cell.y, middle, cell.bottom)
    middle = cell.y + cell.height / 2
    return Cut(cell.x, middle, cell.right, middle)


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


def _outlines_path(outlines: Iterable[Outline], scale: float) -> str:
    return "".join(
        command + " ".join(f"{figure * scale:.4f}" for figure in figures)
        for outline in outlines
        for command, *figures in outline.segments
    )


def _segments_path(segments: Iterable[Cut], scale: float) -> str:
    path = ""
    for segment in segments:
        start_x, start_y, end_x, end_y = (length * scale for length in segment)
        path += f"M{start_x:.4f} {start_y:.4f}L{end_x:.4f} {end_y:.4f}"
    return path
