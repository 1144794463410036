import random

import pytest
from pytest import approx

from kitgen.model.face import Group
from kitgen.model.glyphs import GlyphRun
from tests.text.setting import block, lines, pdf_of, pdfium_text
from tests.text.tiny_fonts import tiny_font


def cut(text, room_for, line_count=1, **options):
    """The operations of a text that is cut short in a box just wide enough for `room_for`."""
    width = block(room_for, **options).width + 0.05
    return block(text, width, **options).cut_short(width, line_count).draw(10, 10, width)


@pytest.mark.parametrize(
    ("text", "room_for", "line_count", "shown"),
    [
        ("Draw two cards and pass", "Draw two cards…", 1, ["Draw two cards…"]),
        ("Draw two cards and pass", "Draw two cards", 1, ["Draw two…"]),
        ("Draw two cards and pass", "Draw two cards", 0, ["Draw two…"]),
        ("Draw two, then pass", "Draw two…", 1, ["Draw two…"]),
        ("Draw two — then pass", "Draw two — …", 1, ["Draw two…"]),
        ("Draw two cards and pass the deck on", "Draw two cards", 2, ["Draw two cards", "and pass the…"]),
        ("Draw.\nPass.", "Draw two cards", 1, ["Draw…"]),
        ("A well-known face", "A well-kno…", 1, ["A…"]),
        ("A snow\xadplough", "A snow-p…", 1, ["A…"]),
        ("Unbelievable", "Unbel…", 1, ["Unbel…"]),
        ("Unbe\xadlievable", "Unbe…", 1, ["Unbe…"]),
        ("x\u0301x\u0301x\u0301x\u0301x\u0301x\u0301", "xx…", 1, ["x\u0301x\u0301…"]),
        ("- Draw two cards", "- Draw two…", 1, ["• Draw two…"]),
        ("- Draw two cards and pass it on", "- cards and… i", 2, ["• Draw two", "cards and…"]),
        ("- Draw two cards", "…", 1, ["…"]),
        ("Draw two cards", "i", 3, ["…"]),
        ("אבג דה, וזח טיכ", "אבג דה…", 1, ["…הד גבא"]),
        ("אבג big Ben דהוזח", "אבג big…", 1, ["…big גבא"]),
    ],
)
def test_the_last_line_ends_in_an_ellipsis(text, room_for, line_count, shown):
    assert lines(cut(text, room_for, line_count)) == shown


def test_unspaced_script_is_cut_between_characters(tmp_path):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/han.ttf").write_bytes(tiny_font("山川、"))
    assert lines(cut("山川山、川山川", "山川山、…", root=tmp_path)) == ["山川山…"]


def test_a_block_that_fits_is_left_alone():
    whole = block("Draw two cards and pass.", 20)
    assert whole.cut_short(20, whole.line_count) is whole


def test_every_line_that_is_too_wide_is_cut():
    width = block("Draw two…").width + 0.5
    assert lines(block("Draw two cards\nPass").cut_short(width, 2).draw(0, 0, width)) == ["Draw two…", "Pass"]


def test_emphasis_and_icons_stay():
    ops = cut("**Pay** :coins: *now* or never", "**Pay** :coins: *now*…")
    whole = block("**Pay** :coins: *now*…").draw(10, 10, 180)
    assert [type(op) for op in ops].count(Group) == 1
    runs, expected = ([op for op in each if isinstance(op, GlyphRun)] for each in (ops, whole))
    assert [run.font for run in runs] == [run.font for run in expected]
    assert [run.x for run in runs] == approx([run.x for run in expected])


def test_the_text_extracts_as_shown():
    assert pdfium_text(pdf_of(cut("Draw **two** cards, then pass", "Draw **two** cards…"))) == "Draw two cards…"


def test_lines_within_a_height():
    three = block("a\nb\n\nc", size=5, line_height=2)
    assert [three.lines_within(height) for height in (9, 10, 20, 34, 35, 99)] == [0, 1, 2, 2, 3, 3]


def test_no_line_is_wider_than_its_box():
    chance = random.Random(1)
    words = ["a", "Draw", "two,", "**bold**", ":coins:", "well-known", "Unbelievably", "אבג", "\n", "\n- ", "—"]
    for _ in range(300):
        text = "Go " + " ".join(chance.choices(words, k=12))
        width, line_count = chance.uniform(4, 40), chance.randint(1, 3)
        whole = block(text, width, letter_spacing=chance.choice([0, 0.2]))
        short = whole.cut_short(width, line_count)
        runs = [op for op in short.draw(0, 0, width) if isinstance(op, GlyphRun)]
        assert short.line_count == min(line_count, whole.line_count)
        assert short.width <= width + 0.011
        for run in runs:
            glyphs_width = sum(word.width for word in run.words) - run.words[-1].tracking
            assert run.x + glyphs_width * run.size <= width + 0.011
        assert short is whole or "…" in "".join(lines(runs))
