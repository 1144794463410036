"""A third game is one module and one line in the registry, because nothing else knows a game by name."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

import kitgen
from kitgen.cli.main import main
from kitgen.games.registry import GAMES, RegisteredGame
from kitgen.kit.load import load_kit
from tests.kit.kits import copies, flood_files, places

HUNT = {
    "kit.yaml": "format: 1\ntitle: Garden Hunt\nhunt_game:\n  teams: 3\n",
    "clues.csv": "name,leads to,qty\nOld Oak,pond,2\nPond,,1\n",
    "layouts/clue.yaml": 'size: poker\nfront: {padding: 5mm, text: "{{ name }} then {{ next }}"}\n',
    "layouts/scorecard.yaml": 'size: a6\nfront: {padding: 5mm, text: "{{ name }}, of {{ kit.rules.hunt.teams }}"}\n',
}


@pytest.fixture
def hunt():
    GAMES.append(RegisteredGame("hunt", "tests.games.hunt_game", "The treasure hunt's settings."))
    yield
    GAMES.pop()


def text_of(path):
    return " ".join(" ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path)).split())


def test_a_third_game_builds_with_its_cards_derived_piece_label_and_supplies(hunt, write, tmp_path):
    out = tmp_path / "out"
    assert list(kitgen.build(write(HUNT), out).problems) == []
    assert text_of(out / "clues.pdf").count("Old Oak then Pond") == 2
    assert text_of(out / "scorecards.pdf").count("Find all 2, of 3") == 3
    label = text_of(out / "envelopes.pdf")
    for words in ("Referee", "Hide these first.", "Clue Cards 3", "Scorecards 3"):
        assert words.upper() in label.upper()
    plan = text_of(out / "print-plan.pdf")
    assert "1× Whistle" in plan
    assert "3× Pencils" in plan


@pytest.mark.parametrize(
    ("name", "text", "problem", "suggestion"),
    [
        ("clues.csv", "name,leads to\nOak,\nPond,pond\n", ("clues.csv", 3, "dead-end"), None),
        ("clues.csv", "name,leads to\nOak,pnod\nPond,\n", ("clues.csv", 2, "unknown-clue"), "pond"),
        ("clues.csv", "name\nOak\nOak\n", ("clues.csv", 3, "duplicate-id"), None),
        ("clues.csv", None, ("kit.yaml", 3, "missing-file"), None),
        ("kit.yaml", HUNT["kit.yaml"].replace("3", "many"), ("kit.yaml", 4, "bad-value"), None),
        ("kit.yaml", HUNT["kit.yaml"].replace("hunt_", "hnut_"), ("kit.yaml", 3, "unknown-key"), "hunt_game"),
        ("words.yaml", "hunt:\n  whistel: Horn\n", ("words.yaml", 2, "unknown-key"), "whistle"),
    ],
)
def test_its_mistakes_are_reported_once_at_their_line(hunt, write, name, text, problem, suggestion):
    kit = load_kit(write({name: text for name, text in {**HUNT, name: text}.items() if text}))
    assert places(kit) == [problem]
    assert kit.problems[0].suggestion == suggestion


def test_it_shares_a_kit_with_the_other_games(hunt, write):
    files = {**HUNT, **flood_files(("kit.yaml", "story_game: {}", "story_game: {}\nhunt_game: {teams: 9}"))}
    kit = load_kit(write({**files, "words.yaml": "hunt: {whistle: Horn}"}))
    assert places(kit) == []
    assert copies(kit, "scorecards/team") == {"referee": 9}
    assert {each.id: each.code for each in kit.envelopes if each.code in "AB"} == {"referee": "A", "town": "B"}
    assert [(each.name, each.count) for each in kit.supplies][1:3] == [("Horn", 1), ("Pencils", 9)]


def test_it_has_schemas_and_odds(hunt, write, tmp_path):
    assert CliRunner().invoke(main, ["schema", "-o", str(tmp_path)]).exit_code == 0
    kit_schema, clues_schema, words_schema = (
        json.loads((tmp_path / f"{name}.schema.json").read_bytes()) for name in ("kit", "clues", "words")
    )
    is_valid = Draft202012Validator(kit_schema).is_valid
    assert [is_valid({"format": 1, "title": "T", "hunt_game": {"teams": n}}) for n in (9, 10)] == [True, False]
    assert "leads_to" in clues_schema["items"]["properties"]
    assert "hunt" in words_schema["properties"]

    folder = str(write(HUNT))
    assert json.loads(CliRunner().invoke(main, ["odds", folder, "--json"]).stdout) == {"search": "1/3"}
    assert re.search(r"Searching.*5 or 6 +33%", CliRunner().invoke(main, ["odds", folder]).stdout, re.DOTALL)


def test_a_game_is_imported_only_by_a_kit_that_uses_it():
    script = "import sys, kitgen; kitgen.load_kit('one-shot'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "kitgen.games.story" in modules
    assert "kitgen.games.crisis" not in modules


GAME_WORDS = re.compile(r"(?<![a-z])(crisis|crises|story|milestone|greeter|lead.gm|game_decks)", re.IGNORECASE)


@pytest.mark.parametrize("package", ["kit", "scaffold", "preview", "paperwork", "output"])
def test_no_other_stage_names_a_game(package):
    paths = sorted(Path(kitgen.__file__).with_name(package).rglob("*.py"))
    assert paths
    for path in paths:
        source = path.read_text(encoding="utf-8")
        assert GAME_WORDS.findall(source) == [], path
        # "Table" has other meanings in prose, so only keys and attributes count.
        nodes = list(ast.walk(ast.parse(source)))
        names = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
        names |= {node.value for node in nodes if isinstance(node, ast.Constant)}
        assert path.parent.name == "documents" or not names & {"table", "tables"}, path  # Markdown has its own
