from kitgen.model.colors import WHITE, Color
from kitgen.model.face import Face, FormField, Path
from kitgen.model.geometry import Rect, rectangle
from kitgen.model.sizes import Size
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize
from tests.text.setting import drawn
from tests.writers.rendering import render

ORANGE = Color(250, 120, 10)
FACE = Face(Size(63, 88), (Path(rectangle(Rect(-3, -3, 69, 94)), ORANGE),), bleed=3)


def test_a_face_fills_its_picture_whatever_the_rounding():
    pdf = write_pdf([face_page(FACE), face_page(FACE, 3)], title="test")
    pictures = rasterize(pdf, 0, 300), rasterize(pdf, 1, 97), rasterize(pdf, 1, pixels=(100, 137))
    assert [picture.size for picture in pictures] == [(744, 1039), (264, 359), (100, 137)]
    assert all([color for _, color in picture.getcolors()] == [ORANGE] for picture in pictures)


def test_form_fields_show_as_they_print():
    mark = (Path(rectangle(Rect(10, 10, 10, 10)), ORANGE),)
    filled = FormField("a", "text", Rect(5, 5, 40, 20), mark, drawn("a")[0].font, 5, ORANGE, "a")
    ticked, unticked = filled._replace(kind="check", checked=True), filled._replace(kind="check")
    pictures = [render(Face(FACE.size, (field,))) for field in (filled, ticked, unticked)]
    assert [picture.getpixel((15, 15)) for picture in pictures] == [ORANGE, ORANGE, WHITE]
    assert [picture.getpixel((30, 15)) for picture in pictures] == [WHITE] * 3
