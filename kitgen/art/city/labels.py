"""Finds a clear place for each name: along a straight stretch of its line, or inside its area."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kitgen.art.city.coverage import Coverage, around, middle
from kitgen.art.city.curves import toward, walk
from kitgen.art.city.features import Feature
from kitgen.art.city.placing import MARGIN
from kitgen.model.geometry import Matrix, Point, Rect, bounding, moved, rotation
from kitgen.model.sizes import Size


class LabelPlace(NamedTuple):
    """Where a label's middle goes, how far it is turned, and what it then covers."""

    at: Point
    degrees: float
    covers: tuple[Rect, ...]
    cost: float = 0
    """How poor a place it is, for choosing between two."""

    def matrix(self, size: Size) -> Matrix:
        return moved(-size.width / 2, -size.height / 2).then(rotation(self.degrees)).then(moved(*self.at))


def crossings(size: Size, lines: Sequence[Feature]) -> Coverage:
    """Where one line meets another."""
    once, twice = Coverage(size), Coverage(size)
    for line in lines:
        twice.add(once.shared(line.coverage))
        once.add(line.coverage)
    return twice


def along(
    line: Feature, label: Size, near: Point | None, taken: Coverage, crossed: Coverage, level: bool
) -> LabelPlace | None:
    """The middle of a long, straight, clear stretch, or the clear place closest to `near`. A shield stays `level`."""
    step = max(2, taken.cell * 2)
    stops = walk(line.course, step)
    reach = 0 if level else math.ceil(label.width / 2 / step)
    footprint = label if level else Size(label.height * 0.8, label.height * 0.8)
    scored = []
    for is_clear, stretch in groupby(stops, lambda stop: _clear(around(stop, footprint), taken)):
        run = list(stretch) if is_clear else []
        covers = tuple(around(stop, footprint) for stop in run)
        crowding = list(map(crossed.share, covers))
        for index in range(reach, len(run) - reach, 1 + len(stops) // 400):
            under = slice(index - reach, index + reach + 1)
            spot, bend = _on_stretch(run[under], covers[under], level)
            off_center = math.dist(spot.at, near) if near else -min(index + 1, len(run) - index) * step * 0.3
            scored.append((off_center + bend * 14 + sum(crowding[under]) * (40 if level else 6), spot))
    return min(scored)[1] if scored else None


def _on_stretch(stops: Sequence[Point], covers: tuple[Rect, ...], level: bool) -> tuple[LabelPlace, float]:
    """A label along these points, and how far they stray from a straight line."""
    start, center, end = stops[0], stops[len(stops) // 2], stops[-1]
    if level:
        return LabelPlace(center, 0, covers), 0
    chord = walk([start, end], max(math.dist(start, end), 0.01) / (len(stops) - 0.999))
    bend = max(map(math.dist, stops, chord))
    halfway = toward(start, end, math.dist(start, end) / 2)
    # Never upside down, and from the bottom up where the line runs straight down.
    degrees = (math.degrees(math.atan2(end[1] - start[1], end[0] - start[0])) + 95) % 180 - 95
    at = toward(halfway, center, math.dist(halfway, center) * 0.6)
    return LabelPlace(at, degrees, covers), bend


def within(area: Feature, label: Size, near: Point | None, taken: Coverage, drawn: Coverage) -> LabelPlace | None:
    """The clear place closest to `near` or to the area's middle: inside, and off what is `drawn`, if it can be."""
    box = bounding(area.points)
    x, y = near or middle(box)
    box = bounding([(box.x, box.y), (box.right, box.bottom), (x, y)])
    step = max(1.5, max(box.width, box.height) / 30)
    columns = range(-int((x - box.x) / step), int((box.right - x) / step) + 1)
    rows = range(-int((y - box.y) / step), int((box.bottom - y) / step) + 1)
    best: Rect | None = None
    least_cost = math.inf
    for distance, column, row in sorted((math.hypot(c, r) * step, c, r) for c in columns for r in rows):
        if distance >= least_cost:
            break
        rect = around((x + column * step, y + row * step), label)
        if not _clear(rect, taken):
            continue
        inside = 1 if near else area.coverage.share(rect)
        if inside > 0:
            cost = distance + 80 * (1 - inside) + 120 * drawn.share(rect)
            if best is None or (cost, rect) < (least_cost, best):
                best, least_cost = rect, cost
    return LabelPlace(middle(best), 0, (best,), least_cost) if best else None


def _clear(rect: Rect, taken: Coverage) -> bool:
    (x, y, width, height), (across, down) = rect, taken.size
    return min(x, y, across - (x + width), down - (y + height)) >= MARGIN and taken.is_free(rect)
