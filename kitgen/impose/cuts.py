"""The cuts that take a sheet apart by hand, in their order."""

from functools import lru_cache
from typing import NamedTuple

from kitgen.impose.grid import SheetGrid, cut_lines
from kitgen.impose.nests import Nest
from kitgen.impose.sheet import Sheet
from kitgen.model.die import CARD_SHAPES
from kitgen.model.geometry import Rect
from kitgen.model.lengths import TOLERANCE

_TOP_AND_LEFT = 2
"""The cuts that every tile takes."""


class Cut(NamedTuple):
    start_x: float
    start_y: float
    end_x: float
    end_y: float


class StraightCuts(NamedTuple):
    first: list[Cut]
    """From edge to edge of the sheet. They make strips."""
    second: list[Cut]
    """Each across one strip."""


class CutCount(NamedTuple):
    straight: int
    shapes: int
    """Pieces that are then cut out along their outlines. Rounding a card's corners does not count."""


def straight_cuts(grid: SheetGrid, used: int) -> StraightCuts:
    """For a sheet with its first `used` cells filled. The way with fewer cuts goes first: it leaves fewest strips."""
    if isinstance(grid, Nest):
        return StraightCuts([], [])
    cells = grid.cells()[:used]
    xs, ys = cut_lines(cells)
    if len(xs) <= len(ys):
        return _strips_down(cells, grid.page.height)
    turned = _strips_down([Rect(cell.y, cell.x, cell.height, cell.width) for cell in cells], grid.page.width)
    first, second = ([Cut(y, x, to_y, to_x) for x, y, to_x, to_y in cuts] for cuts in turned)
    return StraightCuts(first, second)


def count_cuts(sheet: Sheet) -> CutCount:
    """With one sheet, and then one strip, in the cutter at a time."""
    if sheet.tile and sheet.tiling:
        is_last = sheet.tile.column + 1 == sheet.tiling.columns, sheet.tile.row + 1 == sheet.tiling.rows
        is_shaped = sheet.front.placements[0].placed.face.shape not in CARD_SHAPES
        return CutCount(_TOP_AND_LEFT + sum(is_last), int(is_shaped and all(is_last)))
    if sheet.grid is None:
        return CutCount(0, 0)
    used = sum(placement.side == "front" for placement in sheet.front.placements)
    return _count_in_grid(sheet.grid, used)


@lru_cache(maxsize=64)
def _count_in_grid(grid: SheetGrid, used: int) -> CutCount:
    first, second = straight_cuts(grid, used)
    return CutCount(len(first) + len(second), 0 if grid.shape in CARD_SHAPES else used)


def _strips_down(cells: list[Rect], length: float) -> StraightCuts:
    xs, _ = cut_lines(cells)
    second = []
    for x in xs:
        strip = [cell for cell in cells if abs(cell.x - x) <= TOLERANCE]
        second += [Cut(x, y, strip[0].right, y) for y in cut_lines(strip)[1]]
    return StraightCuts([Cut(x, 0, x, length) for x in xs], second)
