"""Finds the list of cards in a YAML or JSON file, in each of the shapes that people give it."""

from pathlib import PurePath
from typing import Any

from kitgen.model.problems import (
    KitError,
    Location,
    Problem,
    did_you_mean,
    error,
    nearest,
    note,
    quoted,
    refusal,
    warning,
)
from kitgen.model.records import Items, Record
from kitgen.sources.table import Row, to_records
from kitgen.sources.usual_names import USUAL_NAMES, header_key, is_usual

_LIST_NAMES = ("cards", "deck", "items", "data", "rows", "records")
_TITLES = USUAL_NAMES["name"].split()
_HINT = 'start each with a dash, as in "- name: Rope"'
_MOST_PROBLEMS = 50


def card_list(documents: list[tuple[Any, Location]], file: str, wanted: str | None) -> tuple[Items, list[Problem]]:
    """`wanted` is the key to look under, in a file of several lists. Raises KitError if it holds no cards."""
    problems: list[Problem] = []
    if len(documents) == 1:
        value, at = documents[0]
        if isinstance(value, Record):
            value = _cards_within(value, wanted, problems)
        if not isinstance(value, Items):
            raise refusal("not-a-list", "this file holds plain text, not a list of items", at, _HINT)
    else:
        value = Items(Location(file, 1, 1))
        for document, at in documents:
            value.extend(document if isinstance(document, Items) else [document])
            value.locations.extend(document.locations if isinstance(document, Items) else [at])
    return _records(value, problems), problems


def _cards_within(top: Record, wanted: str | None, problems: list[Problem]) -> Items:
    key = _list_key(top, wanted)
    if key is None:
        return _cards_named_by_keys(top) if _keys_name_cards(top) else _list_of_one(top)
    if others := [other for other in top if other != key]:
        message = f"took the list under {quoted(key)}, and left out {', '.join(map(quoted, others[:6]))}"
        if wanted is None and any(_holds_records(top[other]) for other in others):
            hint = 'in a kit, choose a list with "worksheet:" in its deck'
            problems.append(warning("several-lists", message, top.key_at(key), hint))
        elif wanted is None:
            problems.append(note("chosen-list", message, top.key_at(key)))
    found = top[key]
    if isinstance(found, Record):
        return _cards_named_by_keys(found)
    return found or Items(top.at(key))


def _list_key(top: Record, wanted: str | None) -> str | None:
    lists = {key.casefold(): key for key, value in top.items() if isinstance(value, Items) or _all_records(value)}
    if wanted is not None:
        if wanted.casefold() not in lists:
            message = f"there is no list {quoted(wanted)} in this file"
            hint, meant = did_you_mean(wanted, lists.values()), nearest(wanted, lists.values())
            raise KitError([Problem("error", "missing-worksheet", message, top.location, hint, suggestion=meant)])
        return lists[wanted.casefold()]
    for name in (PurePath(top.location.file).stem.casefold(), *_LIST_NAMES):
        if name in lists and (name != "items" or _holds_records(top[lists[name]]) or len(top) == 1):
            return lists[name]
        if len(top) == 1 and top.get(name) == "":
            return name
    if len(top) == 1:
        return next(iter(lists.values()), None)
    if any(header_key(key) in ("name", "id") for key in top):
        return None  # one item, which may have lists of its own
    return next((key for key in lists.values() if _holds_records(top[key])), None)


def _holds_records(value: Any) -> bool:
    return isinstance(value, Items) and any(isinstance(entry, Record) for entry in value)


def _all_records(value: Any) -> bool:
    return isinstance(value, Record) and bool(value) and all(isinstance(entry, Record) for entry in value.values())


def _keys_name_cards(top: Record) -> bool:
    """Whether the keys are the names of cards, rather than the fields of one."""
    return _all_records(top) or not any(is_usual(key) and isinstance(value, str) for key, value in top.items())


def _list_of_one(record: Record) -> Items:
    items = Items(record.location)
    items.put(record, record.location)
    return items


def _cards_named_by_keys(cards: Record) -> Items:
    items = Items(cards.location)
    for key, value in cards.items():
        at = cards.key_at(key)
        record = Record(at.through(cards.at(key)))
        fields = {header_key(field) for field in value} if isinstance(value, Record) else set()
        if fields.isdisjoint(_TITLES):
            record.put("name", key, at)
        elif "id" not in fields:
            record.put("id", key, at)
        if isinstance(value, Record):
            for field, entry in value.items():
                record.put(field, entry, value.at(field), value.key_at(field))
        elif value:
            record.put("text", value, cards.at(key))
        items.put(record, record.location)
    return items


def _records(entries: Items, problems: list[Problem]) -> Items:
    if entries and all(isinstance(row, Items) and all(isinstance(cell, str) for cell in row) for row in entries):
        rows = [Row(number, list(row), row.locations) for number, row in enumerate(entries, 1) if any(row)]
        items, found = to_records(rows, entries.location.file)
        problems += found
        return items
    only_names = all(isinstance(entry, str) for entry in entries)
    items = Items(entries.location)
    for entry, at in zip(entries, entries.locations, strict=True):
        if isinstance(entry, Record):
            items.put(entry, at)
        elif entry and only_names:
            items.put(Record(at), at)
            items[-1].put("name", entry, at)
        elif entry and len(problems) < _MOST_PROBLEMS:
            what = quoted(entry) if isinstance(entry, str) else "a list"
            problems.append(error("not-an-item", f"this entry is only {what}, not keys and values", at, _HINT))
    return items
