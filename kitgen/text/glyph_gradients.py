"""The three gradients of a COLR font. Each covers `box`, in ems, for the caller to clip; None if it has no area."""

import math
from bisect import bisect_right
from typing import Literal, NamedTuple

from kitgen.model.face import ColorStop, Group, Op, Path, Shading
from kitgen.model.geometry import Matrix, Rect, moved, polyline

_SAMPLES = 32
_WEDGES = 72
_CLOSEST_STOPS = 1e-3


class ColorLine(NamedTuple):
    stops: list[ColorStop]
    """In order. Their offsets may lie outside 0 to 1."""
    repeats: bool
    reflects: bool

    def at(self, offset: float) -> ColorStop:
        first, length = self.stops[0].offset, self.stops[-1].offset - self.stops[0].offset
        within = offset
        if self.repeats and length:
            turns = (offset - first) / length
            within = first + length * (1 - abs(turns % 2 - 1) if self.reflects else turns % 1)
        index = bisect_right(self.stops, within, key=lambda stop: stop.offset)
        before, after = self.stops[max(0, index - 1)], self.stops[min(index, len(self.stops) - 1)]
        part = 0 if before is after else (within - before.offset) / (after.offset - before.offset)
        opacity = before.opacity + (after.opacity - before.opacity) * part
        return ColorStop(offset, after.color.mixed(before.color, part), opacity)

    def between(self, start: float, end: float) -> tuple[ColorStop, ...]:
        """That stretch of the line, with offsets that rise strictly from 0 to 1."""
        if self.repeats:
            inner = [self.at(start + (end - start) * step / _SAMPLES) for step in range(1, _SAMPLES)]
        else:
            inner = self.stops[::-1] if end < start else self.stops
        stops = [self.at(start)._replace(offset=0)]
        for stop in inner:
            share = (stop.offset - start) / (end - start)
            offset = max(share, stops[-1].offset + _CLOSEST_STOPS)
            if share > 0 and offset < 1:
                stops.append(stop._replace(offset=offset))
        return (*stops, self.at(end)._replace(offset=1))


def linear_gradient(to_ems: Matrix, box: Rect, line: ColorLine, *points: float) -> Op | None:
    """The colors run from the first point to the second, and stay the same towards the third."""
    x0, y0, x1, y1, x2, y2 = points
    placing = Matrix(x1 - x0, y1 - y0, x2 - x0, y2 - y0, x0, y0).then(to_ems)
    if not (area := _area(placing, box)):
        return None
    return _shading("linear", line.between(area.x, area.right), Matrix(a=area.width, e=area.x).then(placing), box)


def radial_gradient(to_ems: Matrix, box: Rect, line: ColorLine, *circles: float) -> Op | None:
    """The colors run from one circle to another. Both are drawn about the larger one's center."""
    x0, y0, radius0, x1, y1, radius1 = circles
    x, y = (x1, y1) if radius1 > radius0 else (x0, y0)
    placing = moved(x, y).then(to_ems)
    if radius0 == radius1 or not (area := _area(placing, box)):
        return None
    reach = _reach(area)
    stops = line.between(-radius0 / (radius1 - radius0), (reach - radius0) / (radius1 - radius0))
    return _shading("radial", stops, moved(0, 0, reach).then(placing), box)


def sweep_gradient(
    to_ems: Matrix, box: Rect, line: ColorLine, x: float, y: float, start: float, end: float
) -> Op | None:
    """The colors go round a point, from one angle to another. A face has no such shading, so it is made of wedges."""
    placing = moved(x, y).then(to_ems)
    if not (area := _area(placing, box)):
        return None
    reach, step = 1.1 * _reach(area), math.tau / _WEDGES
    wedges: list[Op] = []
    for index in range(_WEDGES):
        _, color, opacity = line.at(((index + 0.5) * step - start) / (end - start or 1e-9))
        # An opaque wedge reaches under the next, so that no seam shows.
        overlaps = opacity == 1 and index < _WEDGES - 1
        angles = index * step, (index + 1 + overlaps) * step
        corners = [(0.0, 0.0), *((reach * math.cos(angle), reach * math.sin(angle)) for angle in angles)]
        wedges.append(Group((Path(polyline(corners, closed=True).transformed(placing), color),), opacity=opacity))
    return Group(tuple(wedges))


def _area(placing: Matrix, box: Rect) -> Rect | None:
    """The box in a gradient's own space."""
    return placing.inverse().rect(box) if placing.scale and box.width and box.height else None


def _reach(area: Rect) -> float:
    return max(math.hypot(x, y) for x in (area.x, area.right) for y in (area.y, area.bottom))


def _shading(shape: Literal["linear", "radial"], stops: tuple[ColorStop, ...], placing: Matrix, box: Rect) -> Op | None:
    area = _area(placing, box.grown(0.01))
    return Group((Shading(shape, stops, area),), placing) if area else None
