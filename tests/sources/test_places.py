"""A value's place runs from its first character to its last, so that it alone can be replaced."""

import csv
import io
import json
import random

import openpyxl
import pytest
import yaml

from kitgen.model.problems import Location
from kitgen.model.records import Items, Record
from kitgen.sources.yaml_file import read_yaml
from tests.sources.reading import read, saved

WORDS = ["Fox", "010", "a, b", 'say "hi"', "it's", "x: y", "# 1", "Éa", "山川", "🎲", "a;b", "[1]", "two\nlines", "\\"]


def some_text(chance):
    return " ".join(chance.choices(WORDS, k=chance.choice([0, 1, 1, 2, 9])))


def some_value(chance, depth=0):
    shape = chance.choice(["text", "text", "list", "keys"] if depth < 2 else ["text"])
    if shape == "text":
        return some_text(chance)
    entries = [some_value(chance, depth + 1) for _ in range(chance.randrange(4))]
    return entries if shape == "list" else {f"é{number}": entry for number, entry in enumerate(entries)}


def some_cards(chance):
    return [{"name": "Fox", "text": some_text(chance), "more": some_value(chance)} for _ in range(2)]


def around(text, at):
    """What stands before a place, in it, and after it."""
    lines = text.split("\n")
    start, end = (
        sum(len(each) + 1 for each in lines[: line - 1]) + column - 1
        for line, column in ((at.line, at.column), (at.end_line, at.end_column))
    )
    return text[:start], text[start:end], text[end:]


def entries(group):
    """Each list or mapping within a group, together with each of its keys."""
    for key in list(group) if isinstance(group, Record) else range(len(group)):
        yield group, key
        if isinstance(group[key], Record | Items):
            yield from entries(group[key])


def plain_yaml(text):
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def as_saved(chance, text):
    return text.replace("\n", chance.choice(["\n", "\r\n"])).encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


def test_yaml(tmp_path):
    chance = random.Random(1)
    for _ in range(80):
        text = yaml.safe_dump(
            some_cards(chance),
            allow_unicode=True,
            default_flow_style=chance.choice([True, False, None]),
            default_style=chance.choice([None, None, '"', "'", "|", ">"]),
            width=chance.choice([20, 200]),
        )
        cards, problems = read(tmp_path / "cards.yaml", as_saved(chance, text))
        assert not problems
        for group, key in entries(cards):
            before, typed, after = around(text, group.at(key))
            value, indent = group[key], " " * (group.at(key).column - 1)
            assert typed == typed.strip()
            assert plain_yaml(typed if isinstance(value, str) else indent + typed) == value
            group[key] = "new"
            assert (
                plain_yaml(f'{before} "new"{after}' if isinstance(value, Items) else f'{before}"new"{after}') == cards
            )
            group[key] = value
            if isinstance(group, Record):
                assert plain_yaml(around(text, group.key_at(key))[1]) == key


@pytest.mark.parametrize(
    ("text", "typed"),
    [
        ("v: Fox  # a remark\nw: 1", "Fox"),
        ("v:\nw: 1", ""),
        ("v: |\n  one\n  two\n\n\n# a remark\nw: 1", "|\n  one\n  two"),
        ("v: >\n  one", ">\n  one"),
        ("v: |\n", "|"),
        ("v:\n  - a\n  - b  # a remark\n\n# another\nw: 1", "- a\n  - b"),
        ("v:\n  a: |\n    b\n\nw: 1", "a: |\n    b"),
        ("w: &same [1, 2]\nv: *same", "*same"),
        ("w: &same {v: Fox}\n<<: *same", "Fox"),
        ("v: one\u2028two\n", "one\u2028two"),
    ],
)
def test_yaml_as_people_type_it(tmp_path, text, typed):
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    value, _ = read_yaml(tmp_path / "a.yaml")
    assert around(text, value.at("v"))[1] == typed


def test_json(tmp_path):
    chance = random.Random(2)
    for _ in range(60):
        text = json.dumps(some_cards(chance), indent=chance.choice([None, 0, 2]), ensure_ascii=chance.random() < 0.3)
        cards, problems = read(tmp_path / "cards.json", as_saved(chance, text))
        assert not problems
        for group, key in entries(cards):
            typed = around(text, group.at(key))[1]
            assert (json.loads(typed), typed.strip()) == (group[key], typed)


def test_delimited_text(tmp_path):
    chance = random.Random(3)
    for _ in range(100):
        separator, stream = chance.choice(",;\t"), io.StringIO()
        quoting = chance.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        rows = [["name", "text", "notes"], *(["Fox", some_text(chance), some_text(chance)] for _ in range(4))]
        csv.writer(stream, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
        text = chance.choice(["", "\n", f"sep={separator}\n"]) + stream.getvalue()
        cards, _ = read(tmp_path / "cards.csv", as_saved(chance, text))
        assert [list(card.values()) for card in cards] == rows[1:]
        for group, key in entries(cards):
            cells = next(csv.reader(io.StringIO(around(text, group.at(key))[1]), delimiter=separator), [""])
            assert cells == (list(group[key].values()) if group is cards else [group[key]])


def test_a_cell_that_a_short_row_leaves_out_has_no_end(tmp_path):
    (card,), _ = read(tmp_path / "cards.csv", "name,cost,text\nFox,1\n")
    assert (card.at("cost")[1:], card.at("text")[1:]) == ((2, 5, 2, 6), (2, 5, None, None))


def test_a_workbook_s_place_is_its_cell(tmp_path):
    workbook = openpyxl.Workbook()
    for row in (["name", "type", "text"], ["Fox", "Beast", "Runs"], ["Owl"]):
        workbook.active.append(row)
    workbook.active.merge_cells("B2:B3")
    (fox, owl), _ = read(tmp_path / "cards.xlsx", saved(workbook))
    assert (fox.at("type")[1:], owl.at("text")[1:]) == ((2, 2, 2, 3), (3, 3, 3, 4))
    assert (owl["type"], owl.at("type")[1:]) == ("Beast", (3, 2, None, None))


def test_places_compare_and_print_by_their_start():
    whole, start = Location("a.csv", 2, 5, 3, 1), Location("a.csv", 2, 5)
    assert (whole == start, whole != start, len({whole, start}), str(whole)) == (True, False, 1, "a.csv:2:5")
    assert sorted([Location("a.csv", 3, 1), whole, start]) == [start, start, Location("a.csv", 3, 1)]
