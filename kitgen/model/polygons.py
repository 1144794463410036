"""Outlines as straight lines, and what Clipper works out from those: offsets, and the parts that two share."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any

from kitgen.model.geometry import Outline, Point, polyline

Line = tuple[Point, ...]
"""Points that straight lines join. As a polygon, its last point is joined to its first."""

_STEPS_A_MM = 10_000
"""Clipper counts in whole numbers."""
_FURTHEST = 1e9
_FLATNESS = 0.005
"""How far, in millimetres, the lines that stand for a curve may stray from it."""
_MOST_LINES_A_CURVE = 256


@lru_cache(maxsize=1024)
def lines_of(outline: Outline) -> tuple[Line, ...]:
    """One for each stroke of the pen. One that is closed ends where it began."""
    lines: list[list[Point]] = []
    for command, *figures in outline.segments:
        points = list(zip(figures[::2], figures[1::2], strict=True))
        if command == "M":
            lines.append(points)
        elif command == "C":
            lines[-1] += _along_curve(lines[-1][-1], *points)
        elif command == "L":
            lines[-1] += points
        elif lines[-1][-1] != lines[-1][0]:
            lines[-1].append(lines[-1][0])
    return tuple(tuple(line) for line in lines if len(line) > 1)


def outline_of(polygons: Iterable[Line]) -> Outline:
    return Outline(tuple(segment for polygon in polygons for segment in polyline(polygon, closed=True).segments))


def area(polygon: Line) -> float:
    """Above 0 if it runs clockwise on paper."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise((*polygon, polygon[0]))) / 2


def filled(polygons: Sequence[Line], even_odd: bool = False) -> list[Line]:
    """What filling them covers, as polygons that do not cross. Holes have an area below 0."""
    import pyclipper

    rule = pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO
    return _in_mm(pyclipper.SimplifyPolygons(_in_steps(polygons), rule))


def grown(polygons: Sequence[Line], by: float) -> list[Line]:
    """Each edge moved outward, or inward for less than 0. Corners stay pointed unless they are very sharp."""
    import pyclipper

    return _offset(filled(polygons), by, pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)


def widened(lines: Sequence[Line], by: float) -> list[Line]:
    """The polygons that reach so far to either side of some lines, and no further than their ends."""
    import pyclipper

    closed = [line for line in lines if line[0] == line[-1]]
    open_ended = [line for line in lines if line[0] != line[-1]]
    return [
        *_offset(closed, by, pyclipper.JT_MITER, pyclipper.ET_CLOSEDLINE),
        *_offset(open_ended, by, pyclipper.JT_MITER, pyclipper.ET_OPENBUTT),
    ]


def common(polygons: Sequence[Line], others: Sequence[Line]) -> list[Line]:
    import pyclipper

    return _combined(polygons, others, pyclipper.CT_INTERSECTION)


def without(polygons: Sequence[Line], others: Sequence[Line]) -> list[Line]:
    import pyclipper

    return _combined(polygons, others, pyclipper.CT_DIFFERENCE)


def parts_inside(lines: Sequence[Line], polygons: Sequence[Line]) -> list[Line]:
    """The stretches of some lines that lie in the polygons."""
    import pyclipper

    clipper = pyclipper.Pyclipper()
    if not (_add(clipper, lines, pyclipper.PT_SUBJECT, closed=False) and _add(clipper, polygons, pyclipper.PT_CLIP)):
        return []
    tree = clipper.Execute2(pyclipper.CT_INTERSECTION, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    return _in_mm(pyclipper.OpenPathsFromPolyTree(tree))


def clearance(inner: Line, outer: Line) -> float:
    """The least distance between two polygons' edges. Below 0 where `inner` sticks out, by as far as it does."""
    if outside := without([inner], [outer]):
        return -max(_distance(point, outer) for polygon in outside for point in (*polygon, _middle(polygon)))
    return min(*(_distance(point, outer) for point in inner), *(_distance(point, inner) for point in outer))


def _middle(polygon: Line) -> Point:
    return sum(x for x, _ in polygon) / len(polygon), sum(y for _, y in polygon) / len(polygon)


def _distance(point: Point, polygon: Line) -> float:
    """To the nearest of its edges."""
    x, y = point
    least = math.inf
    for (x0, y0), (x1, y1) in pairwise((*polygon, polygon[0])):
        dx, dy = x1 - x0, y1 - y0
        share = max(0, min(1, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy or 1)))
        least = min(least, math.hypot(x - x0 - share * dx, y - y0 - share * dy))
    return least


def _along_curve(start: Point, first: Point, second: Point, end: Point) -> list[Point]:
    bends = [(start, first, second), (first, second, end)]
    bend = max(math.hypot(a[0] - 2 * b[0] + c[0], a[1] - 2 * b[1] + c[1]) for a, b, c in bends)
    count = max(1, min(_MOST_LINES_A_CURVE, math.ceil(math.sqrt(0.75 * bend / _FLATNESS))))
    points = []
    for step in range(1, count):
        t = step / count
        a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
        x, y = (a * start[axis] + b * first[axis] + c * second[axis] + d * end[axis] for axis in (0, 1))
        points.append((x, y))
    return [*points, end]


def _offset(lines: Sequence[Line], by: float, join: int, end: int) -> list[Line]:
    import pyclipper

    offset = pyclipper.PyclipperOffset()
    offset.AddPaths(_in_steps(lines), join, end)
    return _in_mm(offset.Execute(by * _STEPS_A_MM))


def _combined(polygons: Sequence[Line], others: Sequence[Line], operation: int) -> list[Line]:
    import pyclipper

    clipper = pyclipper.Pyclipper()
    added = [_add(clipper, polygons, pyclipper.PT_SUBJECT), _add(clipper, others, pyclipper.PT_CLIP)]
    return _in_mm(clipper.Execute(operation, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)) if added[0] else []


def _add(clipper: Any, polygons: Sequence[Line], role: int, closed: bool = True) -> bool:
    """False if they come to nothing."""
    import pyclipper

    try:
        clipper.AddPaths(_in_steps(polygons), role, closed)
    except pyclipper.ClipperException:
        return False
    return True


def _in_steps(lines: Iterable[Line]) -> list[list[tuple[int, int]]]:
    def steps(length: float) -> int:
        return round(max(-_FURTHEST, min(length, _FURTHEST)) * _STEPS_A_MM)

    return [[(steps(x), steps(y)) for x, y in line] for line in lines]


def _in_mm(lines: Iterable[Iterable[Sequence[int]]]) -> list[Line]:
    return [tuple((x / _STEPS_A_MM, y / _STEPS_A_MM) for x, y in line) for line in lines]
