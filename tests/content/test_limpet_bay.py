"""Limpet Bay prints as its rulebook describes it, and its checks keep it playable."""

from dataclasses import replace

import pytest

import kitgen
from kitgen.kit.laid_kit import engine_for
from kitgen.kit.load import load_kit
from kitgen.layout.engine import Setup
from kitgen.model.request import KitRequest
from kitgen.model.sizes import PAPERS
from kitgen.scaffold.new import new_kit
from tests.kit.kits import piece


@pytest.fixture(scope="module")
def kit():
    return load_kit("limpet-bay")


def test_it_has_no_warning_on_letter():
    assert [str(problem) for problem in kitgen.check("limpet-bay", paper="letter")] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rulebook_is_one_folded_sheet(kit, paper):
    setup = Setup.of(replace(kit.print_options, paper=PAPERS[paper]))
    assert len(engine_for(kit).lay_out(piece(kit, "rules/rules"), None, setup).leaves) == 4


def test_the_rulebooks_move_is_the_one_on_its_card(kit):
    rows = [row.split() for row in piece_data(kit, "boards", "a-move")["tiles"]]
    walked = [rows[3][1], rows[2][1], rows[1][1].removesuffix("*")]
    assert walked == list(piece_data(kit, "cards", "bucket-and-spade")["steps"])


def piece_data(kit, deck, id):
    return next(item for item in kit.lists[deck] if item.id == id)


def test_a_copy_with_too_few_waves_or_tiles_is_refused(tmp_path):
    folder = tmp_path / "mine"
    new_kit(folder, KitRequest("limpet-bay"))
    assert load_kit(folder).problems == ()
    for name, old, new in (("cards.csv", "boat,3", "boat,2"), ("tiles.csv", "Rock,6", "Rock,5")):
        (folder / name).write_text((folder / name).read_text().replace(old, new))
    tiles, waves = (problem.message for problem in load_kit(folder).problems)
    assert "each needs a tile" in tiles
    assert "the tide may never come in" in waves
