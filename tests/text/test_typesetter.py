import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from kitgen.model.cache import Cache
from kitgen.model.colors import Color
from kitgen.model.face import Group, Path, flattened
from kitgen.model.problems import KitError
from kitgen.text.style import TextStyle
from tests.text.setting import block, drawn, lines, pdf_of, picture, typesetter


def width(text, **style):
    return block(text, **style).width


def ink(ops):
    """Left, top, right and bottom of what prints, in millimetres."""
    return [edge / 10 for edge in picture(pdf_of(ops), 10).convert("L").point(lambda grey: grey < 128).getbbox()]


def test_lines_are_filled_and_keep_no_space_at_their_ends():
    assert lines(drawn("one **two**  three four", width("one **two**"))) == ["one two", "three", "four"]


def test_measures():
    text = typesetter().shape("a longest **bit**\nend", TextStyle(size=4, line_height=1.5))
    assert text.min_width == approx(width("longest", size=4))
    glued = typesetter().shape("longest **two**halves *a*. b", TextStyle())
    assert glued.min_width == approx(width("**two**halves"))
    assert text.max_width == approx(width("a longest **bit**", size=4))
    assert (text.wrap(text.max_width).line_count, text.wrap(text.max_width).height) == (2, 12)
    assert lines(text.wrap(text.min_width).draw(0, 0, 50)) == ["a", "longest", "bit", "end"]


@pytest.mark.parametrize("text", ["", " \n ", "<b></b>", "\u200b"])
def test_empty_text_takes_no_room(text):
    assert (block(text).height, block(text).width, drawn(text)) == (0, 0, [])


@pytest.mark.parametrize("font", ["body", "display"])
def test_capitals_sit_in_the_middle_of_their_line(font):
    _, top, _, bottom = ink(drawn("HEH", font=font, size=10, line_height=2))
    assert (top + bottom) / 2 == approx(20, abs=0.15)
    extent = block("HEH", font=font, size=10, line_height=2).ink(10, 10, 180)
    assert (extent.y, extent.bottom) == approx((top, bottom), abs=0.15)


def test_kerning_and_ligatures():
    assert width("AV") < width("A") + width("V") - 0.02
    assert [glyph.text for glyph in drawn("fi", font="display")[0].words[0].glyphs] == ["fi"]
    assert [glyph.text for glyph in drawn("fi", font="display", letter_spacing=1)[0].words[0].glyphs] == ["f", "i"]


def test_spaced_letters_are_centred_without_the_last_space():
    left, _, right, _ = ink(drawn("HH HH", size=8, letter_spacing=3, align="center"))
    assert (left + right) / 2 == approx(100, abs=0.15)
    assert width("HH HH", letter_spacing=3) == approx(width("HH HH") + 12, abs=0.001)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("well-known", ["well-", "known"]),
        ("either/other", ["either/", "other"]),
        ("**well**-known", ["well-", "known"]),
        ("**either**/**other**", ["either/", "other"]),
        ("wait—what", ["wait—", "what"]),
        ("Wasser\xadwerk", ["Wasser-", "werk"]),
        ("Wasser\u200bwerk", ["Wasser", "werk"]),
        ("take 10\xa0kg", ["take", "10\xa0kg"]),
        ("take -10/20", ["take", "-10/20"]),
        ("take **this**.", ["take", "this."]),
    ],
)
def test_where_a_line_breaks(text, expected):
    assert lines(drawn(text, width(text) - 0.1)) == expected


def test_a_word_wider_than_its_box_is_broken_inside_it():
    word = "Donaudampfschif4" * 4  # a code, which is not hyphenated
    ops = drawn(f"A {word} end", 30)
    assert lines(ops)[0] == "A"
    assert "".join(lines(ops)[1:]).replace(" ", "") == f"{word}end"
    assert 38 < ink(ops)[2] <= 40


def test_a_box_narrower_than_a_letter_gets_one_a_line():
    assert lines(drawn("ab q\u0303", 0)) == ["a", "b", "q\u0303"]


def test_list_items_hang():
    bullet, first, second = drawn("- one two", width("- one two") - 0.1)
    assert lines([bullet, first, second]) == ["• one", "two"]
    assert bullet.x == 10
    assert first.x == second.x == approx(bullet.x + bullet.width)


def test_a_blank_line_is_half_a_line():
    assert block("a\n\n\nb", size=4, line_height=1).height == 10


def test_split_keeps_whole_lines_and_drops_the_gap():
    whole = block("a\nb\n\nc\nd", size=4, line_height=1)
    head, rest = whole.split(12)
    assert (lines(head.draw(0, 0, 50)), lines(rest.draw(0, 0, 50)), rest.height) == (["a", "b"], ["c", "d"], 8)
    assert whole.split(18) == (whole, None)
    assert whole.split(3) == (None, whole)


def test_icons_are_centred_on_one_baseline_in_the_text_colour():
    red = Color(200, 0, 0)
    (alone,) = drawn(":flame:", size=10, align="center", color=red)
    figure, beside = drawn("2 :flame:", size=10, align="center", color=red)
    assert isinstance(alone, Group)
    assert alone.matrix.f == beside.matrix.f
    left, _, right, bottom = ink([alone])
    assert (left + right) / 2 == approx(100, abs=0.3)
    assert bottom == approx(figure.y, abs=1.5)
    assert (figure.x + beside.matrix.e + 10) / 2 == approx(100)
    assert {op.stroke.color for op, _ in flattened([alone]) if isinstance(op, Path)} == {red}


def test_all_of_a_texts_mistakes_are_named():
    with pytest.raises(KitError) as raised:
        block("火 :flam: and \x1b[31m 水")
    icon, control, missing = raised.value.problems
    assert (icon.code, control.code, missing.code) == ("missing-icon", "missing-glyph", "missing-glyph")
    assert "U+001B" in control.message and control.message.isprintable()
    assert missing.message == 'no font has the character "火" (U+706B), "水" (U+6C34)'
    assert "fonts/" in missing.hint and "--fallback-font" in missing.hint


_PARTS = [
    "a",
    "Word",
    "extraordinarily",
    "well-known",
    " ",
    " ",
    "**",
    "\n",
    "\n- ",
    ":zap: ",
    "שלום",
    "12",
    "★",
    "(",
    ")",
]


@given(
    st.lists(st.sampled_from(_PARTS), max_size=40).map("".join),
    st.floats(8, 60),
    st.sampled_from(["start", "center", "right"]),
)
def test_wrapping_stays_in_the_box_and_loses_nothing(text, box, align):
    text = text.replace(":zap:", " :zap:")
    ops = drawn(text, box, align=align)
    for run in (op for op in ops if not isinstance(op, Group)):
        assert run.x >= 9.99 and run.x + run.width <= 10.01 + box
        assert run.width == approx(sum(word.width for word in run.words) * run.size)
    added = "-" * sum(line.is_hyphenated for line in block(text, box)._lines)
    unwrapped = "".join(lines(drawn(text, 9999))) + added
    assert sorted("".join(lines(ops)).replace(" ", "")) == sorted(unwrapped.replace(" ", ""))


def test_text_is_drawn_alike_with_no_cache(monkeypatch):
    def glyphs_and_places():
        typesetter.cache_clear()
        ops = drawn("- *Draw* *two* **well-known** snow\xadploughs, אבג **★** and <b>pass</b>", 20, font="display")
        return [(run.font.name, run.font.slanted, run.x, run.y, [word.glyphs for word in run.words]) for run in ops]

    with_caches = glyphs_and_places()
    monkeypatch.setattr(Cache, "keep", lambda cache, key, result: None)
    assert glyphs_and_places() == with_caches
