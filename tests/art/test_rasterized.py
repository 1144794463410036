"""An SVG that resvg draws, from the kit to the PDF."""

import io
import sys

import pikepdf
import pytest
from PIL import Image

import kitgen
from kitgen.art.library import Pictures
from kitgen.art.svg import resvg
from kitgen.model.face import PixelBox
from kitgen.model.problems import KitError
from kitgen.sources import bundled
from kitgen.sources.files import KitFiles
from kitgen.text.fonts import Fonts
from kitgen.writers.low_ink import low_ink
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page
from tests.art.test_svg import ALL, BLUE, BLUR, LEFT, RED, svg
from tests.layout.drawing import lay_out
from tests.writers.rendering import near, render

WORD = '<text x="1" y="20" font-size="12" font-family="%s">Fox</text>'


def read(root, name="a.svg"):
    return Pictures(KitFiles(root), Fonts(KitFiles(root), {}).typefaces).image(name)


def pixels(drawing):
    bitmap = drawing.ops[0].bitmap
    return bitmap.pixels.read(PixelBox(0, 0, bitmap.width, bitmap.height), (80, 80)).tobytes()


@pytest.mark.parametrize(("inches", "dpi"), [(0.2, 450), (2, 450), (1, 1200)])
def test_it_has_the_resolution_for_the_size_at_which_it_is_placed(tmp_path, inches, dpi):
    layout = f"front: {{column: [{{image: a.svg, size: {inches}in}}]}}"
    face = lay_out(tmp_path, layout, files={"a.svg": svg(WORD % "serif")}).leaves[0].front
    with pikepdf.open(io.BytesIO(write_pdf([face_page(face)], title="", picture_dpi=dpi))) as pdf:
        [image] = pdf.pages[0].Resources.XObject.values()
        assert (image.Width, image.Height) == (inches * dpi, inches * dpi)


def test_a_part_of_it_is_drawn_in_its_place(write):
    body = f'{BLUR}{ALL}x="10" y="-5" fill="blue"/><g transform="translate(10 -5)" filter="url(#f)">{LEFT}</g>'
    bitmap = read(write({"a.svg": svg(body).replace("0 0 40 40", "10 -5 40 20")})).ops[0].bitmap
    part = PixelBox(bitmap.width // 4, bitmap.height // 2, bitmap.width, bitmap.height)
    picture = bitmap.pixels.read(part, (30, 7))
    assert picture.size == (30, 7)
    assert near(picture.getpixel((5, 3))[:3], RED) and near(picture.getpixel((15, 3))[:3], BLUE)


def test_an_icon_takes_the_texts_color(tmp_path):
    files = {"icons/glow.svg": svg(f'{BLUR}{ALL}fill="currentColor" filter="url(#f)"/>')}
    laid = lay_out(tmp_path, "front: {color: blue, column: [{icon: glow, size: 20}]}", files=files)
    assert [problem.code for problem in laid.problems] == ["rasterized-svg"]
    assert near(render(laid.leaves[0].front).getpixel((10, 10)), BLUE)


def test_many_cards_give_one_note(write):
    kit = {
        "kit.yaml": "format: 1\ntitle: T\ndecks: {cards: {data: cards.csv, layout: card}}",
        "cards.csv": "name\nFox\nOwl\nElk",
        "layouts/card.yaml": 'front: {padding: 5, column: [{image: a.svg, size: 9}, {text: "{{ name }}"}]}',
        "a.svg": svg(WORD % "Arial"),
    }
    [note] = kitgen.check(write(kit))
    assert (note.code, note.line) == ("rasterized-svg", 2)
    assert 'Source Sans 3 in place of "Arial"' in note.message


def test_text_is_set_in_the_font_that_it_names_and_never_in_an_installed_one(write):
    families = ["Source Sans 3", "Liberation Serif", "Nowhere, dejavu sans", "SourceSans3-Bold"]
    root = write({f"{number}.svg": svg(WORD % family) for number, family in enumerate(families)})
    usual, installed, second_choice, bold = (pixels(read(root, f"{number}.svg")) for number in range(4))
    assert any(usual) and installed == usual
    assert len({usual, second_choice, bold}) == 3


def test_a_font_of_the_kit_is_used_and_changes_the_digest(write):
    from fontTools.ttLib import TTFont

    font, file = TTFont(bundled.FONTS / "FiraSansCondensed-ExtraBold.ttf", lazy=True), io.BytesIO()
    for record in font["name"].names:
        record.string = "Own Face"
    font.save(file)
    without = read(write({"a.svg": svg(WORD % "Own Face")}))
    with_font = read(write({"a.svg": svg(WORD % "Own Face"), "fonts/own.ttf": file.getvalue()}))
    assert "in place of" not in with_font.notes[0].message
    assert pixels(with_font) != pixels(without)
    assert with_font.ops[0].bitmap.digest != without.ops[0].bitmap.digest


def test_the_copy_for_resvg_names_no_file(write):
    file = io.BytesIO()
    Image.new("RGB", (2, 2), "red").save(file, "PNG")
    body = (
        '<style>@import "b.css"; g{href:b.png}</style><g/><a href="b.png"><text y="9">A</text></a>'
        '<filter id="f"><feImage href="#b.png"/><feImage xlink:href="b.png"/></filter><defs><use href="b.png"/></defs>'
    )
    parts = read(write({"a.svg": svg(body), "b.png": file.getvalue()})).ops[0].bitmap.pixels.copy.parts
    assert [part.width for part in parts if not isinstance(part, str)] == [2]
    assert not any("b.png" in part or "b.css" in part for part in parts if isinstance(part, str))


def test_one_that_takes_too_long_is_refused(write, monkeypatch):
    monkeypatch.setattr(resvg, "RESVG_TRIAL_SECONDS", 1)
    endless = f'<filter id="f"><feTurbulence baseFrequency=".1" numOctaves="9999999"/></filter>{ALL}filter="url(#f)"/>'
    with pytest.raises(KitError) as failure:
        read(write({"a.svg": svg(endless)}))
    [problem] = failure.value.problems
    assert (problem.code, problem.file.endswith("a.svg")) == ("limit", True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not bound a process's memory")
def test_one_that_takes_too_much_memory_is_refused(write, monkeypatch):
    bitmap = read(write({"a.svg": svg(WORD % "serif")})).ops[0].bitmap
    monkeypatch.setattr(resvg, "RESVG_BYTES", 100_000_000)
    with pytest.raises(KitError, match=r"0\.1 GB of memory"):
        bitmap.pixels.read(PixelBox(0, 0, bitmap.width, bitmap.height), (7000, 7000))


@pytest.mark.parametrize(
    ("ground", "letter", "cover", "expected"),
    [
        ("tan", "black", "", (0, 0, 0)),
        ("navy", "white", "", (0, 0, 0)),
        ("none", "red", "", RED),
        ("navy", "none", "", (178, 178, 217)),
        ("tan", "black", f'{ALL}fill="navy"/>', (178, 178, 217)),
    ],
)
def test_low_ink_pales_all_but_its_text(tmp_path, ground, letter, cover, expected):
    body = f'{ALL}fill="{ground}"/><text y="35" font-size="40" fill="{letter}">\u25a0</text>{cover}'
    face = lay_out(tmp_path, "size: 40x40\nfront: {image: a.svg}", files={"a.svg": svg(body)}).leaves[0].front
    picture = render(low_ink(face))
    assert near(picture.getpixel((15, 24)), expected)
    assert min(picture.getpixel((38, 2))) > 170
