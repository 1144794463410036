import shutil
import subprocess
import sys
from dataclasses import fields

import pytest

import kitgen
from kitgen import api
from kitgen.model.request import PrintFlags
from kitgen.sources import bundled
from tests.output.kits import FLOOD, kit_files, layout, manifest, names, texts, tree

FONT = bundled.FONTS / "FiraSansCondensed-ExtraBold.ttf"


def printed_by(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout


def test_the_public_names():
    assert printed_by("import kitgen; print(*(name for name in dir(kitgen) if name[0] != '_'))") == (
        "KitError Problem build check load_kit\n"
    )
    script = "import kitgen.output.build; from kitgen import *; print(callable(kitgen.build), build.__name__)"
    assert printed_by(script) == "True build\n"
    assert not hasattr(kitgen, "build_kit")
    with pytest.raises(TypeError, match="papre"):
        kitgen.check(FLOOD, papre="a4")
    with pytest.raises(TypeError, match="paper"):
        kitgen.load_kit(FLOOD, paper="a4")


def test_load_kit_raises_where_check_returns(write, tmp_path):
    assert [problem.code for problem in kitgen.check(tmp_path / "nowhere")] == ["missing-kit"]
    with pytest.raises(kitgen.KitError, match="leter"):
        kitgen.load_kit(write(kit_files("print: {paper: leter}", cards=(names(1), layout()))))
    kit = kitgen.load_kit(write(kit_files(cards=(names(2), layout()))))
    assert (kit.title, [piece.id for piece in kit.pieces], kitgen.check(kit)) == ("Trial", ["cards/c1", "cards/c2"], [])


def test_every_print_option_is_a_flag_or_chooses_content():
    choices = {"players", "rooms", "names", "without", "large_print"}
    assert {field.name for field in fields(PrintFlags)} | choices == set(api.print_option_table())


def test_bad_options_are_problems(write):
    cards = write({"cards.csv": names(1)}) / "cards.csv"
    assert [problem.code for problem in kitgen.check(cards, paper="leter", players=0)] == ["bad-value"] * 2
    assert [problem.code for problem in kitgen.check(cards, size="huge")] == ["bad-value"]
    assert [problem.code for problem in kitgen.check(kitgen.load_kit(cards), size="tarot")] == ["bad-option"]


def test_an_option_that_is_off_wins_over_the_kit(write, tmp_path):
    kit = write(kit_files("print: {low_ink: true, margin: 20}", cards=(names(1), layout())))
    content = manifest(kitgen.build(kit, tmp_path / "out", low_ink=False, margin=0, paper="").folder)
    assert content["print"]["low_ink"] == "false"
    assert content["pieces"][0]["placements"][0]["y_mm"] < 20


def test_a_loaded_kit_carries_its_head_count(tmp_path):
    choices = {"players": 3, "without": "story,guides,maps,reference,crises"}
    loaded = kitgen.build(kitgen.load_kit(FLOOD, **choices), tmp_path / "loaded").folder
    assert manifest(loaded)["print"]["players"] == "3" and "3 players" in texts(loaded / "print-plan.pdf")[0]
    assert tree(loaded) == tree(kitgen.build(FLOOD, tmp_path / "direct", **choices).folder)


def test_a_loaded_kit_carries_every_other_option(write, tmp_path, monkeypatch):
    write({"cards.csv": "name,Anzahl\nCafé,2\n".encode("cp850")})
    shutil.copy(FONT, tmp_path / "font.ttf")
    monkeypatch.chdir(tmp_path)
    options = {"size": "tarot", "encoding": "cp850", "columns": {"copies": "Anzahl"}}
    direct = tree(kitgen.build("kit/cards.csv", "direct", fonts="font.ttf", **options).folder)
    with_font = kitgen.load_kit("kit/cards.csv", fonts="font.ttf", **options)
    without_font = kitgen.load_kit("kit/cards.csv", **options)
    monkeypatch.chdir("kit")
    assert tree(kitgen.build(with_font, "a").folder) == direct
    assert tree(kitgen.build(without_font, "b", fonts=[FONT]).folder) == direct
    assert tree(kitgen.build(without_font, "c").folder) != direct
