"""The area that outlines cover: its exact bounds, and one clipping outline for several."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from kitgen.art.svg.exactness import Inexact
from kitgen.model.face import Path
from kitgen.model.geometry import Outline, Point, Rect, Segment, bounding

_MOST_COMPARED = 500  # shapes, each with each


def extent(outline: Outline) -> Rect:
    """The bounds of the shape itself, without control points. SVG measures gradients and clips against these."""
    points: list[Point] = []
    for loop in loops(outline):
        points.append((loop[0][1], loop[0][2]))
        for command, *figures in loop[1:]:
            if command == "C":
                xs, ys = (points[-1][0], *figures[::2]), (points[-1][1], *figures[1::2])
                points += [(_along(xs, t), _along(ys, t)) for t in (*_turning_places(xs), *_turning_places(ys))]
            if figures:
                points.append((figures[-2], figures[-1]))
    return bounding(points)


def union(shapes: Sequence[Path]) -> Path:
    """One path that covers what these cover. Raises Inexact where laying their loops together would not do that."""
    if len(shapes) == 1:
        return shapes[0]
    turns = [_convex_turn(shape.outline) for shape in shapes]
    if all(turns):  # running the same way round, they add up by the non-zero rule
        segments: list[Segment] = []
        for shape, turn in zip(shapes, turns, strict=True):
            segments += shape.outline.segments if turn > 0 else _reversed(shape.outline.segments)
        return Path(Outline(tuple(segments)))
    rules = {shape.even_odd for shape, turn in zip(shapes, turns, strict=True) if not turn}
    if len(rules) > 1 or len(shapes) > _MOST_COMPARED or _any_overlap(shapes):
        raise Inexact("a clip or mask of shapes that overlap")
    together = tuple(segment for shape in shapes for segment in shape.outline.segments)
    return Path(Outline(together), even_odd=rules.pop())


def loops(outline: Outline) -> Iterator[tuple[Segment, ...]]:
    """Each stretch that the pen draws without lifting."""
    starts = [index for index, segment in enumerate(outline.segments) if segment[0] == "M"]
    for start, end in pairwise([*starts, len(outline.segments)]):
        if end - start > 1:
            yield outline.segments[start:end]


def _along(figures: Sequence[float], t: float) -> float:
    """One coordinate of a cubic curve, from t = 0 to 1."""
    a, b, c, d = figures
    return (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t * t * (1 - t) * c + t**3 * d


def _turning_places(figures: Sequence[float]) -> list[float]:
    """Each t inside a cubic curve at which this coordinate turns back: where its slope, a quadratic, is 0."""
    a, b, c, d = figures
    square, linear, constant = d - a + 3 * (b - c), 2 * (a - 2 * b + c), b - a
    discriminant = linear**2 - 4 * square * constant
    roots = []
    if abs(square) > 1e-9 * abs(linear) and discriminant >= 0:
        roots = [(sign * math.sqrt(discriminant) - linear) / (2 * square) for sign in (1, -1)]
    elif linear and discriminant >= 0:
        roots = [-constant / linear]
    return [t for t in roots if 0 < t < 1]


def _any_overlap(shapes: Sequence[Path]) -> bool:
    return any(one.outline.bounds.overlap(other.outline.bounds) for one, other in combinations(shapes, 2))


def _convex_turn(outline: Outline) -> int:
    """1 or -1, by the way round that it runs, if its points and control points make one convex loop. Or else 0."""
    if sum(segment[0] == "M" for segment in outline.segments) != 1:
        return 0
    points = [complex(x, y) for each in outline.segments for x, y in zip(each[1::2], each[2::2], strict=True)]
    sides = [end - start for start, end in pairwise([*points, points[0]]) if abs(end - start) > 1e-9]
    bends = [after / before for before, after in pairwise([*sides, *sides[:1]])]
    angles = [math.atan2(bend.imag, bend.real) for bend in bends]
    goes_round_once = abs(abs(sum(angles)) - math.tau) < 1e-3
    never_bends_back = abs(sum(map(abs, angles)) - math.tau) < 1e-3
    return round(sum(angles) / math.tau) if goes_round_once and never_bends_back else 0


def _reversed(loop: tuple[Segment, ...]) -> list[Segment]:
    drawn = [segment for segment in loop if segment[0] != "Z"]
    turned: list[Segment] = [("M", *drawn[-1][-2:])]
    for segment, before in pairwise(reversed(drawn)):
        controls = (*segment[3:5], *segment[1:3]) if segment[0] == "C" else ()
        turned.append((segment[0], *controls, *before[-2:]))
    return [*turned, ("Z",)]
