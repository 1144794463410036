import math
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitgen.art.city.coverage import Coverage, middle
from kitgen.art.city.features import Feature
from kitgen.art.city.labels import along, crossings, within
from kitgen.art.city.placing import Wanted, arrange, leader
from kitgen.model.geometry import Rect
from kitgen.model.sizes import Size

A3 = Size(420, 297)
PIN, SLOT, PANEL, LABEL = Size(14, 14), Size(67, 100), Size(118, 42), Size(30, 4)
INSETS = [Wanted(PANEL), Wanted(PANEL, near=A3)]


def arranged(ats, size=A3, scenic=()):
    return arrange(size, [Wanted(PIN, at) for at in ats], [Wanted(SLOT)] * len(ats), INSETS, Coverage(size, scenic))


def assert_apart(rects, size=A3):
    assert all(a.overlap(b) == 0 for a, b in combinations(rects, 2))
    assert all(min(r.x, r.y, size.width - r.right, size.height - r.bottom) > 4.99 for r in rects)


@pytest.mark.parametrize(("size", "count"), [(A3, 0), (A3, 1), (A3, 10), (A3.turned(), 7), (Size(384, 260), 8)])
def test_locations_with_no_place_all_find_room(size, count):
    places = arranged([None] * count, size)
    assert len(places.pins) == len(places.slots) == count
    assert_apart([*places.pins, *places.slots, *places.insets], size)


def test_they_spread_evenly_in_reading_order():
    middles = [middle(slot) for slot in arranged([None] * 4).slots]
    assert [(x > 210, y > 148) for x, y in middles] == [(False, False), (True, False), (False, True), (True, True)]


@settings(max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 20), st.integers(1, 14)), max_size=5, unique=True))
def test_pins_stay_where_they_were_put_and_nothing_overlaps(cells):
    ats = [(x * 20, y * 20) for x, y in cells]
    places = arranged(ats)
    assert [middle(pin) for pin in places.pins] == ats
    assert_apart([*places.pins, *places.slots, *places.insets])


def test_eight_pins_each_get_a_slot_close_by():
    percents = [(20, 30), (40, 25), (60, 30), (80, 35), (20, 70), (40, 65), (60, 75), (80, 65)]
    places = arranged([(x * 4.2, y * 2.97) for x, y in percents])
    assert_apart([*places.pins, *places.slots, *places.insets])
    assert max(math.dist(*leader(pin, slot)) for pin, slot in zip(places.pins, places.slots, strict=True)) < 60


@pytest.mark.parametrize("lake", [Rect(0, 0, 205, 297), Rect(215, 0, 205, 297)])
def test_a_slot_keeps_off_the_scenery(lake):
    assert arranged([(210, 150)], scenic=[lake]).slots[0].overlap(lake) == 0


def test_a_slot_over_the_edge_is_moved_in():
    places = arrange(A3, [Wanted(PIN, (200, 200))], [Wanted(SLOT, (420, 0))], [], Coverage(A3))
    assert places.slots == [Rect(348, 5, 67, 100)]


@pytest.mark.parametrize(
    ("points", "degrees"),
    [
        (((0, 100), (420, 100)), 0),
        (((420, 100), (0, 100)), 0),
        (((100, 0), (100, 297)), -90),
        (((100, 297), (100, 0)), -90),
        (((250, 250), (50, 50)), 45),
    ],
)
def test_a_name_follows_its_line_and_is_never_upside_down(points, degrees):
    spot = along(Feature("road", points, A3), LABEL, None, Coverage(A3), Coverage(A3), level=False)
    assert spot.degrees == pytest.approx(degrees)


def test_a_name_takes_the_stretch_that_is_clear():
    road = Feature("road", ((0, 100), (420, 100)), A3)
    spot = along(
        road, LABEL, None, Coverage(A3, [Rect(0, 0, 300, 297), Rect(350, 0, 70, 297)]), Coverage(A3), level=False
    )
    assert spot.at == pytest.approx((325, 100), abs=2)
    assert along(road, LABEL, None, Coverage(A3, [Rect(0, 0, 400, 297)]), Coverage(A3), level=False) is None


def test_a_shield_keeps_off_a_crossing():
    lines = [Feature("highway", ((0, 148), (420, 148)), A3), Feature("river", ((210, 0), (210, 297)), A3)]
    assert abs(along(lines[0], Size(9, 9), None, Coverage(A3), crossings(A3, lines), level=True).at[0] - 210) > 7


def test_an_area_is_named_in_its_middle_or_beside_what_covers_that():
    park = Feature("park", ((100, 100), (200, 200)), A3)
    assert within(park, LABEL, None, Coverage(A3), Coverage(A3)).at == (150, 150)
    slot = Rect(90, 90, 120, 80)
    (rect,) = within(park, LABEL, None, Coverage(A3, [slot]), Coverage(A3)).covers
    assert slot.bottom < rect.y < rect.bottom < 200
