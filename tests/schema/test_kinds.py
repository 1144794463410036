import jsonschema
import pytest

from kitgen.model.problems import BadValue
from kitgen.schema.kinds import COLOR, FALSE_WORDS, FLAG, ID, TEXT, TRUE_WORDS, Number, OneOf, WholeNumber
from kitgen.schema.lists import ListOf, NamesTo

FACTION = OneOf(("Tide", "ember"))


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        (TEXT, " as typed ", " as typed "),
        (ID, " weir ", "weir"),
        (COLOR, "Navy", "#000080"),
        (WholeNumber(), "−3", -3),
        (WholeNumber(0, 8), "8,00", 8),
        (WholeNumber(0, 8), "0.0", 0),
        (Number(0, 1), ".5", 0.5),
        (Number(), "2.0", 2),
        (FACTION, " TIDE", "Tide"),
        (ListOf(WholeNumber()), "1, 2,", (1, 2)),
        (ListOf(TEXT), "one, two\nthree", ("one, two", "three")),
        (ListOf(WholeNumber()), 4, (4,)),
        (NamesTo(TEXT), "Home: Denver, Wakes: 6:30", {"Home": "Denver", "Wakes": "6:30"}),
        (NamesTo(WholeNumber()), {"craft": "2", "lore": ""}, {"craft": 2}),
    ],
)
def test_values_as_people_and_spreadsheets_type_them(kind, typed, value):
    parsed = kind.parse(typed)
    assert (parsed, type(parsed)) == (value, type(value))


@pytest.mark.parametrize(
    ("kind", "typed", "words"),
    [
        (TEXT, ["a"], "must be text, not a list"),
        (FLAG, "maybe", 'must be true or false, not "maybe"'),
        (WholeNumber(), "1.000", "must be a whole number"),
        (WholeNumber(0, 8), "-1", "must be 0 or more, not -1"),
        (WholeNumber(0, 8), "9", "must be 8 or less, not 9"),
        (WholeNumber(0, limit=8), "9", "is 9, past the limit of 8"),
        (Number(), "inf", "must be a number"),
        (Number(0, 1), "2", "must be from 0 to 1"),
        (Number(0), "-2", "must be 0 or more"),
        (Number(most=1), "2", "must be 1 or less"),
        (FACTION, "tied", 'must be Tide or ember, not "tied"'),
        (ListOf(TEXT, strict=True), "a, b", "must be a list"),
        (ListOf(FLAG), ["yes", "maybe"], "entry 2 must be true or false"),
        (NamesTo(TEXT), "a: 1, a: 2", 'has "a" twice'),
        (NamesTo(TEXT), "a: 1, b", "must be pairs"),
        (NamesTo(TEXT, strict=True), "a: 1", "must be a group of keys"),
    ],
)
def test_a_bad_value_says_what_is_wanted(kind, typed, words):
    with pytest.raises(BadValue) as raised:
        kind.parse(typed)
    assert words in raised.value.message


def test_the_words_for_true_and_false():
    assert [FLAG.parse(word) for word in ("TRUE", "Yes", "y", "on", "X", "1", "1.0", True)] == [True] * 8
    assert [FLAG.parse(word) for word in ("FALSE", "No", "n", "off", "0", "0.0", False)] == [False] * 7
    assert (len(TRUE_WORDS), len(FALSE_WORDS)) == (7, 6)


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        (WholeNumber(0, 8), 8, 9),
        (WholeNumber(1, limit=8), 1, 0),
        (Number(0, 1), 0.5, 1.5),
        (FACTION, "Tide", "earth"),
        (ListOf(WholeNumber()), 3, [[3]]),
        (NamesTo(WholeNumber()), {"a": 1}, {"a": "x"}),
    ],
)
def test_an_editor_is_told_the_same(kind, good, bad):
    validator = jsonschema.Draft202012Validator(kind.json_schema())
    assert (validator.is_valid(good), validator.is_valid(bad)) == (True, False)
