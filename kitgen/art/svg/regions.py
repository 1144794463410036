"""The area that outlines cover: its exact bounds, and one clipping outline for several."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from kitgen.model.face import Image, Op, Path, Shading, flattened
from kitgen.model.geometry import Outline, Point, Rect, Segment, bounding, rectangle
from kitgen.model.problems import BadValue

_MOST_COMPARED = 2_000_000


def extent(ops: Iterable[Op]) -> Rect:
    """The bounds of the shapes themselves, which SVG measures gradients and clips against."""
    points: list[Point] = []
    for op, matrix in flattened(ops):
        if isinstance(op, Path | Image | Shading):
            outline = op.outline if isinstance(op, Path) else rectangle(op.rect)
            points.extend(matrix.point(*point) for loop in _loops(outline) for point in _points(loop))
    return bounding(points)


def union(shapes: Iterable[tuple[Outline, bool]]) -> Outline:
    """One outline that covers, by the non-zero rule, what these cover, each by the even-odd rule or not.

    Loops are turned so that the outer ones all run one way and holes the other. Raises BadValue.
    """
    segments: list[Segment] = []
    for outline, even_odd in shapes:
        loops = list(_loops(outline))
        polygons = [_points(loop) for loop in loops]
        areas = [_signed_area(polygon) for polygon in polygons]
        if even_odd and len(loops) * sum(map(len, polygons)) > _MOST_COMPARED:
            raise BadValue("a shape has too many holes to clip with")
        largest = max(areas, key=abs, default=0)
        for loop, points, area in zip(loops, polygons, areas, strict=True):
            if even_odd:
                is_hole = sum(_holds(other, points[0]) for other in polygons if other is not points) % 2 == 1
                runs_wrong_way = is_hole != (area < 0)
            else:
                runs_wrong_way = largest < 0
            segments.extend(_reversed(loop) if runs_wrong_way else loop)
    return Outline(tuple(segments))


def _loops(outline: Outline) -> Iterator[tuple[Segment, ...]]:
    starts = [index for index, segment in enumerate(outline.segments) if segment[0] == "M"]
    return (outline.segments[start:end] for start, end in pairwise([*starts, len(outline.segments)]))


def _points(loop: tuple[Segment, ...]) -> list[Point]:
    points: list[Point] = []
    for kind, *v in loop:
        if kind == "C":
            x, y = points[-1]
            for t in (step / 8 for step in range(1, 9)):
                a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
                points.append((a * x + b * v[0] + c * v[2] + d * v[4], a * y + b * v[1] + c * v[3] + d * v[5]))
        elif v:
            points.append((v[0], v[1]))
    return points


def _signed_area(polygon: list[Point]) -> float:
    """Its sign says which way round the polygon runs."""
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*polygon, polygon[0]])) / 2


def _holds(polygon: list[Point], point: Point) -> bool:
    x, y = point
    edges = pairwise([*polygon, polygon[0]])
    crossed = ((ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges)
    return sum(crossed) % 2 == 1


def _reversed(loop: tuple[Segment, ...]) -> list[Segment]:
    drawn = [segment for segment in loop if segment[0] != "Z"]
    turned: list[Segment] = [("M", *drawn[-1][-2:])]
    for segment, before in pairwise(reversed(drawn)):
        controls = (*segment[3:5], *segment[1:3]) if segment[0] == "C" else ()
        turned.append((segment[0], *controls, *before[-2:]))
    return [*turned, ("Z",)]
