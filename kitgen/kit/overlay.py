"""Lays one record over another, key by key. Every value keeps the place where it was typed."""

from collections.abc import Mapping
from typing import Any

from kitgen.model.problems import Location, Problem, quoted, unknown_name
from kitgen.model.records import Items, Record
from kitgen.sources.names import folded, slug


def laid_over(base: Record, changes: Record, problems: list[Problem]) -> Record:
    """A copy of `base`. Groups of keys are merged, and any other value is replaced whole."""
    merged = Record(base.location)
    for key, value in base.items():
        merged.put(key, value, base.at(key), base.key_at(key))
    for key, change in changes.items():
        old = base.get(key)
        if isinstance(old, Record) and isinstance(change, Record):
            merged[key] = laid_over(old, change, problems)
        elif isinstance(old, Items) and _is_by_id(change):
            merged[key] = _entries_changed(key, old, change, problems)
        else:
            merged.put(key, change, changes.at(key), changes.key_at(key))
    return merged


def _is_by_id(change: object) -> bool:
    """Whether it is such as `{radio: {tn: 2}}`, and not the one entry of a new list."""
    return isinstance(change, Record) and all(isinstance(value, Record) for value in change.values())


def _entries_changed(key: str, entries: Items, changes: Record, problems: list[Problem]) -> Items:
    changed = Items(entries.location)
    index_of: dict[str, int] = {}
    for index, entry in enumerate(entries):
        changed.put(entry, entries.at(index))
        if isinstance(entry, Record):
            index_of.setdefault(folded(str(entry.get("id") or slug(str(entry.get("name", ""))))), index)
    for id, change in changes.items():
        if folded(id) in index_of:
            index = index_of[folded(id)]
            changed[index] = laid_over(changed[index], change, problems)
        else:
            message = f"the preset changes {quoted(id)} in {quoted(key)}, which has no entry with that id"
            problems.append(unknown_name("unknown-id", message, changes.key_at(id), id, index_of))
    return changed


def as_typed(value: object, at: Location) -> Any:
    """Plain Python values as a reader would give them. What came from a reader keeps its places."""
    if isinstance(value, Mapping):
        record = Record(value.location if isinstance(value, Record) else at)
        for key, each in value.items():
            places = (value.at(key), value.key_at(key)) if isinstance(value, Record) else (at, at)
            record.put(str(key), as_typed(each, places[0]), *places)
        return record
    if isinstance(value, list | tuple):
        entries = Items(value.location if isinstance(value, Items) else at)
        for index, each in enumerate(value):
            place = value.at(index) if isinstance(value, Items) else at
            entries.put(as_typed(each, place), place)
        return entries
    if isinstance(value, bool):
        return "true" if value else "false"
    return "" if value is None else str(value)
