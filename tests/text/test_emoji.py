import io

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph as SbixGlyph
from fontTools.ttLib.tables.sbixStrike import Strike
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from kitgen.model.colors import Color
from kitgen.model.face import Face
from kitgen.model.glyphs import GlyphRun
from kitgen.model.problems import KitError
from kitgen.sources.files import KitFiles
from kitgen.text.fonts import Fonts
from kitgen.text.style import TextStyle
from kitgen.text.typesetter import Typesetter
from kitgen.writers.low_ink import low_ink
from tests.text.setting import NO_KIT, SIZE, THEME, drawn, pdf_of, pdfium_text, picture, plumber_text
from tests.text.tiny_fonts import tiny_font
from tests.writers.rendering import near

SEQUENCES = ["💰", "❤️", "👩‍🚀", "👍🏽", "🇩🇪", "1️⃣", "*️⃣", "🏳️‍🌈", "👨‍👩‍👧‍👦"]
SEQUENCES.append("🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f")
RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
FIRE = "u1F525"
SOLID_RED = {"Format": 2, "PaletteIndex": 0, "Alpha": 1}
RED_TO_BLUE = {"ColorStop": [{"StopOffset": 0, "PaletteIndex": 0}, {"StopOffset": 1, "PaletteIndex": 1}]}


def runs(ops):
    return [op for op in ops if isinstance(op, GlyphRun)]


def in_bar(paint):
    return {"Format": 10, "Glyph": "u0021", "Paint": paint}


def saved(font):
    font.save(file := io.BytesIO())
    return file.getvalue()


def colr_font(paint):
    """Its fire is 1 em wide and 0.7 high."""
    font = TTFont(io.BytesIO(tiny_font("🔥!♥", "Tiny Color", bar=1000)))
    font["COLR"] = buildCOLR({FIRE: paint, "u2665": paint}, glyphMap=font.getReverseGlyphMap())
    font["CPAL"] = buildCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    return saved(font)


def bitmap_font(png=None):
    font = TTFont(io.BytesIO(tiny_font("🔥", "Tiny Color", bar=0)))
    halves = Image.new("RGB", (100, 70), RED)
    halves.paste(BLUE, (0, 35, 100, 70))
    halves.save(file := io.BytesIO(), "PNG")
    strike = Strike(ppem=100, resolution=72)
    data = file.getvalue()
    strike.glyphs[FIRE] = SbixGlyph(glyphName=FIRE, graphicType="png ", imageData=png(data) if png else data)
    font["sbix"] = newTable("sbix")
    font["sbix"].strikes = {100: strike}
    return saved(font)


def color_at(ops, across, up):
    """At a place in ems from the start of the first line."""
    run = runs(ops)[0]
    return picture(pdf_of(ops)).getpixel((4 * (run.x + across * run.size), 4 * (run.y - up * run.size)))


@pytest.mark.parametrize("emoji", SEQUENCES)
def test_an_emoji_is_one_glyph_and_extracts_as_typed(emoji):
    ops = drawn(f"Gain {emoji} now", bold=True)
    before, run, after = runs(ops)
    assert "NotoEmoji" in run.font.name and not run.font.thickened
    assert before.font is after.font
    assert sum(glyph.advance > 0 for word in run.words for glyph in word.glyphs) == 1
    assert plumber_text(pdf_of(ops)) == f"Gain {emoji} now"


def test_signs_and_figures_stay_in_the_text_fonts():
    assert not any("Emoji" in run.font.name for run in runs(drawn("© 1 # * ♥ ⚡ ❤︎ ™")))


def test_a_sequence_that_no_font_has_prints_as_its_parts():
    [run] = runs(drawn("🔥\u200d💰"))
    assert [glyph.text for word in run.words for glyph in word.glyphs] == ["🔥", "💰"]


def test_the_emoji_font_is_read_only_when_a_character_needs_it(monkeypatch):
    fonts = Fonts(KitFiles(NO_KIT), THEME)
    monkeypatch.setattr(fonts, "bundled_emoji", lambda: pytest.fail("it was read"))
    assert Typesetter(fonts, None).shape("Épée © ♥ → ⚔ שלום", TextStyle()).max_width > 0


@given(st.lists(st.sampled_from([*SEQUENCES, *"\u200d\ufe0f\ufe0e🏽🇩a א"])))
def test_no_emoji_is_lost_among_stray_joiners_and_selectors(parts):
    text = "".join(parts)
    printed = "".join(glyph.text for run in runs(drawn(text)) for word in run.words for glyph in word.glyphs)
    assert sorted(each for each in printed if each in "💰🚀👍🇩🌈a") == sorted(
        each for each in text if each in "💰🚀👍🇩🌈a"
    )


@pytest.mark.parametrize(
    ("paint", "expected"),
    [
        ([("u0021", 1), ("u0021", 0)], {(0.5, 0.3): RED, (0.5, 0.8): WHITE}),
        ([("u0021", 0xFFFF)], {(0.5, 0.3): (0, 128, 0)}),
        (in_bar(SOLID_RED | {"Alpha": 0.5}), {(0.5, 0.3): (255, 128, 128)}),
        ({"Format": 14, "dx": 500, "dy": 0, "Paint": in_bar(SOLID_RED)}, {(0.3, 0.3): WHITE, (1.3, 0.3): RED}),
        (
            in_bar({"Format": 4, "ColorLine": RED_TO_BLUE, "x0": 0, "y0": 200, "x1": 0, "y1": 500, "x2": 9, "y2": 200}),
            {(0.5, 0.1): RED, (0.5, 0.35): (128, 0, 128), (0.5, 0.6): BLUE, (0.5, 0.8): WHITE},
        ),
        (
            in_bar({"Format": 6, "ColorLine": RED_TO_BLUE, "x0": 0, "y0": 0, "r0": 300, "x1": 0, "y1": 0, "r1": 700}),
            {(0.1, 0.1): RED, (0.4, 0.3): (128, 0, 128), (0.9, 0.5): BLUE},
        ),
        (
            in_bar(
                {"Format": 8, "ColorLine": RED_TO_BLUE, "centerX": 0, "centerY": 0, "startAngle": 20, "endAngle": 70}
            ),
            {(0.9, 0.1): RED, (0.1, 0.6): BLUE},
        ),
        (
            {"Format": 32, "CompositeMode": "src_in", "SourcePaint": in_bar(SOLID_RED)}
            | {"BackdropPaint": {"Format": 2, "PaletteIndex": 1, "Alpha": 0.5}},
            {(0.5, 0.3): (255, 128, 128)},
        ),
    ],
    ids=["layers", "text color", "alpha", "moved", "linear", "radial", "sweep", "faded group"],
)
def test_a_color_font_is_painted(write, paint, expected):
    ops = drawn("🔥", root=write({"fonts/color.ttf": colr_font(paint)}), size=40, color=Color(0, 128, 0))
    for place, color in expected.items():
        assert near(color_at(ops, *place), color, 14), place


def test_a_bitmap_font_is_painted_upright(write):
    ops = drawn("🔥", root=write({"fonts/color.ttf": bitmap_font()}), size=40)
    assert near(color_at(ops, 0.5, 0.55), RED) and near(color_at(ops, 0.5, 0.15), BLUE)


def test_colored_emoji_extract_and_keep_their_color_in_low_ink(write):
    root = write({"fonts/color.ttf": colr_font(in_bar(SOLID_RED))})
    pdf = pdf_of(drawn("Deal 🔥🔥 or 💰.", root=root))
    assert pdfium_text(pdf) == plumber_text(pdf) == "Deal 🔥🔥 or 💰."
    assert near(color_at(low_ink(Face(SIZE, tuple(drawn("🔥", root=root, size=8)))).ops, 0.5, 0.3), RED)


def test_the_selectors_choose_between_a_sign_and_a_colored_picture(write):
    root = write({"fonts/color.ttf": colr_font(in_bar(SOLID_RED))})
    assert [runs(drawn(text, root=root))[0].font.invisible for text in ("♥\ufe0f", "♥\ufe0e")] == [True, False]


@pytest.mark.parametrize("font", [colr_font(in_bar(SOLID_RED | {"Alpha": 0})), bitmap_font(lambda png: png[:60])])
def test_a_colored_glyph_that_draws_nothing_gives_way_to_the_bundled_one(write, font):
    [run] = runs(drawn("🔥", root=write({"fonts/color.ttf": font})))
    assert "NotoEmoji" in run.font.name


def test_a_glyph_that_shaping_leaves_empty_is_an_error(write):
    root = write({"fonts/t.ttf": tiny_font("火", features="feature ccmp { sub u706B by u0020; } ccmp;")})
    with pytest.raises(KitError) as raised:
        drawn("a 火", root=root)
    [problem] = raised.value.problems
    assert problem.code == "missing-glyph" and "U+706B" in problem.message


def test_neither_a_fallback_nor_an_emoji_font_takes_over(write):
    root = write({"sign.ttf": tiny_font("火a", "Sign"), "emoji.ttf": tiny_font("🔥1", "Faces")})
    fonts = Fonts(KitFiles(root), THEME, [root / "emoji.ttf"], [root / "sign.ttf"])
    ops = Typesetter(fonts, None).shape("a1🔥 a火", TextStyle()).wrap(99).draw(0, 0, 99)
    assert [run.font.name for run in runs(ops)] == ["SourceSans3-Regular", "Faces", "SourceSans3-Regular", "Sign"]
