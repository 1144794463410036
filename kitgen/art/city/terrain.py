"""Open ground: country with its fields and grass, mountains, parks with their trees, and lakes."""

import math
from collections.abc import Iterator
from random import Random

from kitgen.art.city.coverage import Coverage, middle
from kitgen.art.city.curves import joined, rounded, toward
from kitgen.art.city.features import Feature, MapColors, deeper
from kitgen.model.colors import WHITE, Color
from kitgen.model.face import Group, Op, Path, Stroke
from kitgen.model.geometry import Outline, Point, Rect, bounding, circle, moved, polyline, rectangle

# Each of these stands on (0, 0) and is 1 high.
_PINE_SIDE = [(0.2, -0.62), (0.1, -0.62), (0.28, -0.36), (0.15, -0.36), (0.35, -0.12), (0.05, -0.12), (0.05, 0)]
_PINE = polyline([(0, -1), *_PINE_SIDE, *((-x, y) for x, y in reversed(_PINE_SIDE))], closed=True)
_GRASS = joined([polyline([(x * 0.25, 0), (x * 0.7, abs(x) * 0.3 - 1)]) for x in (-1, 0, 1)])
_PEAK = polyline([(-0.9, 0), (0, -1), (0.9, 0)], closed=True)
_SHADOW = polyline([(0, -1), (0.9, 0), (0.22, 0), (-0.04, -0.36), (0.1, -0.6)], closed=True)
_SNOW = polyline(
    [(0, -1), (0.33, -0.63), (0.18, -0.7), (0.07, -0.55), (-0.08, -0.71), (-0.23, -0.58), (-0.31, -0.66)], closed=True
)


def ground(area: Feature, colors: MapColors, scale: float) -> list[Op]:
    """An area's own color, with the fields of open country or the shallows of a lake."""
    match area.kind:
        case "lake":
            color = area.color or colors.water
            shore = Path(area.outline, stroke=Stroke(color.mixed(WHITE, 0.35), 2, join="round"))
            return [shore, Path(area.outline, color, Stroke(deeper(color, 1.8), 0.3))]
        case "park":
            lawn = Path(area.outline, area.color or colors.park, Stroke(colors.street, 0.9))
            return [lawn, Group((Path(_footpath(area), stroke=Stroke(colors.street, 0.55)),), clip=area.outline)]
        case "forest":
            return [Path(area.outline, area.color or colors.park)]
        case "mountains":
            color = area.color or colors.mountains
            return [Path(area.outline, color.mixed(WHITE, 0.36), Stroke(color.mixed(WHITE, 0.2), 4, join="round"))]
    color = area.color or colors.country
    return [Path(area.outline, color, Stroke(colors.street, 1.1)), _fields(area, color, colors, scale)]


def growth(area: Feature, taken: Coverage, colors: MapColors, scale: float) -> list[Op]:
    """What stands on an area, wherever nothing else has `taken` the room."""
    match area.kind:
        case "park" | "forest":
            apart, heights = (6.6, (3.4, 4.6)) if area.kind == "park" else (5, (4.4, 6))
            pines = _copies(_PINE, _scatter(area, taken, apart * scale, heights, 0.7))
            return [Path(pines, colors.tree)] if pines.segments else []
        case "country":
            grass = _copies(_GRASS, _scatter(area, taken, 13 * scale, (1.3, 1.7), 2))
            stroke = Stroke(deeper(area.color or colors.country, 4.5), 0.25, cap="round")
            return [Path(grass, stroke=stroke)] if grass.segments else []
        case "mountains":
            return _mountain_range(area, taken, colors, scale)
    return []


def _footpath(park: Feature) -> Outline:
    """A loop a little way inside a park's edge."""
    center = middle(bounding(park.corners))
    return rounded([toward(each, center, math.dist(each, center) * 0.2) for each in park.corners], 12, closed=True)


def _fields(area: Feature, color: Color, colors: MapColors, scale: float) -> Op:
    """Square sections of farmland, some of them with the round field that a sprinkler makes."""
    box, side, random = area.outline.bounds, 19 * scale, Random(1)
    sections = [
        Rect(box.x + column * side, box.y + row * side, side, side)
        for column in range(int(box.width / side) + 1)
        for row in range(int(box.height / side) + 1)
    ]
    tilled = [
        rectangle(each) if random.random() < 0.55 else circle(each.x + side / 2, each.y + side / 2, side * 0.44)
        for each in random.sample(sections, len(sections) // 3 + 1)
    ]
    tracks = Path(joined([rectangle(each) for each in sections]), stroke=Stroke(colors.street, 0.5))
    return Group((Path(joined(tilled), deeper(color, 1.45)), tracks), clip=area.outline)


def _mountain_range(area: Feature, taken: Coverage, colors: MapColors, scale: float) -> list[Op]:
    """Peaks from the back to the front, and pines in the valleys between them."""
    color = area.color or colors.mountains
    standing = Coverage(area.map_size)
    standing.add(taken)
    ops: list[Op] = []
    peaks = [*_scatter(area, taken, 13.5 * scale, (8, 13), 1.15)]
    for (x, y), height in sorted(peaks, key=lambda peak: peak[0][1]):
        standing.take(Rect(x - height * 0.7, y - height * 0.8, height * 1.4, height * 0.8))
        for shape, fill in ((_PEAK, color), (_SHADOW, deeper(color, 1.5)), (_SNOW, WHITE)):
            ops.append(Path(shape.transformed(moved(x, y, height)), fill))
    pines = _copies(_PINE, _scatter(area, standing, 5.6 * scale, (3.2, 4.4), 0.6))
    return [*ops, Path(pines, colors.tree)] if pines.segments else ops


def _scatter(
    area: Feature, taken: Coverage, step: float, heights: tuple[float, float], breadth: float
) -> Iterator[tuple[Point, float]]:
    """Footings and heights in loose, staggered rows. Each thing is `breadth` times as wide as it is high."""
    box = area.outline.bounds
    random = Random(round(box.x + box.y))
    for row in range(int(box.height / step / 0.87) + 2):
        for column in range(int(box.width / step) + 2):
            x = box.x + (column + row % 2 / 2 + random.uniform(-0.28, 0.28)) * step
            y = box.y + (row + random.uniform(-0.28, 0.28)) * step * 0.87
            height = random.uniform(*heights)
            body = Rect(x - height * breadth / 2, y - height * 0.85, height * breadth, height * 0.85)
            if area.coverage.share(body.grown(0.8)) == 1 and taken.is_free(body):
                yield (x, y), height


def _copies(shape: Outline, spots: Iterator[tuple[Point, float]]) -> Outline:
    return joined([shape.transformed(moved(x, y, height)) for (x, y), height in spots])
