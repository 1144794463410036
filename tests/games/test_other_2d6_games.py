"""Signed attributes, levels by total, and sections that are left out when empty."""

import json
from fractions import Fraction
from itertools import product

import pytest
import yaml
from click.testing import CliRunner

import kitgen
from kitgen.cli.main import main
from kitgen.kit.laid_kit import engine_for
from kitgen.layout.engine import Setup
from kitgen.model.print_options import PrintOptions
from tests.layout.drawing import words

LEVELS = [{"name": "Hit", "min": 10}, {"name": "Cost", "min": 7, "max": 9}, {"name": "Miss", "max": 6}]
BY_TOTAL = {
    "attributes": ["Nerve", "Force", "Charm", "Wits", "Luck"],
    "attribute_range": {"min": -2, "max": 3},
    "skills": [],
    "uses": [],
    "order": [],
    "levels_by": "total",
    "levels": LEVELS,
}
IDA = "- {name: Ida, attributes: {nerve: 2, force: -1, charm: 0, wits: +1, luck: -2}}"


@pytest.fixture
def story(write):
    def write_kit(settings, **files):
        return write({"kit.yaml": yaml.safe_dump({"format": 1, "title": "Ash", "story_game": settings}), **files})

    return write_kit


def faces(folder):
    """The words on each face, by piece."""
    kit = kitgen.load_kit(folder)
    assert kit.problems == ()
    engine, found = engine_for(kit), {}
    for piece in kit.pieces:
        laid = engine.lay_out(piece, None, Setup.of(PrintOptions()))
        assert laid.problems == ()
        found[piece.id] = [words(face) for leaf in laid.leaves for face in leaf if face]
    return found


def odds(*arguments):
    result = CliRunner().invoke(main, ["odds", *map(str, arguments), "--json"])
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_a_game_of_five_attributes_and_three_bands(story):
    printed = faces(story(BY_TOTAL, **{"characters.yaml": IDA}))
    assert list(printed) == ["reference/levels", "characters/ida", "characters/blank", "envelopes/story"]
    (sheet,) = printed["characters/ida"]
    assert "Nerve +2 Force −1 Charm 0 Wits +1 Luck −2" in sheet
    front, back = printed["reference/levels"]
    for face in (sheet, front):
        assert "WORKS 10 or more Hit 7 to 9 Cost FAILS 6 or less Miss" in face
    assert "+1 28% 44% 28%" in back
    everything = " ".join(face for each in printed.values() for face in each).lower()
    for absent in ("skill", "difficulty", "margin", "story point", "extended", "tech level", "circles", "+ trait"):
        assert absent not in everything


def test_its_odds_agree_with_counting_every_roll(story):
    for row in odds(story(BY_TOTAL))["bonuses"]:
        totals = [one + two + row["bonus"] for one, two in product(range(1, 7), repeat=2)]
        ways = {"Hit": sum(t >= 10 for t in totals), "Cost": sum(7 <= t <= 9 for t in totals)}
        ways["Miss"] = 36 - sum(ways.values())
        assert row["levels"] == {name: str(Fraction(count, 36)) for name, count in ways.items()}
        assert row["chance"] == str(1 - Fraction(ways["Miss"], 36))


def test_a_level_may_say_whether_it_works(story):
    levels = [LEVELS[0], LEVELS[1] | {"works": False}, LEVELS[2]]
    rows = odds(story(BY_TOTAL | {"levels": levels}))["bonuses"]
    assert [row["chance"] for row in rows if row["bonus"] == 0] == ["1/6"]


@pytest.mark.parametrize(
    ("empty", "absent", "present"),
    [
        ("skills", "Skill", "Story points"),
        ("uses", "tory point", "Extended action"),
        ("order", "Extended action", "Story points"),
        ("attributes", "Attribute", "Skill"),
    ],
)
def test_what_is_empty_is_left_out(story, empty, absent, present):
    printed = faces(story({empty: []}))
    everything = " ".join(face for each in printed.values() for face in each)
    assert absent.lower() not in everything.lower()
    assert present in everything
    assert ("tokens/story-point" in printed) == (empty != "uses")


def test_a_signed_skill_that_is_left_out_is_0(story):
    settings = {"attributes": ["Nerve"], "skills": ["Ride", "Sail"], "skill_range": {"min": -1, "max": 2}}
    folder = story(settings, **{"characters.yaml": "- {name: Ida, attributes: {nerve: 2}, skills: {ride: -1}}"})
    assert "Ride −1 Sail 0" in faces(folder)["characters/ida"][0]


@pytest.mark.parametrize(
    ("settings", "severity", "code", "said"),
    [
        ({"levels": LEVELS}, "warning", "levels-by", "levels_by: total"),
        ({"levels_by": "total"}, "error", "levels-by", "levels of your own"),
        (BY_TOTAL | {"levels": [LEVELS[0], LEVELS[2]]}, "error", "band-gap", "totals from 7 to 9"),
        (
            BY_TOTAL | {"levels": [{"name": "Hit", "min": 16}, {"name": "Miss", "max": 15}]},
            "warning",
            "level-out-of-reach",
            "0 to 15",
        ),
    ],
)
def test_bands_that_do_not_suit_their_measure(story, settings, severity, code, said):
    (problem,) = [each for each in kitgen.check(story(settings)) if each.code == code]
    assert (problem.severity, said in problem.message + problem.hint, bool(problem.line)) == (severity, True, True)


def test_a_kit_drops_a_section_of_the_sheet_by_its_id(story):
    layout = "extends: character\nboxes: {traits: {when: false}, tech-level: {when: false}, back: {when: false}}"
    (sheet,) = faces(story({}, **{"layouts/character.yaml": layout}))["characters/blank"]
    assert ("TRAITS" in sheet, "Tech level" in sheet, "STUFF" in sheet) == (False, False, True)


def test_one_roll_by_total_takes_no_difficulty(story):
    folder = story(BY_TOTAL)
    assert odds(folder, "--bonus", -1) == {"chance": "5/12", "levels": {"Hit": "1/12", "Cost": "1/3", "Miss": "7/12"}}
    assert CliRunner().invoke(main, ["odds", str(folder), "--bonus", "1", "--difficulty", "7"]).exit_code == 2
