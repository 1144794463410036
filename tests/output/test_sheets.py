import re
from unittest.mock import ANY

import pikepdf
import pytest
from PIL import ImageStat

from kitgen import KitError
from kitgen.writers.raster import rasterize
from tests.output.kits import find, layout, manifest, names, placements, texts

DARK = "size: poker\nfront: {background: black, padding: 6mm, column: [{text: x, color: white}]}"


def inside(point, placement):
    x, y = point[0] - placement["x_mm"], point[1] - placement["y_mm"]
    return 0 < x < placement["width_mm"] and 0 < y < placement["height_mm"]


@pytest.mark.parametrize(("cards", "pages"), [(8, 1), (9, 1), (10, 2), (18, 2)])
@pytest.mark.usefixtures("blank_plan")
def test_poker_cards_on_letter(build_decks, cards, pages):
    out = build_decks({"cards": (names(cards), layout(back="Back"))}, paper="letter", sides="fronts")
    found = texts(out / "cards.pdf")
    assert len(found) == pages
    assert re.findall(r"F-c(\d+)", " ".join(found)) == [str(number) for number in range(1, cards + 1)]
    assert all(f"sheet {number} of {pages}" in text for number, text in enumerate(found, 1))


@pytest.mark.usefixtures("blank_plan")
def test_five_jumbo_cards_on_a4(build_decks):
    found = placements(build_decks({"cards": (names(5), layout("jumbo", back=None))}))
    assert [each["page"] for each in found] == [1, 1, 1, 1, 2]
    assert len({each["x_mm"] for each in found}) == len({each["y_mm"] for each in found}) == 2


def test_a_card_larger_than_the_paper(build_decks, tmp_path):
    with pytest.raises(KitError) as caught:
        build_decks({"cards": (names(3), layout("300x300"))})
    (problem,) = caught.value.problems
    assert all(size in problem.message for size in ("300 x 300 mm", "210 x 297 mm", "197.3 x 284.3 mm"))
    assert problem.line and "tile: true" in problem.hint
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("bleed", "sides", "sideways"),
    [(0, "duplex", True), (0, "duplex-short", False), (3, "duplex", False), (3, "duplex-short", True)],
    ids=["portrait long", "portrait short", "landscape long", "landscape short"],
)
@pytest.mark.usefixtures("blank_plan")
def test_each_back_lies_behind_its_front(build_decks, bleed, sides, sideways):
    out = build_decks({"cards": (names(7), layout())}, bleed=bleed, sides=sides)
    pdf = out / "cards.pdf"
    for piece in manifest(out)["pieces"]:
        front, back = piece["placements"]
        start, _, (width, height) = find(pdf, 0, f"F-{piece['name']}")
        first, last, _ = find(pdf, 1, f"B-{piece['name']}")
        assert (width > height) == bool(bleed)
        assert inside(start, front) and inside(first, back)
        x, y = (width - first[0], first[1]) if sideways else (first[0], height - first[1])
        # Seen through the paper, the back's words start at the same height and the other side of the card.
        assert (x, y) == pytest.approx((2 * front["x_mm"] + front["width_mm"] - start[0], start[1]), abs=0.4)
        assert (last[0] > first[0]) == sideways
        assert back["rotation"] == (0 if sideways else 180)
    edge = "long" if sides == "duplex" else "short"
    assert all(
        f"{side} · flip on {edge} edge" in text for side, text in zip(("front", "back"), texts(pdf), strict=True)
    )
    with pikepdf.open(pdf) as document:
        assert document.Root.ViewerPreferences.Duplex == f"/DuplexFlip{edge.title()}Edge"


@pytest.mark.parametrize(("size", "beside"), [("poker", True), ("190x40", False)])
@pytest.mark.usefixtures("blank_plan")
def test_each_folded_back_meets_its_front(build_decks, size, beside):
    out = build_decks({"cards": (names(3), layout(size))}, sides="fold", bleed=2)
    listed = {"path": "cards.pdf", "pages": 1, "sheets": 1, "sides": "fold", "stock": "card", "sha256": ANY}
    assert manifest(out)["files"][1] == listed
    for piece in manifest(out)["pieces"]:
        front = piece["placements"][0]
        start, _, _ = find(out / "cards.pdf", 0, f"F-{piece['name']}")
        (x, y), (end, _), _ = find(out / "cards.pdf", 0, f"B-{piece['name']}")
        right, bottom = front["x_mm"] + front["width_mm"], front["y_mm"] + front["height_mm"]
        folded = (2 * right - x, y) if beside else (x, 2 * bottom - y)
        assert folded == pytest.approx((front["x_mm"] + right - start[0], start[1]), abs=0.4)
        assert (end > x) == beside


@pytest.mark.parametrize("backless", [4, 9])
@pytest.mark.usefixtures("blank_plan")
def test_one_back_among_cards_with_none(build_decks, backless):
    last = f"c{backless + 1}"
    out = build_decks({"cards": (names(backless + 1), layout(when=f"{{{{ name == '{last}' }}}}"))}, back_offset="1,-2")
    front, back = manifest(out)["pieces"][-1]["placements"]
    assert (front["page"] % 2, back["page"]) == (1, front["page"] + 1)
    assert (back["x_mm"], back["y_mm"]) == pytest.approx((210 - front["x_mm"] - 63.5 + 1, front["y_mm"] - 2))
    assert inside(find(out / "cards.pdf", back["page"] - 1, f"B-{last}")[0], back)


@pytest.mark.parametrize("sides", ["duplex", "duplex-short", "fold", "fronts"])
@pytest.mark.usefixtures("blank_plan")
def test_a_deck_with_no_back_is_one_sided(build_decks, sides):
    out = build_decks({"cards": (names(10), layout(back=None))}, sides=sides)
    assert len(texts(out / "cards.pdf")) == 2
    assert manifest(out)["files"][1]["sides"] == "fronts"


@pytest.mark.usefixtures("blank_plan")
def test_without_backs_one_that_carries_content_prints_as_a_front(build_decks):
    out = build_decks(
        {"cards": (names(2), layout(essential=True)), "plain": (names(2), layout(back="Logo"))}, sides="fronts"
    )
    assert re.findall(r"[FB]-c\d", texts(out / "cards.pdf")[0]) == ["F-c1", "B-c1", "F-c2", "B-c2"]
    assert "Logo" not in texts(out / "plain.pdf")[0]


@pytest.mark.parametrize(("sides", "sheets"), [("duplex", 2), ("fold", 4), ("fronts", 4)])
def test_pages_stay_in_order_and_are_captioned(build_decks, sides, sheets):
    out = build_decks({"pages": (names(2), layout("page"))}, sides=sides, bleed=3)
    found = texts(out / "pages.pdf")
    assert [re.findall(r"[FB]-c\d", text) for text in found] == [["F-c1"], ["B-c1"], ["F-c2"], ["B-c2"]]
    assert all(f"of {sheets}" in text for text in found)
    assert {(each["x_mm"], each["width_mm"], each["height_mm"]) for each in placements(out)} == {(6.35, 197.3, 284.3)}
    assert len(texts(out / "print-plan.pdf")) == 1, "there is nothing to cut"


def test_a_page_that_overflows_small_paper_blames_the_paper(build_decks):
    with pytest.raises(KitError) as caught:
        build_decks({"pages": (names(1), "size: page\nfront: {row: [{text: x, width: 180mm}]}")}, paper="a5")
    assert [problem.code for problem in caught.value.problems] == ["overflow", "paper-too-small"]


@pytest.mark.usefixtures("blank_plan")
def test_marks_show_on_dark_art_and_bleed_reaches_past_the_cut(build_decks):
    def grey(out, x, y, reach=0.4):
        picture = rasterize((out / "cards.pdf").read_bytes(), 0, dpi=254).convert("L")
        return picture.crop([round(10 * mm) for mm in (x - reach, y - reach, x + reach, y + reach)]).getextrema()

    out = build_decks({"cards": (names(9), DARK)})
    middle = placements(out)[4]
    darkest, lightest = grey(out, middle["x_mm"] + 1, middle["y_mm"])
    assert darkest < 30 and lightest > 150
    out = build_decks({"cards": (names(1), DARK)}, bleed=3)
    (card,) = placements(out)
    assert grey(out, card["x_mm"] - 2.5, card["y_mm"] + 20) == (0, 0)
    assert grey(out, card["x_mm"] - 3.6, card["y_mm"] + 20) == (255, 255)


@pytest.mark.usefixtures("blank_plan")
def test_tiles_cover_the_map_and_name_their_neighbours(build_decks):
    corners = ", ".join(
        f"{{text: {word}, anchor: {anchor}}}"
        for word, anchor in zip(
            ("Ant", "Bee", "Cat", "Dog"), ("top-left", "top-right", "bottom-left", "bottom-right"), strict=True
        )
    )
    out = build_decks({"boards": (names(1), f"size: a3\ntile: true\nfront: {{padding: 20mm, stack: [{corners}]}}")})
    tiles = placements(out)
    assert [tile["tile"] for tile in tiles] == ["A1", "A2", "B1", "B2"]
    assert (tiles[3]["tile_x_mm"] + tiles[3]["width_mm"], tiles[3]["tile_y_mm"] + tiles[3]["height_mm"]) == (297, 420)
    assert (tiles[0]["width_mm"] - tiles[3]["tile_x_mm"], tiles[0]["height_mm"] - tiles[3]["tile_y_mm"]) == (10, 10)
    for index, (tile, word) in enumerate(zip(tiles, ("Ant", "Bee", "Cat", "Dog"), strict=True)):
        assert inside(find(out / "boards.pdf", index, word)[0], tile)
    found = texts(out / "boards.pdf")
    assert all(name in found[0] for name in ("top left tile", "top right", "bottom left"))
    assert "bottom right" not in found[0] and "A1" not in found[0]


@pytest.mark.usefixtures("blank_plan")
def test_grouping_by_stock_shares_sheets_between_decks_of_one_size(build_decks):
    decks = {
        "red": (names(4), layout()),
        "small": (names(2), layout("mini-us")),
        "blue": (names(5), layout()),
        "bare": (names(1), layout(back=None)),
        "notes": (names(1), layout(back=None), "stock: paper"),
    }
    out = build_decks(decks, group_by="stock")
    files = {file["path"]: file["sheets"] for file in manifest(out)["files"][1:]}
    assert files == {"card-duplex.pdf": 2, "card-fronts.pdf": 1, "paper-fronts.pdf": 1}
    fronts = [each for each in placements(out) if each["file"] == "card-duplex.pdf" and each["side"] == "front"]
    assert {(each["id"].split("/")[0], each["page"]) for each in fronts} == {("red", 1), ("blue", 1), ("small", 3)}


@pytest.mark.usefixtures("blank_plan")
def test_low_ink_empties_solid_fills(build_decks):
    def ink(**options):
        pdf = build_decks({"cards": (names(9), DARK)}, **options) / "cards.pdf"
        return 255 - ImageStat.Stat(rasterize(pdf.read_bytes(), dpi=30).convert("L")).mean[0]

    assert ink(low_ink=True) < ink() / 10
