from pathlib import Path as File

import PIL.Image
import pytest

from kitgen import build
from kitgen.art.bitmaps import packed
from kitgen.model.colors import WHITE, Color
from kitgen.model.face import Face, Group, Image, Path, Stroke
from kitgen.model.geometry import Rect, circle, moved, polyline, rectangle
from kitgen.model.glyphs import Font, GlyphRun
from kitgen.model.sizes import Size
from kitgen.writers.low_ink import low_ink
from kitgen.writers.raster import rasterize
from tests.output.kits import manifest
from tests.writers.rendering import ink, render

NAVY, PALE, AMBER = Color(20, 40, 75), Color(237, 243, 248), Color(244, 178, 35)
SIZE = Size(60, 60)


def box(x, y, width, height, fill, stroke=None):
    return Path(rectangle(Rect(x, y, width, height)), fill, stroke)


def greys(*ops):
    """Gives the darkest grey within 0.2 mm of a point, once the ink is saved."""
    picture = render(low_ink(Face(SIZE, ops)), 10).convert("L")
    return lambda x, y: picture.crop((x * 10 - 2, y * 10 - 2, x * 10 + 2, y * 10 + 2)).getextrema()[0]


def test_a_solid_becomes_an_outline_that_hides_what_is_behind():
    grey = greys(box(10, 10, 30, 30, NAVY), box(25, 25, 30, 30, NAVY))
    assert [grey(20, 20), grey(40, 35)] == [255, 255]
    assert grey(10, 20) < 128 and grey(25, 35) < 128


def test_a_background_goes_and_leaves_no_line_along_the_cut():
    assert ink(render(low_ink(Face(SIZE, (box(0, 0, 60, 60, NAVY),))), 4)) == 0
    grey = greys(box(0, 0, 60, 60, PALE), box(0, 0, 60, 20, NAVY))
    assert (grey(30, 40), grey(0.2, 10), grey(30, 20) < 128) == (255, 255, True)


@pytest.mark.parametrize("color", [WHITE, PALE, AMBER, NAVY])
@pytest.mark.parametrize("ground", [NAVY, AMBER, WHITE])
def test_all_text_is_dark(color, ground):
    run = GlyphRun((), Font("any", b""), 4, color, 20, 30, 10)
    assert low_ink(Face(SIZE, (box(10, 10, 40, 40, ground), run))).ops[-1].color.contrast(WHITE) >= 4.5


def test_a_light_icon_turns_dark_at_any_scale():
    icon = Group((Path(polyline([(0, 12), (24, 12)]), None, Stroke(WHITE, 2)),), moved(20, 20, 0.5))
    assert greys(box(10, 10, 40, 40, NAVY), icon)(26, 26) < 128


@pytest.mark.parametrize("radius", [1, 2, 4])
@pytest.mark.parametrize(("ground", "color"), [(WHITE, NAVY), (NAVY, WHITE)])
def test_filled_pips_differ_from_empty_ones(radius, ground, color):
    pen = Stroke(color, 0.3)
    grey = greys(
        box(5, 5, 50, 50, ground), Path(circle(20, 30, radius), color, pen), Path(circle(40, 30, radius), None, pen)
    )
    assert (grey(20, 30) < 230, grey(40, 30), grey(40 + radius, 30) < 128) == (True, 255, True)


def test_a_die_keeps_its_pips():
    grey = greys(box(10, 10, 4.5, 4.5, NAVY), Path(circle(11.2, 11.2, 0.45), WHITE))
    assert (grey(11.2, 11.2) < 128, grey(13, 13), grey(14.5, 13) < 128) == (True, 255, True)


def test_a_bar_stands_out_from_its_track():
    grey = greys(box(5, 20, 50, 5, PALE), box(5, 20, 30, 5, NAVY))
    assert grey(35, 22) < 128 < grey(20, 22) < 235 < grey(45, 22)
    assert grey(55, 22) < 235


def test_a_broad_line_becomes_its_edges():
    grey = greys(Path(polyline([(0, 30), (60, 30)]), None, Stroke(NAVY, 8)))
    assert (grey(30, 30), grey(30, 26.1) < 128) == (255, True)


@pytest.mark.parametrize(("mode", "pixel"), [("L", b"\0"), ("RGB", b"\x40\0\0"), ("CMYK", b"\0\0\0\xff")])
def test_a_photo_is_lightened(mode, pixel):
    face = Face(SIZE, (Image(packed(PIL.Image.frombytes(mode, (1, 1), pixel)), Rect(0, 0, 60, 60)),))
    assert 0.2 < ink(render(low_ink(face))) / ink(render(face)) < 0.4


def test_outlines_stay_shared_and_keys_distinct():
    shape = box(10, 10, 30, 30, NAVY)
    faces = [low_ink(Face(SIZE, (shape,), key=key)) for key in ("a", "b", "")]
    assert all(op.outline is shape.outline for face in faces for op in face.ops)
    assert (len({"a", "b", faces[0].key, faces[1].key}), faces[2].key) == (4, "")


def ink_of_output(folder):
    files = [((folder / file["path"]).read_bytes(), file["pages"]) for file in manifest(folder)["files"]]
    return sum(ink(rasterize(pdf, page, dpi=50)) for pdf, pages in files for page in range(pages))


def test_the_shipped_kit_takes_at_most_half_the_ink(builds):
    full, low = builds.output("blucifer-winter"), builds.output("blucifer-winter-low-ink")
    assert ink_of_output(low) <= ink_of_output(full) / 2


def test_a_free_deck_takes_at_most_half_the_ink(tmp_path):
    spells = File(__file__).parents[1] / "kits" / "spells"
    full, low = build(spells, tmp_path / "full").folder, build(spells, tmp_path / "low", low_ink=True).folder
    assert ink_of_output(low) <= ink_of_output(full) / 2
