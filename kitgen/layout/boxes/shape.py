"""Vector shapes: an SVG path, a circle, a rectangle, a polygon or a star."""

import math
from functools import lru_cache

from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.node import Widths
from kitgen.layout.boxes.scaled import Scaled
from kitgen.layout.element import Element
from kitgen.model.face import Group, Path, Stroke
from kitgen.model.geometry import SQUARE, Matrix, Outline, Rect, circle, moved, polyline, rectangle
from kitgen.model.sizes import Size

_FINEST_DASHES = 0.05
"""Millimeters on paper. Finer ones would look solid, and take a renderer very long."""


class Shape(Scaled):
    """A path is in millimetres from its box's corner, unless it has a `view`. A named shape fills its box."""

    def __init__(self, element: Element) -> None:
        super().__init__(element, Size(*element.keys.get("view", (1, 1))))
        self._shape: str | Outline | None = element.keys.get("shape")
        if self._shape == "polygon" and "points" in element.keys:
            self._shape = polyline(element.keys["points"], closed=True)
        self._sized = "view" in element.keys or isinstance(self._shape, str)

    def content_widths(self) -> Widths:
        return super().content_widths() if self._sized else Widths(0, 0)

    def content_height(self, width: float, squeeze: int) -> float:
        return super().content_height(width, squeeze) if self._sized and self.width is not None else 0

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        keys, shape = self.keys, self._shape
        if shape is None or (self._sized and not (width and height)):
            return
        stroke = None
        if keys.get("stroke"):
            cap = keys.get("cap", "butt")
            join = "round" if cap == "round" else "miter"
            stroke = Stroke(keys["stroke"], keys.get("stroke_width", 0.25), keys.get("dash", ()), cap, join)  # type: ignore[arg-type]
        fill = keys.get("fill", None if stroke else self.element.style.color)
        if not (fill or stroke):
            return
        matrix: Matrix = moved(x, y)
        if isinstance(shape, str):
            sides = keys.get("sides", 5 if shape == "star" else 6)
            rect = Rect(0, 0, width, height).grown(-stroke.width / 2 if stroke else 0)
            shape = _named(shape, rect, sides, keys.get("inner", 0.5), keys.get("radius", SQUARE))
        elif "view" in keys:
            matrix = self.fitting(Rect(x, y, width, height))
        if stroke and sum(stroke.dash) * matrix.scale <= _FINEST_DASHES:
            stroke = stroke._replace(dash=())
        ops = [Group((Path(shape, fill, stroke),), matrix)]
        if canvas.bleed:
            bleed.draw_art(canvas, ops, matrix.rect(shape.bounds))
        else:
            canvas.ops += ops


@lru_cache(maxsize=1024)
def _named(name: str, rect: Rect, sides: int, inner: float, radii: tuple[float, float, float, float]) -> Outline:
    x, y, radius = rect.x + rect.width / 2, rect.y + rect.height / 2, max(0, min(rect.width, rect.height) / 2)
    if name == "rectangle":
        return rectangle(rect, radii)
    if name == "circle":
        return circle(x, y, radius)
    if name == "polygon":
        radius = _largest_radius(rect, sides)
    reaches = [radius, radius * inner] * sides if name == "star" else [radius] * sides
    turn = 2 * math.pi / len(reaches)
    corners = [(x + reach * math.sin(turn * n), y - reach * math.cos(turn * n)) for n, reach in enumerate(reaches)]
    return _rounded(corners, radii[0]) if radii[0] else polyline(corners, closed=True)


def _largest_radius(rect: Rect, sides: int) -> float:
    """Of a regular polygon round the rectangle's middle, with a corner straight above that."""
    half_width = max(abs(math.sin(2 * math.pi * n / sides)) for n in range(sides))
    return max(0, min(rect.width / half_width, rect.height) / 2)


def _rounded(corners: list[tuple[float, float]], radius: float) -> Outline:
    def toward(start: tuple[float, float], end: tuple[float, float], share: float) -> tuple[float, float]:
        part = min(0.5, radius / (math.dist(start, end) or 1)) * share
        return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part

    segments: list[tuple[object, ...]] = []
    for index, corner in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        segments.append(("L" if index else "M", *toward(corner, before, 1)))
        segments.append(("C", *toward(corner, before, 0.4), *toward(corner, after, 0.4), *toward(corner, after, 1)))
    return Outline((*segments, ("Z",)))
