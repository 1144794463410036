"""The models read values as people and spreadsheets type them."""

import jsonschema
import pytest
import yaml

from kitgen.games.crisis.items import Crisis, Role
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.story.game import Character
from kitgen.games.story.settings import StorySettings
from kitgen.schema.keys import check_record
from tests.games.games import CRISIS

ROLE = {"name": "Medic", "skill": "5", "resource": "5"}


def test_values_from_a_table_file():
    typed = {"name": "no", "location": "a", "minimum": "3.0", "stage_tn": "Easy", "starting": "TRUE", "copies": ""}
    crisis = Crisis.group().parse({**CRISIS, **typed, "outcome": {"text": "Out.", "unlock": ""}})
    assert (crisis.name, crisis.minimum, crisis.stage_tn, crisis.starting, crisis.copies) == ("no", 3, "easy", True, 1)
    assert (crisis.outcome.unlock, crisis.consequence.text) == (0, "Worse.")


def test_lists_and_pairs_from_one_cell():
    hero = Character.group().parse({"name": "Jo", "attributes": "resolve: 3, strength: 2", "stuff": "Rope, Lamp"})
    assert (hero.attributes, [each.name for each in hero.stuff]) == ({"resolve": 3, "strength": 2}, ["Rope", "Lamp"])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"skill": "2.5"}, 'whole number, not "2.5"'),
        ({"skill": "1,000"}, "whole number"),
        ({"skill": "9" * 5000}, "whole number"),
        ({"skill": "101"}, "past the limit of 100"),
        ({"spare": "maybe"}, "true or false"),
        ({"text": ["a"]}, "must be text, not a list"),
    ],
)
def test_a_bad_value_is_one_plain_error(change, words):
    problems = []
    check_record(Role.group(), {**ROLE, **change}, "role", problems)
    (problem,) = problems
    assert words in problem.message


def test_difficulties_are_changed_or_added_to():
    typed = {"tables": [{"id": "a", "name": "A"}], "difficulties": {"Heroic": "7", "moderate": "2"}}
    settings = CrisisSettings.group().parse(typed)
    assert settings.difficulties == {"easy": 1, "moderate": 2, "difficult": 5, "heroic": 7}
    assert [settings.complicated(tn) for tn in ("easy", 3, "difficult", 9)] == [2, 5, 7, 9]


@pytest.mark.parametrize(
    ("model", "text"),
    [
        (Role, "{name: 911, skill: 5, resource: 4, spare: yes, table: }"),
        (CrisisSettings, "{tables: [{id: a, name: A}], events_per_round: 2, recover_tn: Easy, overrun_ratio: 1.5}"),
        (
            Character,
            "{name: Jo, attributes: {resolve: 3}, traits: [Brave, {name: Slow, kind: bad}], biodata: {Age: 9}}",
        ),
        (StorySettings, "{skills: [craft, Piloting, {name: Lore, icon: book}], budget: {total: 40}}"),
    ],
)
def test_the_schema_accepts_what_the_model_does(model, text):
    model.group().parse(yaml.load(text, yaml.BaseLoader))
    jsonschema.validate(yaml.safe_load(text), model.group().json_schema())
