"""A failing kit for each check: the flood kit with one slip, which must give that one problem and no other."""

import re
from pathlib import Path

import pytest

from kitgen.kit.load import load_kit

pytestmark = pytest.mark.usefixtures("problems_alone")

ROOT = Path(__file__).parents[2]
FLOOD = {path.name: path.read_text("utf-8") for path in (ROOT / "tests/kits/flood").iterdir()}
RULE = "  minutes: 20"
STORY = "story_game: {}"
TABLE = ("kit", "      maximum: 12", "    - {id: hill, name: Hill}")
HILL = [TABLE, ("maps", "[town]", "[town, hill]")]
EVENT_UNLOCKS = [("events", "complication: 1", "unlock: 1\n  copies: 2")]
LEVELS = "story_game: {{levels: [{{name: Hit, {}}}, {{name: Miss, {}}}]}}"

# The code, where it is reported, words of its message or hint, and the edits (file, old, new).
ERRORS = [
    ("missing-field", "roles:1", "skill", [("roles", "  skill: 5\n", "")]),
    ("unknown-key", "crises:19", 'did you mean "outcome"', [("crises", "outcome: One", "outcom: One")]),
    ("bad-value", "roles:3", "1 or more, not 0", [("roles", "skill: 5", "skill: 0")]),
    ("bad-value", "crises:7", "1 or more, not 0", [("crises", "resolve_tn: 4", "resolve_tn: 0")]),
    ("duplicate-id", "roles:7", '"boat-crew" is taken', [("roles", "Engineer", "Boat Crew")]),
    ("duplicate-id", "maps:10", '"weir"', [("maps", "[85, 66]}", "[85, 66]}\n    - {id: weir, name: Again}")]),
    ("unknown-location", "crises:14", 'did you mean "old-bridge"', [("crises", "old-bridge", "old-brige")]),
    ("unknown-table", "roles:2", 'did you mean "town"', [("roles", "table: town", "table: Town Table")]),
    ("unknown-table", "maps:4", 'map "Riverside"', [("maps", "[town]", "[twon]")]),
    ("unknown-map", "events:2", 'did you mean "riverside"', [("events", "map: riverside", "map: river")]),
    ("unknown-event", "events:8", 'did you mean "night-rain"', [("events", ": night-rain", ": night-ran")]),
    ("unknown-crisis", "events:11", 'did you mean "tainted-supply"', [("events", "tainted-supply", "tainted")]),
    ("unknown-mode", "milestones:5", 'did you mean "radio"', [("milestones", "open: radio", "open: raido")]),
    ("unknown-difficulty", "crises:17", 'did you mean "moderate"', [("crises", "moderate", "moderat")]),
    ("own-prerequisite", "events:8", "Pumps Fail", [("events", ": night-rain", ": pumps-fail")]),
    ("shared-location", "crises:14", "Weir Overtopped", [("crises", "old-bridge", "weir")]),
    ("no-starting-crisis", "crises:1", "starting: true", [("crises", "starting: true", "starting: no")] * 3),
    ("unreachable-map", "maps:4", "tables: [town]", [("maps", "[town]", "[]")]),
    ("table-without-roles", "kit:17", 'table "Hill"', HILL),
    ("wrong-maximum", "kit:17", "add up to 12 (4 + 3 + 5)", [("kit", "maximum: 12", "maximum: 35")]),
    ("too-many-unlocked", "crises:10", "only 2 are locked", [("crises", "unlock: 2", "unlock: 3")]),
    ("cannot-resolve", "crises:7", "only 16 dice", [("crises", "resolve_tn: 4", "resolve_tn: 17")]),
    ("cannot-resolve", "crises:5", "only 14 resources", [("crises", "minimum: 4", "minimum: 15")]),
    (
        "cannot-resolve",
        "crises:17",
        "needs 13 resources, the Free Stage Round can give it 12",
        [("crises", "moderate", "7"), ("crises", "minimum: 3", "minimum: 13")],
    ),
    ("too-many-unlocked", "events:5", "together unlock 4", [*EVENT_UNLOCKS, ("kit", "locked: 2", "locked: 3")]),
    ("cannot-stage", "crises:36", "reaches it is 6", [("crises", "stage_tn: 1", "stage_tn: 7")]),
    (
        "communication-deadlock",
        "kit:12",
        "need 7",
        [("kit", "tn: difficult", "tn: 7"), ("milestones", ", resolved: 2", "")],
    ),
    ("lost-at-setup", "kit:9", "(3) are more than 0.2", [("kit", RULE, RULE + "\n  overrun_ratio: 0.2")]),
    ("lost-at-setup", "kit:6", "225 seconds", [("kit", RULE, "  minutes: 2")]),
    ("band-overlap", "kit:18", "from 0 to 1", [("kit", STORY, LEVELS.format("min: 0", "max: 1"))]),
    ("band-gap", "kit:18", "margin of -1", [("kit", STORY, LEVELS.format("min: 0", "max: -2"))]),
    ("band-not-open", "kit:18", "above 9", [("kit", STORY, LEVELS.format("min: 0, max: 9", "max: -1"))]),
    ("band-not-open", "kit:18", "below -9", [("kit", STORY, LEVELS.format("min: 0", "min: -9, max: -1"))]),
    ("band-reversed", "kit:18", "swap", [("kit", STORY, LEVELS.format("min: 0", "min: -1, max: -3"))]),
    ("unknown-attribute", "characters:3", 'did you mean "strength"', [("characters", "strength", "strenght")]),
    ("unknown-skill", "characters:4", 'did you mean "craft"', [("characters", "craft", "crafts")]),
    ("duplicate-key", "characters:4", "twice", [("characters", "craft: 4", "craft: 4, Craft: 1")]),
    ("missing-attribute", "characters:3", "no value for presence", [("characters", " presence: 2,", "")]),
    ("out-of-range", "characters:3", "from 1 to 6", [("characters", "presence: 2", "presence: 7")]),
    ("budget-overspent", "characters:4", "add up to 15", [("kit", STORY, "story_game: {budget: {skills: 14}}")]),
]
WARNINGS = [
    ("prerequisite-cycle", "events:2", "Pumps Fail", [("events", "Rain\n", "Rain\n  prerequisite: pumps-fail\n")]),
    ("unreachable-crisis", "crises:32", "Tainted Supply", [("events", "add_crisis: tainted-supply", "stress: 1")]),
    ("unreachable-mode", "kit:13", "open: radio", [("milestones", "open: radio", "text: Nothing.")]),
    (
        "unreachable-milestone",
        "milestones:1",
        "time for 6",
        [("milestones", "- name", "- {name: Dawn, when: {round: 7}, effect: Light.}\n- name")],
    ),
    (
        "unreachable-event",
        "kit:10",
        "ever drawn",
        [("kit", "per_round: 1", "per_round: 0"), ("crises", "waterworks", "waterworks\n  starting: true")],
    ),
    ("never-unlocked", "kit:9", "3 of the 5", [("kit", "locked: 2", "locked: 5")]),
    ("unlikely-stage", "crises:17", "11%", [("crises", "moderate", "difficult")]),
    ("unlikely-resolve", "crises:7", "9%", [("crises", "resolve_tn: 4", "resolve_tn: 7")]),
    ("cannot-recover", "kit:7", "best Skill is 6", [("kit", RULE, RULE + "\n  recover_tn: 7")]),
    (
        "uneven-tables",
        "kit:15",
        "seats 3",
        [*HILL, ("roles", "- name", "- {name: Scout, table: hill, skill: 4, resource: 4}\n- name")],
    ),
    ("table-without-map", "kit:17", "no map", [TABLE, ("roles", "table: town", "table: hill")]),
    ("unprinted-card", "crises:2", "no card", [("crises", "  type", "  copies: 0\n  type")]),
    ("unprinted-card", "events:2", 'of event "Pumps Fail"', [("events", "  map", "  copies: 0\n  map")]),
    ("unprinted-card", "milestones:2", "no card", [("milestones", "  text", "  copies: 0\n  text")]),
    ("unreachable-crisis", "crises:32", "Tainted Supply", [("events", "prerequisite: night-rain", "copies: 0")]),
    (
        "unreachable-milestone",
        "milestones:1",
        "has 16 turns",
        [("milestones", "- name", "- {name: Chatter, when: {messages: 17}, effect: Noise.}\n- name")],
    ),
    ("unused-carries", "kit:12", "no other table", [("kit", "tn: difficult", "carries: 2, tn: difficult")]),
    ("unused-min-players", "crises:35", "does nothing", [("crises", "waterworks", "waterworks\n  min_players: 4")]),
    ("points-unspent", "characters:3", "add 4 more", [("kit", STORY, "story_game: {budget: {total: 40}}")]),
    ("too-few-circles", "kit:18", "circles: 10", [("kit", STORY, "story_game: {attribute_range: {max: 10}}")]),
]
CASES = [("error", *case) for case in ERRORS] + [("warning", *case) for case in WARNINGS]


def problems_with(write, edits):
    files = dict(FLOOD)
    for name, old, new in edits:
        assert old in files[f"{name}.yaml"]
        files[f"{name}.yaml"] = files[f"{name}.yaml"].replace(old, new, 1)
    return [problem for problem in load_kit(write(files)).problems if problem.severity != "note"]


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [*EVENT_UNLOCKS, ("kit", "locked: 2", "locked: 4")],
        [("kit", "tn: difficult", "tn: 7")],
        [("kit", "tn: difficult", "tn: 7"), ("kit", "tn: easy", "tn: 7")],
        [("milestones", "messages: 1, resolved: 2", "messages: 15")],
        [("kit", RULE, RULE + "\n  overrun_ratio: 0.25")],
        [("kit", STORY, "story_game: {budget: {total: 36}}")],
    ],
)
def test_the_flood_kit_and_near_misses_have_no_problem(write, edits):
    assert problems_with(write, edits) == []


@pytest.mark.parametrize(("severity", "code", "place", "words", "edits"), CASES, ids=[case[1] for case in CASES])
def test_one_slip_gives_one_problem(write, severity, code, place, words, edits):
    found = problems_with(write, edits)
    assert [(each.severity, each.code, f"{Path(each.file).stem}:{each.line}") for each in found] == [
        (severity, code, place)
    ]
    assert words in f"{found[0].message} {found[0].hint}"


@pytest.mark.parametrize(
    "edit",
    [
        ("crises", "minimum: 2", "minimum: two"),
        ("crises", "minimum: 4", "minimum: four"),
        ("events", "complication: 1", "complication: long"),
        ("maps", "at: [15, 32]", "at: here"),
        ("milestones", "messages: 1", "messages: some"),
        ("kit", "start: 12", "start: dozen"),
        ("kit", "tn: easy", "tn: 0"),
        ("kit", "maximum: 12", "maximum: all"),
    ],
)
def test_an_invalid_item_causes_no_false_problems_elsewhere(write, edit):
    assert [problem.code for problem in problems_with(write, [edit])] == ["bad-value"]


def test_every_check_is_documented():
    documented = set(re.findall(r"`([a-z-]+)`", (ROOT / "docs/rules.md").read_text("utf-8")))
    assert {code for _, code, *_ in CASES} <= documented
