"""Parsing only the edited entry gives what parsing the whole file gives, places and all."""

import random

import pytest

from kitgen.model.problems import KitError
from kitgen.model.records import Items, Record
from kitgen.sources import yaml_file
from kitgen.sources.yaml_rereading import readings_kept

ENTRIES = """\
- name: Rope  # a comment
  text: |
    Two
    lines

# between
- {name: Lamp, tags: [a, b]}
-   name: "Map"
    more:
      - x: 1
      - y
- name: Last
  text: plain
    and long
"""
FILES = [ENTRIES, f"title: T\ncards:\n{ENTRIES}", f"cards:\n{ENTRIES}other: 1\n", ENTRIES.rstrip()]
FILES.append("cards:\n" + "".join(f"  {line}\n" for line in ENTRIES.splitlines()))
TYPED = ["a", "word ", " ", "  ", "- ", ": ", "#", '"', "'", "|+", "[", "}", "...", "---", "&a ", "*a", "\t", "\n", ""]


def with_places(value):
    if isinstance(value, Record):
        return [(key, *value.key_at(key), *value.at(key), with_places(value[key])) for key in value], *value.location
    if isinstance(value, Items):
        return [(*at, with_places(each)) for each, at in zip(value, value.locations, strict=True)], *value.location
    return value


def outcome(parse, text):
    try:
        documents, problems = parse(text, "cards.yaml")
    except KitError as failure:
        return failure.problems
    return [(with_places(value), *at) for value, at in documents], problems


@pytest.mark.parametrize("text", FILES)
def test_any_edit_reads_as_the_whole_file_does(text):
    rng = random.Random(1)
    with readings_kept():
        for _ in range(300):
            yaml_file.parse_documents(text, "cards.yaml")
            start = rng.randrange(len(text))
            edited = text[:start] + rng.choice(TYPED) + text[start + rng.choice([0, 0, 1, 2]) :]
            assert outcome(yaml_file.parse_documents, edited) == outcome(yaml_file._parse, edited), edited


def test_only_the_edited_entry_is_parsed_and_each_caller_gets_a_copy(monkeypatch):
    parsed, parse = [], yaml_file._parse
    monkeypatch.setattr(yaml_file, "_parse", lambda text, file: parsed.append(text.strip()) or parse(text, file))
    with readings_kept():
        [(cards, _)], _ = yaml_file.parse_documents(ENTRIES, "cards.yaml")
        cards[0]["name"] = "changed by a reader"
        [(cards, _)], _ = yaml_file.parse_documents(ENTRIES.replace("Lamp", "Torch"), "cards.yaml")
    assert [card["name"] for card in cards] == ["Rope", "Torch", "Map", "Last"]
    assert parsed[1:] == ["- {name: Torch, tags: [a, b]}"]
