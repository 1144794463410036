"""Puts a map together: where its pins, slots, insets and labels go, and all that is drawn beneath them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kitgen.art.city.coverage import Coverage, middle, square
from kitgen.art.city.curves import joined
from kitgen.art.city.features import Feature, MapColors
from kitgen.art.city.labels import LabelPlace, along, crossings, within
from kitgen.art.city.placing import Arrangement, Wanted, arrange, leader
from kitgen.art.city.scenery import drawn_on, scenery
from kitgen.model.colors import WHITE
from kitgen.model.face import Group, Op, Path, Stroke
from kitgen.model.geometry import Point, Rect, polyline, rectangle
from kitgen.model.sizes import Size

_VEIL = 0.55
"""How much of the map a slot hides."""
_AROUND_A_SHIELD = 170
_BACKDROPS = ("district", "country", "mountains", "forest")
"""The areas that a slot may cover at no cost."""


class Lettering(NamedTuple):
    """The sizes of what is written on a feature. `names` are forms of one name, the best first."""

    feature: Feature
    names: tuple[Size, ...] = ()
    shield: Size | None = None
    near: Point | None = None


class Label(NamedTuple):
    feature: int
    size: Size
    spot: LabelPlace
    is_shield: bool = False


class Slot(NamedTuple):
    wanted: Wanted
    solid: float = 0
    """How much of its height, from the foot up, hides the map for good. The rest shows it until a card is played."""


class Plan(NamedTuple):
    places: Arrangement
    labels: list[Label]


class Composed(NamedTuple):
    plan: Plan
    ground: list[Op]
    """Goes under the labels."""
    cover: list[Op]
    """Goes over the labels, and under the slots, insets and pins."""


def plan_map(
    size: Size,
    letterings: Sequence[Lettering],
    pins: Sequence[Wanted],
    slots: Sequence[Slot],
    insets: Sequence[Wanted],
    picture: Rect | None = None,
) -> Plan:
    """`picture` is where a picture lies, if the map has one."""
    scenic = drawn_on(size, [each.feature for each in letterings if each.feature.kind not in _BACKDROPS])
    if picture:
        scenic.take(picture)
    places = arrange(size, pins, [slot.wanted for slot in slots], insets, scenic)
    labels = _LabelPlacer(size, letterings, places, _leaders(places), [slot.solid for slot in slots]).place_all()
    return Plan(places, labels)


def compose(size: Size, features: Sequence[Feature], plan: Plan, colors: MapColors, with_blocks: bool) -> Composed:
    """A map with a picture needs none of the city's blocks."""
    places, labels = plan
    lettered = Coverage(size, (*places.pins, *(rect for label in labels for rect in label.spot.covers)))
    cover: list[Op] = []
    if lines := _leaders(places):
        veil = Path(joined([rectangle(slot, (2, 2, 2, 2)) for slot in places.slots]), WHITE)
        joins = joined([polyline(line) for line in lines])
        cover = [
            Group((veil,), opacity=_VEIL),
            Path(joins, stroke=Stroke(WHITE, 1.5)),
            Path(joins, stroke=Stroke(colors.line, 0.7)),
        ]
    ground = scenery(size, features, [middle(pin) for pin in places.pins], lettered, colors, with_blocks)
    return Composed(plan, ground, cover)


def _leaders(places: Arrangement) -> list[tuple[Point, Point]]:
    return [leader(pin, slot) for pin, slot in zip(places.pins, places.slots, strict=True)]


class _LabelPlacer:
    """Places each name and shield in turn, clear of those before it."""

    def __init__(
        self,
        size: Size,
        letterings: Sequence[Lettering],
        places: Arrangement,
        leaders: Sequence[tuple[Point, Point]],
        solid_heights: Sequence[float],
    ) -> None:
        self._size, self._letterings = size, letterings
        self._labels: list[Label] = []
        # A name with nowhere else to go may lie under a slot, off its heading and emblem, until a card hides it.
        self._opaque = Coverage(size, (rect.grown(0.8) for rect in (*places.pins, *places.insets)))
        for whole, solid in zip(places.slots, solid_heights, strict=True):
            slot = whole._replace(height=whole.height - solid)
            if solid:
                self._opaque.take(Rect(whole.x, slot.bottom, whole.width, solid).grown(0.8))
            self._opaque.take(slot._replace(height=slot.height / 8))
            self._opaque.take(square(middle(slot), slot.width * 0.55))
            sides = [(slot.x, slot.y), (slot.x, slot.bottom), (slot.right, slot.bottom), (slot.right, slot.y)]
            self._opaque.take_line(sides, 1)
        for line in leaders:
            self._opaque.take_line(line, 1.5)
        self._taken = Coverage(size, places.slots)
        self._taken.add(self._opaque)
        features = [each.feature for each in letterings]
        self._drawn = drawn_on(size, [each for each in features if not each.is_area or each.kind == "lake"])
        self._crossed = crossings(size, [each for each in features if not each.is_area])

    def place_all(self) -> list[Label]:
        # A name on a line has few places to choose from, so those go first.
        for index in sorted(range(len(self._letterings)), key=lambda index: self._letterings[index].feature.is_area):
            if not self._place_name(index, self._taken):
                self._place_name(index, self._opaque)
        for index, each in enumerate(self._letterings):
            if each.shield and not self._place_shields(index, each.shield, self._taken):
                self._place_shields(index, each.shield, self._opaque)
        return self._labels

    def _place_name(self, index: int, taken: Coverage) -> bool:
        lettering = self._letterings[index]
        feature = lettering.feature
        avoided = Coverage(self._size) if feature.kind == "lake" else self._drawn
        costed: list[tuple[float, Label]] = []
        for rank, form in enumerate(lettering.names):
            if feature.is_area:
                spot = within(feature, form, lettering.near, taken, avoided)
            else:
                spot = along(feature, form, lettering.near, taken, self._crossed, level=False)
            if spot:
                costed.append((spot.cost + 4 * rank, Label(index, form, spot)))
        if not costed:
            return False
        _, cheapest = min(costed)
        self._put(cheapest)
        return True

    def _place_shields(self, index: int, shield: Size, taken: Coverage) -> bool:
        """Two, well apart, if there is room. Says whether it placed any."""
        avoided = Coverage(self._size)
        for count in range(2):
            avoided.add(taken)
            spot = along(self._letterings[index].feature, shield, None, avoided, self._crossed, level=True)
            if not spot:
                return count > 0
            self._put(Label(index, shield, spot, is_shield=True))
            avoided.take(square(spot.at, _AROUND_A_SHIELD))
        return True

    def _put(self, label: Label) -> None:
        self._labels.append(label)
        for rect in label.spot.covers:
            self._opaque.take(rect.grown(0.6))
            self._taken.take(rect.grown(0.6))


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
