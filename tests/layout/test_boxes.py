import pytest

from kitgen.model.face import flattened
from kitgen.model.lengths import POINT
from kitgen.model.piece import Deck
from tests.layout.drawing import fields, fills, lay_out, runs, words

B = "background: red"


@pytest.mark.parametrize(
    ("front", "expected"),
    [
        (
            f"{{padding: 10, gap: 5, column: [{{{B}, height: 10}}, {{{B}, grow: 1}}, {{{B}, grow: 3}}]}}",
            [(10, 10, 80, 10), (10, 25, 80, 15), (10, 45, 80, 45)],
        ),
        (
            f"{{gap: 10, row: [{{{B}, width: 20}}, {{{B}, grow: 1}}, {{{B}, width: 25%}}]}}",
            [(0, 0, 20, 100), (30, 0, 40, 100), (80, 0, 20, 100)],
        ),
        (
            f"{{align: center, justify: space-between, row: [{{{B}, size: 10}}, {{{B}, size: 20, align_self: end}}]}}",
            [(0, 45, 10, 10), (80, 80, 20, 20)],
        ),
        (f"{{justify: center, align: end, column: [{{{B}, size: 10, margin: 5}}]}}", [(85, 45, 10, 10)]),
        (
            f"{{stack: [{{{B}}}, {{{B}, size: 10, anchor: bottom-right, offset: [-2, -3]}}]}}",
            [(0, 0, 100, 100), (88, 87, 10, 10)],
        ),
        (f"{{view: [10, 5], stack: [{{{B}, size: 1, anchor: top}}]}}", [(45, 25, 10, 10)]),
        (
            f"{{per_row: 2, gap: 10, row: [{{{B}, each: 3}}]}}",
            [(0, 0, 45, 45), (55, 0, 45, 45), (0, 55, 45, 45)],
        ),
        (
            f"{{wrap: true, gap: 2, row: [{{{B}, each: 3, size: 40}}]}}",
            [(0, 0, 40, 40), (42, 0, 40, 40), (0, 42, 40, 40)],
        ),
        (
            f"{{columns: [10, 1fr], gap: 0, table: [{{each: 2, height: 5, row: [{{{B}}}, {{{B}}}]}}]}}",
            [(0, 0, 10, 5), (10, 0, 90, 5), (0, 5, 10, 5), (10, 5, 90, 5)],
        ),
        (f"{{border: 2 black, padding: 1, column: [{{{B}, grow: 1}}]}}", [(3, 3, 94, 94)]),
        (f"{{row: [{{rotate: 90, width: 20, column: [{{{B}, height: 5}}]}}]}}", [(15, 0, 5, 100)]),
        ("{padding: 10, stack: [{shape: M0 0H5V8Z}]}", [(10, 10, 5, 8)]),
        ("{column: [{shape: circle, width: 20}]}", [(0, 0, 20, 20)]),
    ],
)
def test_boxes_land_where_the_layout_says(tmp_path, front, expected):
    laid = lay_out(tmp_path, f"size: 100x100\nfront: {front}")
    assert laid.problems == ()
    assert fills(laid.leaves[0].front) == expected


def test_a_row_can_stand_on_one_baseline(tmp_path):
    laid = lay_out(tmp_path, "front: {padding: 5, align: baseline, row: [{text: a}, {text: b, font_size: 30}]}")
    small, large = (run.y for run, _ in runs(laid.leaves[0].front))
    assert small == pytest.approx(large)


SHRINKING = """
    front:
      padding: 4mm
      column:
        - {text: "{{ name }}", font_size: 14pt, min_font_size: 8pt}
        - {text: "{{ text }}", grow: 1, font_size: 12pt, min_font_size: 8pt, overflow: %s}
"""


def test_the_text_that_grows_shrinks_first(tmp_path):
    laid = lay_out(tmp_path, SHRINKING % "error", "name: Fox\ntext: " + "Draw a card. " * 45)
    sizes = [run.size / POINT for run, _ in runs(laid.leaves[0].front)]
    assert laid.problems == ()
    assert sizes[0] == pytest.approx(14)
    assert 8 <= sizes[1] < 12
    assert len(laid.shrunk) == 1


def test_overflow_is_an_error_at_the_content_with_the_excess(tmp_path):
    laid = lay_out(tmp_path, SHRINKING % "error", "name: Fox\ntext: " + "Draw a card. " * 120 + "END")
    (problem,) = laid.problems
    assert (problem.code, problem.line, problem.column) == ("overflow", 2, 7)
    assert problem.file.endswith("item.yaml")
    assert problem.message.startswith('card "Fox": text does not fit: it is ')
    assert "mm too tall" in problem.message
    assert problem.related[0][0].line == 5
    (outlined,) = laid.overflows
    assert outlined.rect.y == pytest.approx(4 + 8 * POINT * 1.2)  # the text below the title, not their column


def test_overflow_is_traced_through_parts_and_loops(tmp_path):
    laid = lay_out(
        tmp_path,
        "front: {padding: 4, column: [{each: '{{ rules }}', use: line, with: {said: '{{ item.text }}'}}]}",
        "rules:\n  - text: short\n  - text: " + "long " * 900,
        {"layouts/parts/line.yaml": "params: {said: ''}\nbox: {text: '{{ said }}'}"},
    )
    assert [(problem.code, problem.line) for problem in laid.problems] == [("overflow", 3)]


def test_text_continues_on_further_cards_and_loses_nothing(tmp_path):
    laid = lay_out(tmp_path, SHRINKING % "continue", "name: Fox\ntext: " + "Draw a card. " * 200 + "END")
    texts = [words(leaf.front) for leaf in laid.leaves]
    assert laid.problems == ()
    assert len(texts) > 1
    assert " ".join(text.removeprefix("Fox ") for text in texts) == "Draw a card. " * 200 + "END"


def test_a_page_flows_and_repeats_its_table_header_and_footer(tmp_path):
    laid = lay_out(
        tmp_path,
        """
        size: page
        front:
          column:
            - overflow: continue
              grow: 1
              header: 1
              table: [[Head], {each: 50, row: [{text: "{{ item }}"}]}]
            - text: "{{ kit.piece.leaf }}/{{ kit.piece.leaves }}"
        """,
    )
    pages = [words(leaf.front).split() for leaf in laid.leaves]
    assert (laid.page, laid.leaves[0].front.size, laid.problems) == (True, (200, 100), ())
    assert [(page[0], page[-1]) for page in pages] == [("Head", "1/3"), ("Head", "2/3"), ("Head", "3/3")]
    assert [word for page in pages for word in page[1:-1]] == [str(n) for n in range(1, 51)]


def test_a_heading_stays_with_what_follows(tmp_path):
    boxes = "[{text: A, height: 80}, {text: B, keep: with-next}, {text: C, height: 30}, {text: D, new_page: true}]"
    laid = lay_out(tmp_path, f"size: page\nfront: {{column: {boxes}}}")
    assert [words(leaf.front) for leaf in laid.leaves] == ["A", "B C", "D"]


@pytest.mark.parametrize(
    ("front", "severity", "code"),
    [
        ("{text: Edge}", "warning", "unsafe-text"),
        ("{text: Tiny, padding: 4, font_size: 5pt}", "warning", "small-text"),
        ("{view: [200, 200], stack: [{text: Scaled, padding: 30}]}", "warning", "small-text"),
        ("{stack: [{text: Gone, offset: [-5, 10]}]}", "error", "overflow"),
        ("{padding: 20, column: [{clip: true, stack: [{text: Cut, offset: [-2, 0]}]}]}", "error", "overflow"),
        ("{padding: 4, row: [{width: 40}, {width: 40}]}", "error", "overflow"),
        ("{padding: 4, max_lines: 1, text: " + "word " * 20 + "}", "error", "overflow"),
        ("{pips: 4, of: 3}", "error", "overflow"),
        ("{icon: flaem}", "error", "missing-icon"),
        ("{padding: 4, text: ':flaem:'}", "error", "missing-icon"),
        ("{image: fox.png}", "error", "missing-image"),
        ("{padding: 4, text: 狐}", "error", "missing-glyph"),
        ("{padding: 4, text: a, font: Papyrus}", "error", "missing-font"),
        ("{text: '{{ nmae }}'}", "error", "undefined-variable"),
    ],
)
def test_what_would_print_badly_is_reported_once(tmp_path, front, severity, code):
    laid = lay_out(tmp_path, f"front: {front}")
    assert [(problem.severity, problem.code, problem.piece) for problem in laid.problems] == [
        (severity, code, "cards/fox")
    ]
    assert laid.problems[0].line == 1


def test_only_what_touches_the_trim_is_carried_into_the_bleed(tmp_path):
    front = f"{{column: [{{{B}, height: 10}}, {{{B}, height: 10, margin: 5}}]}}"
    laid = lay_out(tmp_path, f"size: 100x100\nfront: {front}", bleed=3)
    assert fills(laid.leaves[0].front) == [(-3, -3, 106, 13), (5, 15, 90, 10)]


def test_a_shape_at_the_trim_is_mirrored_into_the_bleed(tmp_path):
    laid = lay_out(tmp_path, "size: 100x100\nfront: {shape: M0 20H10V30H0Z}", bleed=3)
    assert fills(laid.leaves[0].front) == [(-9.8, 20, 10, 10), (0, 20, 10, 10)]


def test_a_larger_size_enlarges_a_layout_drawn_for_a_smaller(tmp_path):
    layout = f"drawn_for: 50x50\nfront: {{column: [{{{B}, size: 10}}]}}"
    assert fills(lay_out(tmp_path, layout, deck=Deck("cards", size="100x150")).leaves[0].front) == [(0, 0, 20, 20)]


FORM = "front: {padding: 4, column: [{field: who, value: '{{ who }}'}, {pips: '{{ hp }}', of: 2, name: hp}]}"


@pytest.mark.parametrize(
    ("item", "fillable", "expected"),
    [
        ("{who: '', hp: ''}", False, [("who", "", False), ("hp_1", "", False), ("hp_2", "", False)]),
        ("{who: Łucja, hp: 1}", False, []),
        ("{who: Łucja, hp: 1}", True, [("who", "Łucja", False), ("hp_1", "", True), ("hp_2", "", False)]),
    ],
)
def test_fields_are_a_form_when_blank_or_asked_for(tmp_path, item, fillable, expected):
    face = lay_out(tmp_path, FORM, item, fillable=fillable).leaves[0].front
    assert [(field.name, field.value, field.checked) for field in fields(face)] == expected


@pytest.mark.parametrize(
    ("view", "dash", "is_dashed"), [(1, 0.02, True), (40, 1, True), (40, 0.02, False), (4000, 1, False)]
)
def test_dashes_are_judged_by_their_length_on_paper(tmp_path, view, dash, is_dashed):
    line = f"shape: M0 0 H{view}, view: [{view}, {view}], size: 40, stroke: red, dash: {dash} {dash}"
    face = lay_out(tmp_path, f"front: {{column: [{{{line}}}]}}").leaves[0].front
    [stroke] = [op.stroke for op, _ in flattened(face.ops) if getattr(op, "stroke", None)]
    assert stroke.dash == ((dash, dash) if is_dashed else ())
