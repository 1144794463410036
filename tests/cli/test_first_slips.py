"""What a newcomer gets wrong is answered with the way to put it right."""

import pytest

import kitgen
from kitgen.model.request import PrintFlags
from kitgen.output.build import lay_out
from tests.output.kits import kit_files, layout, names, texts

CARDS = {"cards.csv": "name,text\nWasp,Stings\n"}
START = "format: 1\ntitle: Trial\ndecks:\n"


def errors(kit):
    return [problem for problem in kitgen.check(kit) if problem.severity == "error"]


@pytest.mark.parametrize(("name", "way"), [("token", "layout: round-token"), ("event", 'leave out "layout"')])
def test_a_games_layout_on_a_free_deck_is_reported_at_the_deck(write, name, way):
    found = errors(write(CARDS | {"kit.yaml": f"{START}  cards: {{data: cards.csv, layout: {name}}}\n"}))
    assert found and all(each.file.endswith("kit.yaml") and each.line == 4 and way in each.hint for each in found)


@pytest.mark.parametrize(("address", "is_piece"), [("cards/wasp", True), ("art/wasp.png", False)])
def test_a_picture_with_no_ending_may_mean_a_piece(write, address, is_piece):
    decks = "  cards: {data: cards.csv}\n  rules: {document: rules.md}\n"
    [problem] = errors(write(CARDS | {"kit.yaml": START + decks, "rules.md": f"# Rules\n\n![]({address})\n"}))
    assert (problem.code, "![](piece:cards/wasp)" in problem.hint) == ("missing-image", is_piece)


def test_fronts_only_names_the_decks_that_lose_their_backs(write):
    decks = {"kept": layout(essential=True), "lost": layout(), "bare": layout(back="")}
    kit = write(kit_files(**{name: (names(1), each) for name, each in decks.items()}))
    [note] = [each for each in kitgen.check(kit, sides="fronts") if each.code == "backs-left-out"]
    assert note.message.endswith(': "lost"')


def test_limpet_bay_keeps_its_sea_without_backs(tmp_path):
    built = kitgen.build("limpet-bay", tmp_path, sides="fronts", only=["tiles"])
    assert "backs-left-out" not in [problem.code for problem in built.problems]


def test_printed_without_the_kits_name_points_to_its_build(write, run):
    write(kit_files(cards=(names(1), layout())))
    run("build", "kit")
    assert "name the kit as you did for kitgen build" in run("printed").stderr


def test_the_cutting_guide_says_to_fold_tents_and_signs(builds, tmp_path, write):
    game = builds.output("flood")
    free = kitgen.build(write(kit_files(signs=(names(1), layout()))), tmp_path / "free").folder
    assert ["Fold to stand" in texts(each / "print-plan.pdf")[-1] for each in (game, free)] == [True, False]


def test_no_text_of_the_crisis_starter_is_shrunk():
    batches = lay_out(kitgen.load_kit("river-town"), PrintFlags()).batches
    assert [batch.piece.id for batch in batches if batch.laid.shrunk] == []
