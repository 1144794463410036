"""The host's guide, the player's card and the story game's scene: what they say is true of the kit."""

from fractions import Fraction

import pytest

from kitgen.games.crisis.pieces.teaching import dice_for, example_roll
from kitgen.games.crisis.settings import DicePool
from kitgen.kit.load import load_kit
from kitgen.model.request import Choices
from tests.games.test_room_pages import lay_out, text_of
from tests.kit.kits import KITS, flood_files, piece, room_files

SCENE = """format: 1
title: Tale
story_game:
  scene:
    name: The Ford
    opening: The river is up.
    challenges:
      - {name: Wade, text: Icy, attribute: Strength, skill: athletics, difficulty: Hard, success: Up, failure: No}
"""


@pytest.mark.parametrize("pool", [DicePool(), DicePool(sides=10, success_from=10), DicePool(success_from=1)])
def test_an_example_roll_has_as_many_successes_as_it_says(pool):
    for dice in range(1, 13):
        for successes in range(1, dice + 1):
            roll = example_roll(dice, successes, pool)
            counted = [face["value"] >= pool.success_from for face in roll["faces"]]
            assert counted == [face["counts"] for face in roll["faces"]]
            assert (len(counted), sum(counted)) == (dice, roll["successes"])
            assert roll["successes"] == (dice if pool.success_from == 1 else successes)


def test_even_odds_take_one_die_less_than_twice_the_target_number():
    assert [dice_for(Fraction(1, 2), tn, DicePool()) for tn in (1, 3, 5)] == [1, 5, 9]
    assert dice_for(Fraction(1, 2), 900, DicePool()) is None


def test_the_players_card_gives_the_odds():
    text = text_of(lay_out(load_kit(KITS / "flood"), "reference/crisis"))
    assert "TN 1 3 4 5 Dice for even odds 1 5 7 9 Dice for 3 in 4 2 7 10 12" in text


def test_the_hosts_guide_follows_the_kit(write):
    files = flood_files(
        ("roles.yaml", "- name: Engineer", "- name: Engineer\n  specialty: {type: water, dice: 1}"),
        ("kit.yaml", "events_per_round: 1", "events_per_round: [2, 2, 1]\n  unlocked_arrive: ready"),
        ("kit.yaml", "title:", "presets: {brief: {text: For a break., crisis_game: {minutes: 15}}}\ntitle:"),
    )
    files["crises.yaml"] = files["crises.yaml"].replace("resolve_tn: 4", "resolve_tn: 5", 1)
    files["words.yaml"] = """host: {opening: {text: "{minutes} minutes to save {title}."}}
guide: {end: {events_by_round: "Erst {counts}, dann {last}."}}"""
    text = text_of(lay_out(load_kit(write(files), Choices(preset="brief")), "guides/gm"))
    for phrase in (
        "Allow 38 minutes, of which 15 are the game",
        "preset “Brief”. For a break.",
        "15 minutes to save River Flood.",
        "Its minimum is 4, and the table has Staged 6.",
        "Skill gives 6 dice. The specialty adds 1. The resources above the minimum add 2.",
        "That is 9 dice for Resolve TN 5, which works 50% of the time. At the minimum it would be 23%.",
        "A specialty adds its dice",
        "Unlocked resources arrive Ready",
        "Erst 2, 2, dann 1. Rounds 1 to 2: 2 events a round. From round 3: 1 event a round.",
        "The story game is optional",
    ):
        assert phrase in text
    assert "Other tables" not in text


def test_the_guides_do_not_mention_what_is_left_out():
    kit = load_kit(KITS / "flood", Choices(without=("story", "events", "milestones", "roles", "tents")))
    assert " tent" not in text_of(lay_out(kit, "guides/greeter"))
    tracker = text_of(lay_out(kit, "guides/tracker")).lower()
    assert [word for word in ("event", "milestone") if word in tracker] == []
    text = text_of(lay_out(kit, "guides/gm"))
    assert [word for word in ("story game", "Shuffle", "Milestones", "Night Rain") if word in text] == []
    assert "Bring your own: Roles" in text


@pytest.mark.parametrize(("tables", "guides"), [(1, ["gm"]), (2, ["host", "gm"])])
def test_without_the_greeters_envelope_the_guides_have_no_greeter(write, tables, guides):
    kit = load_kit(write(room_files(tables)), Choices(without=("greeter",)))
    text = " ".join(text_of(lay_out(kit, f"guides/{id}")) for id in guides)
    assert "Greeter" not in text and "the sum of its players’ Resource Traits" in text


def test_a_room_of_several_tables_has_one_hosts_guide_and_a_guide_for_each_gm(write):
    kit = load_kit(write(room_files(2)))
    assert (piece(kit, "guides/host").count, piece(kit, "guides/gm").count) == (1, 3)


@pytest.mark.parametrize("players", [6, 14])
def test_the_worked_turn_could_be_played_and_follows_the_tips(players):
    kit = load_kit("blucifer-winter", Choices(players=players))
    host = piece(kit, "guides/host").data
    turn = host["turn"]
    role, crisis = (
        piece(kit, f"{deck}/{turn[key]['id']}").data for deck, key in [("roles", "role"), ("crises", "crisis")]
    )
    table = next(each for each in host["tables"] if each["id"] == role["table"]["id"])
    specialty = role["specialty"]
    bonus = specialty["dice"] if specialty and specialty["type"] == crisis["type"] else 0
    assert crisis["starting"] and role["table"] in crisis["map"]["tables"]
    assert crisis["minimum"] <= turn["staged"] <= table["share"]
    assert turn["roll"]["dice"] == role["skill"] + bonus + turn["staged"] - crisis["minimum"]
    assert turn["roll"]["successes"] == crisis["resolve_tn"]
    assert players < 14 or (turn["extra"] and turn["roll"]["dice"] >= 2 * crisis["resolve_tn"] - 1)


@pytest.mark.parametrize(
    ("settings", "scale"),
    [
        ("{}", {"Simple": 10, "Fair": 12, "Hard": 14, "Daunting": 16, "Heroic": 18}),
        ("{dice: {count: 1, sides: 20}}", {"Simple": 9, "Fair": 13, "Hard": 19, "Daunting": 24, "Heroic": 26}),
        ("{dice: {count: 1, sides: 2}}", {"Simple": 7, "Hard": 8}),
        ("{difficulties: {tough: 15, easy: 9}}", {"Easy": 9, "Tough": 15}),
        ("{difficulties: {}}", {}),
        ("{levels_by: total, levels: [{name: Miss, max: 6}, {name: Hit, min: 7}]}", {}),
    ],
)
def test_the_scale_of_difficulties(write, settings, scale):
    kit = load_kit(write({"kit.yaml": f"format: 1\ntitle: Tale\nstory_game: {settings}"}))
    assert {each["name"]: each["value"] for each in kit.variables["rules"]["story"]["difficulties"]} == scale


def test_a_scene_prints_its_rolls_and_their_chances(write):
    text = text_of(lay_out(load_kit(write({"kit.yaml": SCENE})), "scene/scene"))
    assert "Wade Strength + Athletics + 2d6 Hard 14" in text
    assert "Adding 6 92% 72% 42% 17% 3%" in text


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Strength", "Strenght", "unknown-attribute"),
        ("athletics", "swimming", "unknown-skill"),
        ("Hard", "Hrad", "unknown-difficulty"),
        ("difficulty: Hard, ", "", "missing-field"),
        ("  scene:", "  levels_by: total\n  levels: [{name: No, max: 6}, {name: Hit, min: 7}]\n  scene:", "levels-by"),
    ],
)
def test_a_mistake_in_a_scene_is_reported_at_its_line(write, old, new, code):
    typed = SCENE.replace(old, new)
    (problem,) = load_kit(write({"kit.yaml": typed})).problems
    assert (problem.code, problem.line) == (code, typed.count("\n"))


def test_without_a_scene_a_kit_may_have_its_own_deck_of_that_name(write):
    kit = "format: 1\ntitle: Tale\nstory_game: {point_tokens: false}\ndecks: {scene: {data: scene.csv}}"
    loaded = load_kit(write({"kit.yaml": kit, "scene.csv": "name,text\nFord,Wet.\n"}))
    assert [each for each in loaded.problems if each.severity != "note"] == []
    assert {each.id for each in loaded.pieces if each.deck.id in ("scene", "tokens")} == {"scene/ford"}
