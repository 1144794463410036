import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.engine import Setup

TEXT = '{text: "{{ text }}", font_size: 10pt, min_font_size: 6pt, line_height: 1.2, grow: 1}'
LINE = 12 * 25.4 / 72


def measured(write, front, texts, top=""):
    """Each card's fullness, and whether its text had to shrink."""
    rows = "".join(f'Card {number},"{text}"\n' for number, text in enumerate(texts))
    files = {
        "kit.yaml": "format: 1\ntitle: T\ndecks: {cards: {data: cards.csv, layout: card}}",
        "cards.csv": "name,text\n" + rows,
        "layouts/card.yaml": f"size: 60x80mm\nsafe: 0\n{top}\nfront: {front}",
    }
    kit = kitgen.load_kit(write(files))
    engine, setup = engine_for(kit), Setup.of(kit.print_options)
    return [
        (engine.fullness(piece, None, setup), bool(engine.lay_out(piece, None, setup).shrunk)) for piece in kit.pieces
    ]


FRONTS = {
    "column": ("{padding: 4, gap: 2, column: [{height: 30}, TEXT]}", 40, 80),
    "share": ("{stack: [{shape: circle}, {column: [{height: 50%}, TEXT]}]}", 40, 80),
    "gives way": ("{column: [{height: 70, min_height: 40, give_way: true}, TEXT]}", 40, 80),
    "own box": (
        "{stack: [{text: Title, height: 4, anchor: top}, {anchor: bottom, height: 40, column: [TEXT]}]}",
        0,
        40,
    ),
    "row": ("{column: [{height: 40}, {grow: 1, row: [{width: 9}, TEXT]}]}", 40, 80),
}


@pytest.mark.parametrize("name", FRONTS)
def test_it_is_the_height_needed_and_passes_1_just_as_text_shrinks(write, name):
    front, taken, room = FRONTS[name]
    counts = (2, 9, 10)
    cards = measured(write, front.replace("TEXT", TEXT), ["\n".join("a" * count) for count in counts])
    assert [fullness for fullness, _ in cards] == pytest.approx([(taken + count * LINE) / room for count in counts])
    assert [shrunk for _, shrunk in cards] == [False, False, True]


def test_wide_letters_fill_more_than_more_narrow_ones(write):
    (wide, _), (narrow, _) = measured(write, f"{{column: [{TEXT}]}}", ["WWW " * 20, "iii " * 30])
    assert wide > narrow


def test_a_title_that_fills_its_box_does_not_make_a_card_full(write):
    front = f"{{column: [{{text: Title, height: 4}}, {TEXT}]}}"
    assert measured(write, front, ["a"])[0][0] == pytest.approx((4 + LINE) / 80)


def test_a_long_title_in_its_own_box_does_not_hide_the_text(write):
    front = f"{{column: [{{text: 'A<br>title', height: 8}}, {TEXT}]}}"
    assert measured(write, front, ["first paragraph\nsecond paragraph"])[0][0] == pytest.approx((8 + 2 * LINE) / 80)


def test_an_enlarged_layout_is_measured_as_drawn(write):
    cards = measured(write, f"{{column: [{TEXT}]}}", ["a\nb"], top="drawn_for: 30x40mm")
    assert cards[0][0] == pytest.approx(2 * LINE / 40)


def test_a_card_with_a_mistake_is_not_measured(write):
    assert measured(write, '{text: "{{ txet }}"}', ["a"])[0][0] is None
