"""The whole landscape, from the ground up: blocks, open ground, water, then roads, rails and highways."""

import math
from collections.abc import Sequence
from itertools import combinations, product

from kitgen.art.city.coverage import Coverage, square
from kitgen.art.city.curves import joined, toward, walk
from kitgen.art.city.features import WIDTHS, Feature, MapColors, deeper
from kitgen.art.city.streets import city, own_grid
from kitgen.art.city.terrain import ground, growth
from kitgen.model.colors import WHITE, Color
from kitgen.model.face import Op, Path, Stroke
from kitgen.model.geometry import Point, circle
from kitgen.model.sizes import Size

_DETAILED_AREA = 600_000
"""Square millimetres of blocks and trees at their usual size. Past that they grow, to keep their number in bounds."""
_LOOP = 2.4
_INTERCHANGING = 12
"""Only so many highways are tried against one another for crossings."""
_LEVELS = (("creek", "river"), ("road",), ("runway",), ("rail",))


def scenery(
    size: Size,
    features: Sequence[Feature],
    pins: Sequence[Point],
    lettered: Coverage,
    colors: MapColors,
    with_blocks: bool = True,
) -> list[Op]:
    """Trees and peaks keep clear of water, of lines, and of what is `lettered`."""
    areas = [each for each in features if each.is_area]
    boxes = [size, *(Size(*each.outline.bounds[2:]) for each in areas)]
    scale = max(1, math.sqrt(sum(max(box) ** 2 for box in boxes) / _DETAILED_AREA / 2))
    ops = city(size, features, pins, colors, scale) if with_blocks else []
    for area in areas:
        if area.kind == "downtown" or (area.kind == "district" and area.angle):
            ops += own_grid(area, colors, scale)
        elif area.kind not in ("district", "lake"):
            ops += ground(area, colors, scale)

    taken = drawn_on(size, [each for each in features if not each.is_area or each.kind == "lake"])
    taken.add(lettered)
    grown: list[Op] = []
    for area in reversed(areas):
        grown += growth(area, taken, colors, scale)
        if area.kind != "district" or area.angle:
            taken.add(area.coverage)

    water, *built = ([each for each in features if each.kind in kinds] for kinds in _LEVELS)
    ops += [Path(each.outline, stroke=Stroke(colors.park, WIDTHS[each.kind] * 1.8, cap="round")) for each in water]
    ops += grown + _lines(water, colors)
    ops += [op for area in areas if area.kind == "lake" for op in ground(area, colors, scale)]
    highways = [each for each in features if each.kind == "highway"]
    for level in built:
        ops += _lines(level, colors)
    ops += [op for pair in combinations(highways[:_INTERCHANGING], 2) for op in _cloverleaf(*pair, colors)]
    # Roads meet one another, but each highway passes over the one before.
    return ops + [op for highway in highways for op in _lines([highway], colors)]


def drawn_on(size: Size, features: Sequence[Feature]) -> Coverage:
    coverage = Coverage(size)
    for feature in features:
        coverage.add(feature.coverage)
    return coverage


def _cloverleaf(first: Feature, second: Feature, colors: MapColors) -> list[Op]:
    """A loop in each corner where two highways cross. One that only ends at the other gets none."""
    met = first.coverage.shared(second.coverage)
    centers: list[Point] = []
    headings: list[Point] = []
    for highway in (first, second):
        stops = walk(highway.course, met.cell)
        reach = math.ceil(10 / met.cell)
        inside = [at for at, stop in enumerate(stops) if not met.is_free(square(stop, 0))]
        if not inside or inside[0] < reach or inside[-1] + reach >= len(stops) or inside[-1] - inside[0] > reach:
            return []
        at = inside[len(inside) // 2]
        (x, y), (ahead_x, ahead_y) = stops[at], toward(stops[at], stops[at + reach // 2], 1)
        centers.append((x, y))
        headings.append((ahead_x - x, ahead_y - y))
    x, y = centers[0]
    (ax, ay), (bx, by) = headings
    if (sine := abs(ax * by - ay * bx)) < 0.7:
        return []
    apart = (WIDTHS["highway"] / 2 + _LOOP - 0.3) / sine
    corners = product((-apart, apart), repeat=2)
    loops = joined([circle(x + a * ax + b * bx, y + a * ay + b * by, _LOOP) for a, b in corners])
    color = first.color or colors.highway
    return [Path(loops, stroke=Stroke(deeper(color, 2.6), 1.4)), Path(loops, stroke=Stroke(color, 0.8))]


def _lines(lines: Sequence[Feature], colors: MapColors) -> list[Op]:
    """Every edge before any middle, so that lines which meet run into one another."""
    layers = [[Path(line.outline, stroke=stroke) for stroke in _strokes(line, colors)] for line in lines]
    return [path for layer in zip(*layers, strict=True) for path in layer]


def _strokes(line: Feature, colors: MapColors) -> list[Stroke]:
    width = WIDTHS[line.kind]
    match line.kind:
        case "rail":
            color = line.color or colors.line.mixed(WHITE, 0.75)
            return [Stroke(color, width, (0.25, 2.1)), Stroke(color, 0.45)]
        case "runway":
            color = line.color or colors.line.mixed(WHITE, 0.55)
            return [Stroke(WHITE, width + 1.4, cap="round"), Stroke(color, width), Stroke(WHITE, 0.35, (2, 1.5))]
        case "road":
            return _edged(deeper(colors.land, 2.1), line.color or colors.street, width, 0.25)
        case "highway":
            color = line.color or colors.highway
            return [*_edged(deeper(color, 2.6), color, width, 0.35), Stroke(WHITE, 0.35)]
    color = line.color or colors.water
    return _edged(deeper(color, 1.8), color, width, 0.3)


def _edged(edge: Color, inside: Color, width: float, edge_width: float) -> list[Stroke]:
    return [Stroke(edge, width, (), "round", "round"), Stroke(inside, width - 2 * edge_width, (), "round", "round")]
