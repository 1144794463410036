"""City blocks: the grid under the whole map, and the districts that tint it or have a grid of their own."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from random import Random

from kitgen.art.city.coverage import middle, square
from kitgen.art.city.curves import joined
from kitgen.art.city.features import OVERRUN, Feature, MapColors, deeper
from kitgen.model.colors import WHITE, Color
from kitgen.model.face import Group, Op, Path, Stroke
from kitgen.model.geometry import Outline, Point, Rect, bounding, rectangle, rotation
from kitgen.model.sizes import Size

_STREET = 1.1
_CORNERS = (0.6, 0.6, 0.6, 0.6)


def city(size: Size, features: Sequence[Feature], pins: Sequence[Point], colors: MapColors, scale: float) -> list[Op]:
    """The main grid. Its streets line up with the roads that run straight across or down."""
    stretches = [pair for each in features if each.kind == "road" for pair in pairwise(each.points)]
    xs = _streets(0, size.width, (a[0] for a, b in stretches if a[0] == b[0]), 7.6 * scale)
    ys = _streets(0, size.height, (a[1] for a, b in stretches if a[1] == b[1]), 9.8 * scale)
    # The outermost blocks reach into any bleed, and the grid is the same with bleed or without.
    xs, ys = [-OVERRUN, *xs[1:-1], size.width + OVERRUN], [-OVERRUN, *ys[1:-1], size.height + OVERRUN]
    districts = [each for each in reversed(features) if each.kind == "district" and not each.angle]
    has_districts = any(each.kind in ("district", "downtown") for each in features)
    random = Random(0)
    blocks: dict[Color, list[Outline]] = defaultdict(list)
    for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys)):
        block = Rect(left, top, right - left, bottom - top).grown(-_STREET / 2)
        spot = square((min(max(left + 4, 0), size.width - 1), min(max(top + 5, 0), size.height - 1)), 0)
        if has_districts:
            color = next((each.color for each in districts if not each.coverage.is_free(spot)), None) or colors.land
        else:
            color = _neighborhood(middle(spot), pins, colors)
        blocks[color.mixed(WHITE, 1 if random.random() < 0.16 else 0.66)].append(rectangle(block, _CORNERS))
    return [Path(rectangle(Rect(0, 0, *size).grown(OVERRUN)), colors.street), *_filled(blocks)]


def own_grid(district: Feature, colors: MapColors, scale: float) -> list[Op]:
    """A district whose streets run at an angle, or a downtown with its buildings."""
    is_downtown = district.kind == "downtown"
    color = district.color or (colors.downtown if is_downtown else colors.land)
    turn = rotation(district.angle)
    box = bounding(rotation(-district.angle).point(*point) for point in district.corners)
    xs = _streets(box.x, box.right, (), (7.2 if is_downtown else 7.6) * scale)
    ys = _streets(box.y, box.bottom, (), (7.2 if is_downtown else 9.8) * scale)
    random = Random(len(xs) * len(ys))
    blocks: dict[Color, list[Outline]] = defaultdict(list)
    buildings: dict[Color, list[Outline]] = defaultdict(list)
    for (left, right), (top, bottom) in product(pairwise(xs), pairwise(ys)):
        block = Rect(left, top, right - left, bottom - top).grown(-_STREET / 2)
        strength = 1 if is_downtown or random.random() < 0.16 else 0.66
        blocks[color.mixed(WHITE, strength)].append(rectangle(block, _CORNERS))
        # Towers crowd the heart of a downtown and thin out toward its edge.
        if is_downtown and random.random() < district.coverage.share(square(turn.point(*middle(block)), 50)) ** 2:
            for building in _buildings(block.grown(-0.7), random):
                buildings[deeper(color, random.choice((2.2, 3.2)))].append(rectangle(building))
    grid = Group((*_filled(blocks), *_filled(buildings)), turn)
    return [
        Path(district.outline, colors.street),
        Group((grid,), clip=district.outline),
        Path(district.outline, stroke=Stroke(colors.street, _STREET * 1.3, join="round")),
    ]


def _neighborhood(block: Point, pins: Sequence[Point], colors: MapColors) -> Color:
    """On a map with no districts, the blocks around each pin take a tint, so that it is not one bare grid."""
    x, y = block
    reaches = ((max(abs(x - pin[0]), abs(y - pin[1])) + math.dist(block, pin), at) for at, pin in enumerate(pins))
    reach, nearest = min(reaches, default=(math.inf, 0))
    return colors.districts[nearest % len(colors.districts)] if reach < 150 else colors.land


def _streets(start: float, end: float, roads: Iterable[float], block: float) -> list[float]:
    """Where the streets run: one on each road, and the rest spaced evenly between."""
    fixed = [start]
    for road in sorted(roads):
        if fixed[-1] + block / 2 < road < end - block / 2:
            fixed.append(road)
    streets = [start]
    for low, high in pairwise([*fixed, end]):
        count = max(1, round((high - low) / block))
        streets += [low + (high - low) * step / count for step in range(1, count + 1)]
    return streets


def _buildings(lot: Rect, random: Random) -> list[Rect]:
    cut = random.uniform(0.35, 0.65)
    depth = random.uniform(0.5, 1)
    first = Rect(lot.x, lot.y, lot.width * cut - 0.25, lot.height * depth)
    rest = lot.height * math.sqrt(1.25 - depth)
    second = Rect(first.right + 0.5, lot.bottom - rest, lot.right - first.right - 0.5, rest)
    return random.choice(([lot], [first, second], [first, second], [lot._replace(height=lot.height * cut)]))


def _filled(shapes: dict[Color, list[Outline]]) -> list[Op]:
    return [Path(joined(outlines), color) for color, outlines in shapes.items()]
