"""`kitgen tune`, `simulate --what-matters`, and the warnings about a game that cannot be won in time."""

import shutil
from pathlib import Path

import pytest

from kitgen.games.crisis.tuning import changes, levers, search
from kitgen.kit.load import load_kit
from kitgen.model.request import Choices
from tests.cli.test_odds_and_simulate import FLOOD, as_json, run

GAMES = 200


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(search, "SAMPLES", (50, 100))
    monkeypatch.setattr(search, "CONFIRMING_GAMES", GAMES)


@pytest.fixture
def flood(tmp_path):
    return Path(shutil.copytree(FLOOD, tmp_path / "flood"))


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


def test_the_pasted_preset_plays_as_promised(flood, monkeypatch):
    searches, tune = [], search.tune

    def tune_once(*arguments):
        """The answer is asked for twice, as JSON and in words."""
        if not searches:
            searches.append(tune(*arguments))
        return searches[0]

    monkeypatch.setattr(search, "tune", tune_once)
    target = 85
    files = {path: path.read_bytes() for path in flood.iterdir()}
    arguments = ("tune", flood, "--target", target, "--strategy", "novice")
    answer, shown = as_json(*arguments), run(*arguments).stdout
    assert files == {path: path.read_bytes() for path in flood.iterdir()}
    assert answer["changes"] and all(change in shown for change in answer["changes"])
    assert answer["seed"] != 1 and answer["win_rate"] == pytest.approx(target / 100, abs=0.08)
    append(flood / "kit.yaml", shown.partition("at the end of kit.yaml, and give any command --preset tuned")[2])
    again = ("--preset", "tuned", "--strategy", "novice", "--games", GAMES, "--seed", answer["seed"])
    assert as_json("simulate", flood, *again)["win_rate"] == answer["win_rate"]
    assert not load_kit(flood, Choices(preset="tuned")).problems


@pytest.mark.parametrize("harder", [True, False])
def test_every_change_that_tuning_can_make_is_in_its_preset(harder):
    own = tuned = load_kit(FLOOD).games["crisis"].content
    for lever in levers.LEVERS:
        tuned = [tuned, *lever(tuned, levers.Aim(harder, None))][-1]
    pasted = load_kit(FLOOD, Choices(preset=changes.as_preset(own, tuned)))
    assert tuned != own
    assert (pasted.games["crisis"].content, pasted.problems) == (tuned, ())


def test_tuning_a_preset_keeps_its_changes(flood):
    append(flood / "kit.yaml", "\npresets:\n  long: {text: Longer., crisis_game: {minutes: 25}}\n")
    preset = as_json("tune", flood, "--preset", "long", "--target", 5, "--strategy", "naive")["preset"]
    assert preset["crisis_game"]["minutes"] == 25 and "text" not in preset


def test_a_target_out_of_reach_is_said_to_be(flood):
    edit(flood / "kit.yaml", "minutes: 20", "minutes: 3")
    edit(flood / "kit.yaml", "events_per_round: 1", "dice: {sides: 100, success_from: 100}")
    assert "99% is out of reach" in run("tune", flood, "--target", "99%", "--strategy", "naive").stdout


@pytest.mark.parametrize("target", ["0.6", "100", "most", "nan"])
def test_a_target_is_a_percentage(target):
    assert "such as 60" in run("tune", FLOOD, "--target", target, status=2).stderr


def test_what_matters_plays_the_same_seeds(flood):
    edit(flood / "roles.yaml", "  skill: 5\n", "  skill: 5\n  specialty: {type: Transport, dice: 4}\n")
    summary = as_json("simulate", flood, "--games", 60, "--strategy", "novice", "--what-matters")
    rates = {each["without"]: each["win_rate"] for each in summary["what_matters"]}
    assert list(rates) == ["unlocks", "messages", "specialties", "events"]
    assert rates["specialties"] == as_json("simulate", FLOOD, "--games", 60, "--strategy", "novice")["win_rate"]
    assert rates["specialties"] < summary["win_rate"] < rates["events"]
    assert sum(seat["resolved"] for seat in summary["seats"]) >= 3 * summary["win_rate"]
    shown = run("simulate", FLOOD, "--games", 10, "--what-matters").stdout
    assert "no card or mode makes use of them" in shown and "Boat Crew" in shown


def test_simulate_warns_of_a_hopeless_game(flood):
    assert "hopeless" not in run("simulate", flood, "--games", 40).stderr
    edit(flood / "kit.yaml", "minutes: 20", "minutes: 3")
    edit(flood / "crises.yaml", "minimum: 4", "minimum: 9")
    assert "careful play won 0 of 40 games [hopeless]" in run("simulate", flood, "--games", 40).stderr


@pytest.mark.parametrize(
    ("choices", "codes"),
    [
        (Choices(players=40), {"few-rounds", "unreachable-milestone"}),
        (Choices(preset={"crisis_game": {"minutes": 30}}), {"few-turns", "unreachable-milestone"}),
    ],
)
def test_too_few_rounds_or_turns_are_warnings(choices, codes):
    problems = load_kit("blucifer-winter", choices).problems
    assert {(each.severity, each.code) for each in problems} == {("warning", code) for code in codes}
    assert all(each.location for each in problems)


@pytest.mark.parametrize(
    ("header", "cell", "found"),
    [
        ("Remarks", "Ask Sam", [("note", "unread-column")]),
        ("Specialty", "Transport", []),
        ("Speciality", "transport", [("error", "unknown-key")]),
        ("Specialty.Type", "trnsport", [("error", "unknown-type")]),
    ],
)
def test_a_spreadsheet_of_roles_may_have_remarks_and_any_letter_case(flood, header, cell, found):
    (flood / "roles.yaml").unlink()
    (flood / "roles.csv").write_text(
        f"Name,Table,Skill,Resource,{header}\nA,Town,5,4,{cell}\nB,TOWN,6,4,\nC,town,5,4,\n"
    )
    kit = load_kit(flood)
    assert [(each.severity, each.code) for each in kit.problems] == found
    assert {role.table for role in kit.games["crisis"].content.roles} == {"town"}
