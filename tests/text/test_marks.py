import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitgen.model.colors import BLACK, Color
from kitgen.model.face import Path, flattened
from kitgen.model.glyphs import GlyphRun
from kitgen.model.symbols import Symbol
from kitgen.text.codes import Codes
from kitgen.text.markup import parse, plain, raw
from tests.text.setting import block, drawn, pdf_of, pdfium_text

RED = Color(255, 0, 0)
SYMBOLS = {
    "{W}": Symbol("droplet"),
    "{W}{W}": Symbol("waves"),
    "%n": Symbol(text="\n"),
    "VP": Symbol(text="**points**"),
    "b": Symbol(text="{W}"),
    ":fire:": Symbol(text=":flame:"),
}


def colored_texts(ops):
    runs = [op for op in ops if isinstance(op, GlyphRun)]
    return [("".join(glyph.text for word in run.words for glyph in word.glyphs), run.color) for run in runs]


def test_em_and_strong_are_italic_and_bold():
    assert parse("<em>a</em> <STRONG>b</STRONG>") == parse("<i>a</i> <b>b</b>")


@pytest.mark.parametrize("color", ['"red"', "'#f00'", "red", "“red”"])
def test_a_span_colors_its_words(color):
    ops = drawn(f'a <span color={color}>b <span color="black">c</span> d</span> e')
    assert colored_texts(ops) == [("a ", BLACK), ("b ", RED), ("c", BLACK), (" d", RED), (" e", BLACK)]
    assert pdfium_text(pdf_of(ops)) == "a b c d e"


@pytest.mark.parametrize(("tag", "is_below"), [("u", True), ("s", False)])
def test_a_rule_runs_along_its_words_on_each_line(tag, is_below):
    width = block("one two").width + 1
    first, rule, second, second_rule, _ = drawn(f"<{tag}>one two six</{tag}> a", width)
    for run, path in (first, rule), (second, second_rule):
        x, y, length, _ = path.outline.bounds
        assert (x, length) == pytest.approx((run.x, run.width))
        assert (y > run.y) == is_below and abs(y - run.y) < run.size / 3
    assert first.width == pytest.approx(block("one two").width)


def test_an_icon_takes_its_spans_color():
    ops = drawn('<span color="red">:flame:</span>')
    assert {op.stroke.color for op, _ in flattened(ops) if isinstance(op, Path)} == {RED}


@pytest.mark.parametrize("text", ["<u>open", "<span>a</span>", '<span color="red">a', "<raw>open", "a\\nb \\*"])
def test_a_tag_with_no_partner_and_a_backslash_print_as_typed(text):
    assert plain(text) == text


def test_raw_switches_markup_off_and_keeps_the_emphasis_around_it():
    [paragraph] = parse("*<raw>- **a** :b: <br></raw>*")
    [fragment] = paragraph.fragments
    assert (fragment.text, fragment.italic, paragraph.bullet) == ("- **a** :b: <br>", True, False)


@given(st.lists(st.sampled_from(["<raw>", "</raw>", "</RAW>", "<", "*", "<b>", "</b>", ":a:", "{W}", "%n", "-", "x"])))
def test_any_text_can_be_made_to_print_as_typed(parts):
    text = "".join(parts)
    assert plain(Codes(SYMBOLS).replaced(raw(text))) == text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2{W}x {w}", "2[droplet]x {w}"),
        ("{W}{W}{W}", "[waves][droplet]"),
        ("{W}:Add{W}", "[droplet]:Add[droplet]"),
        ("one%ntwo", "one|two"),
        ("2VP, MVP, VPs", "2points, MVP, VPs"),
        ("<b>b</b>", "{W}"),
        ("2:fire:s :flame:", "2[flame]s [flame]"),
        ("**{W}** <raw>{W}</raw>", "[droplet] {W}"),
    ],
)
def test_codes(text, expected):
    paragraphs = parse(Codes(SYMBOLS).replaced(text))
    lines = ["".join(f"[{each.text}]" if each.icon else each.text for each in line.fragments) for line in paragraphs]
    assert "|".join(lines) == expected
