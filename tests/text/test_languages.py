import unicodedata

import pytest
from pytest import approx

from tests.text.setting import block, drawn, lines, pdf_of, pdfium_text, plumber_text
from tests.text.tiny_fonts import tiny_font


@pytest.mark.parametrize(
    ("typed", "from_the_left"),
    [
        ("אבג דה", "הד גבא"),
        ("אבג 123 דה.", ".הד 123 גבא"),
        ("אבג big Ben דה", "הד big Ben גבא"),
        ("Say אבג דה now", "Say הד גבא now"),
        ("אבג **דה** 10:30", "10:30 הד גבא"),
        ("אבג 25%", "25% גבא"),
        ("אבג (Ben) דה", "הד )Ben( גבא"),
        ("אבג Ben (big)", "Ben (big) גבא"),
        ("Ben אב (גד) 1", "Ben 1 )דג( בא"),
        ("خذ 25 ورقة", "ةقرو 25 ذخ"),
        ("\u200f2 Ben", "Ben 2"),
        ("- אבג", "גבא •"),
    ],
)
def test_mixed_directions(typed, from_the_left):
    assert lines(drawn(typed)) == [from_the_left]


def test_right_to_left_paragraphs_start_at_the_right_and_wrap_in_reading_order():
    ops = drawn("אבג דהו זחט\nLatin", box := block("אבג דהו").width + 1)
    assert lines(ops) == ["והד גבא", "טחז", "Latin"]
    assert [op.x + op.width for op in ops[:-1]] == approx([10 + box] * 2)
    assert ops[-1].x == 10
    assert drawn("אבג", align="left")[0].x == 10


def glyphs(text, **style):
    return [glyph for run in drawn(text, **style) for word in run.words for glyph in word.glyphs]


def test_brackets_are_mirrored():
    assert glyphs("(אב)")[0].id == glyphs("(")[0].id


def test_arabic_letters_join_even_when_letter_spaced():
    assert len({glyph.id for glyph in glyphs("ببب ب") if glyph.text == "ب"}) == 4
    assert glyphs("ببب", letter_spacing=1) == glyphs("ببب")


@pytest.mark.parametrize(
    "text", ["שלום עולם", "שָׁלוֹם", "هذا نص طويل", "قال بِسْمِ لا", "السلام عليكم 25 لاعب Kitgen مرحبا"]
)
def test_right_to_left_text_extracts_as_typed(text):
    assert unicodedata.normalize("NFC", pdfium_text(pdf_of(drawn(text)))) == text


def test_a_long_right_to_left_word_is_cut_in_reading_order():
    word = "אבגדהוזחטיכלמנסעפצקרשת"
    cut = lines(drawn(word, 15))
    assert len(cut) > 1
    assert "".join(line[::-1] for line in cut) == word


@pytest.fixture
def east(write):
    """A kit whose font has square characters, so that a box 4 mm wide holds four at a size of 1 mm."""
    return write({"fonts/east.ttf": tiny_font("あいうえおっー日本語。、「」한국어문장𠮷")})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("あいうえお日本語", ["あいうえ", "お日本語"]),
        ("あいうえ。お", ["あいう", "え。お"]),
        ("あいう「えお」", ["あいう", "「えお」"]),
        ("あいうえっおー", ["あいう", "えっおー"]),
        ("あいう**え**お", ["あいうえ", "お"]),
        ("あいうcards", ["あいう", "cards"]),
        ("𠮷𠮷𠮷𠮷𠮷", ["𠮷𠮷𠮷𠮷", "𠮷"]),
        ("문장 한국어", ["문장", "한국어"]),
    ],
)
def test_chinese_japanese_and_korean_breaks(east, text, expected):
    assert lines(drawn(text, 4, east, size=1)) == expected


def test_two_hundred_japanese_characters_stay_in_the_box(east):
    ops = drawn("日本語あい" * 40, 50, east, size=5)
    assert lines(ops) == ["日本語あい" * 2] * 20
    assert plumber_text(pdf_of(ops[:2])) == "\n".join(["日本語あい" * 2] * 2)
