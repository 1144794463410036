"""Finds room on a map for the pins, card slots and insets that have no place of their own."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import nsmallest
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from kitgen.art.city.room import Room, around, middle
from kitgen.model.geometry import Point, Rect
from kitgen.model.sizes import Size

MARGIN = 5.0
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


def leader(pin: Rect, slot: Rect) -> tuple[Point, Point]:
    """The shortest line from a pin to its slot. It ends just inside, so that it meets a rounded corner."""
    x, y = middle(pin)
    inner = slot.grown(-0.6)
    return (x, y), (min(max(x, inner.x), inner.right), min(max(y, inner.y), inner.bottom))


def arrange(
    size: Size, pins: Sequence[Wanted], slots: Sequence[Wanted], insets: Sequence[Wanted], scenic: Room
) -> Arrangement:
    """The best of a few tries. Slots cover as little of what is `scenic` as they can."""
    order = list(range(len(slots)))
    random = Random(0)
    tries: list[tuple[int, float, int, Arrangement]] = []
    # The work of one try grows with about the cube of the count, so a crowded map gets fewer.
    for crowding, insets_first in list(product(_CROWDINGS, (True, False)))[:: 1 + (len(slots) // 10) ** 3]:
        tried = _attempt(size, pins, slots, insets, scenic, order, crowding, insets_first)
        if all(each.at for each in slots):
            return tried
        tried = _untangled(tried, [index for index in order if pins[index].at and not slots[index].at])
        cost = _line_cost(tried, range(len(slots))) + (0 if insets_first else _CROSSING / 2)
        tries.append((round(_overlap(tried)), cost, len(tries), tried))
        if len(tries) >= 6 and min(tries)[:2] < (0, _CROSSING):
            break
        random.shuffle(order)
    return min(tries)[-1]


def _untangled(tried: Arrangement, movable: Sequence[int]) -> Arrangement:
    """Swaps slots between locations wherever that makes their lines better."""
    slots = tried.slots
    for _ in range(2):
        for a, b in combinations(movable, 2):
            if slots[a][2:] == slots[b][2:]:
                before = _line_cost(tried, (a, b))
                slots[a], slots[b] = slots[b], slots[a]
                if _line_cost(tried, (a, b)) >= before:
                    slots[a], slots[b] = slots[b], slots[a]
    return tried


def _attempt(
    size: Size,
    pins: Sequence[Wanted],
    slots: Sequence[Wanted],
    insets: Sequence[Wanted],
    scenic: Room,
    order: Sequence[int],
    crowding: float,
    insets_first: bool,
) -> Arrangement:
    pinned, slotted, inset = (
        {index: _on_map(around(each.at, each.size), size) for index, each in enumerate(wanted) if each.at}
        for wanted in (pins, slots, insets)
    )
    lines = [leader(pin, slotted[index]) for index, pin in pinned.items() if index in slotted]

    def place(wanted: Size, near: Point, cost: Callable[[Rect], float]) -> Rect:
        panels = [*slotted.values(), *inset.values()]
        taken = [*panels, *pinned.values()]
        for avoided, gap in ((taken, _GAP), (taken, 0.5), (panels, 0.5)):
            if free := nsmallest(_CANDIDATES, _spots(size, wanted, near, avoided, gap), _distance_from(near)):
                return min(free, key=lambda spot: cost(spot) + _CROSSING * sum(_cuts(line, spot) for line in lines))
        spots = [_on_map(around(point, wanted), size) for point in (near, *_spread(size, 24))]
        return min(spots, key=lambda spot: sum(spot.overlap(other) for other in taken))

    def place_insets(larger_than: float) -> None:
        for index, each in enumerate(insets):
            if index not in inset and max(each.size) > larger_than:
                inset[index] = place(each.size, each.near, _distance_from(each.near))

    def slot_cost(pin: Rect | None, near: Point) -> Callable[[Rect], float]:
        others = [each for each in (*pinned.values(), *slotted.values(), *inset.values()) if each != pin]

        def cost(spot: Rect) -> float:
            total = math.dist(middle(spot), near) * (0.25 if pin else 1) + crowding * (spot.x + spot.y)
            if pin:
                line = leader(pin, spot)
                total += math.dist(*line) + _CROSSING * sum(_cuts(line, other) for other in others)
            return total + 120 * scenic.share(spot)

        return cost

    # An inset that is smaller than a slot can take what the slots leave.
    if insets_first:
        place_insets(max((min(each.size) for each in slots), default=0))
    evenly = _spread(size, len(pins))
    for index in order:
        if index not in slotted:
            pin = pinned.get(index)
            near = middle(pin) if pin else evenly[index]
            slotted[index] = place(slots[index].size, near, slot_cost(pin, near))
            lines += [leader(pin, slotted[index])] if pin else []
    place_insets(max((max(each.size) for each in pins), default=0) * 3)
    for index, each in enumerate(pins):
        if index not in pinned:
            pinned[index] = place(each.size, middle(slotted[index]), _pin_cost(index, slotted))
            lines.append(leader(pinned[index], slotted[index]))
    place_insets(-1)
    return Arrangement(*([rect for _, rect in sorted(placed.items())] for placed in (pinned, slotted, inset)))


def _distance_from(point: Point) -> Callable[[Rect], float]:
    return lambda spot: math.dist(middle(spot), point)


def _pin_cost(index: int, slots: dict[int, Rect]) -> Callable[[Rect], float]:
    def cost(spot: Rect) -> float:
        line = leader(spot, slots[index])
        crossed = sum(_cuts(line, slot) for other, slot in slots.items() if other != index)
        return math.dist(*line) + 0.1 * math.dist(middle(spot), middle(slots[index])) + _CROSSING * crossed

    return cost


def _spots(size: Size, wanted: Size, near: Point, taken: Sequence[Rect], gap: float) -> Iterator[Rect]:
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
