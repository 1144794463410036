"""Rectangles, transforms and outlines, in millimetres with y running down."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def beyond(self, outer: "Rect") -> float:
        """How far it sticks out of another, at the most. Less than 0 if it lies well inside."""
        x, y, width, height = self
        left, top, across, down = outer
        return max(left - x, top - y, x + width - left - across, y + height - top - down)

    def common(self, other: "Rect") -> "Rect | None":
        """The part that the two share."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(left, top, right - left, bottom - top) if left < right and top < bottom else None

    def overlap(self, other: "Rect") -> float:
        """The area that the two share."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return across * down if across > 0 and down > 0 else 0.0


def bounding(points: Iterable[Point]) -> Rect:
    xs, ys = tuple(zip(*points, strict=True)) or ((0.0,), (0.0,))
    return _spanning(xs, ys)


def _spanning(xs: Sequence[float], ys: Sequence[float]) -> Rect:
    left, top = min(xs), min(ys)
    return Rect(left, top, max(xs) - left, max(ys) - top)


class Matrix(NamedTuple):
    """An affine transform, as in PDF and SVG: (x, y) goes to (a x + c y + e, b x + d y + f)."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, m: "Matrix") -> "Matrix":
        """This transform first, and `m` after it."""
        a, b, c, d, e, f = self
        ma, mb, mc, md, me, mf = m
        x, y = ma * e + mc * f + me, mb * e + md * f + mf
        return Matrix(a * ma + b * mc, a * mb + b * md, c * ma + d * mc, c * mb + d * md, x, y)

    def inverse(self) -> "Matrix":
        determinant = self.a * self.d - self.b * self.c or 1e-9
        a, b, c, d = self.d / determinant, -self.b / determinant, -self.c / determinant, self.a / determinant
        return Matrix(a, b, c, d, -a * self.e - c * self.f, -b * self.e - d * self.f)

    def point(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def rect(self, r: Rect) -> Rect:
        """The bounds of a transformed rectangle."""
        (a, b, c, d, e, f), (left, top, width, height) = self, r
        right, bottom = left + width, top + height
        xs = a * left + c * top + e, a * left + c * bottom + e, a * right + c * top + e, a * right + c * bottom + e
        ys = b * left + d * top + f, b * left + d * bottom + f, b * right + d * top + f, b * right + d * bottom + f
        return _spanning(xs, ys)

    @property
    def scale(self) -> float:
        return math.sqrt(abs(self.a * self.d - self.b * self.c))


IDENTITY = Matrix()


def moved(x: float, y: float, scale: float = 1) -> Matrix:
    """Scale about the origin, then put the origin at (x, y)."""
    return Matrix(scale, 0, 0, scale, x, y)


def rotation(degrees: float, x: float = 0, y: float = 0) -> Matrix:
    """A clockwise turn about (x, y)."""
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return Matrix(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)


Segment = tuple[Any, ...]
"""("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) or ("Z",)."""


@dataclass(frozen=True, eq=False)
class Outline:
    """A path's geometry. It works its hash out once, so that a cache can cheaply look it up."""

    segments: tuple[Segment, ...]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outline) and self.segments == other.segments

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type["Outline"], tuple[tuple[Segment, ...]]]:
        return Outline, (self.segments,)  # a hash holds only in the process that made it

    @cached_property
    def _hash(self) -> int:
        return hash(self.segments)

    @cached_property
    def bounds(self) -> Rect:
        """Bounds of the points, control points included."""
        figures = [figure for segment in self.segments for figure in segment[1:]] or [0.0, 0.0]
        return _spanning(figures[::2], figures[1::2])

    def transformed(self, m: Matrix) -> "Outline":
        a, b, c, d, e, f = m
        segments = []
        for segment in self.segments:
            new_segment = segment[:1]
            for index in range(1, len(segment), 2):
                x, y = segment[index], segment[index + 1]
                new_segment += a * x + c * y + e, b * x + d * y + f
            segments.append(new_segment)
        return Outline(tuple(segments))


_ARC = 0.5522847498  # how far along its tangents a cubic's controls lie, for a quarter circle
Corners = tuple[float, float, float, float]
SQUARE: Corners = (0, 0, 0, 0)


@lru_cache(maxsize=4096)
def rectangle(rect: Rect, radii: Corners = SQUARE) -> Outline:
    """A rectangle whose corners, clockwise from the top left, are rounded by `radii`."""
    x, y, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    if radii == SQUARE:
        return polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)
    a, b, c, d = (max(0, min(radius, rect.width / 2, rect.height / 2)) for radius in radii)
    k = 1 - _ARC
    return Outline(
        (
            ("M", x + a, y),
            ("L", right - b, y),
            ("C", right - b * k, y, right, y + b * k, right, y + b),
            ("L", right, bottom - c),
            ("C", right, bottom - c * k, right - c * k, bottom, right - c, bottom),
            ("L", x + d, bottom),
            ("C", x + d * k, bottom, x, bottom - d * k, x, bottom - d),
            ("L", x, y + a),
            ("C", x, y + a * k, x + a * k, y, x + a, y),
            ("Z",),
        )
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return rectangle(Rect(x - radius, y - radius, 2 * radius, 2 * radius), (radius, radius, radius, radius))


def polyline(points: Iterable[Point], closed: bool = False) -> Outline:
    segments: list[Segment] = [("L" if index else "M", x, y) for index, (x, y) in enumerate(points)]
    return Outline((*segments, ("Z",)) if closed and segments else tuple(segments))
