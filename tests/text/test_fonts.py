import pytest
from pytest import approx

from kitgen.model.problems import KitError
from kitgen.sources.files import KitFiles
from kitgen.text.fonts import Fonts
from kitgen.text.style import TextStyle
from tests.text.setting import NO_KIT, THEME, drawn, pdf_of, pdfium_text, picture, plumber_text, typesetter
from tests.text.tiny_fonts import collection, tiny_font


def names(text, root=NO_KIT, **style):
    return [run.font.name for run in drawn(text, root=root, **style)]


def bars(text, root, **style):
    """How wide each bar of a tiny font prints, in thousandths of an em."""
    ops = drawn(text, root=root, size=20, **style)
    image = picture(pdf_of(ops), 5).convert("L")
    row = "".join("#" if image.getpixel((x, int(ops[0].y * 5) - 20)) < 128 else " " for x in range(image.width))
    return approx([len(bar) * 10 for bar in row.split()], abs=15)


def test_the_bundled_styles():
    assert names("a**b** *c* ***d***") == [f"SourceSans3-{style}" for style in ("Regular", "Bold", "It", "BoldIt")]
    assert names("a**b**", font="display") == ["FiraSansCondensed-SemiBold", "FiraSansCondensed-ExtraBold"]
    assert names("a♞") == ["SourceSans3-Regular", "DejaVuSans"]


def test_a_missing_bold_or_italic_is_imitated_but_not_for_symbols(write):
    root = write({"fonts/t.ttf": tiny_font("a")})
    assert bars("a**a**", root, font="Tiny") == [400, 430]
    assert drawn("*a*", font="display")[0].font.slanted
    assert not drawn("**♞**")[0].font.thickened


@pytest.mark.parametrize("name", ["Tiny Sans", "tiny-sans", "my_file", "my_file.ttf"])
def test_a_kits_font_is_named_by_family_or_file(write, name):
    root = write(
        {
            "fonts/my_file.ttf": tiny_font("a", "Tiny Sans"),
            "fonts/more/Heavy.TTF": tiny_font("a", "Tiny Sans", bar=800, weight=700),
            "fonts/OFL.txt": "Licence",
        }
    )
    assert bars("a**a**", root, font=name) == [400, 800]


def test_fallback_tries_the_kits_fonts_before_the_bundled_symbols(write):
    root = write({"fonts/t.ttf": tiny_font("aא火"), "fonts/trial.ttf": tiny_font("b", "Trial", bar=0)})
    assert names("a火", root) == ["SourceSans3-Regular", "Tiny"]
    assert names("א", root) == ["Tiny"]
    assert names("aŻ", root, font="Tiny") == ["Tiny", "SourceSans3-Regular"]
    assert names("b", root, font="Trial") == ["SourceSans3-Regular"]


def test_a_font_given_by_flag_replaces_the_bundled_ones(write):
    given = typesetter(NO_KIT, (write({"t.ttf": tiny_font("a")}) / "t.ttf",))
    assert [given.font(TextStyle(font)).name for font in ("body", "display", "DejaVu Sans")] == [
        "Tiny",
        "Tiny",
        "DejaVuSans",
    ]


def test_postscript_outlines(write):
    root = write({"fonts/t.otf": tiny_font("ab", kind="otf", bar=600)})
    assert bars("ab", root, font="Tiny") == [600, 600]
    pdf = pdf_of(drawn("ba ab", root=root, font="Tiny"))
    assert plumber_text(pdf) == "ba ab"


def test_a_variable_font_gives_its_regular_and_bold(write):
    assert bars("a**a**", write({"fonts/t.ttf": tiny_font("a", kind="variable")}), font="Tiny") == [400, 700]


def test_each_font_of_a_collection(write):
    root = write({"fonts/t.ttc": collection(tiny_font("a", "One", bar=200), tiny_font("a", "Two", bar=600))})
    assert bars("a", root, font="t") == [200]
    assert bars("a", root, font="Two") == [600]


def test_two_fonts_of_one_name_stay_apart(write):
    root = write({"fonts/x.ttf": tiny_font("a", bar=200), "fonts/y.ttf": tiny_font("a火", bar=600)})
    assert bars("a火", root, font="x") == [200, 600]
    assert bars("a", root, font="y") == [600]


def test_a_letter_drawn_with_two_glyphs_prints_whole_and_extracts_once(write):
    root = write({"fonts/t.ttf": tiny_font("abxy", features="feature ccmp { sub u0062 by u0078 u0079; } ccmp;")})
    assert bars("aba", root, font="Tiny") == [400] * 4
    pdf = pdf_of(drawn("aba ab", root=root, font="Tiny"))
    assert plumber_text(pdf) == pdfium_text(pdf) == "aba ab"


def test_outlines_that_make_no_sense_are_an_error(write):
    root = write({"fonts/t.otf": tiny_font("a", kind="otf", bar=30_000)})
    with pytest.raises(KitError, match="damaged outlines"):
        pdf_of(drawn("a", root=root, font="Tiny"))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "is not a TrueType"),
        (b"<html>404</html>", "is not a TrueType"),
        (tiny_font("a")[:400], "cut short"),
        (b"ttcf\0\1\0\0\xff\xff\xff\xff", "cut short"),
        (tiny_font("a", flavor="woff"), "web font"),
        (tiny_font("a").replace(b"glyf", b"gzzz"), "no outlines"),
        (tiny_font("a").replace(b"cmap", b"cmaq"), "no Unicode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_font_file_is_an_error_at_the_file(write, data, reason):
    (problem,) = Fonts(KitFiles(write({"fonts/bad.ttf": data})), THEME).problems
    assert (problem.severity, problem.code) == ("error", "bad-font")
    assert problem.file.endswith("bad.ttf") and reason in problem.message


def test_a_web_font_is_a_warning_unless_its_desktop_file_is_there(write):
    root = write({"fonts/a.woff2": b"wOF2", "fonts/b.woff": b"wOFF", "fonts/b.ttf": tiny_font("a")})
    (problem,) = Fonts(KitFiles(root), THEME).problems
    assert (problem.severity, problem.code, "a.woff2" in problem.message) == ("warning", "unused-font", True)


def test_a_link_out_of_the_kit_is_refused(write):
    root = write({"fonts/OFL.txt": ""})
    (root / "fonts/t.ttf").symlink_to(write({"t.ttf": tiny_font("a")}, "elsewhere") / "t.ttf")
    assert [problem.code for problem in Fonts(KitFiles(root), THEME).problems] == ["outside-kit"]


@pytest.mark.parametrize(
    ("name", "hint"), [("Liberation Mono", "installed fonts are never used"), ("dispaly", '"display"?')]
)
def test_an_unknown_font(name, hint):
    with pytest.raises(KitError) as raised:
        drawn("a", font=name)
    (problem,) = raised.value.problems
    assert problem.code == "missing-font" and hint in problem.hint


def test_the_digest_follows_the_files(write):
    first, second = tiny_font("a"), tiny_font("a", bar=500)
    digests = [Fonts(KitFiles(write({"fonts/t.ttf": data})), THEME).digest for data in (first, second, first)]
    assert digests[0] == digests[2] != digests[1]
