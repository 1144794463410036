"""Reads a YAML file again after an edit, parsing only the entry of its list in which the edit was made."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from kitgen.model.cache import Cache
from kitgen.model.problems import KitError, Location, Problem
from kitgen.model.records import Items, Record

Documents = list[tuple[Any, Location]]
Parse = Callable[[str, str], tuple[Documents, list[Problem]]]

_MAY_BE_ANCHOR = re.compile(r"&\S")
_DASH = re.compile(r" *- +")
_ENDS_DOCUMENT = ("---", "...", "%")
_MOST_FILES = 300


class _Reading(NamedTuple):
    lines: list[str]
    documents: Documents


_kept: list[Cache[str, _Reading]] = []


@contextmanager
def readings_kept() -> Iterator[None]:
    """For a program that reads one kit again and again."""
    _kept.append(Cache(_MOST_FILES))
    try:
        yield
    finally:
        _kept.pop()


def parsed_again(text: str, file: str, parse: Parse, read_only: bool) -> tuple[Documents, list[Problem]]:
    """What `parse` gives for the text. With anchors or problems, one entry may bear on another, so nothing is kept."""
    readings = _kept[-1:]
    if not readings or _MAY_BE_ANCHOR.search(text):
        return parse(text, file)
    lines, earlier = text.split("\n"), readings[0].get(file)
    documents = earlier and _with_entry_parsed(earlier, lines, file, parse)
    if not documents:
        documents, problems = parse(text, file)
        if problems:
            return documents, problems
    readings[0].keep(file, _Reading(lines, documents))
    if read_only:
        return documents, []
    # The readers fill in ids and blanks.
    return [(_copied(value), at) for value, at in documents], []


def _with_entry_parsed(earlier: _Reading, lines: list[str], file: str, parse: Parse) -> Documents | None:
    """None unless the lines that differ lie in one entry of the list that ends the file, and no line has moved."""
    if lines == earlier.lines:
        return earlier.documents
    if len(lines) != len(earlier.lines) or len(earlier.documents) != 1:
        return None
    changed = [number for number, (old, new) in enumerate(zip(earlier.lines, lines, strict=True), 1) if old != new]
    top, _ = earlier.documents[0]
    key = next(reversed(top), None) if isinstance(top, Record) else None
    entries = top if key is None else top[key]
    if not isinstance(entries, Items) or not all(_follows_dash(at, earlier.lines) for at in entries.locations):
        return None
    starts = [*((at.line or 0) for at in entries.locations), len(lines) + 1]
    index = bisect_right(starts, changed[0]) - 1
    if index < 0 or changed[-1] >= starts[index + 1]:
        return None

    own_lines = lines[starts[index] - 1 : starts[index + 1] - 1]
    if any(line.startswith(_ENDS_DOCUMENT) for line in own_lines):
        return None
    line_end = "\n" if index + 1 < len(entries) else ""
    alone = _alone("\n" * (starts[index] - 1) + "\n".join(own_lines) + line_end, file, parse)
    if alone is None or alone.at(0) != entries.at(index) or alone.location.column != entries.location.column:
        return None
    grafted = _with_child(entries, index, alone[0], alone.at(0))
    top = grafted if key is None else _with_child(top, key, grafted, grafted.location)
    return [(top, top.location)] if _follows_dash(alone.at(0), lines) else None


def _alone(text: str, file: str, parse: Parse) -> Items | None:
    """A list of just one entry."""
    try:
        documents, problems = parse(text, file)
    except KitError:
        return None
    value = documents[0][0] if len(documents) == 1 and not problems else None
    return value if isinstance(value, Items) and len(value) == 1 else None


def _follows_dash(at: Location, lines: list[str]) -> bool:
    return bool(_DASH.fullmatch(lines[(at.line or 1) - 1], 0, (at.column or 1) - 1))


def _with_child(group: Any, step: Any, child: Any, at: Location) -> Any:
    copy = _copied(group, deeply=False)
    copy[step], copy.locations[step] = child, at
    if step == (next(reversed(group)) if isinstance(group, Record) else len(group) - 1):
        copy.location = group.location.through(at)
    return copy


def _copied(value: Any, deeply: bool = True) -> Any:
    if type(value) is Record:
        record = Record(value.location)
        record.update(value)
        record.locations, record.key_locations = value.locations.copy(), value.key_locations.copy()
        if deeply:
            record.update({key: _copied(each) for key, each in value.items() if type(each) is not str})
        return record
    if type(value) is Items:
        items = Items(value.location)
        items += map(_copied, value) if deeply else value
        items.locations = value.locations.copy()
        return items
    return value
