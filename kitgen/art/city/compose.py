"""Puts a map together: where its pins, slots, insets and labels go, and all that is drawn beneath them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kitgen.art.city.curves import joined
from kitgen.art.city.features import Feature, MapColors
from kitgen.art.city.labels import Spot, along, crossings, within
from kitgen.art.city.placing import Arrangement, Wanted, arrange, leader
from kitgen.art.city.room import Room, middle, square
from kitgen.art.city.scenery import drawn_on, scenery
from kitgen.model.colors import WHITE
from kitgen.model.face import Group, Op, Path, Stroke
from kitgen.model.geometry import Point, Rect, polyline, rectangle
from kitgen.model.sizes import Size

_VEIL = 0.55
"""How much of the map a slot hides."""
_AROUND_A_SHIELD = 170


class Lettering(NamedTuple):
    """The sizes of what is written on a feature. `names` are forms of one name, the best first."""

    feature: Feature
    names: tuple[Size, ...] = ()
    shield: Size | None = None
    near: Point | None = None


class Label(NamedTuple):
    feature: int
    size: Size
    spot: Spot
    is_shield: bool = False


class Composed(NamedTuple):
    ground: list[Op]
    """Goes under the labels."""
    cover: list[Op]
    """Goes over the labels, and under the slots, insets and pins."""
    places: Arrangement
    labels: list[Label]


def compose(
    size: Size,
    letterings: Sequence[Lettering],
    pins: Sequence[Wanted],
    slots: Sequence[Wanted],
    insets: Sequence[Wanted],
    colors: MapColors,
) -> Composed:
    features = [each.feature for each in letterings]
    scenic = drawn_on(size, [each for each in features if each.kind not in ("district", "country", "mountains")])
    places = arrange(size, pins, slots, insets, scenic)
    lines = [leader(pin, slot) for pin, slot in zip(places.pins, places.slots, strict=True)]
    labels = _labels(size, letterings, places, lines)
    lettered = Room(size, (*places.pins, *(rect for label in labels for rect in label.spot.covers)))
    cover: list[Op] = []
    if lines:
        veil = Path(joined([rectangle(slot, (2, 2, 2, 2)) for slot in places.slots]), WHITE)
        joins = joined([polyline(line) for line in lines])
        cover = [
            Group((veil,), opacity=_VEIL),
            Path(joins, stroke=Stroke(WHITE, 1.5)),
            Path(joins, stroke=Stroke(colors.line, 0.7)),
        ]
    ground = scenery(size, features, [middle(pin) for pin in places.pins], lettered, colors)
    return Composed(ground, cover, places, labels)


def _labels(
    size: Size, letterings: Sequence[Lettering], places: Arrangement, lines: Sequence[tuple[Point, Point]]
) -> list[Label]:
    # A name with nowhere else to go may lie under a slot, off its heading and emblem, and show until a card is played.
    opaque = Room(size, (rect.grown(0.8) for rect in (*places.pins, *places.insets)))
    for slot in places.slots:
        opaque.take(slot._replace(height=slot.height / 8))
        opaque.take(square(middle(slot), slot.width * 0.55))
        opaque.take_line([(slot.x, slot.y), (slot.x, slot.bottom), (slot.right, slot.bottom), (slot.right, slot.y)], 1)
    for line in lines:
        opaque.take_line(line, 1.5)
    taken = Room(size, places.slots)
    taken.add(opaque)
    features = [each.feature for each in letterings]
    drawn = drawn_on(size, [each for each in features if not each.is_area or each.kind == "lake"])
    crossed = crossings(size, [each for each in features if not each.is_area])
    labels: list[Label] = []

    def put(label: Label) -> None:
        labels.append(label)
        for rect in label.spot.covers:
            opaque.take(rect.grown(0.6))
            taken.take(rect.grown(0.6))

    def name(index: int, room: Room) -> bool:
        feature, forms, _, near = letterings[index]
        avoided = Room(size) if feature.kind == "lake" else drawn
        found = [
            (spot.cost + 4 * rank, Label(index, form, spot))
            for rank, form in enumerate(forms)
            if (
                spot := within(feature, form, near, room, avoided)
                if feature.is_area
                else along(feature, form, near, room, crossed, level=False)
            )
        ]
        if found:
            put(min(found)[1])
        return bool(found)

    def shields(index: int, shield: Size, room: Room) -> bool:
        apart = Room(size)
        for count in range(2):
            apart.add(room)
            if not (spot := along(features[index], shield, None, apart, crossed, level=True)):
                return count > 0
            put(Label(index, shield, spot, is_shield=True))
            apart.take(square(spot.at, _AROUND_A_SHIELD))
        return True

    # A name on a line has few places to choose from, so those go first.
    for index in sorted(range(len(features)), key=lambda index: features[index].is_area):
        if not name(index, taken):
            name(index, opaque)
    for index, each in enumerate(letterings):
        if each.shield and not shields(index, each.shield, taken):
            shields(index, each.shield, opaque)
    return labels


Part = tuple[str, int]
"""An inset, a pin or a slot, and which of them."""


def overlaps(places: Arrangement) -> Iterator[tuple[Part, Part, Size]]:
    """Each two parts that lie on one another, with the size of what they share."""
    groups = {"inset": places.insets, "pin": places.pins, "slot": places.slots}
    parts: list[tuple[Part, Rect]] = [
        ((kind, index), rect) for kind, rects in groups.items() for index, rect in enumerate(rects)
    ]
    for (first, a), (second, b) in combinations(parts, 2):
        shared = Size(min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y))
        on_its_own_pin = first == ("pin", second[1]) and second[0] == "slot"
        if min(shared) > 0.5 and not on_its_own_pin:
            yield first, second, shared
