"""Shaped pieces on sheets: none overlaps another or leaves the paper, and each back lies behind its front."""

import math
from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kitgen.art.outlines import parse_outline
from kitgen.impose.choice import grid_for
from kitgen.impose.cuts import count_cuts, straight_cuts
from kitgen.impose.nests import Nest
from kitgen.impose.sheet import LeafToPrint
from kitgen.impose.sheets import fits, impose
from kitgen.model.die import Die, named_outline
from kitgen.model.face import Face, shape_bounds
from kitgen.model.geometry import Matrix, Rect, bounding
from kitgen.model.polygons import area, common, grown, lines_of
from kitgen.model.print_options import PrintOptions
from kitgen.model.sizes import CARDS, PAPERS, Size

FLAG = parse_outline("M0 0 H1 L0.7 0.3 L1 0.6 H0.2 V1 H0 Z")
HEXAGON = Size(50, 50 * math.sqrt(3) / 2)
lengths = st.integers(300, 950).map(lambda tenths: tenths / 10)
sizes = st.builds(Size, lengths, lengths)
shapes = st.sampled_from(["circle", "hexagon", "rounded", "path"])
print_options = st.builds(
    PrintOptions,
    paper=st.sampled_from([PAPERS["a4"], PAPERS["letter"]]),
    margin=st.sampled_from([0, 6.35, 15]),
    bleed=st.sampled_from([0, 1, 3]),
    gap=st.sampled_from([0, 2.5]),
    nest=st.booleans(),
    for_cutter=st.booleans(),
    sides=st.sampled_from(["duplex", "duplex-short", "manual", "fold"]),
)


def sheet_of(shape, size, options, count=None):
    """The first sheet, full unless a count is given."""
    outline = FLAG.transformed(Matrix(size.width, 0, 0, size.height)) if shape == "path" else None
    die = Die(shape, outline or named_outline(shape, size, 3))
    leaf = LeafToPrint(Face(size, (), die=die), Face(size, (), die=die.from_behind(size)))
    return impose([leaf] * (count or grid_for(size, options, shape, options.sides == "fold").capacity), options)[0]


def cut_of(placement):
    return lines_of(placement.placed.face.die.cut.transformed(placement.placed.matrix))[0]


@given(shapes, sizes, print_options)
def test_no_two_dies_overlap_and_none_leaves_the_printable_area(shape, size, options):
    assume(fits(size, options, options.sides == "fold"))
    sheet = sheet_of(shape, size, options)
    printable = Rect(0, 0, *sheet.size).grown(-options.margin)
    for placement in sheet.front.placements + (sheet.back.placements if sheet.back else ()):
        assert bounding(cut_of(placement)).grown(sheet.grid.bleed).beyond(printable) < 0.02

    reach = sheet.grid.bleed + options.gap / 2
    fronts = [each for each in sheet.front.placements if each.side == "front"]
    around = {}
    for each in fronts:
        # A very sharp corner's bleed is clipped at the box round the die, where that is not a nest's.
        x, y, width, height = each.rect.grown(reach)
        box = (x, y), (x + width, y), (x + width, y + height), (x, y + height)
        around[each] = common(grown([cut_of(each)], reach - 0.01), [box])
    for one, other in combinations(fronts, 2):
        if one.rect.grown(reach).overlap(other.rect.grown(reach)):
            assert sum(map(area, common(around[one], around[other]))) < 0.01

    if options.for_cutter:
        square, *_ = sheet.front.marks
        frame = Rect(0, 0, *sheet.size).grown(-12.48)
        for each in fronts:
            art = each.rect.grown(sheet.grid.bleed)
            assert art.beyond(frame) <= 0 and not art.overlap(shape_bounds([square]).grown(2.48))


@given(shapes, sizes, print_options)
def test_a_back_s_die_lies_on_its_front_s_once_the_sheet_is_turned_or_folded(shape, size, options):
    assume(fits(size, options, options.sides == "fold"))
    sheet = sheet_of(shape, size, options, count=3)
    width, height = sheet.size
    placements = sheet.front.placements + (sheet.back.placements if sheet.back else ())
    backs = {each.leaf_index: each for each in placements if each.side == "back"}
    for front in (each for each in placements if each.side == "front"):
        if options.sides == "fold":
            sideways, axis = sheet.grid.fold == "side", (front.rect.right, front.rect.bottom)
        else:
            sideways, axis = (width < height) != (options.sides == "duplex-short"), (width / 2, height / 2)
        turned = [(2 * axis[0] - x, y) if sideways else (x, 2 * axis[1] - y) for x, y in cut_of(front)]
        assert max(map(math.dist, turned, cut_of(backs[front.leaf_index]))) < 0.001


@given(shapes, sizes, st.sampled_from([0, 2]), st.sampled_from([0, 3]), st.integers(1, 30))
def test_straight_cuts_part_the_rows_and_cross_no_piece(shape, size, bleed, gap, count):
    sheet = sheet_of(shape, size, PrintOptions(bleed=bleed, gap=gap), count)
    first, second = straight_cuts(sheet.grid, len(sheet.front.placements))
    cuts = [bounding([cut[:2], cut[2:]]).grown(0.005) for cut in first + second]
    for placement in sheet.front.placements:
        x, y, width, height = placement.rect
        assert not any(cut.overlap(placement.rect.grown(-0.02)) for cut in cuts)
        for edge in (
            Rect(x, y, width, 0),
            Rect(x, y + height, width, 0),
            Rect(x, y, 0, height),
            Rect(x + width, y, 0, height),
        ):
            assert any(edge.beyond(cut) <= 0 for cut in cuts)


@pytest.mark.parametrize(
    ("shape", "size", "across"),
    [("hexagon", HEXAGON, HEXAGON.height), ("hexagon", HEXAGON.turned(), HEXAGON.height), ("circle", Size(25, 25), 25)],
)
def test_in_a_nest_an_inner_piece_has_six_neighbours_a_gap_away(shape, size, across):
    cells = grid_for(size, PrintOptions(nest=True, gap=1), shape).cells()
    neighbours = [sum(abs(math.dist(cell[:2], other[:2]) - across - 1) < 0.001 for other in cells) for cell in cells]
    assert max(neighbours) == 6


def test_pieces_a_sheet():
    def capacities(size, shape, **options):
        return [grid_for(size, PrintOptions(PAPERS[name], **options), shape).capacity for name in ("a4", "letter")]

    assert capacities(Size(25, 25), "circle") == [77, 80]
    assert capacities(Size(25, 25), "circle", nest=True) == [84, 90]
    assert capacities(HEXAGON, "hexagon") == [20, 24]
    assert capacities(HEXAGON, "hexagon", nest=True) == [28, 28]
    assert capacities(CARDS["poker"], "rectangle", for_cutter=True) == [8, 8]
    assert not isinstance(grid_for(CARDS["poker"], PrintOptions(nest=True), "rounded"), Nest)


def test_the_count_of_cuts():
    assert count_cuts(sheet_of("rounded", CARDS["poker"], PrintOptions())) == (4 + 3 * 4, 0)
    assert count_cuts(sheet_of("rounded", CARDS["poker"], PrintOptions(), count=4)) == (3 + 4 + 2, 0)
    assert count_cuts(sheet_of("circle", Size(25, 25), PrintOptions(), count=2)) == (2 + 3, 2)
    assert count_cuts(sheet_of("circle", Size(25, 25), PrintOptions(nest=True), count=20)) == (0, 20)
