import csv
import io
import json
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from kitgen.model.lengths import parse_length
from tests.sources.reading import found, ods, ods_cell, ods_row, read, xlsx, xlsx_text

ROPE_AND_AXE = [{"name": "Rope", "cost": "1"}, {"name": "Axe", "cost": "2"}]


@pytest.mark.parametrize(
    "text",
    [
        "- {name: Rope, cost: 1}\n-\n- {name: Axe, cost: 2}\n",
        "tools:\n- {name: Rope, cost: 1}\n- {name: Axe, cost: 2}\n",
        "name: My deck\ntags: [a]\ncards:\n- {name: Rope, cost: 1}\n- {name: Axe, cost: 2}\n",
        "Rope: {cost: 1}\nAxe: {cost: 2}\n",
        "version: 2\ncards:\n  Rope: {cost: 1}\n  Axe: {cost: 2}\n",
        "name: Rope\ncost: 1\n---\nname: Axe\ncost: 2\n",
        "- [name, cost]\n- [Rope, 1]\n- [Axe, 2]\n",
    ],
)
def test_each_shape_of_yaml_gives_the_same_cards(tmp_path, text):
    cards, problems = read(tmp_path / "a.yaml", text)
    assert cards == ROPE_AND_AXE
    assert {problem.severity for problem in problems} <= {"note"}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("- Rope\n- Axe\n", [{"name": "Rope"}, {"name": "Axe"}]),
        ("Rope: Climb\nAxe: Chop\n", [{"name": "Rope", "text": "Climb"}, {"name": "Axe", "text": "Chop"}]),
        ("r1: {Title: Rope}\nr2: {Title: Axe}\n", [{"id": "r1", "Title": "Rope"}, {"id": "r2", "Title": "Axe"}]),
        ("name: Town\nplaces: [{name: Mill}]\n", [{"name": "Town", "places": [{"name": "Mill"}]}]),
        ("cards:\n", []),
        ("# none yet\n", []),
    ],
)
def test_plainer_shapes(tmp_path, text, cards):
    assert read(tmp_path / "a.yaml", text) == (cards, [])


def test_a_second_list_is_not_left_out_in_silence(tmp_path):
    text = "spells: [{name: A}]\ntools: [{name: B}]\n"
    cards, problems = read(tmp_path / "a.yaml", text)
    assert (cards, found(problems)) == ([{"name": "A"}], [("warning", "several-lists", 1)])
    assert read(tmp_path / "a.yaml", text, worksheet="Tools") == ([{"name": "B"}], [])


def test_json_keeps_numbers_as_typed_and_knows_lines(tmp_path):
    text = '[ // cards\n {"name": "\\u00e9\\ud83d\\ude00",\n  "v": 1.10, "e": 1e3, "on": true, "no": null},\n]'
    cards, problems = read(tmp_path / "a.json", text)
    assert (cards, problems) == ([{"name": "é😀", "v": "1.10", "e": "1e3", "on": "true", "no": ""}], [])
    assert cards[0].at("v")[1:3] == (3, 8)


@pytest.mark.parametrize(
    ("name", "text", "code", "line"),
    [
        ("a.json", '[{"a": 1,\n"a": 2}]', "duplicate-key", 2),
        ("a.json", '[{"a": 1}\n{"a": 2}]', "json-syntax", 2),
        ("a.json", "[{'a': 1}]", "json-syntax", 1),
        ("a.json", '[{"a": "x\n}]', "unclosed-quote", 1),
        ("a.json", '[{"a": 1}', "json-syntax", 1),
        ("a.json", '[{"a": "images\\fox.png"}]', "backslash", 1),
        ("a.json", '[{"a": "\\ud83d"}]', "backslash", 1),
        ("a.json", "[" * 1000, "limit", 1),
        ("a.yaml", "just words", "not-a-list", 1),
        ("a.yaml", "- name: A\n- B\n", "not-an-item", 2),
        ("a.numbers", "x", "unknown-format", None),
    ],
)
def test_a_mistake_is_an_error_at_its_line(tmp_path, name, text, code, line):
    assert found(read(tmp_path / name, text)[1]) == [("error", code, line)]


def delimited(texts, separator, encoding="utf-8"):
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator).writerows([("n", "text"), *(("1", text) for text in texts)])
    return stream.getvalue().encode(encoding)


def records(texts):
    return [{"n": "1", "text": text} for text in texts]


WRITERS = {
    "a.csv": lambda texts: delimited(texts, ","),
    "b.csv": lambda texts: delimited(texts, ";", "utf-16"),
    "a.tsv": lambda texts: delimited(texts, "\t"),
    "a.json": lambda texts: json.dumps(records(texts), indent=1).encode(),
    "a.yaml": lambda texts: yaml.safe_dump(records(texts), allow_unicode=True).encode(),
    "a.xlsx": lambda texts: xlsx(
        "".join(
            f"<row>{xlsx_text(n)}{xlsx_text(text)}</row>" for n, text in [("n", "text"), *(("1", t) for t in texts)]
        )
    ),
    "a.ods": lambda texts: ods(A=ods_row("n", "text") + "".join(ods_row("1", ods_cell(text)) for text in texts)),
}
LETTERS = st.sampled_from("\"',;|\t\n #:*&{}[]\\-=<") | st.characters(exclude_categories=("C", "Zl", "Zp"))
TEXTS = st.lists(st.text(LETTERS, max_size=20).map(str.strip), min_size=1, max_size=5)


@pytest.mark.parametrize("name", WRITERS)
@given(texts=TEXTS)
def test_any_text_survives_each_reader(name, texts):
    with tempfile.TemporaryDirectory() as folder:
        cards, problems = read(Path(folder, name), WRITERS[name](texts))
    assert cards == records(texts)
    assert not [problem for problem in problems if problem.severity == "error"]


@pytest.mark.parametrize("name", WRITERS)
@given(texts=TEXTS, place=st.floats(0, 1), cut=st.integers(0, 5), added=st.binary(max_size=4))
def test_any_damage_ends_in_cards_or_problems(name, texts, place, cut, added):
    content = WRITERS[name](texts)
    start = int(place * len(content))
    with tempfile.TemporaryDirectory() as folder:
        cards, problems = read(Path(folder, name), content[:start] + added + content[start + cut :])
    assert cards is not None or problems


@given(st.text("0123456789.+-e mcinpt", max_size=8))
def test_any_length_is_within_the_limit_or_refused(text):
    try:
        length = parse_length(text)
    except ValueError:
        return
    assert abs(length) <= 10_000
