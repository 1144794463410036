"""Lines and areas through a designer's few points: smoothing them, walking along them, and what lies inside."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from kitgen.model.geometry import Outline, Point, Segment


def toward(start: Point, end: Point, distance: float) -> Point:
    """The point so far from `start` in the direction of `end`."""
    share = distance / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _with_neighbors(points: Sequence[Point], closed: bool) -> Iterator[tuple[Point, Point, Point]]:
    padded = [points[-1], *points, points[0]] if closed else [points[0], *points, points[-1]]
    return zip(padded, padded[1:], padded[2:], strict=False)


def smooth(points: Sequence[Point], closed: bool = False) -> Outline:
    """A curve through every point. Each handle is in step with its own span, so uneven spacing makes no loops."""
    headings = [toward((0, 0), (c[0] - a[0], c[1] - a[1]), 1) for a, _, c in _with_neighbors(points, closed)]
    stops = list(zip(points, headings, strict=True))
    segments: list[Segment] = [("M", *points[0])]
    for ((x, y), (dx, dy)), ((to_x, to_y), (to_dx, to_dy)) in pairwise(stops + stops[:1] if closed else stops):
        reach = math.dist((x, y), (to_x, to_y)) * 0.36
        segments.append(("C", x + dx * reach, y + dy * reach, to_x - to_dx * reach, to_y - to_dy * reach, to_x, to_y))
    return Outline((*segments, ("Z",)) if closed else tuple(segments))


def rounded(points: Sequence[Point], radius: float, closed: bool = False) -> Outline:
    """Straight from point to point, with each corner eased over `radius` at most."""
    segments: list[Segment] = []
    for before, corner, after in _with_neighbors(points, closed):
        reach = min(radius, math.dist(before, corner) / 2, math.dist(corner, after) / 2)
        segments.append(("L" if segments else "M", *toward(corner, before, reach)))
        if reach:
            handles = (*toward(corner, before, reach * 0.42), *toward(corner, after, reach * 0.42))
            segments.append(("C", *handles, *toward(corner, after, reach)))
    return Outline((*segments, ("Z",)) if closed else tuple(segments))


def flat(outline: Outline) -> list[Point]:
    """One path as a run of short straight lines."""
    points: list[Point] = []
    for kind, *values in outline.segments:
        if kind == "C":
            xs, ys = (points[-1][0], *values[::2]), (points[-1][1], *values[1::2])
            points += [(_cubic(xs, step / 8), _cubic(ys, step / 8)) for step in range(1, 9)]
        elif values:
            points.append((values[0], values[1]))
    return points


def _cubic(values: Sequence[float], t: float) -> float:
    a, b, c, d = values
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def walk(points: Sequence[Point], step: float) -> list[Point]:
    """A point at every `step` along a run of lines, from its start."""
    stops, ahead = [points[0]], step
    for start, end in pairwise(points):
        length = math.dist(start, end)
        while ahead <= length:
            stops.append(toward(start, end, ahead))
            ahead += step
        ahead -= length
    return stops


def ranges_inside(polygon: Sequence[Point], y: float) -> list[tuple[float, float]]:
    """From where to where a level line runs inside a polygon."""
    edges = pairwise((*polygon, polygon[0]))
    xs = sorted(x1 + (x2 - x1) * (y - y1) / (y2 - y1) for (x1, y1), (x2, y2) in edges if (y1 > y) != (y2 > y))
    return list(zip(xs[::2], xs[1::2], strict=True))


def joined(outlines: Sequence[Outline]) -> Outline:
    """Many shapes as one path, which is far smaller in a file."""
    return Outline(tuple(chain.from_iterable(outline.segments for outline in outlines)))
