"""`--large-print`, from the flag to the paper."""

import pdfplumber
import pytest

import kitgen
from kitgen.kit.load import load_kit
from kitgen.model.request import Choices
from tests.kit.kits import KITS, copies, flood_files, places, room_files

OWN_DECK = "decks:\n  large-print: {data: big.csv}\n"


def sheets(kit):
    return [piece for piece in kit.pieces if piece.deck.id == "large-print"]


def test_every_letter_on_the_sheets_is_18_pt_or_more(write, run, tmp_path):
    write(flood_files(("roles.yaml", "name: Engineer", "name: Engineer\n  specialty: water")))
    result = run("build", "kit", "--large-print", "--only", "large-print", "-o", str(tmp_path / "out"))
    assert result.exit_code == 0, result.output
    with pdfplumber.open(tmp_path / "out" / "reprint" / "large-print.pdf") as document:
        assert min(char["size"] for page in document.pages for char in page.chars) > 17.99
        text = " ".join(" ".join(page.extract_text() for page in document.pages).split())
    flood = load_kit(KITS / "flood")
    for piece in flood.pieces:
        if piece.deck.id in ("roles", "crises"):
            assert piece.name in text
    for phrase in ("+2 dice to Resolve Water", "4 or more", "Recover · TN 1", "Stage TN", "One lane reopens."):
        assert phrase in text


def test_a_table_gets_the_crises_of_every_map_that_it_acts_on(write):
    kit = load_kit(write(room_files(2)), Choices(large_print=True))
    assert [copies(kit, piece.id) for piece in sheets(kit) if "/crises-" in piece.id] == [
        {"t0": 1},
        {"t1": 1},
        {"t0": 1, "t1": 1},
    ]


def test_it_may_stand_in_the_kit_and_the_flag_wins(write):
    folder = write(flood_files(("kit.yaml", "paper: a4", "large_print: true")))
    assert sheets(kitgen.load_kit(folder))
    assert sheets(kitgen.load_kit(folder, large_print=False)) == sheets(load_kit(KITS / "flood")) == []


def test_a_kit_keeps_its_own_deck_of_that_name(write):
    files = flood_files(big_csv="name\nBig Card\n")
    folder = write({**files, "kit.yaml": files["kit.yaml"] + OWN_DECK})
    assert ([piece.name for piece in sheets(load_kit(folder))], places(load_kit(folder))) == (["Big Card"], [])
    assert load_kit(folder, Choices(large_print=True)).problems[0].code == "bad-option"


@pytest.mark.parametrize("kit", [KITS / "spells", KITS / "spells" / "spells.csv"])
def test_it_is_refused_without_the_crisis_game(kit):
    with pytest.raises(kitgen.KitError, match="large print is for a kit with the crisis game"):
        kitgen.load_kit(kit, large_print=True)
