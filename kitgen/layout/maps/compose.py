"""Puts a map together from its features and from parts that are already drawn: pins, slots, insets and labels."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kitgen.base.colors import WHITE
from kitgen.base.face import Group, Op, Path, Stroke
from kitgen.base.geometry import Point, Rect, moved, polyline, rectangle
from kitgen.base.sizes import Size
from kitgen.layout.maps.curves import joined
from kitgen.layout.maps.features import Feature, Palette
from kitgen.layout.maps.labels import Spot, along, crossings, within
from kitgen.layout.maps.placing import Arrangement, Wanted, arrange, leader
from kitgen.layout.maps.room import Room, square
from kitgen.layout.maps.scenery import drawn_on, scenery

_VEIL = 0.55
"""How much of the map a slot hides."""
_BETWEEN_SHIELDS = 150


class Stamp(NamedTuple):
    """Something drawn from its own top left corner."""

    size: Size
    ops: tuple[Op, ...]


class Placeable(NamedTuple):
    stamp: Stamp
    at: Point | None = None
    near: Point = (0, 0)


class Lettering(NamedTuple):
    """What is written on a feature. `names` are forms of one name, the best first."""

    feature: Feature
    names: tuple[Stamp, ...] = ()
    shield: Stamp | None = None
    near: Point | None = None


Part = tuple[str, int]
""""pin", "slot" or "inset", and which of them."""


class Composed(NamedTuple):
    ops: list[Op]
    overlaps: list[tuple[Part, Part, Size]]
    unlettered: list[int]
    """The features whose name or shield found no room."""


def compose(
    size: Size,
    letterings: Sequence[Lettering],
    pins: Sequence[Placeable],
    slots: Sequence[Placeable],
    insets: Sequence[Placeable],
    palette: Palette,
) -> Composed:
    features = [each.feature for each in letterings]
    scenic = drawn_on(size, [each for each in features if each.kind not in ("district", "country", "mountains")])
    wanted = [[Wanted(each.stamp.size, each.at, each.near) for each in group] for group in (pins, slots, insets)]
    places = arrange(size, wanted[0], wanted[1], wanted[2], scenic)
    lines = [leader(pin, slot) for pin, slot in zip(places.pins, places.slots, strict=True)]
    labels, lettered, unlettered = _letter(size, letterings, places, lines)

    ops = scenery(size, features, lettered, palette) + labels
    if lines:
        veil = Path(joined([rectangle(slot, (2, 2, 2, 2)) for slot in places.slots]), WHITE)
        joins = joined([polyline(line) for line in lines])
        ops += [Group((veil,), opacity=_VEIL), Path(joins, stroke=Stroke(WHITE, 1.5))]
        ops.append(Path(joins, stroke=Stroke(palette.line, 0.7)))
    for group, rects in ((slots, places.slots), (insets, places.insets), (pins, places.pins)):
        ops += [Group(each.stamp.ops, moved(rect.x, rect.y)) for each, rect in zip(group, rects, strict=True)]
    return Composed(ops, list(_overlaps(places)), unlettered)


def _letter(
    size: Size, letterings: Sequence[Lettering], places: Arrangement, lines: Sequence[tuple[Point, Point]]
) -> tuple[list[Op], Room, list[int]]:
    """The labels, the room that they and the pins take, and the features that had to go without."""
    lettered = Room(size, places.pins)
    # A name with nowhere else to go may lie under a slot, where it shows until a card is played.
    opaque = Room(size, (rect.grown(1) for rect in (*places.pins, *places.insets)))
    for slot in places.slots:
        opaque.take(slot._replace(height=slot.height * 0.68))
    taken = Room(size, (slot.grown(1) for slot in places.slots))
    for line in lines:
        opaque.take_line(line, 1.5)
    taken.add(opaque)
    features = [each.feature for each in letterings]
    drawn = drawn_on(size, [each for each in features if not each.is_area or each.kind == "lake"])
    crossed = crossings(size, [each for each in features if not each.is_area])
    ops: list[Op] = []

    def put(stamp: Stamp, spot: Spot) -> None:
        ops.append(Group(stamp.ops, spot.matrix(stamp.size)))
        for rect in spot.covers:
            for room in (lettered, opaque, taken):
                room.take(rect.grown(0.6))

    def name(each: Lettering, room: Room) -> bool:
        feature = each.feature
        found = []
        for rank, stamp in enumerate(each.names):
            if feature.is_area:
                spot = within(feature, stamp.size, each.near, room, Room(size) if feature.kind == "lake" else drawn)
            else:
                spot = along(feature, stamp.size, each.near, room, crossed, level=False)
            if spot:
                found.append((spot.cost + 4 * rank, rank, spot))
        if found:
            _, rank, spot = min(found)
            put(each.names[rank], spot)
        return bool(found)

    def shields(feature: Feature, stamp: Stamp, room: Room) -> bool:
        apart = Room(size)
        for count in range(2):
            apart.add(room)
            if not (spot := along(feature, stamp.size, None, apart, crossed, level=True)):
                return count > 0
            put(stamp, spot)
            apart.take(square(spot.at, _BETWEEN_SHIELDS))
        return True

    # A name on a line has few places to choose from, so those go first.
    ordered = sorted(enumerate(letterings), key=lambda pair: pair[1].feature.is_area)
    missing = [at for at, each in ordered if each.names and not (name(each, taken) or name(each, opaque))]
    for at, (feature, _, shield, _) in ordered:
        if shield and not (shields(feature, shield, taken) or shields(feature, shield, opaque)):
            missing.append(at)
    return ops, lettered, sorted(set(missing))


def _overlaps(places: Arrangement) -> Iterator[tuple[Part, Part, Size]]:
    groups = {"inset": places.insets, "pin": places.pins, "slot": places.slots}
    parts: list[tuple[Part, Rect]] = [
        ((kind, index), rect) for kind, rects in groups.items() for index, rect in enumerate(rects)
    ]
    for (first, a), (second, b) in combinations(parts, 2):
        shared = Size(min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y))
        if min(shared) > 0.5:
            yield first, second, shared
