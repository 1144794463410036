"""Each case goes wrong if one thing is left out of a recurring box's key, or out of the reasons not to keep it.

A node is made for the first card, keeps its operations on the second, and reuses them from the third on. One
inside a reused node is not reached, so the box around it must differ on all three.
"""

import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.engine import Setup
from kitgen.layout.recurring import Recurring
from tests.layout.random_decks import OPTIONS, spelled_out

LONG = "Long words here. " * 70
PARTS = {
    "line": 'params: {words: ""}\nbox: {text: "{{ words }}"}',
    "star": "box: {icon: star, width: 20, give_way: true}",
    "choice": "box: {first_fit: [{text: A rather long heading, max_lines: 1}, {text: Short}]}",
    "board": 'box: {cells: square, cell_size: 10, rows: [A], cell: {text: "{{ cell.value }}"}}',
}


def front(boxes, before=""):
    """The name makes each card's face its own, so that none is reused whole."""
    return f'{before}\nfront: {{padding: 5, column: [{{text: "{{{{ name }}}}"}}, {boxes}]}}'


@pytest.fixture
def compared(write, monkeypatch):
    """Lays out a card for each value of `v`, and checks that all are the same when nothing recurs."""

    def lay_out(folder, with_regions):
        kit = kitgen.load_kit(folder)
        engine = engine_for(kit)
        setup = Setup.of(OPTIONS)
        return [engine.lay_out(piece, None, setup, with_hash=True, with_regions=with_regions) for piece in kit.pieces]

    def compare(layout, values, parts=PARTS, settings="", with_regions=False):
        folder = write(
            {
                "kit.yaml": f"format: 1\ntitle: T\ndecks: {{c: {{data: c.csv, layout: c}}}}\n{settings}",
                "layouts/c.yaml": layout,
                "c.csv": "name,v\n" + "".join(f"n{number},{value}\n" for number, value in enumerate(values)),
                **{f"layouts/parts/{name}.yaml": text for name, text in parts.items()},
            }
        )
        reused = lay_out(folder, with_regions)
        monkeypatch.setattr(Recurring, "may_recur", lambda self, box: False)
        assert spelled_out(reused) == spelled_out(lay_out(folder, with_regions))
        return reused

    return compare


def codes(laid):
    return [problem.code for problem in laid.problems]


@pytest.mark.parametrize(
    ("boxes", "values"),
    [
        pytest.param('{width: "{{ v }}", column: [{height: 5, background: red}]}', [9, 15, 20], id="width"),
        pytest.param('{height: "{{ v }}", row: [{width: 5, background: red}]}', [9, 15, 20], id="height"),
        pytest.param('{cells: square, rows: [A], cell: {text: "{{ v }}"}}', [1, 2], id="what a cell reads"),
        pytest.param(
            '{table: [{row: [{text: A}, {text: B}]}, {row: [{text: "{{ v }}"}, {text: C}]}]}',
            ["i", "Word", "Wide words"],
            id="a table's tracks",
        ),
        pytest.param(
            '{when: "{{ v }}", row: [{use: star}]}, {when: "{{ not v }}", height: 9, column: [{use: star}]}',
            [1, 0],
            id="the parent's kind",
        ),
        pytest.param("{text: Rather wide, width: 14, max_lines: 1, min_font_size: 6}", [1] * 3, id="shrunk text"),
        pytest.param("{column: [{field: note}]}, {field: note}", [1] * 3, id="the names of fields"),
        pytest.param(
            f"{{grow: 1, column: [{{text: {LONG}, overflow: continue}}]}}", [1] * 3, id="a box that continues"
        ),
        pytest.param(
            "{first_fit: [{height: 2, column: [{text: Tall}]}, {text: Other}]}", [1] * 3, id="an overflow on trial"
        ),
        pytest.param("{first_fit: [{width: 9, text: Unbreakable}, {text: Other}]}", [1] * 3, id="a word cut on trial"),
        pytest.param(
            "{width: 20, row: [{use: choice}, {grow: 1, background: red}]}, "
            "{width: 50, row: [{use: choice}, {grow: 1, background: red}]}",
            [1],
            id="one first_fit in two widths",
        ),
    ],
)
def test_a_card_is_drawn_as_with_its_own_boxes(compared, boxes, values):
    assert not any(map(codes, compared(front(boxes), values)))


@pytest.mark.parametrize(
    ("layout", "values", "code"),
    [
        pytest.param('safe: "{{ v }}"\nfront: {padding: 5, column: [{text: Edge}]}', [3, 4, 8], "unsafe-text"),
        pytest.param(
            front('{size: 30, view: ["{{ v }}", "{{ v }}"], stack: [{anchor: top-left, size: 20, text: Small}]}'),
            [30, 31, 90],
            "small-text",
        ),
        pytest.param(
            front('{height: 9, clip: "{{ v }}", stack: [{text: Low, offset: [0, 8]}]}'),
            ["no", "false", "yes"],
            "overflow",
        ),
        pytest.param(front('{when: "{{ v }}", text: Small, font_size: 4}'), [1, 0, 1, 0, 1], "small-text"),
        pytest.param(front('{when: "{{ v }}", icon: no-such-icon}'), [1, 0, 1], "missing-icon"),
    ],
    ids=["surface", "transform", "clip", "found in drawing", "found in filling in"],
)
def test_the_last_card_has_its_problem(compared, layout, values, code):
    assert codes(compared(layout, values)[-1]) == [code]


@pytest.mark.parametrize(
    ("box", "times"),
    [
        ("{pips: 1000, mark_size: 0.1}", 21),
        (f"{{text: {'word ' * 3000}}}", 34),
        ('{when: "{% for a in range(1000) %}{% endfor %}"}', 101),
    ],
    ids=["marks", "characters", "steps"],
)
def test_a_box_counts_against_a_limit_each_time_it_comes(compared, box, times):
    """It is never drawn, since an overflow would have the card laid out again, and hide a wrong count."""
    boxes = f"{{first_fit: [{{text: Fits}}, {{each: {times}, column: [{box}]}}]}}"
    assert codes(compared(front(boxes), [1])[0]) == ["limit"]


def test_a_part_may_be_too_deep_in_one_place_only(compared):
    chain = {f"p{number}": f"box: {{use: p{number + 1}}}" for number in range(70)} | {"p70": "box: {text: End}"}
    assert codes(compared(front("{use: p40}, {use: p0}"), [1], chain)[0]) == ["limit"]


def test_a_page_number_follows_its_target(compared):
    body = "{overflow: continue, grow: 1, column: [{text: A}, {text: B, new_page: true, target: end}]}"
    for laid in compared(front(f"{{text: 'See <page of=\"end\">'}}, {body}"), [1] * 3):
        assert (len(laid.leaves), codes(laid)) == (2, [])


def test_a_box_that_was_left_empty_on_a_further_leaf_has_its_content_on_a_first(compared):
    note = '{when: "{{ kit.piece.leaf == v }}", column: [{text: Note, overflow: continue}]}'
    compared(front(f"{note}, {{text: {LONG}, overflow: continue, grow: 1}}"), [2, 1])


def test_every_card_notes_the_piece_that_it_shows(compared):
    assert all(laid.shows for laid in compared(front('{when: "{{ v }}", piece: c/n2, width: 20}'), [1, 1, 0])[:2])


def test_a_region_leads_to_the_field_that_this_card_handed_on(compared):
    boxes = "{use: line, with: {words: Hint}}, {use: line, with: {words: '{{ v }}'}}"
    assert len(compared(front(boxes), ["Hint"], with_regions=True)[0].regions) == 2


def test_a_word_is_english_only_where_no_user_typed_it(compared):
    boxes = "{uppercase: true, column: [{use: line, with: {words: print}}, {use: line, with: {words: '{{ v }}'}}]}"
    compared(front(boxes), ["print"], settings="language: tr")


def test_a_part_may_be_given_its_rows(compared):
    assert not codes(compared(front("{use: board, rows: [A B, B A]}"), [1])[0])


def test_a_replaced_back_is_warned_of_though_another_box_had_its_words(compared):
    back = 'back: {padding: 5, column: [{use: line, with: {words: "{{ v }}"}}]}'
    boxes = f"{{use: line, with: {{words: Hint}}}}, {{text: {LONG}, overflow: back, grow: 1}}"
    assert codes(compared(front(boxes, back), ["Hint"])[0]) == ["back-replaced"]


def test_rows_that_are_given_to_a_part_with_no_cells_are_refused(compared):
    assert codes(compared(front("{use: line, rows: [A B]}"), [1])[0]) == ["bad-box"]
