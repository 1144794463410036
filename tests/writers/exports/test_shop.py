import itertools
import struct
from pathlib import Path

import pdfplumber
import pikepdf
import pytest

from kitgen.writers.raster import rasterize
from tests.writers.exports.reading import RED, WHITE, names, png, rim
from tests.writers.rendering import bookmarks

FLOOD = Path(__file__).parents[2] / "kits" / "flood"
ROWS = ["Fox,#ff0000,2", "Owl,#00ff00,1"]
INKED = """
size: poker
front:
  padding: 5mm
  column:
    - {text: B, color: black, font_size: 20pt}
    - {text: n, color: ink, font_size: 9pt}
    - {text: H, color: ink, font_size: 20pt}
    - {text: r, color: red, font_size: 9pt}
    - {image: art.png, size: 5mm}
    - {image: grey.png, size: 5mm}
    - {icon: flame, color: blue, size: 5mm, opacity: 0.5}
"""
ART = {"art.png": png((99, 99), (255, 0, 0, 128), "RGBA"), "grey.png": png((99, 99), 64, "L")}


def millimetres(box):
    return [round(float(value) * 25.4 / 72, 2) for value in box]


def texts(path):
    with pdfplumber.open(path) as pdf:
        return [page.extract_text() for page in pdf.pages]


def text_inks(path):
    with pdfplumber.open(path) as pdf:
        return {char["text"]: tuple(round(v, 1) for v in char["non_stroking_color"]) for char in pdf.pages[0].chars}


def press_profile():
    """A CMYK profile in which every colour takes 20, 40, 60 and 80% of the inks."""

    def table(inputs, outputs, value):
        head = (
            b"mft1"
            + bytes([0, 0, 0, 0, inputs, outputs, 2, 0])
            + struct.pack(">9i", *(65536 * (i % 4 == 0) for i in range(9)))
        )
        return head + bytes(range(256)) * inputs + bytes(value) * 2**inputs + bytes(range(256)) * outputs

    tags = {b"A2B0": table(4, 3, (0, 128, 128)), b"B2A0": table(3, 4, (51, 102, 153, 204))}
    starts = list(itertools.accumulate(map(len, tags.values()), initial=132 + 12 * len(tags)))
    header = struct.pack(">I4xI", starts[-1], 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    index = b"".join(struct.pack(">4sII", tag, start, len(tags[tag])) for tag, start in zip(tags, starts, strict=False))
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + index + b"".join(tags.values())


def test_one_face_a_page_with_boxes_bleed_and_marks(deck, export, out):
    export(deck(ROWS, back="blue"), "shop")
    assert names(out) == ["cards.pdf", "manifest.json", "order-sheet.pdf"]
    assert texts(out / "cards.pdf") == ["Fox", "", "Fox", "", "Owl", ""]
    with pikepdf.open(out / "cards.pdf") as pdf:
        for page in pdf.pages:
            assert millimetres(page.TrimBox) == [10, 10, 73.5, 98.9]
            assert millimetres(page.BleedBox) == [7, 7, 76.5, 101.9]
    image = rasterize((out / "cards.pdf").read_bytes(), 0, dpi=254)
    assert (rim(image.crop((70, 70, 765, 1019))), rim(image.crop((67, 67, 768, 1022)))) == ({RED}, {WHITE})
    marks = [(x, y) for x in (100, 735) for y in (30, 1059)] + [(x, y) for x in (30, 805) for y in (100, 989)]
    assert all(image.getpixel(at)[0] < 200 for at in marks)


def test_a_deck_with_no_back_is_one_sided(deck, export, out):
    assert "plain" not in export(deck(ROWS), "shop")
    assert texts(out / "cards.pdf") == ["Fox", "Fox", "Owl"]
    [order] = texts(out / "order-sheet.pdf")
    assert "cards.pdf 1–3 63.5 × 88.9 mm 2.5 × 3.5 in One Card 3" in order


def test_backs_stay_behind_their_fronts_where_some_have_none(deck, export, out):
    layout = """
size: poker
front: {padding: 9, text: "{{ name }}"}
back: {when: "{{ name == 'Owl' }}", padding: 9, text: Hoot}
"""
    assert "2 pieces have no back" in export(deck(ROWS, layout=layout), "shop")
    assert texts(out / "cards.pdf") == ["Fox", "", "Fox", "", "Owl", "Hoot"]


@pytest.mark.parametrize("with_profile", [False, True])
def test_cmyk_leaves_no_rgb_and_sets_dark_text_in_black_alone(deck, export, out, tmp_path, with_profile):
    (tmp_path / "press.icc").write_bytes(press_profile())
    export(deck(ROWS[1:], layout=INKED, files=ART), "shop", "--cmyk", *["--icc", tmp_path / "press.icc"] * with_profile)
    heading, red = [(0.2, 0.4, 0.6, 0.8)] * 2 if with_profile else [(0.7, 0.5, 0, 0.7), (0, 1, 1, 0)]
    assert text_inks(out / "cards.pdf") == {"B": (0, 0, 0, 1), "n": (0, 0, 0, 1), "H": heading, "r": red}
    assert ("press.icc" in texts(out / "order-sheet.pdf")[0]) == with_profile
    for name in ("order-sheet.pdf", "cards.pdf"):
        with pikepdf.open(out / name) as pdf:
            streams = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
            drawn = [*pdf.pages, *(each for each in streams if each.get("/Subtype") == "/Form")]
            operators = {str(step.operator) for each in drawn for step in pikepdf.parse_content_stream(each)}
            assert operators & {"k", "rg", "RG"} == {"k"}
            inks = {tuple(each.read_bytes()[:4]) for each in streams if each.get("/ColorSpace") == "/DeviceCMYK"}
        assert b"DeviceRGB" not in (out / name).read_bytes()
    assert inks == {tuple(round(255 * ink) for ink in red), (0, 0, 0, 191)}


@pytest.mark.parametrize("data", [b"not a profile", press_profile()[:200]], ids=["text", "cut short"])
def test_an_unfit_profile_is_refused(deck, export, out, tmp_path, data):
    (tmp_path / "press.icc").write_bytes(data)
    assert "not an ICC profile for CMYK" in export(deck(ROWS), "shop", "--icc", tmp_path / "press.icc", status=1)
    assert not out.exists()


def test_a_whole_kit_has_whole_maps_and_one_order_page(export, out):
    assert "warning" not in export(FLOOD, "shop")
    [order] = texts(out / "order-sheet.pdf")
    assert all(name in order for name in names(out) if name not in ("manifest.json", "order-sheet.pdf"))
    with pikepdf.open(out / "maps.pdf") as maps, pikepdf.open(out / "characters.pdf") as characters:
        assert len(maps.pages) == (FLOOD / "maps.yaml").read_text().count("locations:")
        assert max(millimetres(maps.pages[0].TrimBox)) > 350
        assert "/AcroForm" not in characters.Root


def test_the_order_sheet_holds_many_decks_and_any_names_on_one_page(deck, export, out):
    kit = deck(ROWS[1:])
    decks = "".join(f"  猫{'m' * n}: {{data: cards.csv, layout: card}}\n" for n in range(24))
    (kit / "kit.yaml").write_text(f"format: 1\ntitle: {'Wide 猫 ' * 20}\ndecks:\n{decks}", "utf-8")
    export(kit, "shop")
    [order] = texts(out / "order-sheet.pdf")
    assert (order.count(".pdf"), "猫.pdf" in names(out)) == (24, True)


def test_each_card_has_a_bookmark_at_its_first_page(deck, export, out):
    export(deck(ROWS, back="blue"), "shop")
    assert bookmarks(out / "cards.pdf") == [("Fox", 1), ("Owl", 5)]
