"""Which parts of a map are taken, kept as a coarse picture so that thousands of places can be tried quickly."""

import math
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_

from kitgen.art.city.curves import ranges_inside, walk
from kitgen.model.geometry import Point, Rect, bounding
from kitgen.model.sizes import Size

_CELLS = 400
"""Along the map's longer side."""


def around(point: Point, size: Size) -> Rect:
    return Rect(point[0] - size.width / 2, point[1] - size.height / 2, size.width, size.height)


def square(point: Point, side: float) -> Rect:
    return Rect(point[0] - side / 2, point[1] - side / 2, side, side)


def middle(rect: Rect) -> Point:
    return rect.x + rect.width / 2, rect.y + rect.height / 2


class Coverage:
    """Each row of cells is the bits of one number."""

    def __init__(self, size: Size, taken: Iterable[Rect] = ()) -> None:
        self.size = size
        self.cell = max(*size, 1) / _CELLS
        self.rows = [0] * (math.ceil(size.height / self.cell) + 1)
        for rect in taken:
            self.take(rect)

    def take(self, rect: Rect) -> None:
        rows, bits = self._cells(rect)
        for row in rows:
            self.rows[row] |= bits

    def take_line(self, points: Sequence[Point], width: float) -> None:
        for point in walk(points, max(width / 2, self.cell)):
            self.take(square(point, width))

    def take_area(self, polygon: Sequence[Point]) -> None:
        bounds = bounding(polygon)
        for row in self._cells(bounds.grown(self.cell))[0]:
            y = (row + 0.5) * self.cell
            for left, right in ranges_inside(polygon, y):
                self.take(Rect(left, y, right - left, 0))

    def add(self, other: "Coverage") -> None:
        self.rows = [ours | theirs for ours, theirs in zip(self.rows, other.rows, strict=True)]

    def shared(self, other: "Coverage") -> "Coverage":
        both = Coverage(self.size)
        both.rows = [ours & theirs for ours, theirs in zip(self.rows, other.rows, strict=True)]
        return both

    def is_free(self, rect: Rect) -> bool:
        rows, bits = self._cells(rect)
        return not (rows and reduce(or_, self.rows[rows.start : rows.stop]) & bits)

    def share(self, rect: Rect) -> float:
        """How much of a rectangle is taken, from 0 to 1."""
        rows, bits = self._cells(rect)
        return sum([(self.rows[row] & bits).bit_count() for row in rows]) / (len(rows) * bits.bit_count() or 1)

    def _cells(self, rect: Rect) -> tuple[range, int]:
        """The rows that it touches, and its bits in each. `min` and `max` would take most of the time here."""
        (x, y, width, height), cell, row_count = rect, self.cell, len(self.rows)
        left = int(x // cell) if x > 0 else 0
        top = int(y // cell) if y > 0 else 0
        right, bottom = int((x + width) // cell), int((y + height) // cell) + 1
        if right > _CELLS:
            right = _CELLS
        if bottom > row_count:
            bottom = row_count
        return range(top, bottom), (2 << right) - (1 << left) if right >= left else 0
