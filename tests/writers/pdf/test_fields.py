import io

import pikepdf
import pikepdf.form
import pypdfium2
import pytest
from PIL import ImageChops
from pytest import approx

from kitgen.model.colors import BLACK
from kitgen.model.face import FormField, Group, Path, Stroke
from kitgen.model.geometry import IDENTITY, Rect, circle, moved, rectangle, rotation
from kitgen.model.lengths import POINT
from kitgen.model.page import Page
from kitgen.text.style import TextStyle
from kitgen.writers.pdf.document import write_pdf
from tests.text.setting import SIZE, characters, drawn, pdf_of, picture, placed, typesetter

FONT = typesetter().font(TextStyle())
DOT = (Path(circle(15, 35, 3), BLACK),)


def line(name, value="", **more):
    appearance = tuple(drawn(value, size=5))
    return FormField(name, "text", Rect(9, 9, 60, 9), appearance, FONT, 5, BLACK, value, **more)


def tick(name, checked=False):
    return FormField(name, "check", Rect(10, 30, 10, 10), DOT, FONT, 5, BLACK, checked=checked)


def one_page(*faces):
    return write_pdf([Page(SIZE, faces)], title="")


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def test_fields_come_in_drawing_order_with_their_values():
    ops = [
        line("name", "Łucja (a\\b)"),
        Group((tick("luck", True),)),
        line("notes", "a\nb", multiline=True, align="right"),
    ]
    with pikepdf.open(io.BytesIO(pdf_of(ops))) as document:
        name, luck, notes = document.pages[0].Annots
        assert [(str(each.T), str(each.V), each.F) for each in (name, luck, notes)] == [
            ("name", "Łucja (a\\b)", 4),
            ("luck", "/Yes", 4),
            ("notes", "a\nb", 4),
        ]
        assert [float(edge) * POINT for edge in name.Rect] == approx([9, 82, 69, 91], abs=0.01)
        assert (name.Ff, notes.Ff, notes.Q) == (0, 4096, 2)
        assert "/NeedAppearances" not in document.Root.AcroForm
        assert document.check_pdf_syntax() == []


def test_every_copy_has_fields_of_its_own():
    face = placed([line("name"), line("name"), tick("hit.points")])
    faces = face._replace(label="ada"), face._replace(label="bo"), face, placed([line("ada")])
    with pikepdf.open(io.BytesIO(one_page(*faces))) as document:
        names = [field.fully_qualified_name for field in document.acroform.fields]
    assert len(set(names)) == len(names) == 10
    assert {"bo.name", "bo.name-2", "bo.hit_points", "name", "ada"} < set(names)


def test_a_field_outside_its_tile_is_left_out():
    with pikepdf.open(io.BytesIO(one_page(placed([line("a"), tick("b")])._replace(clip=Rect(0, 25, 99, 50))))) as pdf:
        assert [str(widget.T) for widget in pdf.pages[0].Annots] == ["b"]


@pytest.mark.parametrize(
    "matrix", [IDENTITY, moved(20, 5, 1.5), *(rotation(turn, 50, 50) for turn in (30, 90, 180, 270))]
)
def test_a_form_prints_the_same_as_the_plain_sheet(matrix):
    inner = moved(5, 5)
    form = Group((line("name", "Łucja Дмитрий"), tick("on", True), Group((tick("off"),), moved(20, 0))), inner)
    plain = Group((*drawn("Łucja Дмитрий", size=5), *DOT), inner)
    one, other = (picture(one_page(placed([ops], matrix)), 8).reduce(8) for ops in (form, plain))
    assert ImageChops.invert(other).getbbox()
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 60


def difference(one, other):
    """The greatest, from 0 to 255, between the same half millimetre of two PDFs."""
    pictures = (picture(pdf, 8).reduce(4) for pdf in (one, other))
    return ImageChops.difference(*pictures).convert("L").getextrema()[1]


@pytest.mark.parametrize("matrix", [moved(20, 20), rotation(90, 40, 40)], ids=["upright", "turned"])
@pytest.mark.parametrize("multiline", [False, True])
@pytest.mark.parametrize(
    ("value", "style"),
    [
        ("Marguerite", {"font": "display", "bold": True}),
        ("ỄÅ q̣̃", {}),
        ("jiff", {"italic": True}),
        ("jiff", {"font": "display", "italic": True}),
    ],
    ids=["tails", "accents", "italics", "slanted"],
)
def test_ink_beyond_a_tight_field_is_not_cut_off(value, style, multiline, matrix):
    text = drawn(value, size=14, line_height=0.8, **style)
    tight = Rect(10, 10, sum(run.width for run in text), 14 * 0.8)
    field = FormField("name", "text", tight, tuple(text), FONT, 5, BLACK, value, multiline=multiline)
    plain = one_page(placed(text, matrix))
    assert difference(one_page(placed([Group(tuple(text), clip=rectangle(tight))], matrix)), plain) > 100
    assert difference(one_page(placed([field], matrix)), plain) < 60


def test_a_tick_wider_than_its_box_is_not_cut_off():
    ring = (Path(circle(15, 35, 5), None, Stroke(BLACK, 3)),)
    assert difference(pdf_of([tick("on", True)._replace(appearance=ring)]), pdf_of(ring)) < 60


def test_a_field_is_clipped_and_faded_by_its_group():
    shift = moved(5.07, 5.07)  # off the pixels' edges, where rounding could go either way
    group = Group((line("name", "Marguerite"),), shift, rectangle(Rect(0, 0, 20, 30)), opacity=0.4)
    plain = group._replace(ops=tuple(drawn("Marguerite", size=5)))
    assert difference(pdf_of([group]), pdf_of([plain])) < 30 < difference(pdf_of([]), pdf_of([plain]))


def test_what_is_typed_in_a_shallow_field_is_not_cut_off():
    def typed_in(rect):
        field = FormField("name", "text", rect, (), FONT, 14, BLACK)
        with pikepdf.open(io.BytesIO(pdf_of([field]))) as document:
            pikepdf.form.Form(document)["name"].value = "Égj"
            return saved(document)

    assert difference(typed_in(Rect(10, 33, 80, 14)), typed_in(Rect(10, 20, 80, 40))) < 60


def test_another_library_can_tick_a_box():
    with pikepdf.open(io.BytesIO(pdf_of([tick("luck")]))) as document:
        pikepdf.form.Form(document, pikepdf.form.DefaultAppearanceStreamGenerator)["luck"].checked = True
        assert picture(saved(document)) == picture(pdf_of([tick("luck", True)])) != picture(pdf_of([]))


@pytest.mark.parametrize("value", ["Ada", "Łucja", "Дмитрий", "Çağrı Ελένη"])
def test_what_another_library_fills_in_is_drawn_in_the_embedded_font(value):
    with pikepdf.open(io.BytesIO(pdf_of([line("name")]))) as document:
        pikepdf.form.Form(document)["name"].value = value
        filled = saved(document)
    left, _, right, _ = ImageChops.invert(picture(filled)).getbbox()
    assert (right - left) / 4 == approx(drawn(value, size=5)[0].width, abs=1.2)

    reader = pypdfium2.PdfDocument(filled)
    reader.init_forms()
    reader[0].flatten()
    reader.save(flat := io.BytesIO())
    reader.close()
    found = characters(flat.getvalue())
    assert "".join(character["text"] for character in found) == value
    assert {character["fontname"] for character in found} == {"SourceSans3-Regular"}
