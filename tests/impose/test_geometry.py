from itertools import combinations

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from kitgen.impose.grid import best_grid, cut_lines
from kitgen.impose.sheet import LeafToPrint
from kitgen.impose.sheets import fits, impose, prints_back
from kitgen.impose.tiles import best_tiling, tile_label
from kitgen.model.face import Face
from kitgen.model.geometry import Rect
from kitgen.model.print_options import PrintOptions
from kitgen.model.sizes import CARDS, PAPERS, Size

POKER = CARDS["poker"]
lengths = st.integers(150, 2200).map(lambda tenths: tenths / 10)
sizes = st.one_of(st.sampled_from(list(CARDS.values())), st.builds(Size, lengths, lengths))
print_options = st.builds(
    PrintOptions,
    paper=st.sampled_from([PAPERS[name] for name in ("a4", "letter", "a3", "legal")]),
    margin=st.sampled_from([0, 4, 6.35, 15]),
    bleed=st.sampled_from([0, 0.5, 3]),
    sides=st.sampled_from(["duplex", "duplex-short", "fold", "fronts"]),
)
decks = st.lists(st.tuples(sizes, st.lists(st.booleans(), min_size=1, max_size=20)), min_size=1, max_size=3)


def items_for(deck_list, options):
    return [
        LeafToPrint(Face(size, ()), Face(size, ()) if backed and prints_back(size, False, options) else None)
        for size, backs in deck_list
        for backed in backs
    ]


def sides_of(sheets):
    return [(sheet, side) for sheet in sheets for side in (sheet.front, sheet.back) if side]


def lines_of(marks):
    ends = [segment[1:] for mark in marks for segment in mark.outline.segments]
    return [(*start, *end) for start, end in zip(ends[::2], ends[1::2], strict=True)]


@pytest.mark.parametrize(
    ("card", "counts"),
    [
        ("poker", [9, 6, 9, 8]),
        ("bridge", [9, 8, 9, 8]),
        ("mini-us", [18, 12, 18, 16]),
        ("tarot", [4, 4, 4, 4]),
        ("jumbo", [3, 2, 4, 2]),
    ],
)
def test_cards_a_sheet(card, counts):
    found = [best_grid(CARDS[card], PAPERS[paper], 6.35, bleed) for paper in ("letter", "a4") for bleed in (0, 3)]
    assert [grid.capacity for grid in found] == counts


def test_upright_paper_wins_a_tie():
    assert best_grid(CARDS["tarot"], PAPERS["a4"], 6.35).page == PAPERS["a4"]


def test_a_piece_with_no_room_for_its_bleed_gets_what_fits():
    grid = best_grid(Size(195.3, 250), PAPERS["a4"], 6.35, bleed=3)
    assert (grid.capacity, grid.bleed) == (1, pytest.approx(1))


@given(decks, print_options)
def test_nothing_is_lost_doubled_or_overlapped(deck_list, options):
    assume(all(fits(size, options) for size, _ in deck_list))
    items = items_for(deck_list, options)
    sheets = impose(items, options)
    placed = [
        (spot.leaf_index, spot.side, spot.placed.face) for _, side in sides_of(sheets) for spot in side.placements
    ]
    wanted = [
        (index, name, face)
        for index, item in enumerate(items)
        for name, face in zip(("front", "back"), item[:2], strict=True)
        if face
    ]
    assert sorted(placed, key=lambda entry: entry[:2]) == sorted(wanted, key=lambda entry: entry[:2])
    for sheet, side in sides_of(sheets):
        printable = Rect(0, 0, *sheet.size).grown(0.01 - options.margin)
        shown = [spot.placed.matrix.rect(spot.placed.clip) for spot in side.placements]
        assert all(printable.overlap(rect) == pytest.approx(rect.width * rect.height) for rect in shown)
        if side.caption:
            shown.append(side.caption.matrix.rect(Rect(0, 0, *side.caption.size)))
        assert all(one.overlap(other) < 1e-6 for one, other in combinations(shown, 2))
        for spot in side.placements:
            assert spot.placed.matrix.rect(Rect(0, 0, *spot.placed.face.size)) == pytest.approx(spot.rect)
    assert all(sheet.front.placements for sheet in sheets)


@given(decks, print_options)
def test_each_back_is_behind_its_own_front_and_the_same_way_up(deck_list, options):
    for sheet in impose(items_for(deck_list, options), options):
        fronts = {spot.leaf_index: spot for spot in sheet.front.placements if spot.side == "front"}
        backs = [spot for _, side in sides_of([sheet]) for spot in side.placements if spot.side == "back"]
        for back in backs:
            front = fronts[back.leaf_index]
            if options.sides == "fold":
                sideways, (across, down) = sheet.grid.fold == "side", (2 * front.rect.right, 2 * front.rect.bottom)
            else:
                long_edge_is_the_side = sheet.size.height > sheet.size.width
                sideways, (across, down) = long_edge_is_the_side == (options.sides == "duplex"), sheet.size
            # A pin through the front's top left corner comes out at the back's top right.
            x, y = front.placed.matrix.point(1, 2)
            through = (across - x, y) if sideways else (x, down - y)
            assert back.placed.matrix.point(back.placed.face.size.width - 1, 2) == pytest.approx(through)


def test_four_cards_lie_as_on_a_full_sheet_with_every_cut_marked():
    options = PrintOptions(sides="fronts")
    (few,), (full,) = (impose([LeafToPrint(Face(POKER, ()))] * count, options) for count in (4, 9))
    rects = [spot.rect for spot in few.front.placements]
    assert rects == [spot.rect for spot in full.front.placements[:4]]
    xs, ys = cut_lines(rects)
    lines = lines_of(few.front.marks)
    bounds = few.grid.bounds
    assert (len(xs), len(ys)) == (4, 3)
    assert sorted(x for x, y, _, _ in lines if y < bounds.y - 2) == pytest.approx(xs)
    assert sorted(y for x, y, _, _ in lines if x < bounds.x - 2) == pytest.approx(ys)
    for rect in rects:
        for x, y in ((rect.x, rect.y), (rect.right, rect.bottom)):
            assert pytest.approx((x - 1.5, y, x + 1.5, y), abs=0.01) in lines


@pytest.mark.parametrize("bleed", [0, 3])
def test_marks_lie_only_on_cuts(bleed):
    (sheet,) = impose([LeafToPrint(Face(POKER, ()))] * 8, PrintOptions(bleed=bleed))
    for x, y, right, bottom in lines_of(sheet.front.marks):
        line = Rect(x, y, right - x, bottom - y).grown(0.01)
        assert not any(line.overlap(spot.rect.grown(-0.02)) for spot in sheet.front.placements)


@pytest.mark.parametrize(("paper", "turned"), [("letter", True), ("a4", False)])
def test_the_caption_of_nine_cards_is_printable_and_clear_of_the_marks(paper, turned):
    (sheet,) = impose([LeafToPrint(Face(POKER, ()))] * 9, PrintOptions(PAPERS[paper]))
    rect = sheet.front.caption.matrix.rect(Rect(0, 0, *sheet.front.caption.size))
    assert (rect.height > rect.width) == turned
    assert Rect(0, 0, *sheet.size).grown(-6.35).overlap(rect) == pytest.approx(rect.width * rect.height)
    assert not any(rect.overlap(Rect(x, y, r - x, b - y).grown(0.1)) for x, y, r, b in lines_of(sheet.front.marks))


def test_the_back_offset_moves_only_the_backs():
    items = [LeafToPrint(Face(POKER, ()), Face(POKER, ()))]
    (plain,), (moved,) = (impose(items, PrintOptions(back_offset=offset)) for offset in ((0, 0), (1.5, -2)))
    assert moved.front.placements == plain.front.placements
    before, after = plain.back.placements[0].rect, moved.back.placements[0].rect
    assert (after.x - before.x, after.y - before.y) == pytest.approx((1.5, -2))


@given(st.integers(300, 900), st.integers(100, 900), print_options)
def test_tiles_overlap_and_cover_the_piece(width, height, options):
    tiling = best_tiling(Size(width, height), options.paper, options.margin)
    windows = {(tile.row, tile.column): tile.window for tile in tiling.tiles()}
    last = windows[tiling.rows - 1, tiling.columns - 1]
    assert (*windows[0, 0][:2], last.right, last.bottom) == pytest.approx((0, 0, width, height))
    for (row, column), window in windows.items():
        assert column == 0 or windows[row, column - 1].right - window.x > 5.99
        assert row == 0 or windows[row - 1, column].bottom - window.y > 5.99
    assert min(tiling.bounds[:2]) > options.margin - 0.01


@pytest.mark.parametrize(("size", "sheets"), [((420, 297), 4), ((380, 280), 2), ((388, 280), 2), ((800, 150), 3)])
def test_tiling_takes_the_fewest_sheets(size, sheets):
    assert best_tiling(Size(*size), PAPERS["a4"], 6.35).count == sheets


def test_tile_labels():
    assert [tile_label(0, 0), tile_label(1, 2), tile_label(26, 0)] == ["A1", "B3", "AA1"]
