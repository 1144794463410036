import math

import pytest

from kitgen.art.city.coverage import Coverage
from kitgen.art.city.curves import flat, ranges_inside, rounded, smooth, walk
from kitgen.art.city.features import KINDS, Feature
from kitgen.games.crisis.maps import FeatureKind
from kitgen.model.geometry import Rect
from kitgen.model.sizes import Size

SIZE = Size(400, 200)


def test_a_smooth_curve_passes_through_every_point():
    points = [(0, 0), (50, 40), (52, 41), (200, 10)]
    assert [segment[-2:] for segment in smooth(points).segments] == points


def test_uneven_spacing_makes_no_loop():
    xs = [x for x, _ in flat(smooth([(0, 0), (100, 5), (101, 5), (300, 0)]))]
    assert xs == sorted(xs)


def test_a_corner_is_eased_no_further_than_half_of_each_side():
    segments = rounded([(0, 0), (10, 0), (10, 100)], 14).segments
    assert segments[1] == ("L", 5, 0)
    assert segments[2][-2:] == (10, 5)


def test_a_walk_keeps_its_stride_round_a_corner():
    assert walk([(0, 0), (5, 0), (5, 8)], 4) == [(0, 0), (4, 0), (5, 3), (5, 7)]


def test_a_level_line_enters_a_notched_area_twice():
    notched = [(0, 0), (2, 0), (2, 5), (8, 5), (8, 0), (10, 0), (10, 10), (0, 10)]
    assert ranges_inside(notched, 2) == [(0, 2), (8, 10)]


def test_coverage_knows_what_is_taken():
    coverage = Coverage(SIZE, [Rect(100, 50, 99.5, 49.5)])
    assert not coverage.is_free(Rect(190, 90, 50, 50))
    assert coverage.is_free(Rect(201, 50, 50, 50))
    assert coverage.is_free(Rect(-90, -90, 10, 10))
    assert coverage.share(Rect(150, 50, 99.5, 49.5)) == 0.5


def test_two_points_make_an_area_a_box():
    assert Feature("park", ((90, 80), (10, 20)), SIZE).outline.bounds == pytest.approx((10, 20, 80, 60))


def test_only_the_end_of_a_line_that_reaches_the_edge_runs_on():
    course = Feature("road", ((0, 50), (100, 50)), SIZE).course
    assert (course[0], course[-1]) == ((-30, 50), (100, 50))


def test_an_area_runs_past_the_edge_without_bending_its_other_sides():
    corners = Feature("district", ((0, 20), (100, 60), (0, 100)), SIZE).corners
    assert corners == [(-30, 20), (0, 20), (100, 60), (0, 100), (-30, 100)]


@pytest.mark.parametrize("kind", KINDS)
def test_a_feature_with_no_extent_still_has_a_shape(kind):
    assert all(math.isfinite(value) for point in Feature(kind, ((9, 9), (9, 9)), SIZE).course for value in point)


def test_the_rules_accept_exactly_the_kinds_that_can_be_drawn():
    assert FeatureKind.__args__ == KINDS
