"""Finds room on a map for the pins, card slots and insets that have no place of their own."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from heapq import nsmallest
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from kitgen.art.city.coverage import Coverage, around, middle
from kitgen.model.geometry import Point, Rect
from kitgen.model.sizes import Size

MARGIN = 5.0
EDGES = ("top", "bottom", "left", "right")
_GAP = 4.0
_CANDIDATES = 60
_CROSSING = 150
"""A line through something else is as bad as one that is this much longer."""
_CROWDINGS = (0, 0, 0, 0, 0, 0, 0.2, 0.2, 0.5, 0.5, 1, 1, 2, 5, 50)
"""Later tries crowd the slots ever harder toward a corner, which wastes less room and makes longer lines."""


class Wanted(NamedTuple):
    """Something to place. `at` fixes its middle; without that it goes as close to `near` as it can."""

    size: Size
    at: Point | None = None
    near: Point = (0, 0)


class Arrangement(NamedTuple):
    pins: list[Rect]
    slots: list[Rect]
    insets: list[Rect]


class _Scored(NamedTuple):
    """The least is the best."""

    overlap: int
    cost: float
    number: int
    arrangement: Arrangement


def leader(pin: Rect, slot: Rect) -> tuple[Point, Point]:
    """The shortest line from a pin to its slot. It ends just inside, so that it meets a rounded corner."""
    x, y = middle(pin)
    inner = slot.grown(-0.6)
    return (x, y), (min(max(x, inner.x), inner.right), min(max(y, inner.y), inner.bottom))


def along_edge(size: Size, edge: str, pins: Sequence[Point | None], own: Sequence[Point | None]) -> list[Point]:
    """The middles of the slots at one edge: each level with its `own` point, or else spread in the order of `pins`."""
    axis = 0 if edge in ("top", "bottom") else 1
    level = size[1 - axis] if edge in ("bottom", "right") else 0
    order = sorted(range(len(pins)), key=lambda index: (pins[index] or (0, 0))[axis])
    middles = []
    for index, point in enumerate(own):
        along = point[axis] if point else size[axis] * (order.index(index) + 0.5) / len(order)
        middles.append((level, along) if axis else (along, level))
    return middles


def arrange(
    size: Size, pins: Sequence[Wanted], slots: Sequence[Wanted], insets: Sequence[Wanted], scenic: Coverage
) -> Arrangement:
    """The best of a few tries. Slots cover as little of what is `scenic` as they can."""
    order = list(range(len(slots)))
    random = Random(0)
    attempts: list[_Scored] = []
    # The work of one try grows with about the cube of the count, so a crowded map gets fewer.
    stride = 1 + (len(slots) // 10) ** 3
    for crowding, insets_first in list(product(_CROWDINGS, (True, False)))[::stride]:
        tried = _Attempt(size, pins, slots, insets, scenic, crowding).place_all(order, insets_first)
        if all(each.at for each in slots):
            return tried
        tried = _untangled(tried, [index for index in order if pins[index].at and not slots[index].at])
        cost = _line_cost(tried, range(len(slots))) + (0 if insets_first else _CROSSING / 2)
        attempts.append(_Scored(round(_overlap(tried)), cost, len(attempts), tried))
        best = min(attempts)
        if len(attempts) >= 6 and best.overlap == 0 and best.cost < _CROSSING:
            break
        random.shuffle(order)
    return min(attempts).arrangement


def _untangled(tried: Arrangement, movable: Sequence[int]) -> Arrangement:
    """Swaps slots between locations wherever that makes their lines better."""
    slots = tried.slots
    for _ in range(2):
        for a, b in combinations(movable, 2):
            if (slots[a].width, slots[a].height) == (slots[b].width, slots[b].height):
                before = _line_cost(tried, (a, b))
                slots[a], slots[b] = slots[b], slots[a]
                if _line_cost(tried, (a, b)) >= before:
                    slots[a], slots[b] = slots[b], slots[a]
    return tried


class _Attempt:
    """One try at placing everything, each thing in turn in the best place that is left."""

    def __init__(
        self,
        size: Size,
        pins: Sequence[Wanted],
        slots: Sequence[Wanted],
        insets: Sequence[Wanted],
        scenic: Coverage,
        crowding: float,
    ) -> None:
        self._size, self._scenic, self._crowding = size, scenic, crowding
        self._wanted_pins, self._wanted_slots, self._wanted_insets = pins, slots, insets
        self._pins, self._slots, self._insets = _fixed(pins, size), _fixed(slots, size), _fixed(insets, size)
        self._leaders = [leader(pin, self._slots[index]) for index, pin in self._pins.items() if index in self._slots]

    def place_all(self, slot_order: Sequence[int], insets_first: bool) -> Arrangement:
        # An inset that is smaller than a slot can take what the slots leave.
        if insets_first:
            self._place_insets(larger_than=max((min(slot.size) for slot in self._wanted_slots), default=0))
        self._place_slots(slot_order)
        self._place_insets(larger_than=3 * max((max(pin.size) for pin in self._wanted_pins), default=0))
        self._place_pins()
        self._place_insets(larger_than=-1)
        return Arrangement(_in_order(self._pins), _in_order(self._slots), _in_order(self._insets))

    def _place_insets(self, larger_than: float) -> None:
        for index, inset in enumerate(self._wanted_insets):
            if index not in self._insets and max(inset.size) > larger_than:
                self._insets[index] = self._best_place(inset.size, inset.near, partial(_distance, inset.near))

    def _place_slots(self, order: Sequence[int]) -> None:
        evenly = _spread(self._size, len(self._wanted_pins))
        for index in order:
            if index in self._slots:
                continue
            pin = self._pins.get(index)
            near = middle(pin) if pin else evenly[index]
            placed = (*self._pins.values(), *self._slots.values(), *self._insets.values())
            cost = partial(self._slot_cost, pin, near, [other for other in placed if other != pin])
            self._slots[index] = self._best_place(self._wanted_slots[index].size, near, cost)
            if pin:
                self._leaders.append(leader(pin, self._slots[index]))

    def _place_pins(self) -> None:
        for index, pin in enumerate(self._wanted_pins):
            if index not in self._pins:
                slot = self._slots[index]
                self._pins[index] = self._best_place(pin.size, middle(slot), partial(self._pin_cost, index))
                self._leaders.append(leader(self._pins[index], slot))

    def _best_place(self, wanted: Size, near: Point, cost: Callable[[Rect], float]) -> Rect:
        """A free place with a gap round it; else a tight one; else one on a pin; else the one that overlaps least."""
        panels = [*self._slots.values(), *self._insets.values()]
        taken = [*panels, *self._pins.values()]
        for avoided, gap in ((taken, _GAP), (taken, 0.5), (panels, 0.5)):
            free = _free_places(self._size, wanted, near, avoided, gap)
            if nearest := nsmallest(_CANDIDATES, free, key=partial(_distance, near)):
                return min(nearest, key=lambda place: cost(place) + _CROSSING * self._leaders_through(place))
        places = [_on_map(around(point, wanted), self._size) for point in (near, *_spread(self._size, 24))]
        return min(places, key=lambda place: sum(place.overlap(other) for other in taken))

    def _leaders_through(self, place: Rect) -> int:
        return sum(_cuts(line, place) for line in self._leaders)

    def _slot_cost(self, pin: Rect | None, near: Point, others: Sequence[Rect], slot: Rect) -> float:
        total = _distance(near, slot) * (0.25 if pin else 1) + self._crowding * (slot.x + slot.y)
        if pin:
            line = leader(pin, slot)
            total += math.dist(*line) + _CROSSING * sum(_cuts(line, other) for other in others)
        return total + 120 * self._scenic.share(slot)

    def _pin_cost(self, index: int, pin: Rect) -> float:
        slot = self._slots[index]
        line = leader(pin, slot)
        crossed = sum(_cuts(line, other) for other_index, other in self._slots.items() if other_index != index)
        return math.dist(*line) + 0.1 * _distance(middle(slot), pin) + _CROSSING * crossed


def _fixed(wanted: Sequence[Wanted], size: Size) -> dict[int, Rect]:
    """Those that have a place of their own, by their index."""
    return {index: _on_map(around(each.at, each.size), size) for index, each in enumerate(wanted) if each.at}


def _in_order(placed: dict[int, Rect]) -> list[Rect]:
    return [placed[index] for index in sorted(placed)]


def _distance(point: Point, place: Rect) -> float:
    return math.dist(middle(place), point)


def _free_places(size: Size, wanted: Size, near: Point, taken: Sequence[Rect], gap: float) -> Iterator[Rect]:
    """Free places that touch the margin or a neighbor, line up with one, or are level with `near`."""
    width, height = wanted
    last_x, last_y = size.width - MARGIN - width, size.height - MARGIN - height
    xs = {MARGIN, last_x, min(max(near[0] - width / 2, MARGIN), last_x)}
    xs.update(x for other in taken for x in (other.x - gap - width, other.right + gap, other.x))
    for x in sorted(x for x in xs if MARGIN <= x <= last_x):
        in_the_way = (each for each in taken if each.x - gap - width + 0.01 < x < each.right + gap - 0.01)
        top = MARGIN
        for start, end in (*sorted((each.y - gap - height, each.bottom + gap) for each in in_the_way), (last_y, 0)):
            if (lowest := min(start, last_y)) >= top:
                for y in sorted({top, lowest, min(max(near[1] - height / 2, top), lowest)}):
                    yield Rect(x, y, width, height)
            top = max(top, end)


def _spread(size: Size, count: int) -> list[Point]:
    """Points in even rows, with about as much room across as a card needs down."""
    rows = max(1, min(count, round(math.sqrt(count * size.height / max(size.width, 1) / 1.2))))
    lengths = [(count + rows - 1 - row) // rows for row in range(rows)]
    return [
        (size.width * (column + 0.5) / length, size.height * (row + 0.5) / rows)
        for row, length in enumerate(lengths)
        for column in range(length)
    ]


def _on_map(rect: Rect, size: Size) -> Rect:
    """Moved in from the edge, if it would hang over."""
    return rect._replace(
        x=max(min(rect.x, size.width - MARGIN - rect.width), MARGIN),
        y=max(min(rect.y, size.height - MARGIN - rect.height), MARGIN),
    )


def _cuts(line: tuple[Point, Point], rect: Rect) -> bool:
    """Whether a line passes through a rectangle."""
    (x1, y1), (x2, y2) = line
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    if x1 <= left >= x2 or x1 >= right <= x2 or y1 <= top >= y2 or y1 >= bottom <= y2:
        return False
    enters, leaves = 0.0, 1.0
    for start, end, low, high in ((x1, x2, left, right), (y1, y2, top, bottom)):
        if start != end:
            first, last = sorted(((low - start) / (end - start), (high - start) / (end - start)))
            enters, leaves = max(enters, first), min(leaves, last)
    return enters < leaves


def _overlap(tried: Arrangement) -> float:
    """A card on a pin is a blemish, but two cards cannot lie in one place."""
    panels = [*tried.slots, *tried.insets]
    on_pins = sum(pin.overlap(panel) for pin in tried.pins for panel in panels)
    return on_pins + 100 * sum(a.overlap(b) for a, b in combinations(panels, 2))


def _line_cost(tried: Arrangement, locations: Iterable[int]) -> float:
    total = 0.0
    for index in locations:
        pin, slot = tried.pins[index], tried.slots[index]
        line = leader(pin, slot)
        others = (each for each in (*tried.pins, *tried.slots, *tried.insets) if each is not pin and each is not slot)
        total += math.dist(*line) + _CROSSING * sum(_cuts(line, each) for each in others)
    return total
