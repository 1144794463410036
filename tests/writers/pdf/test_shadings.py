import io

import pikepdf
import pytest
from pytest import approx

from kitgen.model.colors import Color
from kitgen.model.face import ColorStop, Face, Group, Shading
from kitgen.model.geometry import Rect, moved
from kitgen.model.page import Page
from kitgen.writers.exports.cmyk import Inks
from kitgen.writers.low_ink import low_ink
from kitgen.writers.pdf.document import write_pdf
from tests.text.setting import SIZE, pdf_of, picture, placed

RED, GREEN, BLUE, WHITE = Color(255, 0, 0), Color(0, 255, 0), Color(0, 0, 255), Color(255, 255, 255)
STOPS = ColorStop(0.2, RED), ColorStop(0.6, GREEN), ColorStop(1, BLUE)


def shaded(shape="linear", opacity=1):
    """Its offset 0 is at (50, 50), and 1 is 50 mm on."""
    return Group((Shading(shape, STOPS, Rect(-0.5, -0.9, 2, 1.8)),), moved(50, 50, 50), opacity=opacity)


def channels(pdf, *points):
    image = picture(pdf, 4)
    return [channel for x, y in points for channel in image.getpixel((4 * x, 4 * y))]


def shadings(document):
    return [each for each in document.objects if isinstance(each, pikepdf.Dictionary) and "/ShadingType" in each]


@pytest.mark.parametrize("copies", [1, 2])
def test_a_linear_one_blends_goes_on_past_its_stops_and_ends_at_its_rect(copies):
    pdf = write_pdf([Page(SIZE, (placed([shaded()]),))] * copies, title="")
    found = channels(pdf, (20, 50), (30, 50), (70, 10), (80, 90), (120, 50), (130, 50))
    assert found == approx([*WHITE, *RED, 127, 127, 0, *GREEN, *BLUE, *WHITE], abs=6)


def test_a_radial_one_runs_outwards():
    found = channels(pdf_of([shaded("radial")]), (50, 50), (50, 20), (80, 50), (120, 50))
    assert found == approx([*RED, *GREEN, *GREEN, *BLUE], abs=6)


def test_it_fades_with_its_group():
    assert channels(pdf_of([shaded(opacity=0.5)]), (30, 50)) == approx([255, 127, 127], abs=2)


def test_one_on_many_faces_is_stored_once():
    pages = [Page(SIZE, (placed([shaded()]),)) for _ in range(5)]
    with pikepdf.open(io.BytesIO(write_pdf(pages, title=""))) as document:
        assert len(shadings(document)) == 1


def test_for_a_press_it_is_in_inks_and_passes_through_the_same_colors():
    pdf = pdf_of([shaded()], convert=Inks())
    with pikepdf.open(io.BytesIO(pdf)) as document:
        assert [each.ColorSpace for each in shadings(document)] == ["/DeviceCMYK"]
    halfway = Shading("linear", (ColorStop(0, GREEN.mixed(RED, 0.5)),), Rect(0, 0, *SIZE))
    assert channels(pdf, (70, 50)) == approx(channels(pdf_of([halfway], convert=Inks()), (70, 50)), abs=6)


def test_low_ink_lightens_it_as_it_does_a_picture():
    pdf = pdf_of(low_ink(Face(SIZE, (shaded(),))).ops)
    assert channels(pdf, (30, 50), (120, 50)) == approx([255, 178, 178, 178, 178, 255], abs=2)
