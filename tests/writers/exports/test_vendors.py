import csv

import pytest

from tests.writers.exports.reading import BLUE, RED, names, picture, png, rim

ROWS = ["Fox,#ff0000,3", "Owl,#00ff00,1"]


def quantities(out):
    rows = csv.DictReader((out / "quantities.csv").read_text("utf-8-sig").splitlines())
    return [(row["front"], row["back"], int(row["quantity"])) for row in rows]


@pytest.mark.parametrize(
    ("to", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("gamecrafter", "jumbo", (1125, 1725)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "standard", (816, 1110)),
        ("gamecrafter", "standard", (825, 1125)),
        ("mpc", "bridge", (747, 1122)),
        ("mpc", "tarot", (897, 1497)),
        ("mpc", "jumbo", (1122, 1722)),
    ],
)
def test_exact_pixels_with_art_to_the_edge_of_the_bleed(deck, export, out, to, size, pixels):
    assert "warning" not in export(deck(ROWS[:1], back="#0000ff", settings=f", size: {size}"), to)
    front, back = picture(out / "cards/fox-front.png"), picture(out / "cards/back.png")
    assert (front.size, back.size, front.mode, round(front.info["dpi"][0])) == (pixels, pixels, "RGB", 300)
    assert (rim(front), rim(back)) == ({RED}, {BLUE})


def test_the_bleed_lies_outside_the_trim(deck, export, out):
    export(deck(ROWS[:1], layout="size: poker\nfront: {padding: 0.1in, column: [{grow: 1, background: red}]}\n"), "mpc")
    assert picture(out / "cards/fox-front.png").getchannel("G").point(lambda v: v < 128).getbbox() == (
        66,
        66,
        756,
        1056,
    )


def test_a_shared_back_is_written_once(deck, export, out):
    export(deck([*ROWS, "Żółw,#ff0000,2"], back="{{ color }}"), "gamecrafter")
    assert quantities(out) == [
        ("cards/fox-front.png", "cards/back.png", 3),
        ("cards/owl-front.png", "cards/owl-back.png", 1),
        (next(name for name in names(out) if name.endswith("w-front.png")), "cards/back.png", 2),
    ]
    assert len(names(out)) == 3 + 2 + 2


def test_a_deck_with_no_back_gets_a_plain_one(deck, export, out):
    assert "4 pieces have no back, and get a plain one" in export(deck(ROWS), "mpc")
    assert {back for _, back, _ in quantities(out)} == {"cards/back.png"}
    assert len(rim(picture(out / "cards/back.png"))) == 1


def test_a_wide_card_is_turned_with_both_tops_on_one_edge(deck, export, out):
    side = "{column: [{height: 10mm, background: red}]}"
    export(deck(ROWS[:1], layout=f"size: poker-landscape\nfront: {side}\nback: {side}\n"), "gamecrafter")
    front, back = picture(out / "cards/fox-front.png"), picture(out / "cards/back.png")
    assert (front.size, front.getpixel((800, 500)), back.getpixel((20, 500))) == ((825, 1125), RED, RED)


def test_a_size_that_is_not_made_is_skipped(deck, export, out):
    kit = deck(ROWS)
    with (kit / "kit.yaml").open("a") as file:
        file.write("  coins: {data: cards.csv, layout: card, size: 30x30}\n")
    assert 'deck "coins" is skipped: 30 x 30 mm' in export(kit, "gamecrafter")
    assert not (out / "coins").exists()
    assert "nothing to export" in export(kit, "gamecrafter", "--only", "coins", status=1)


@pytest.mark.parametrize(
    ("to", "padding", "warns"),
    [
        ("gamecrafter", 3.1, True),
        ("gamecrafter", 3.2, False),
        ("mpc", 3.1, False),
        ("mpc", 2.9, True),
        ("shop", 2, True),
    ],
)
def test_text_outside_the_safe_zone(deck, export, to, padding, warns):
    layout = f'size: poker\nsafe: 0\nfront: {{padding: 9 {padding}, column: [{{text: "{{{{ name }}}}"}}]}}\n'
    printed = export(deck(ROWS[:1], layout=layout), to)
    assert (f'"Fox" on the front is {padding} mm from the edge' in printed and "cards.csv:2" in printed) == warns


@pytest.mark.parametrize("to", ["gamecrafter", "shop"])
def test_a_picture_under_300_dpi(deck, export, to):
    layout = "size: poker\nfront: {padding: 9mm, column: [{image: art.png, width: 1in, height: 1in}]}\n"
    printed = export(deck(ROWS, layout=layout, files={"art.png": png((150, 150))}), to)
    assert (printed.count('"art.png" prints at 150 dpi'), "use one of 300 x 300" in printed) == (1, True)
    assert "low-resolution" not in export(deck(ROWS, layout=layout, files={"art.png": png((300, 300))}), to)


def test_a_coarse_icon_is_named_once_with_its_outline(deck, export):
    layout = "front: {padding: 9mm, column: [{text: ':dot:', font_size: 30pt, text_outline: 0.3mm red}]}"
    printed = export(deck(ROWS[:1], layout=layout, files={"icons/dot.png": png((20, 20))}), "shop")
    assert printed.count('"dot.png" prints at') == 1


def test_more_cards_than_one_project_takes(deck, export):
    assert "613 cards, and MakePlayingCards takes 612" in export(deck(["Fox,red,613"]), "mpc")


def test_a_standard_card_keeps_its_size_on_the_poker_template(deck, export, out):
    layout = (
        'size: standard\nfront: {background: "#0000ff", padding: 5mm, column: [{grow: 1, background: "#ff0000"}]}\n'
    )
    export(deck(ROWS[:1], layout=layout), "gamecrafter")
    red = picture(out / "cards/fox-front.png").getchannel("R").point(lambda level: level > 127).getbbox()
    assert red == pytest.approx((99.5, 101.9, 725.5, 1023.1), abs=1)  # 53 x 78 mm, in the middle
