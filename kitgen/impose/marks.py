"""Cut, fold and join marks. Those that lie over art are edged in white, so that they show on dark art too."""

from collections.abc import Iterable
from functools import lru_cache

from kitgen.impose.grid import SheetGrid, cut_lines
from kitgen.impose.slots import MARK_LENGTH, SheetBorder
from kitgen.impose.tiles import Tile, Tiling
from kitgen.model.colors import BLACK, WHITE
from kitgen.model.face import Group, Op, Path, Stroke
from kitgen.model.geometry import Outline, Rect, rectangle
from kitgen.model.page import Placed
from kitgen.model.sizes import Size

_Line = tuple[float, float, float, float]

_SOLID = Stroke(BLACK, 0.15)
_DASHED = Stroke(BLACK, 0.15, dash=(1.2, 1.2))
_EDGING = Stroke(WHITE, 0.45)
_ARM = 1.5
_JOIN_ARM = 2.0


@lru_cache(maxsize=256)
def grid_marks(grid: SheetGrid, used: int, border: SheetBorder) -> tuple[Op, ...]:
    """For a sheet with its first `used` cells filled. The crosses outlast the first cuts, which take the margins."""
    cells = grid.cells()[:used]
    xs, ys = cut_lines(cells)
    corners = {
        (round(x, 3), round(y, 3)) for cell in cells for x in (cell.x, cell.right) for y in (cell.y, cell.bottom)
    }
    crosses = [line for x, y in sorted(corners) for line in ((x - _ARM, y, x + _ARM, y), (x, y - _ARM, x, y + _ARM))]
    cuts = Path(_outline(_marks_outside(grid.page, grid.bounds, xs, ys, border)), None, _SOLID)
    marks = [*_over_art(crosses, _SOLID), cuts]
    if grid.fold:
        marks += _over_art([_fold_line(cell, grid) for cell in cells], _DASHED)
    return tuple(marks)


def die_marks(fronts: Iterable[Placed]) -> tuple[Op, ...]:
    """A solid line along each shaped cut, and a dashed one along each fold, as far as the face shows."""
    marks: list[Op] = []
    for placed in fronts:
        if die := placed.face.die:
            lines = [op for fold in die.folds for op in _edged(fold, _DASHED)]
            if die.is_shaped:
                lines += _edged(die.cut, _SOLID._replace(join="round"))
            marks.append(Group(tuple(lines), placed.matrix, rectangle(placed.clip.grown(_EDGING.width / 2))))
    return tuple(marks)


def tile_marks(tiling: Tiling, tile: Tile, with_bleed: Rect, border: SheetBorder) -> tuple[Op, ...]:
    """Cut marks for the edges that are trimmed, and a dashed line where the next tile's cut edge goes."""
    bounds = tiling.bounds
    xs, ys = [bounds.x], [bounds.y]
    joins: list[_Line] = []
    ticks: list[_Line] = []
    across = [bounds.x + bounds.width * share for share in (0.15, 0.85)]
    down = [bounds.y + bounds.height * share for share in (0.15, 0.85)]
    if tile.column + 1 < tiling.columns:
        # A hair inside the overlap, so that the next tile hides the line.
        x = bounds.right - tiling.overlap + _EDGING.width / 2
        joins.append((x, bounds.y, x, bounds.bottom))
        ticks += [(x - _JOIN_ARM, y, x + _JOIN_ARM, y) for y in down]
    else:
        xs.append(bounds.right)
    if tile.row + 1 < tiling.rows:
        y = bounds.bottom - tiling.overlap + _EDGING.width / 2
        joins.append((bounds.x, y, bounds.right, y))
        ticks += [(x, y - _JOIN_ARM, x, y + _JOIN_ARM) for x in across]
    else:
        ys.append(bounds.bottom)
    if tile.column:
        ticks += [(bounds.x, y, bounds.x + _JOIN_ARM, y) for y in down]
    if tile.row:
        ticks += [(x, bounds.y, x, bounds.y + _JOIN_ARM) for x in across]
    cuts = Path(_outline(_marks_outside(tiling.page, with_bleed, xs, ys, border)), None, _SOLID)
    return (*_over_art(joins, _DASHED), *_over_art(ticks, _SOLID), cuts)


def _fold_line(cell: Rect, grid: SheetGrid) -> _Line:
    if grid.fold == "side":
        x = cell.x + grid.piece.width
        return x, cell.y - grid.bleed, x, cell.bottom + grid.bleed
    y = cell.y + grid.piece.height
    return cell.x - grid.bleed, y, cell.right + grid.bleed, y


def _marks_outside(page: Size, bounds: Rect, xs: list[float], ys: list[float], border: SheetBorder) -> list[_Line]:
    """A mark at both ends of each cut."""
    top, bottom = max(0, bounds.y - MARK_LENGTH), min(page.height, bounds.bottom + border.bottom)
    left, right = max(0, bounds.x - border.left), min(page.width, bounds.right + MARK_LENGTH)
    return [
        *(line for x in xs for line in ((x, top, x, bounds.y), (x, bounds.bottom, x, bottom))),
        *(line for y in ys for line in ((left, y, bounds.x, y), (bounds.right, y, right, y))),
    ]


def _over_art(lines: list[_Line], stroke: Stroke) -> list[Op]:
    return _edged(_outline(lines), stroke) if lines else []


def _edged(outline: Outline, stroke: Stroke) -> list[Op]:
    return [Path(outline, None, _EDGING._replace(dash=stroke.dash, join=stroke.join)), Path(outline, None, stroke)]


def _outline(lines: list[_Line]) -> Outline:
    return Outline(tuple(segment for x, y, to_x, to_y in lines for segment in (("M", x, y), ("L", to_x, to_y))))
