import io
import math
import os
import subprocess
import sys
from dataclasses import replace

import pikepdf
import PIL.Image
import pytest
from pytest import approx
from reportlab import rl_config

from kitgen.art.bitmaps import packed, read_bitmap
from kitgen.model.colors import BLACK, Color
from kitgen.model.face import Group, Image, Path, Stroke
from kitgen.model.geometry import Outline, Rect, circle, moved, polyline, rectangle, rotation
from kitgen.model.lengths import POINT
from kitgen.model.page import Page
from kitgen.model.sizes import Size
from kitgen.writers.pdf.document import write_pdf
from tests.text.setting import NO_KIT, SIZE, drawn, pdf_of, picture, placed, plumber_text
from tests.text.tiny_fonts import tiny_font
from tests.writers.rendering import bookmarks

RED, WHITE = Color(255, 0, 0), (255, 255, 255)
TWO_ROWS = packed(PIL.Image.frombytes("RGB", (1, 2), bytes([255, 0, 0, 0, 0, 255])))


def opened(pdf):
    document = pikepdf.open(io.BytesIO(pdf))
    assert document.check_pdf_syntax() == []
    return document


def of_subtype(document, subtype):
    return [each for each in document.objects if isinstance(each, pikepdf.Stream) and each.get("/Subtype") == subtype]


def square(x, y, color=RED):
    return Path(rectangle(Rect(x, y, 20, 20)), color)


def colours(pdf, *points):
    image = picture(pdf, 2)
    return [image.getpixel((2 * x, 2 * y)) for x, y in points]


@pytest.mark.parametrize(
    ("duplex", "expected"), [(None, "/Simplex"), ("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge")]
)
def test_the_print_dialog_is_preset(duplex, expected):
    document = opened(write_pdf([Page(SIZE)], title="Żółw (1)", duplex=duplex))
    assert (document.pdf_version, document.docinfo.Title) == ("1.7", "Żółw (1)")
    assert document.Root.ViewerPreferences == {
        "/PrintScaling": pikepdf.Name("/None"),
        "/Duplex": pikepdf.Name(expected),
    }


def test_boxes():
    document = opened(write_pdf([Page(SIZE, trim_box=Rect(10, 5, 50, 60), bleed_box=Rect(7, 2, 56, 66))], title=""))
    boxes = [float(edge) * POINT for name in ("/MediaBox", "/TrimBox", "/BleedBox") for edge in document.pages[0][name]]
    assert boxes == approx([0, 0, 200, 100, 10, 35, 60, 95, 7, 32, 63, 98], abs=1e-3)


def test_a_page_does_not_keep_the_size_or_boxes_of_the_one_before():
    boxed = Page(SIZE, trim_box=Rect(10, 5, 50, 60), bleed_box=Rect(7, 2, 56, 66))
    document = opened(write_pdf([boxed, Page(Size(50, 70))], title=""))
    page = document.pages[1]
    assert [float(edge) * POINT for edge in page.MediaBox] == approx([0, 0, 50, 70], abs=1e-3)
    assert not {"/TrimBox", "/BleedBox"} & set(page.keys())


def test_the_file_states_no_date_and_no_author():
    document = opened(write_pdf([Page(SIZE)], title="5 € – a’s \udce9"))
    assert dict(document.docinfo) == {"/Title": "5 € – a’s ?", "/Creator": "kitgen", "/Producer": "ReportLab"}


def test_bookmarks_lead_to_their_pages():
    pages = [Page(SIZE, bookmarks=("Roles", "火 (Żółw)")), Page(SIZE), Page(SIZE, bookmarks=("Roles",))]
    assert bookmarks(write_pdf(pages, title="")) == [("Roles", 1), ("火 (Żółw)", 1), ("Roles", 3)]
    assert bookmarks(write_pdf([Page(SIZE)], title="")) == []


def test_every_font_is_embedded_and_cut_down():
    pdf = pdf_of(drawn("a **b** ♞ **אב** גד"))
    document = opened(pdf)
    fonts = [each for each in document.objects if isinstance(each, pikepdf.Dictionary) and each.get("/Type") == "/Font"]
    assert sorted(str(font.Subtype) for font in fonts) == ["/CIDFontType2"] * 3 + ["/Type0"] * 3
    assert all("/FontFile2" in font.FontDescriptor for font in fonts if font.Subtype != "/Type0")
    assert len(pdf) < 10_000


def test_the_same_bytes_from_another_process_at_another_date(write):
    root = write({"fonts/t.otf": tiny_font("火水", kind="otf")})
    script = (
        "import sys; from tests.text.setting import *;"
        "sys.stdout.buffer.write(pdf_of(drawn('Same **bytes** :zap: \\u706b\\u6c34', root=Path(sys.argv[1]))))"
    )
    environment = {**os.environ, "SOURCE_DATE_EPOCH": "1", "PYTHONHASHSEED": "7"}
    other = subprocess.check_output([sys.executable, "-c", script, root], env=environment, cwd=NO_KIT.parents[2])
    assert other == pdf_of(drawn("Same **bytes** :zap: 火水", root=root))


def test_a_face_is_moved_turned_and_clipped_under_the_marks():
    face = placed([square(0, 0)], rotation(90).then(moved(50, 10)))._replace(clip=Rect(0, 0, 10, 20))
    marks = (Path(polyline([(30, 12), (50, 12)]), stroke=Stroke(BLACK, 2)),)
    pdf = write_pdf([Page(SIZE, (face,), marks)], title="")
    assert colours(pdf, (40, 17), (40, 25), (55, 15), (40, 12)) == [RED, WHITE, WHITE, BLACK]


def test_fills_and_strokes():
    ring = Outline(circle(20, 20, 15).segments + circle(20, 20, 5).segments)
    ops = [
        Path(ring, RED, even_odd=True),
        Path(polyline([(50, 10), (90, 10)]), stroke=Stroke(BLACK, 4, dash=(10, 10))),
        Path(polyline([(50, 20), (90, 20)]), stroke=Stroke(BLACK, 4, cap="square")),
        Path(polyline([(50, 30), (90, 30)]), stroke=Stroke(BLACK, 0)),
        Path(Outline(()), RED),
    ]
    points = (20, 20), (30, 20), (55, 10), (65, 10), (65, 20), (49, 20), (65, 30)
    assert colours(pdf_of(ops), *points) == [WHITE, RED, BLACK, WHITE, BLACK, BLACK, WHITE]


@pytest.mark.parametrize("copies", [1, 2])
def test_a_group_fades_as_one_layer_and_clips(copies):
    group = Group((square(0, 0), square(10, 0)), moved(10, 10), rectangle(Rect(0, 0, 25, 20)), opacity=0.5)
    pdf = write_pdf([Page(SIZE, (placed([group, square(50, 10)]),))] * copies, title="")
    single, overlap, clipped, after = colours(pdf, (15, 20), (25, 20), (38, 20), (60, 20))
    assert single == overlap == approx((255, 127, 127), abs=2)
    assert (clipped, after) == (WHITE, RED)


@pytest.mark.parametrize("copies", [1, 2])
def test_a_faded_group_in_an_equally_faded_one_fades_twice(copies):
    inner = Group((square(0, 0), Image(TWO_ROWS, Rect(30, 0, 20, 80))), opacity=0.5)
    pdf = write_pdf([Page(SIZE, (placed([Group((inner,), opacity=0.5)]),))] * copies, title="")
    shape, bitmap = colours(pdf, (10, 10), (40, 5))
    assert shape == bitmap == approx((255, 191, 191), abs=2)


@pytest.mark.parametrize("padding", [b"", b"\xff"], ids=["usual", "with a header that reportlab cannot read"])
def test_a_jpeg_is_stored_once_with_its_own_bytes(padding):
    PIL.Image.new("RGB", (16, 8), RED).save(file := io.BytesIO(), "JPEG")
    data = file.getvalue().replace(b"\xff\xc0", padding + b"\xff\xc0", 1)
    photo = read_bitmap(data, "photo.jpg", None)
    pdf = pdf_of([Image(photo, Rect(0, 0, 20, 20)), Group((Image(photo, Rect(30, 0, 20, 20)),), opacity=0.5)])
    document = opened(pdf)
    (stored,) = of_subtype(document, "/Image")
    assert (stored.Width, stored.Height, stored.read_raw_bytes()) == (16, 8, file.getvalue())
    solid, faded = colours(pdf, (10, 10), (40, 10))
    assert (*solid, *faded) == approx((*RED, 255, 127, 127), abs=3)


def test_the_settings_of_a_caller_who_uses_reportlab_too_stay_and_change_nothing(monkeypatch):
    PIL.Image.new("L", (8, 8), 100).save(jpeg := io.BytesIO(), "JPEG")
    ops = [Image(read_bitmap(jpeg.getvalue(), "grey.jpg", None), Rect(0, 0, 9, 9)), *drawn("a")]
    monkeypatch.setattr(rl_config, "useA85", 0)
    without = pdf_of(ops)
    monkeypatch.setattr(rl_config, "useA85", 1)
    assert pdf_of(ops) == without
    assert rl_config.useA85 == 1


def test_bitmaps_stand_upright_and_keep_their_opacity():
    PIL.Image.new("L", (8, 8), 100).save(jpeg := io.BytesIO(), "JPEG")
    ops = [
        Image(TWO_ROWS, Rect(0, 0, 20, 80)),
        Image(packed(PIL.Image.frombytes("RGBA", (1, 2), bytes([255, 0, 0, 255, 0, 0, 255, 0]))), Rect(30, 0, 20, 80)),
        Image(read_bitmap(jpeg.getvalue(), "grey.jpg", None), Rect(60, 0, 20, 80)),
    ]
    found = colours(pdf_of(ops), (10, 5), (10, 75), (40, 5), (40, 75), (70, 40))
    assert found == [RED, (0, 0, 255), RED, WHITE, (100, 100, 100)]


def test_copies_are_stored_once_and_unique_faces_inline():
    copy = placed(drawn("Copy"))
    pages = [Page(SIZE, (copy,))] * 50 + [Page(SIZE, (placed(drawn("Alike"), key="k"),)) for _ in range(5)]
    pdf = write_pdf([*pages, Page(SIZE, (placed(drawn("Unique")),))], title="")
    document = opened(pdf)
    assert len(of_subtype(document, "/Form")) == 2
    assert "/XObject" not in document.pages[-1].Resources
    assert plumber_text(pdf) == "Copy"


def test_a_picture_and_scenery_on_many_faces_are_stored_once():
    hills = Path(polyline([(0, 100), *((x / 5, 60 + math.sin(x)) for x in range(1000)), (200, 100)]), RED)
    faces = [placed([hills, Image(replace(TWO_ROWS), Rect(n, 0, 9, 9))]) for n in range(50)]
    pages = [Page(SIZE, (face,)) for face in faces]
    document = opened(write_pdf(pages, title=""))
    assert len(of_subtype(document, "/Image")) == len(of_subtype(document, "/Form")) == 1
    assert len(document.pages[-1].Contents.read_bytes()) < 300
    del document.pages[:-1]
    document.save(last := io.BytesIO())
    assert colours(last.getvalue(), (100, 80), (100, 40)) == [RED, WHITE]


def test_a_conversion_leaves_no_rgb():
    class Press:
        def color(self, color):
            return (0, 0, 0, 1) if color == BLACK else (0, 1, 1, 0)

        def picture(self, picture):
            return picture.convert("CMYK")

    ops = [Path(circle(9, 9, 5), RED, Stroke(BLACK, 1)), Image(TWO_ROWS, Rect(0, 0, 5, 5)), *drawn("a **אב**")]
    document = opened(pdf_of(ops, convert=Press()))
    steps = pikepdf.parse_content_stream(document.pages[0], "rg RG g G k K")
    assert {(str(step.operator), *step.operands) for step in steps} == {
        ("k", 0, 1, 1, 0),
        ("k", 0, 0, 0, 1),
        ("K", 0, 0, 0, 1),
    }
    assert [image.ColorSpace for image in of_subtype(document, "/Image")] == ["/DeviceCMYK"]


def test_progress_counts_pages():
    calls = []
    write_pdf([Page(SIZE)] * 2, title="", progress=lambda _, *counts: calls.append(counts))
    assert calls == [(1, 2), (2, 2)]
