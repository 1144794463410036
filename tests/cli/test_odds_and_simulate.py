"""`kitgen odds` and `kitgen simulate`, as a user runs them."""

import json
import re
from pathlib import Path

import pdfplumber
import pytest
from click.testing import CliRunner

from kitgen.cli.main import main

KITS = Path(__file__).parents[1] / "kits"
FLOOD, SPELLS = str(KITS / "flood"), str(KITS / "spells")


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def as_json(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


@pytest.fixture
def flood_with(write):
    def changed(name, old, new):
        files = {path.name: path.read_text("utf-8") for path in Path(FLOOD).iterdir()}
        return write({**files, name: files[name].replace(old, new)})

    return changed


def test_one_roll():
    assert as_json("odds", "--dice", 5, "--tn", 3) == {"chance": "1/2"}
    assert run("odds", "--dice", 4, "--tn", "Moderate").stdout == "4 dice against TN 3: 5/16 (31%)\n"
    levels = {"Fantastic": "0", "Good": "1/6", "Success": "5/9", "Failure": "1/4", "Bad": "1/36", "Disastrous": "0"}
    assert as_json("odds", "--bonus", 6, "--difficulty", 12) == {"chance": "13/18", "levels": levels}
    assert as_json("odds", "--bonus", 0, "--difficulty", 12, "--story-points", 1)["levels"]["Good"] == "25/81"


def test_one_roll_with_a_kits_own_dice(flood_with):
    kit = flood_with("kit.yaml", "minutes: 20", "dice: {success_from: 3}")
    assert as_json("odds", kit, "--dice", 1, "--tn", 1) == {"chance": "2/3"}


def test_a_kits_odds():
    found = as_json("odds", FLOOD)
    assert found["crises"][1]["skills"][1] == {
        "skill": 5,
        "stage": "1/2",
        "stage_complicated": "1/32",
        "resolve": ["3/16", "11/32", "1/2", "163/256", "191/256"],
        "even": 5,
        "three_in_four": 8,
    }
    best = found["characters"][0]["rolls"][0]
    assert (best["attribute"], best["skill"], best["bonus"]) == ("Resolve", "Transport", 10)
    assert [(each["difficulty"], each["chance"]) for each in best["difficulties"][2:4]] == [(15, "5/6"), (18, "5/12")]
    assert re.search(r"Bridge Out +4 +31% +0% +6% +19% +34% +50% +64% +6 +9\n", run("odds", FLOOD).stdout)
    assert "163/256" in run("odds", FLOOD, "--fractions").stdout


@pytest.mark.parametrize(
    "arguments",
    [
        "odds --dice 5",
        "odds --dice 5 --tn 0",
        "odds --dice 5 --tn hard",
        "odds --story-points 1",
        "odds --dice 5 --tn 3 --bonus 1",
        "simulate --games 0",
        "simulate --trace --report a.pdf",
        "simulate --report kit.yaml",
    ],
)
def test_wrong_usage(arguments):
    run(*arguments.split(), status=2)


@pytest.mark.parametrize(("command", "words"), [("odds", "has no game"), ("simulate", "has no crisis game")])
def test_a_kit_with_no_game_or_with_errors(command, words, flood_with):
    assert words in run(command, SPELLS, status=1).stderr
    assert "unknown-location" in run(command, flood_with("crises.yaml", "old-bridge", "nowhere"), status=1).stderr


@pytest.mark.parametrize("command", ["odds", "simulate"])
def test_a_script_is_told_of_errors_in_json(command, flood_with):
    result = run(command, flood_with("crises.yaml", "old-bridge", "nowhere"), "--json", status=1)
    assert [(each["code"], each["line"]) for each in json.loads(result.stdout)["problems"]] == [
        ("unknown-location", 14)
    ]


def test_the_summary_adds_up_and_repeats():
    summary = as_json("simulate", FLOOD, "--games", 80, "--players", 4)
    assert summary == as_json("simulate", FLOOD, "--games", 80, "--players", 4)
    won = round(summary["win_rate"] * 80)
    assert (summary["games"], summary["players"], summary["rounds"]) == (80, 4, 5)
    assert summary["interval"][0] < summary["win_rate"] < summary["interval"][1]
    assert sum(each["won"] for each in summary["ended"]) == won
    assert sum(each["lost"] for each in summary["ended"]) == sum(summary["losses"].values()) == 80 - won
    assert not summary["often_won_in_round_1"]


def test_the_head_count_in_kit_yaml_is_used(flood_with):
    assert as_json("simulate", flood_with("kit.yaml", "paper: a4", "players: 5"), "--games", 1)["players"] == 5


def test_a_kit_that_is_won_in_round_1_is_flagged(flood_with):
    shown = run("simulate", flood_with("crises.yaml", "minimum: 4", "minimum: 1"), "--games", 50).stdout
    assert "are won in round 1" in shown
    assert "no playtest" in shown


def test_a_trace_tells_the_first_game_and_its_dice_add_up():
    told = run("simulate", FLOOD, "--trace", "--seed", 3).stdout
    assert "Town Table places 12" in told
    assert "Bridge Out at Old Bridge, Riverside: minimum 3, stage TN 3, resolve TN 4" in told
    moves = re.findall(r"up to (\d+) .*, (\d+) against TN (\d+): (\d+) (?:Staged|recovered)", told)
    assert moves and all(int(moved) == min(int(most), 1 + int(hits) - int(tn)) for most, hits, tn, moved in moves)
    rolls = re.findall(r"([\d+]+) dice \[([\d ]+)\], (\d+) against TN (\d+): (\w+)", told)
    assert len(rolls) > 5
    for dice, faces, successes, tn, result in rolls:
        assert sum(map(int, dice.split("+"))) == len(faces.split())
        assert sum(face >= "4" for face in faces.split()) == int(successes)
        assert (result == "fails") == (int(successes) < int(tn))
    assert ("Won in round" in told) == bool(as_json("simulate", FLOOD, "--games", 1, "--seed", 3)["win_rate"])


def test_the_report_draws_bars_to_scale(tmp_path):
    summary = as_json("simulate", FLOOD, "--games", 20, "--report", tmp_path / "report.pdf")
    with pdfplumber.open(tmp_path / "report.pdf") as pdf:
        (page,) = pdf.pages
        text, heights = page.extract_text(), [shape["height"] / 72 * 25.4 for shape in page.curves + page.rects]
    assert "WIN RATE BY HEAD COUNT" in text
    assert "WIN RATE BY ROUNDS PLAYED" in text
    for bar in summary["by_players"] + summary["by_rounds"]:
        assert f"{bar['win_rate']:.0%}" in text
        assert not bar["win_rate"] or pytest.approx(bar["win_rate"] * 48, abs=0.05) in heights
