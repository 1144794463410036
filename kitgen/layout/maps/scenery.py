"""The whole landscape, from the ground up: blocks, open ground, water, then roads, rails and highways."""

import math
from collections.abc import Sequence

from kitgen.base.colors import WHITE
from kitgen.base.face import Op, Path, Stroke
from kitgen.base.sizes import Size
from kitgen.layout.maps.features import WIDTHS, Feature, Palette, deeper
from kitgen.layout.maps.room import Room
from kitgen.layout.maps.streets import city, own_grid
from kitgen.layout.maps.terrain import ground, growth

_DETAILED_AREA = 600_000
"""Square millimetres of blocks and trees at their usual size. Past that they grow, to keep their number in bounds."""
_LEVELS = (("creek", "river"), ("road",), ("runway",), ("rail",))


def scenery(size: Size, features: Sequence[Feature], lettered: Room, palette: Palette) -> list[Op]:
    """Trees and peaks keep clear of water, of lines, and of what is `lettered`."""
    areas = [each for each in features if each.is_area]
    boxes = [size, *(Size(*each.outline.bounds[2:]) for each in areas)]
    scale = max(1, math.sqrt(sum(max(box) ** 2 for box in boxes) / _DETAILED_AREA / 2))
    ops = city(size, features, palette, scale)
    for area in areas:
        if area.kind == "downtown" or (area.kind == "district" and area.angle):
            ops += own_grid(area, palette, scale)
        elif area.kind not in ("district", "lake"):
            ops += ground(area, palette, scale)

    taken = drawn_on(size, [each for each in features if not each.is_area or each.kind == "lake"])
    taken.add(lettered)
    grown: list[Op] = []
    for area in reversed(areas):
        grown += growth(area, taken, palette, scale)
        if area.kind != "district" or area.angle:
            taken.add(area.room)

    water, *built = ([each for each in features if each.kind in kinds] for kinds in _LEVELS)
    ops += [Path(each.outline, stroke=Stroke(palette.park, WIDTHS[each.kind] * 1.8, cap="round")) for each in water]
    ops += grown + _lines(water, palette)
    ops += [op for area in areas if area.kind == "lake" for op in ground(area, palette, scale)]
    # Roads meet one another, but each highway passes over the one before.
    for level in (*built, *([each] for each in features if each.kind == "highway")):
        ops += _lines(level, palette)
    return ops


def drawn_on(size: Size, features: Sequence[Feature]) -> Room:
    room = Room(size)
    for feature in features:
        room.add(feature.room)
    return room


def _lines(lines: Sequence[Feature], palette: Palette) -> list[Op]:
    """Every edge before any middle, so that lines which meet run into one another."""
    layers = [[Path(line.outline, stroke=stroke) for stroke in _strokes(line, palette)] for line in lines]
    return [path for layer in zip(*layers, strict=True) for path in layer]


def _strokes(line: Feature, palette: Palette) -> list[Stroke]:
    width = WIDTHS[line.kind]
    match line.kind:
        case "rail":
            color = line.color or palette.line.mixed(WHITE, 0.75)
            return [Stroke(color, width, (0.25, 2.1)), Stroke(color, 0.45)]
        case "runway":
            color = line.color or palette.line.mixed(WHITE, 0.55)
            return [Stroke(WHITE, width + 1.4, cap="square"), Stroke(color, width), Stroke(WHITE, 0.35, (2, 1.5))]
        case "road":
            return [Stroke(deeper(palette.land, 1.7), width), Stroke(line.color or palette.street, width - 0.5)]
        case "highway":
            color = line.color or palette.highway
            return [Stroke(deeper(color, 2.6), width), Stroke(color, width - 0.7), Stroke(WHITE, 0.35)]
    color = line.color or palette.water
    return [Stroke(deeper(color, 1.8), width, cap="round"), Stroke(color, width - 0.6, cap="round")]
