import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from kitgen.model.lengths import POINT
from kitgen.model.problems import KitError
from kitgen.text.characters import is_invisible
from kitgen.text.direction import has_right_to_left
from kitgen.text.markup import plain
from tests.text.setting import characters, drawn, pdf_of, pdfium_text, plumber_text

TEXTS = [
    "R&D: if HP <B and cost > 2 {{ name #7 }} (10:30:00) \\",
    "Żółw řeka, Дмитрий, Ελλάδα, Việt",
    "The office staff find fjords difficult",
    "A 😀 and 𝔸 and ♞ and ❤️",
    "µ and μ, Δ and ∆, - and ‐",
    "x̣́ and q̃",
]
STYLES = [{}, {"bold": True}, {"italic": True}, {"font": "display", "italic": True}, {"letter_spacing": 1.5}]


@pytest.mark.parametrize("style", STYLES, ids=str)
@pytest.mark.parametrize("text", TEXTS)
def test_text_extracts_as_typed(text, style):
    pdf = pdf_of(drawn(text, **style))
    assert "".join(character["text"] for character in characters(pdf)) == text
    assert pdfium_text(pdf) == text


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler's pdftotext is not on PATH")
@pytest.mark.parametrize("style", STYLES, ids=str)
def test_poppler_extracts_it_too(style):
    text = "\n".join(TEXTS[:5])
    found = subprocess.run(["pdftotext", "-", "-"], input=pdf_of(drawn(text, **style)), capture_output=True, check=True)
    assert (found.stdout.decode().split(), found.stderr) == (text.split(), b"")


def test_a_spaced_label_is_still_words():
    assert plumber_text(pdf_of(drawn("TABLE MAXIMUM", font="display", letter_spacing=2))) == "TABLE MAXIMUM"


def test_sizes_and_places_are_true():
    ops = drawn("AVATAR To. " * 6 + "**W**", size=11 * POINT)
    found = characters(pdf_of(ops))
    assert {round(character["size"], 3) for character in found} == {11}
    assert found[0]["x0"] * POINT == approx(10, abs=0.01)
    assert found[-2]["x1"] * POINT == approx(ops[-1].x, abs=0.01)
    assert 100 - found[0]["matrix"][5] * POINT == approx(ops[0].y, abs=0.01)


_PRINTABLE = st.characters(max_codepoint=0x4FF) | st.sampled_from("*<>:-/ \n\xad\u200dאבגلاب😀★")


@given(st.text(_PRINTABLE, max_size=60) | st.text(max_size=5), st.floats(5, 100))
def test_any_text_reaches_the_pdf_or_is_refused(text, width):
    try:
        ops = drawn(text, width, line_height=0.4)
    except KitError as failure:
        assert {problem.code for problem in failure.problems} <= {"missing-glyph", "missing-icon"}
        return
    found = "".join(character["text"] for character in characters(pdf_of(ops)))
    assert sorted(visible(found)) == sorted(visible(plain(text)))
    if not has_right_to_left(text):
        assert visible(found) == visible(plain(text))


def visible(text):
    """Without what breaking lines and making lists may add or take away."""
    return [each for each in text if not (each.isspace() or is_invisible(each) or each in "-•")]
