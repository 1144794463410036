"""The things that a map shows, each with the shape that its kind gives to its points."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from kitgen.art.city.coverage import Coverage
from kitgen.art.city.curves import flat, rounded, smooth, toward
from kitgen.model.colors import Color
from kitgen.model.geometry import Outline, Point, bounding, polyline
from kitgen.model.sizes import Size

AREAS = ("district", "downtown", "country", "mountains", "forest", "park", "lake")
WIDTHS = {"creek": 4.4, "river": 8.0, "road": 4.2, "runway": 3.4, "rail": 2.0, "highway": 4.8}
"""The kinds of line, from the lowest to the topmost, with how wide each is drawn."""
KINDS = (*AREAS, *WIDTHS)
OVERRUN = 30
"""How far a shape that reaches the map's edge runs on past it, into any bleed."""


class MapColors(NamedTuple):
    """Every other color on a map is mixed from these."""

    land: Color
    street: Color
    downtown: Color
    country: Color
    mountains: Color
    park: Color
    tree: Color
    water: Color
    highway: Color
    line: Color
    districts: tuple[Color, ...]


def deeper(color: Color, by: float) -> Color:
    """The color as if printed `by` times as heavily. It keeps its hue, which mixing with black would dull."""
    return Color(*(round(255 * (channel / 255) ** by) for channel in color))


@dataclass(frozen=True, eq=False)
class Feature:
    kind: str
    points: tuple[Point, ...]
    map_size: Size
    color: Color | None = None
    angle: float = 0
    """How far a district's streets are turned."""

    @property
    def is_area(self) -> bool:
        return self.kind in AREAS

    @cached_property
    def corners(self) -> list[Point]:
        """The points to draw through. An area of two points is the box between them."""
        points = [point for index, point in enumerate(self.points) if not index or point != self.points[index - 1]]
        if not self.is_area:
            return self._run_on(points) if len(points) > 1 else points * 2
        if len(points) < 3:
            box = bounding(points)
            points = [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        return points if self.kind == "lake" else self._spread(points)

    @cached_property
    def outline(self) -> Outline:
        match self.kind:
            case "district" | "downtown" | "runway":
                return polyline(self.corners, closed=self.is_area)
            case "park" | "country":
                return rounded(self.corners, 2.5, closed=True)
            case "mountains" | "forest" | "road":
                return rounded(self.corners, 14, closed=self.is_area)
            case "lake" if len(self.points) < 3:
                return rounded(self.corners, max(self.map_size), closed=True)
        return smooth(self.corners, closed=self.is_area)

    @cached_property
    def course(self) -> list[Point]:
        return flat(self.outline)

    @cached_property
    def coverage(self) -> Coverage:
        """What it covers."""
        coverage = Coverage(self.map_size)
        if self.is_area:
            coverage.take_area(self.course)
        else:
            coverage.take_line(self.course, WIDTHS[self.kind])
        return coverage

    def _outside(self, point: Point) -> Point:
        """A point on the map's edge moved straight out. Any other stays."""
        x, y = (
            value + OVERRUN * ((value > side - 0.01) - (value < 0.01))
            for value, side in zip(point, self.map_size, strict=True)
        )
        return x, y

    def _run_on(self, points: list[Point]) -> list[Point]:
        first, last = (
            [toward(end, before, -OVERRUN)] if self._outside(end) != end else []
            for end, before in ((points[0], points[1]), (points[-1], points[-2]))
        )
        return first + points + last

    def _spread(self, points: list[Point]) -> list[Point]:
        """An area's sides that lie along the map's edge, moved out. The other sides stay as they were drawn."""
        spread: list[Point] = []
        for before, point, after in zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True):
            outside = self._outside(point)
            arrives, leaves = (self._along_edge(point, other) for other in (before, after))
            spread += [outside if arrives else point] + [outside if leaves else point] * (arrives != leaves)
        return spread

    def _along_edge(self, a: Point, b: Point) -> bool:
        halfway = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)
        return self._outside(halfway) != halfway
