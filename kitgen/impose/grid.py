"""The grid that fits the most pieces of one size on a sheet."""

from dataclasses import dataclass
from typing import Literal

from kitgen.model.geometry import Rect
from kitgen.model.lengths import TOLERANCE
from kitgen.model.sizes import Size

Fold = Literal["side", "bottom"]


@dataclass(frozen=True)
class Grid:
    """Always centred, so that the grid on the back of a sheet is its mirror image."""

    page: Size
    piece: Size
    bleed: float
    columns: int
    rows: int
    fold: Fold | None = None
    """The edge of the front that its back hangs from, where both are on one side of the sheet."""

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def bounds(self) -> Rect:
        """Of a full sheet's pieces, with their bleed."""
        cut = _cut_size(self.piece, self.fold)
        width, height = self.columns * (cut.width + 2 * self.bleed), self.rows * (cut.height + 2 * self.bleed)
        return Rect((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    def cells(self) -> list[Rect]:
        """What is cut out, in reading order: a piece, or a front and its back before folding."""
        cut, (left, top, _, _) = _cut_size(self.piece, self.fold), self.bounds
        across, down = cut.width + 2 * self.bleed, cut.height + 2 * self.bleed
        return [
            Rect(left + self.bleed + column * across, top + self.bleed + row * down, *cut)
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def best_grid(piece: Size, paper: Size, margin: float, bleed: float = 0, folded: bool = False) -> Grid | None:
    """Upright paper wins a tie. None if the piece does not fit at all."""
    folds: tuple[Fold | None, ...] = ("side", "bottom") if folded else (None,)
    ways = [(page, fold) for page in (paper, paper.turned()) for fold in folds]
    best = max((_grid(piece, page, margin, bleed, fold) for page, fold in ways), key=lambda grid: grid.capacity)
    if best.capacity:
        return best
    # A piece that only fits without all of its bleed gets as much as there is room for.
    rooms = [(_room(_cut_size(piece, fold), page, margin), page, fold) for page, fold in ways]
    room, page, fold = max(rooms, key=lambda way: way[0])
    return Grid(page, piece, max(room, 0), 1, 1, fold) if room > -TOLERANCE / 2 else None


def cut_lines(cells: list[Rect]) -> tuple[list[float], list[float]]:
    """The x of each cut down the sheet, and the y of each cut across it."""
    xs = {round(x, 4) for cell in cells for x in (cell.x, cell.right)}
    ys = {round(y, 4) for cell in cells for y in (cell.y, cell.bottom)}
    return _distinct(xs), _distinct(ys)


def _distinct(values: set[float]) -> list[float]:
    ordered = sorted(values)
    return [value for index, value in enumerate(ordered) if not index or value - ordered[index - 1] > TOLERANCE]


def _grid(piece: Size, page: Size, margin: float, bleed: float, fold: Fold | None) -> Grid:
    columns, rows = (
        max(0, int((length - 2 * margin + TOLERANCE) / (cut + 2 * bleed)))
        for length, cut in zip(page, _cut_size(piece, fold), strict=True)
    )
    return Grid(page, piece, bleed, columns, rows, fold)


def _room(cut: Size, page: Size, margin: float) -> float:
    return min(page.width - cut.width, page.height - cut.height) / 2 - margin


def _cut_size(piece: Size, fold: Fold | None) -> Size:
    return Size(piece.width * (2 if fold == "side" else 1), piece.height * (2 if fold == "bottom" else 1))
