from dataclasses import dataclass

import jsonschema
import pytest

from kitgen.model.problems import BadValue
from kitgen.schema.keys import GroupOf, Key, check_record
from kitgen.schema.kinds import FLAG, TEXT, OneOf, WholeNumber
from kitgen.schema.lists import ListOf
from kitgen.schema.models import Model, as_plain, optional, required
from kitgen.schema.places import place_of
from kitgen.sources.yaml_file import read_yaml

ABILITY = GroupOf(
    {"name": Key(TEXT, "Its name.", required=True), "uses": Key(WholeNumber(1), "How often.")}, dict, "name"
)
CARD = GroupOf(
    {
        "name": Key(TEXT, "Its name.", required=True),
        "cost": Key(WholeNumber(0, 8), "What it costs.", required=True),
        "faction": Key(OneOf(("tide", "ember")), "Whose it is."),
        "rare": Key(FLAG, "Whether it is rare.", default=False),
        "abilities": Key(ListOf(ABILITY), "What it does.", default=()),
    },
    dict,
)


@dataclass(frozen=True, kw_only=True)
class Rounds(Model):
    first: int = required(WholeNumber(1), "The first round.")
    last: int = optional(WholeNumber(1), "The last round.", 3)

    def __post_init__(self):
        if self.first > self.last:
            raise BadValue("ends before it begins", "swap them")


@pytest.fixture
def record(write):
    return lambda text: read_yaml(write({"card.yaml": text}) / "card.yaml")[0]


def checked(group, record):
    problems = []
    return check_record(group, record, "the card", problems), problems


def test_a_table_of_keys_reads_into_plain_values(record):
    result, problems = checked(CARD, record("name: Kraken\ncost: 3\nrare:\nabilities: Dive, Grab"))
    abilities = ({"name": "Dive", "uses": None}, {"name": "Grab", "uses": None})
    assert result.value == {"name": "Kraken", "cost": 3, "faction": None, "rare": False, "abilities": abilities}
    assert (result.faults, problems) == ((), [])


def test_every_mistake_is_found_in_one_run_at_its_place(record):
    text = "cost: three\nfaction: embr\nrarre: yes\nabilities:\n  - Dive\n  - {name: Grab, uses: 0}"
    result, problems = checked(CARD, record(text))
    assert [(each.code, each.line, each.column, each.suggestion) for each in problems] == [
        ("bad-value", 1, 7, None),
        ("bad-value", 2, 10, "ember"),
        ("unknown-key", 3, 1, "rare"),
        ("bad-value", 6, 24, None),
        ("missing-field", 1, 1, None),
    ]
    assert (problems[0].hint, problems[-1].hint) == ("cost: what it costs", "add name: its name")
    assert problems[3].message == 'the card: abilities "Grab": uses must be 1 or more, not 0'
    assert ("abilities", 1, "uses") in result.faults
    assert [ability["name"] for ability in result.value["abilities"]] == ["Dive", "Grab"]


def test_a_misspelt_key_is_not_also_missing(record):
    result, problems = checked(CARD, record("nmae: Kraken\ncost: 1"))
    assert [(each.code, each.hint) for each in problems] == [("unknown-key", 'did you mean "name"?')]
    assert ("name",) in result.faults


def test_a_list_with_an_unreadable_entry_is_left_out_whole(record):
    result, problems = checked(CARD, record("name: A\ncost: 1\nabilities: [[x], Dive, [y]]"))
    assert ([each.column for each in problems], result.value["abilities"]) == ([13, 24], ())


def test_a_list_typed_as_its_one_entry_keeps_its_places(record):
    typed = record("name: A\ncost: 1\nabilities:\n  name: Dive\n  uses: never")
    assert [each.line for each in checked(CARD, typed)[1]] == [5]
    assert place_of(typed, ("abilities", 0, "uses")).line == 5


def test_text_keeps_its_span(record):
    card = checked(CARD, record("name: Kraken\ncost: 1\nabilities:\n  - Dive\n  - {name: Grab}"))[0].value
    texts = [card["name"], *(ability["name"] for ability in as_plain(card["abilities"]))]
    spans = [(span.field, span.location.line, span.length) for text in texts for span in text.spans]
    assert spans == [("name", 1, 6), ("abilities.name", 4, 4), ("abilities.name", 5, 4)]


def test_a_class_declares_the_same_and_checks_its_values_together(record):
    assert checked(Rounds.group(), record("first: 2"))[0].value == Rounds(first=2, last=3)
    result, problems = checked(Rounds.group(), record("first: 5\nlast: 4"))
    assert [(each.message, each.hint) for each in problems] == [("the card ends before it begins", "swap them")]
    assert result.value is None


def test_a_default_that_takes_a_bad_values_place_is_not_blamed(record):
    _, problems = checked(Rounds.group(), record("first: 5\nlast: six"))
    assert [each.line for each in problems] == [2]


@pytest.mark.parametrize(
    ("card", "valid"),
    [
        ({"name": 911, "cost": 0, "faction": None, "abilities": ["Dive", {"name": "Grab", "uses": 2}]}, True),
        ({"name": "A"}, False),
        ({"name": "A", "cost": None}, False),
        ({"name": "A", "cost": 1, "colour": "red"}, False),
        ({"name": "A", "cost": 1, "abilities": [{"uses": 2}]}, False),
    ],
)
def test_the_reader_and_the_json_schema_agree(card, valid):
    assert jsonschema.Draft202012Validator(CARD.json_schema()).is_valid(card) is valid
    assert (not checked(CARD, card)[1]) is valid
