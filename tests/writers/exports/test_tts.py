import json
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from tests.writers.exports.reading import BLUE, GREEN, RED, names, picture


def objects(out, name="kit"):
    return json.loads((out / f"{name}.json").read_text())["ObjectStates"]


def at(url):
    return picture(Path(url2pathname(urlparse(url).path)))


def color_in(image, sheet, slot):
    row, column = divmod(slot, sheet["NumWidth"])
    return image.getpixel(
        ((column + 0.5) * image.width // sheet["NumWidth"], (row + 0.5) * image.height // sheet["NumHeight"])
    )


@pytest.mark.parametrize("count", [3, 70])
def test_each_card_id_points_at_its_picture(deck, export, out, count):
    export(deck([f"Card {n},#{100 + n:02x}8040,1" for n in range(count)], back="#0000ff"), "tts")
    [pile] = objects(out)
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    assert (pile["Name"], len(set(pile["DeckIDs"]))) == ("DeckCustom", count)
    images = {key: at(sheet["FaceURL"]) for key, sheet in pile["CustomDeck"].items()}
    for n, card in enumerate(pile["ContainedObjects"]):
        key, slot = str(card["CardID"] // 100), card["CardID"] % 100
        sheet = pile["CustomDeck"][key]
        assert slot < sheet["NumWidth"] * sheet["NumHeight"] - 1
        assert (card["Nickname"], color_in(images[key], sheet, slot)) == (f"Card {n}", (100 + n, 128, 64))
    for key, sheet in pile["CustomDeck"].items():
        (width, height), across, down = images[key].size, sheet["NumWidth"], sheet["NumHeight"]
        assert (2 <= across <= 10, 2 <= down <= 7, width % across, height % down) == (True, True, 0, 0)
        assert (width / across) / (height / down) == pytest.approx(2.5 / 3.5, abs=0.003)
        assert (max(width, height) <= 4096, images[key].mode) == (True, "RGB")
        assert (sheet["UniqueBack"], at(sheet["BackURL"]).getpixel((9, 9))) == (False, BLUE)
    assert len(names(out)) == len(images) + 3


def test_copies_repeat_an_id_and_different_backs_make_a_sheet(deck, export, out):
    export(deck(["Fox,#ff0000,3", "Owl,#00ff00,1"], back="{{ color }}"), "tts")
    [pile] = objects(out)
    sheet = pile["CustomDeck"]["1"]
    assert (pile["DeckIDs"], sheet["UniqueBack"]) == ([100, 100, 100, 101], True)
    assert [color_in(at(sheet["BackURL"]), sheet, slot) for slot in (0, 1)] == [RED, GREEN]


def test_a_lone_card_is_no_deck_and_gets_a_plain_back(deck, export, out):
    assert "gets a plain one" in export(deck(["Fox,red,1"]), "tts")
    [card] = objects(out)
    assert (card["Name"], card["Nickname"], card["CardID"]) == ("Card", "Fox", 100)
    assert at(card["CustomDeck"]["1"]["BackURL"]).size == (750, 1050)


def test_hosted_pictures_get_a_new_address_when_they_change(deck, export, out):
    addresses = []
    for color in ("red", "blue"):
        export(deck([f"Fox,{color},2"]), "tts", "--base-url", "https://example.com/game/")
        folder, _, name = objects(out)[0]["CustomDeck"]["1"]["FaceURL"].rpartition("/")
        assert (folder, name in names(out)) == ("https://example.com/game", True)
        addresses.append(name)
    assert addresses[0] != addresses[1]


def test_each_kind_of_token_is_a_pile_of_its_own(deck, export, out):
    layout = "size: 25x25\nfront: {background: '{{ color }}'}\n"
    export(deck(["Wood,#ff0000,3", "Ore,#00ff00,2", "Crown,#0000ff,1"], layout=layout), "tts")
    piles = objects(out)
    assert [(pile["Nickname"], pile.get("DeckIDs")) for pile in piles] == [
        ("Wood", [100] * 3),
        ("Ore", [101] * 2),
        ("Crown", None),
    ]
    assert len({pile["Transform"]["posX"] for pile in piles}) == 3
    sheet = piles[1]["CustomDeck"]["1"]
    assert color_in(at(sheet["FaceURL"]), sheet, 1) == GREEN


def test_maps_are_boards(deck, export, out):
    export(deck(["Town,red,2"], layout="size: 400x100\ntile: true\nfront: {background: red}\n"), "tts")
    boards = objects(out)
    assert {board["Name"] for board in boards} == {"Custom_Board"}
    assert len({(board["Transform"]["posX"], board["Transform"]["posZ"]) for board in boards}) == 2
    image = at(boards[0]["CustomImage"]["ImageURL"])
    assert image.width / image.height == pytest.approx(boards[0]["CustomImage"]["WidthScale"], abs=0.01)
