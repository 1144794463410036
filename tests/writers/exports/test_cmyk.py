import random

import pikepdf
import pytest
from PIL import Image

from kitgen.model.colors import Color
from kitgen.writers.exports.cmyk import Inks
from tests.writers.exports.reading import png
from tests.writers.exports.test_shop import press_profile

NAVY = """
size: poker
front:
  background: {gradient: [navy, "#00002880"]}
  padding: 5mm
  column: [{size: 9mm, background: "#000028"}, {image: art.png, size: 2mm}]
"""


@pytest.fixture(params=["formula", "profile"])
def profile(request, tmp_path):
    (tmp_path / "press.icc").write_bytes(press_profile())
    return tmp_path / "press.icc" if request.param == "profile" else None


def test_there_is_one_black(profile):
    inks = Inks(profile)
    for black in (0, 0, 0), (0, 0, 3), (3, 3, 3), (8, 1, 0):
        assert inks.color(Color(*black)) == (0, 0, 0, 1)
        assert inks.picture(Image.new("RGB", (1, 1), black)).getpixel((0, 0)) == (0, 0, 0, 255)


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
@pytest.mark.parametrize("limit", [100, 170])
def test_only_pixels_past_the_limit_change_and_they_keep_their_black(profile, mode, limit):
    picture = Image.frombytes(mode, (2, 600), random.Random(1).randbytes(1200 * len(mode)))
    free, held = (Inks(profile, most).picture(picture).tobytes() for most in (400, limit))
    assert free != held
    for at in range(0, len(free), 4):
        before, after = free[at : at + 4], held[at : at + 4]
        if sum(before) <= limit * 2.55 - 1:
            assert after == before
        else:
            assert limit * 2.55 - 4 <= sum(after) <= limit * 255 / 100 and after[3] == before[3]


@pytest.mark.parametrize(("flags", "limit"), [(["--cmyk"], 2.4), (["--ink-limit", "200%"], 2)])
def test_colors_gradients_and_pictures_keep_to_it(deck, export, out, flags, limit):
    export(deck(["Fox,red,1"], layout=NAVY, files={"art.png": png((60, 60), (0, 0, 40))}), "shop", *flags)
    with pikepdf.open(out / "cards.pdf") as pdf:
        colors = [step.operands for step in pikepdf.parse_content_stream(pdf.pages[0], "k")]
        objects = [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]
        functions = [part for each in objects for part in each.get("/Function", {}).get("/Functions", [])]
        stops = [function[end] for function in functions for end in ("/C0", "/C1")]
        pixels = [[ink / 255 for ink in each.read_bytes()[:4]] for each in objects if each.get("/Subtype") == "/Image"]
        for inks in colors, stops, pixels:
            assert limit - 0.02 < max(float(sum(each)) for each in inks) <= limit + 0.001


def test_a_limit_out_of_range_is_refused(deck, export):
    assert "from 100 to 400" in export(deck(["Fox,red,1"]), "shop", "--ink-limit", "2.4", status=2)
