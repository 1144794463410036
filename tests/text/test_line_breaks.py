"""Where lines break: Unicode's rules, hyphens, justified lines, and what a language changes."""

import random
import subprocess
import sys

import pytest
from uniseg.linebreak import line_break_breakables

from kitgen.model.glyphs import GlyphRun
from kitgen.text.capitals import capitals
from kitgen.text.line_breaks import break_places, breaks_only_at_spaces
from tests.text.setting import block, characters, drawn, lines, pdf_of, pdfium_text

SHIP = "Donaudampfschifffahrtsgesellschaft"
PROSE = "Whenever another creature enters the battlefield, its controller sacrifices an artificial enchantment. " * 2
PLAIN_PARTS = ["ab", "Éz", "12", "7", " ", " ", " ", " ", *"()\"'“”‘’.,:;!?…%+-−$/–&*·"]
ALL_PARTS = [*PLAIN_PARTS, *"—«»[]{}€\xa0\xad\u200b\u2060\u200d\u0301‐日本ゃー。「」（🔥🏽🇩🇪|", "אב", "كت", "กา", "कि"]


def by_the_library(text):
    """Less the breaks after a hyphen, slash or dash that kitgen leaves out, which have a test of their own."""
    return [place for place, may in enumerate(line_break_breakables(text)) if may and not is_kept_whole(text, place)]


def is_kept_whole(text, place):
    def letters(characters):
        return ["a" if each in "abÉzكتกาक&*·" else each for each in characters] + [""] * 2

    if text[place - 1] == "–":
        return text[place] in "127"
    before, after = letters(reversed(text[: place - 1])), letters(text[place:])
    if text[:place].split(" ")[-1] == "--":
        return after[0] == "a"
    is_one_letter = not {before[1], after[1]} <= {"a", "\u0301", "\u093f"}
    return text[place - 1] in "-‐/" and before[0] == after[0] == "a" and is_one_letter


def random_texts(parts, count):
    chance = random.Random(14)
    return ["".join(chance.choices(parts, k=chance.randint(1, 8))) for _ in range(count)]


def test_breaks_are_those_of_the_library():
    for text in random_texts(ALL_PARTS, 2000) + random_texts(PLAIN_PARTS, 1000):
        assert break_places(text) == by_the_library(text), ascii(text)


def test_text_that_passes_for_plain_breaks_after_its_spaces_and_nowhere_else():
    plain = [text for text in random_texts(PLAIN_PARTS, 12000) if breaks_only_at_spaces(text)]
    assert len(plain) > 500
    for text in plain:
        after_spaces = [place for place in range(1, len(text)) if text[place - 1] == " " != text[place]]
        assert by_the_library(text) == after_spaces, ascii(text)


@pytest.mark.parametrize("text", ["e-mail", "w/o", "2–4", "--changed", "한국어", "(\ufffc\ufffc)", "+1/+1", "👩‍👩‍👧"])
def test_these_stay_whole(text):
    assert break_places(text) == []


def test_a_long_row_of_signs_breaks_as_a_short_one_does():
    assert break_places("🔥! " * 100) == list(range(3, 300, 3))


def test_plain_english_needs_neither_library():
    text = "Draw 2 well-known cards (or “pass”), and/or don't: +1 :flame:."
    script = (
        f"import sys, tests.text.setting as s; s.drawn({text!a}, 30); print({{'uniseg', 'pyphen'}} & {{*sys.modules}})"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.strip() == "set()"


def test_no_french_line_starts_or_ends_with_a_loose_sign():
    for width in range(16, 50):
        for line in lines(drawn("Une **carte** ? Dites : « oui » ; piochez une carte ! Fin", width)):
            assert line[0] not in "?:;!»" and not line.endswith("«"), width


def test_a_word_wider_than_its_box_is_hyphenated_and_no_other():
    found = lines(drawn(f"Die wunderbare {SHIP} verschwindet gelegentlich", 30, language="de"))
    assert found == ["Die wunderbare Do-", "naudampfschifffahrts-", "gesellschaft", "verschwindet", "gelegentlich"]


@pytest.mark.parametrize(
    "word", ["organization@example.org", "x" * 40, "https://internationalization", "abandoned4ever"]
)
def test_addresses_and_codes_get_no_hyphen(word):
    cut = block(word, 14)
    assert "".join(lines(cut.draw(0, 0, 14))) == word and cut.cut_word


@pytest.mark.parametrize("text", ["aaaaaa\xadbbbbbb", "**aaaaaa**\xadbbbbbb", "**aaaaaa**\xad**bbbbbb**"])
def test_a_soft_hyphen_shows_only_at_a_break(text):
    assert lines(drawn(text, 14, hyphenate=True)) == ["aaaaaa-", "bbbbbb"]
    assert lines(drawn(text)) == ["aaaaaabbbbbb"]


@pytest.mark.parametrize("style", [{}, {"letter_spacing": 0.2}, {"align": "justify"}])
def test_hyphenated_text_loses_nothing_and_keeps_to_its_box(style):
    text = PROSE.replace("another", "an**other**").replace("its", "its official")
    for width in range(12, 60, 4):
        hyphenated = block(text, width, hyphenate=True, **style)
        found = "\n".join(lines(hyphenated.draw(0, 0, width)))
        assert found.replace("-\n", "").split() == text.replace("*", "").split()
        assert hyphenated.width <= width + 0.01 and not hyphenated.cut_word
    assert block(text, 20, hyphenate=True, **style).is_hyphenated


def test_a_pdf_reader_knows_that_a_hyphenated_word_goes_on():
    ops = drawn(SHIP, 30, language="de")
    assert len(lines(ops)) == 2
    assert pdfium_text(pdf_of(ops)).split("\x02") == [line.rstrip("-") for line in lines(ops)]  # its mark for that


@pytest.mark.parametrize("text", [PROSE, "- " + PROSE.replace("creature", "**creature**")])
def test_justified_lines_end_at_the_edge_but_for_the_last(text):
    ends = {}
    for character in characters(pdf_of(drawn(text, 50, align="justify"))):
        ends[round(character["matrix"][5])] = character["x1"] * 25.4 / 72
    *full, last = ends.values()
    assert len(full) > 3 and full == pytest.approx([60] * len(full), abs=0.1) and last < 59.9
    assert lines(drawn(text, 50, align="justify")) == lines(drawn(text, 50))


def test_a_justified_hebrew_paragraph_ends_at_the_right():
    *full, last = drawn("שלום עולם " * 9, 40, align="justify", font="DejaVu Sans")
    assert [(run.x, sum(word.width for word in run.words) * run.size) for run in full] == [
        pytest.approx((10, 40))
    ] * len(full)
    assert last.x > 10 and last.x + last.width == pytest.approx(50)


def glyph_ids(text, **style):
    runs = sorted((op for op in drawn(text, **style) if isinstance(op, GlyphRun)), key=lambda run: run.x)
    return [glyph.id for run in runs for word in run.words for glyph in word.glyphs]


def test_arabic_is_joined_across_a_change_of_style():
    assert glyph_ids("**ال**كتاب", bold=True) == glyph_ids("الكتاب", bold=True)
    assert glyph_ids("**ال** كتاب", bold=True)[-2:] == glyph_ids("ال", bold=True)


def test_the_language_chooses_letter_forms():
    assert glyph_ids("бгдпт", italic=True, language="sr") != glyph_ids("бгдпт", italic=True, language="ru")


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("iki ışık", "tr", "İKİ IŞIK"),
        ("iki", "", "IKI"),
        ("Κάρτα ή τσάι, Μαΐου άυλος είναι", "el-gr", "ΚΑΡΤΑ Ή ΤΣΑΪ, ΜΑΪΟΥ ΑΫΛΟΣ ΕΙΝΑΙ"),
        ("café straße", "el", "CAFÉ STRASSE"),
    ],
)
def test_capitals(text, language, expected):
    assert capitals(text, language) == expected


def test_capitals_leave_tags_and_icons_alone():
    assert lines(drawn("<i>iki</i> :wind:", uppercase=True, language="tr")) == ["İKİ "]
