"""Shaped pieces in each export. A cutter's files are read back by other libraries, and laid over its PDF."""

import json

import ezdxf
import pdfplumber
import pytest
import svgelements
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from kitgen.writers.raster import rasterize

PIXELS_A_MM = 4
FRONT = 'front: {background: "{{ color }}"}\n'
ROUND = "size: 30x30mm\ncut: circle\n" + FRONT
HEXAGON = "size: 43.3x50mm\ncut: hexagon\n" + FRONT
FLAG = "size: 50x40mm\ncut: M0 0 H50 L35 12 L50 24 H12 V40 H0 Z\nfolds: [M12 0 V24]\n" + FRONT


def svg_lines(path, group):
    """Each path's points, in millimetres."""
    document = svgelements.SVG.parse(path, ppi=25.4)
    found = document.get_element_by_id(group) or []
    return [[tuple(segment.point(step / 8)) for segment in list(each)[1:] for step in range(9)] for each in found]


def dxf_lines(path, layer, page_height):
    document = ezdxf.readfile(path)
    assert document.header["$INSUNITS"] == ezdxf.units.MM and not document.audit().has_errors
    found = document.modelspace().query(f'POLYLINE[layer=="{layer}"]')
    assert all(each.is_closed == (layer == "cut") for each in found)
    return [[(x, page_height - y) for x, y, _ in each.points()] for each in found]


def stray_pixels(page, polygons):
    """Where the red on the page and the polygons differ by more than a hairline."""
    red, _, blue = page.split()
    printed = ImageChops.subtract(red, blue).point(lambda value: 255 * (value > 127))
    cut = Image.new("L", page.size)
    for polygon in polygons:
        ImageDraw.Draw(cut).polygon([(x * PIXELS_A_MM - 0.5, y * PIXELS_A_MM - 0.5) for x, y in polygon], 255)
    return ImageChops.difference(printed, cut).filter(ImageFilter.MinFilter(3)).getbbox()


@pytest.mark.parametrize("layout", [ROUND, HEXAGON, FLAG], ids=["circle", "hexagon", "path"])
def test_the_cut_files_lie_on_the_art_in_the_pdf(deck, export, out, layout):
    export(deck(["Fox,red,11"], back="blue", layout=layout), "cutter", "--gap", "2mm")
    page = rasterize((out / "cards.pdf").read_bytes(), dpi=25.4 * PIXELS_A_MM)
    height = page.height / PIXELS_A_MM
    svg, dxf = out / "cards-sheet-1.svg", out / "cards-sheet-1.dxf"
    for cuts, folds in (
        (svg_lines(svg, "cut"), svg_lines(svg, "fold")),
        [dxf_lines(dxf, it, height) for it in ("cut", "fold")],
    ):
        assert len(cuts) == 11 and stray_pixels(page, cuts) is None
        assert len(folds) == (11 if layout == FLAG else 0)
        for cut, fold in zip(cuts, folds, strict=False):
            assert (*fold[0], *fold[-1]) == pytest.approx(
                (cut[0][0] + 12, cut[0][1], cut[0][0] + 12, cut[0][1] + 24), abs=0.01
            )


def test_eight_cards_with_rounded_corners_lie_between_the_marks(deck, export, out):
    export(deck(["Fox,red,9"], back="blue"), "cutter", "--paper", "letter", "--sides", "manual")
    cuts = dxf_lines(out / "cards-sheet-1.dxf", "cut", 215.9)
    assert (len(cuts), len(svg_lines(out / "cards-sheet-2.svg", "cut"))) == (8, 1)
    assert [min(axis) for axis in zip(*cuts[0], strict=True)] == pytest.approx([12.7, 19.05])
    assert min(x for x, y in cuts[0] if y < 19.051) == pytest.approx(12.7 + 3)

    with pdfplumber.open(out / "cards-fronts.pdf") as pdf:
        shapes = [each for each in pdf.pages[0].rects + pdf.pages[0].curves if each["width"] < 60]
    marks = [[round(each[key] * 25.4 / 72, 1) for key in ("x0", "top", "x1", "bottom")] for each in shapes]
    assert marks == [[10, 10, 15, 15], [249.4, 10, 269.4, 30], [10, 185.9, 30, 205.9]]
    assert (out / "cards-backs.pdf").exists()


@pytest.mark.parametrize(
    ("size", "flags", "words"),
    [
        ("300x300mm", [], "has room for 197.3 x 284.3 mm inside its margins"),
        ("190x280mm", [], "does not fit between the machine's marks"),
        ("poker", ["--sides", "fold"], "give --sides duplex, manual or fronts"),
    ],
)
def test_what_a_machine_cannot_cut_is_refused(deck, export, size, flags, words):
    assert words in export(deck(["Fox,red,1"], layout=f"size: {size}\n{FRONT}"), "cutter", *flags, status=1)


def test_a_small_document_is_cut_with_page_2_behind_page_1_and_a_large_one_is_skipped(write, export, out):
    decks = "  aid: {document: a.md, size: poker}\n  rules: {document: a.md, size: a4}"
    kit = write({"kit.yaml": f"format: 1\ntitle: T\ndecks:\n{decks}", "a.md": "Alpha\n\n\\newpage\n\nBeta"})
    assert 'deck "rules" is skipped: its pages are not cut out' in export(kit, "cutter")
    with pdfplumber.open(out / "aid.pdf") as pdf:
        texts = ["".join(each["text"] for each in page.chars) for page in pdf.pages]
    assert [("Alpha" in text, "Beta" in text) for text in texts] == [(True, False), (False, True)]
    assert len(svg_lines(out / "aid-sheet-1.svg", "cut")) == 1


@pytest.mark.parametrize(("bleed", "across"), [(0, 30), (2, 34)])
def test_a_png_is_clear_outside_the_die_with_no_pale_rim(deck, export, out, bleed, across):
    export(deck(["Fox,red,1"], layout=ROUND), "png", "--dpi", 254, "--bleed", bleed)
    with Image.open(out / "cards/fox-front.png") as picture:
        colors = picture.getcolors()
    assert sum(count * color[3] / 255 for count, color in colors) == pytest.approx(3.1416 * (across * 5) ** 2, rel=0.01)
    assert sum(count for count, color in colors if color[3] > 100 and color[1] > 80) == 0


@pytest.mark.parametrize(("layout", "card_type"), [(ROUND, 4), (HEXAGON, 3)], ids=["circle", "hexagon"])
def test_tabletop_simulator_is_told_the_shape(deck, export, out, layout, card_type):
    export(deck(["Fox,red,2"], back="blue", layout=layout), "tts")
    (pile,) = json.loads((out / "kit.json").read_text())["ObjectStates"]
    assert pile["CustomDeck"]["1"]["Type"] == card_type
    with Image.open(next(out.glob("cards-back-*"))) as back:
        assert back.getpixel((8, back.height // 2)) == (0, 0, 255) and back.width >= back.height


def test_any_other_shape_is_a_token_there_and_a_die_file_for_a_shop(deck, export, out):
    kit = deck(["Fox,red,2"], back="blue", layout=FLAG)
    export(kit, "tts")
    tokens = json.loads((out / "kit.json").read_text())["ObjectStates"]
    assert [(token["Name"], len(token["States"])) for token in tokens] == [("Custom_Token", 1)] * 2
    with Image.open(out / tokens[0]["CustomImage"]["ImageURL"].rpartition("/")[2]) as picture:
        assert (picture.getpixel((20, 400)), picture.getpixel((400, 400))[3]) == ((255, 0, 0, 255), 0)
    assert "[die-file]" in export(kit, "shop")
    assert svg_lines(out / "shop/cards-die.svg", "fold")[0][-1] == pytest.approx((12, 24), abs=0.01)


def test_a_card_vendor_is_not_sent_a_shape(deck, export):
    assert "cannot carry its cut" in export(deck(["Fox,red,1"], layout=f"cut: circle\n{FRONT}"), "mpc", status=1)
