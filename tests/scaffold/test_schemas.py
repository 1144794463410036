import json
import re
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from kitgen.cli.main import main
from kitgen.games.crisis.items import Effect
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.model import ListItem
from kitgen.games.protocol import list_types
from kitgen.games.registry import GAMES
from kitgen.games.story.settings import StorySettings, Term
from kitgen.kit.deck_entries import RESERVED, DeckEntry
from kitgen.kit.kit_file import kit_group
from kitgen.kit.print_keys import OPTIONS
from kitgen.kit.words import built_in_words
from kitgen.scaffold.schemas import schemas
from kitgen.schema.keys import GroupOf
from kitgen.schema.kinds import FALSE_WORDS, TRUE_WORDS
from kitgen.schema.lists import ListOf, Refined
from kitgen.sources import bundled
from tests.kit.kits import KITS

SCHEMAS = schemas()
LISTS = {deck_type.id: deck_type.fields for game in GAMES for deck_type in list_types(game.load())}
PAGE = (Path(__file__).parents[2] / "docs/kit-format.md").read_text(encoding="utf-8")
KIT_FOLDERS = [path.parent for folder in (bundled.CONTENT, KITS) for path in sorted(folder.glob("*/kit.yaml"))]


def complaints(name, text):
    return [each.message for each in Draft202012Validator(SCHEMAS[name]).iter_errors(yaml.safe_load(text))]


def test_the_command_writes_valid_schemas(tmp_path):
    assert CliRunner().invoke(main, ["schema", "-o", str(tmp_path / "new")]).exit_code == 0
    written = {path.name: json.loads(path.read_bytes()) for path in (tmp_path / "new").iterdir()}
    assert set(written) == {
        f"{name}.schema.json"
        for name in ("kit", "roles", "crises", "maps", "events", "milestones", "characters", "words", "layout")
    }
    for schema in written.values():
        Draft202012Validator.check_schema(schema)


@pytest.mark.parametrize("folder", KIT_FOLDERS, ids=lambda folder: folder.name)
def test_good_kits_pass_as_an_editor_reads_them(folder):
    files = [(path.stem, path) for path in folder.glob("*.yaml") if path.stem in SCHEMAS]
    layouts = [("layout", path) for path in folder.glob("layouts/*.yaml") if path.stem != "styles"]
    for name, path in [*files, *layouts]:
        assert complaints(name, path.read_bytes()) == [], path


def test_the_built_in_wording_passes():
    assert complaints("words", json.dumps(built_in_words())) == []


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("kit", "{format: 2, title: T}"),
        ("kit", "{format: 1, title: T, print: {sides: both}}"),
        ("kit", "{format: 1, title: T, decks: {a: {dta: a.csv}}}"),
        ("kit", "{format: 1, title: T, crisis_game: {tables: [{id: a, name: A}], minuts: 5}}"),
        ("roles", "[{name: A, skill: 0, resource: 1}]"),
        ("crises", "[{name: A}]"),
        ("words", "{terms: {dificulties: {}}}"),
    ],
)
def test_mistakes_are_marked(name, text):
    assert complaints(name, text)


def keys_of(model):
    return key_paths(model.group(), "", ())


def key_paths(group, prefix, common):
    """Keys as the manual writes them, such as `tables[].id`. Effects and terms have tables of their own."""
    for name, key in group.keys.items():
        if name in common:
            continue
        yield prefix + name
        kind = key.kind.kind if isinstance(key.kind, Refined) else key.kind
        inner, step = (kind.entry, "[].") if isinstance(kind, ListOf) else (kind, ".")
        if isinstance(inner, GroupOf) and inner.build is not Effect:
            yield from key_paths(
                inner, prefix + name + step, Term.group().keys if issubclass(inner.build, Term) else ()
            )


SECTIONS = {
    "`kit.yaml`": kit_group().keys,
    "`decks`": keys_of(DeckEntry),
    "Every item of a game's list": keys_of(ListItem),
    "`crisis_game`": keys_of(CrisisSettings),
    "`story_game`": keys_of(StorySettings),
    "Effects": keys_of(Effect),
    "Terms": keys_of(Term),
    **{f"`{name}`": key_paths(fields, "", ListItem.group().keys) for name, fields in LISTS.items()},
}


@pytest.mark.parametrize("heading", SECTIONS)
def test_the_manual_lists_exactly_the_keys_that_are_accepted(heading):
    table = re.search(r"^\| Key .*?\n\n", PAGE.split(f"# {heading}\n")[1], re.MULTILINE | re.DOTALL)[0]
    assert sorted(re.findall(r"^\| `(.+?)` \|", table, re.MULTILINE)) == sorted(SECTIONS[heading])


def test_the_manual_names_the_print_options_and_reserved_names():
    assert [name for name in (*OPTIONS, *RESERVED) if f"`{name}`" not in PAGE] == []


@pytest.mark.parametrize(("meaning", "words"), [("true", TRUE_WORDS), ("false", FALSE_WORDS)])
def test_the_manual_lists_exactly_the_words_for_true_and_false(meaning, words):
    row = re.search(rf"^\| {meaning} \|.*", PAGE, re.MULTILINE)[0]
    assert tuple(re.findall("`(.+?)`", row)) == words
