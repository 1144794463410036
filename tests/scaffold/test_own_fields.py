import json

import yaml
from jsonschema import Draft202012Validator

from kitgen.kit.load import load_kit
from tests.kit.kits import flood_files
from tests.kit.rules.rule_kits import found, kit_files

CARDS = """\
Name,Faction,Mana Cost,Shift,Weight,Rare,Range,Text,Copies
Minnow,tide,1,-1,0.5,yes,1,Small.,2
Pike,tide,03,+1,1,no,X,,1
Spark,ember,1,,2,no,2,Hot.,1
Golem,ember,5,0,9.5,No,3,Big.,1
"""


def validator(path):
    schema = json.loads(path.read_bytes())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_a_new_kit_declares_what_its_data_obeys(write, run, tmp_path):
    write({"cards.csv": CARDS}, ".")
    assert run("new", "game", "--from", "cards.csv").exit_code == 0
    settings = yaml.safe_load((tmp_path / "game/kit.yaml").read_bytes())
    assert settings["decks"]["cards"]["fields"] == {
        "name": {"unique": True},
        "faction": {"choices": ["tide", "ember"]},
        "mana_cost": {"type": "integer", "min": 0},
        "shift": {"type": "integer", "required": False},
        "weight": {"type": "number", "min": 0},
        "rare": {"type": "boolean"},
    }
    assert validator(tmp_path / "game/schemas/kit.schema.json").is_valid(settings)
    assert found(load_kit(tmp_path / "game").problems) == []
    write({"cards.csv": CARDS.replace(",03,", ",three,")}, "game")
    assert found(load_kit(tmp_path / "game").problems) == [("cards.csv", 3, 11, "bad-value")]


def test_the_schema_command_describes_a_kits_own_fields(write, run, tmp_path):
    fields = [
        "mana_cost: {type: integer, max: 8}",
        "side: {choices: [tide, ember], required: false}",
        "keywords: {refers_to: keywords, many: true, required: false}",
        'worth: {computed: "{{ mana_cost }}"}',
    ]
    root = write(kit_files("name,Mana Cost,side,keywords\nA,1,,\n", fields, 'checks: [{require: "{{ 1 }}"}]'))
    assert run("schema", "-o", "kit/schemas").exit_code == run("schema", "kit", "-o", "other").exit_code == 0
    cards = validator(root / "schemas/cards.schema.json")
    assert cards.schema == validator(tmp_path / "other/cards.schema.json").schema
    assert cards.is_valid([{"name": "A", "Mana Cost": 8, "side": "tide", "keywords": ["fly"], "free": 1}])
    for wrong in ({"Mana Cost": 9}, {"Mana Cost": 1, "side": "fire"}, {"name": "A"}):
        assert not cards.is_valid([wrong])
    assert cards.schema["items"]["properties"]["keywords"]["examples"] == ["Flying", "Guard"]

    settings = validator(root / "schemas/kit.schema.json")
    text = (root / "kit.yaml").read_text(encoding="utf-8")
    assert settings.is_valid(yaml.safe_load(text))
    for old, new in (("refers_to", "refer"), ("require:", "needs:"), ("keywords.csv", "{layout: a}")):
        assert not settings.is_valid(yaml.safe_load(text.replace(old, new)))


def test_a_games_schema_takes_the_fields_that_a_kit_adds(write, run):
    files = flood_files()
    files["kit.yaml"] += "decks: {roles: {fields: {skill: {type: integer, max: 8}, pronouns: {required: false}}}}\n"
    root = write(files)
    assert run("schema", "-o", "kit/schemas").exit_code == 0
    roles = validator(root / "schemas/roles.schema.json")
    role = {"name": "A", "skill": 8, "resource": 1, "pronouns": "she"}
    assert [roles.is_valid([role | change]) for change in ({}, {"skill": 9}, {"other": 1})] == [True, False, False]
