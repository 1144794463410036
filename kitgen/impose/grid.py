"""The grid that fits the most pieces of one size on a sheet."""

from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from kitgen.model.die import DieShape
from kitgen.model.geometry import Rect
from kitgen.model.lengths import TOLERANCE
from kitgen.model.sizes import Size

Fold = Literal["side", "bottom"]
PageAndRoom = tuple[Size, Size]
"""A page, and the room for pieces in the middle of it."""


@dataclass(frozen=True)
class SheetGrid:
    """Always centred, so that the grid on the back of a sheet is its mirror image."""

    page: Size
    piece: Size
    bleed: float
    columns: int
    rows: int
    fold: Fold | None = None
    """The edge of the front that its back hangs from, where both are on one side of the sheet."""
    gap: float = 0
    """Bare paper between one piece's bleed and the next's."""
    shape: DieShape = "rectangle"

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def bounds(self) -> Rect:
        """Of a full sheet's pieces, with their bleed."""
        cut = _cut_size(self.piece, self.fold)
        width = self.columns * (cut.width + 2 * self.bleed) + (self.columns - 1) * self.gap
        height = self.rows * (cut.height + 2 * self.bleed) + (self.rows - 1) * self.gap
        return Rect((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    def cells(self) -> list[Rect]:
        """What is cut out, in reading order: a piece, or a front and its back before folding."""
        cut = _cut_size(self.piece, self.fold)
        left, top = self.bounds.x, self.bounds.y
        across, down = cut.width + 2 * self.bleed + self.gap, cut.height + 2 * self.bleed + self.gap
        return [
            Rect(left + self.bleed + column * across, top + self.bleed + row * down, *cut)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def best_grid(piece: Size, paper: Size, margin: float, bleed: float = 0, folded: bool = False) -> SheetGrid | None:
    """Upright paper wins a tie. None if the piece does not fit at all."""
    return best_grid_in(piece, rooms_inside(paper, margin), bleed, folded)


def rooms_inside(paper: Size, margin: float) -> list[PageAndRoom]:
    """The paper upright, and then sideways."""
    return [(page, Size(page.width - 2 * margin, page.height - 2 * margin)) for page in (paper, paper.turned())]


def best_grid_in(
    piece: Size, rooms: list[PageAndRoom], bleed: float, folded: bool, gap: float = 0, shape: DieShape = "rectangle"
) -> SheetGrid | None:
    """The first room wins a tie."""
    folds: tuple[Fold | None, ...] = ("side", "bottom") if folded else (None,)
    grids: list[SheetGrid] = []
    room_for_bleed: list[float] = []
    for (page, room), fold in product(rooms, folds):
        cut = _cut_size(piece, fold)
        columns = how_many_fit(cut.width + 2 * bleed + gap, room.width + gap)
        rows = how_many_fit(cut.height + 2 * bleed + gap, room.height + gap)
        grids.append(SheetGrid(page, piece, bleed, columns, rows, fold, gap, shape))
        room_for_bleed.append(min(room.width - cut.width, room.height - cut.height) / 2)
    best = max(grids, key=lambda grid: grid.capacity)
    if best.capacity:
        return best
    # A piece that only fits without all of its bleed gets as much as there is room for.
    most = max(room_for_bleed)
    if most <= -TOLERANCE / 2:
        return None
    return replace(grids[room_for_bleed.index(most)], bleed=max(most, 0), columns=1, rows=1)


def cut_lines(cells: list[Rect]) -> tuple[list[float], list[float]]:
    """The x of each cut down the sheet, and the y of each cut across it."""
    xs = {round(x, 4) for cell in cells for x in (cell.x, cell.right)}
    ys = {round(y, 4) for cell in cells for y in (cell.y, cell.bottom)}
    return _distinct(xs), _distinct(ys)


def _distinct(values: set[float]) -> list[float]:
    ordered = sorted(values)
    return [value for index, value in enumerate(ordered) if not index or value - ordered[index - 1] > TOLERANCE]


def how_many_fit(length: float, room: float) -> int:
    return max(0, int((room + TOLERANCE) / length))


def _cut_size(piece: Size, fold: Fold | None) -> Size:
    if fold == "side":
        return Size(2 * piece.width, piece.height)
    if fold == "bottom":
        return Size(piece.width, 2 * piece.height)
    return piece
