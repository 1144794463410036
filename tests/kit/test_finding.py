"""A kit file by another name is a kit, and a list of cards is not."""

import pytest

from kitgen.kit.finding import find_kit
from tests.output.kits import kit_files, layout, manifest, names, texts

FILES = kit_files(cards=(names(2), layout()))
GERMAN = FILES["kit.yaml"].replace("Trial", "Versuch")


@pytest.mark.parametrize(
    "text",
    [
        GERMAN,
        GERMAN.encode("utf-16"),
        "decks: {cards: {data: cards.csv}}",
        "format: 1\ntitle: Storm\ncrisis_game: {minutes: 30}\nnotes: {by: me}",
        "format: 1\ntitle: Tale\nstory_game:",
        "title: Tale\nstory_game: {}",
        "format: 1\ntitle: Slip\ndeks: {cards: {data: cards.csv}}",
        "format: 1\ntitle: Begun",
        '{"format": 1, "title": "Flow", "decks": {"cards": {"data": "cards.csv"}}}',
    ],
)
def test_settings_are_a_kit(write, text):
    assert not find_kit(write({"other.yaml": text}) / "other.yaml").is_data_file


@pytest.mark.parametrize(
    "text",
    [
        "- {name: Fox, format: 1, title: Sly}",
        "format: 1\ntitle: Mine\ncards: [{name: Fox}]",
        "format: 1\ntitle: Mine\ncards: {Fox: {cost: 1}}",
        "format: 1\ntitle: Mine\ndecks: {fire: [{name: Fox}]}",
        "title: Mine\ndecks: [{name: Fire}]",
        "title: Fox\nformat: standard",
        "name: Fox\nformat: 1",
        "format: [",
    ],
)
def test_cards_are_a_data_file(write, text):
    assert find_kit(write({"other.yaml": text}) / "other.yaml").is_data_file


def test_every_command_takes_it_for_the_kit(run, write, tmp_path):
    write(FILES | {"kit.de.yaml": GERMAN}, "game")
    commands = [("build", "game"), *((command, "game/kit.de.yaml") for command in ("check", "build", "printed"))]
    commands.append(("export", "game/kit.de.yaml", "--to", "png", "--dpi", "20"))
    assert [run(*command).exit_code for command in commands] == [0] * 5
    own, german = tmp_path / "output/game", tmp_path / "output/game-kit-de"
    assert [piece["id"] for piece in manifest(german)["pieces"]] == ["cards/c1", "cards/c2"]
    assert "Trial" in texts(own / "print-plan.pdf")[0] and "Versuch" in texts(german / "print-plan.pdf")[0]
    assert (german / "printed.json").exists() and (german / "png/cards/c1-front.png").exists()
    assert "is a kit already" in run("new", "copy", "--from", "game/kit.de.yaml").stderr


def test_its_mistakes_are_reported_in_it(run, write):
    write(FILES | {"kit.de.yaml": GERMAN + "prnt: {}\n"})
    assert "kit.de.yaml:6:1: error" in run("check", "kit/kit.de.yaml").stderr


def test_a_folder_with_only_such_a_file_points_to_it(run, write):
    write({"cards.csv": names(1), "kit.de.yaml": GERMAN})
    assert "name its kit file, such as" in run("build", "kit").stderr
