"""Turns a file's headers into an item's fields: any letter case, dotted columns, and the kit's `columns`."""

from collections.abc import Iterable, Mapping
from typing import Any

from kitgen.model.limits import VALUES_IN_A_FILE
from kitgen.model.problems import Location, Problem, error, quoted, refusal, unknown_name
from kitgen.model.records import Items, Record
from kitgen.sources.names import variable
from kitgen.sources.skipped_hint import with_skipped_hint

ColumnPath = tuple[str, ...]


def headers_of(rows: Iterable[Record]) -> dict[str, Location]:
    """Every header that any row has, in file order, with where it first stands."""
    headers: dict[str, Location] = {}
    for row in rows:
        if not row.keys() <= headers.keys():
            headers |= {header: row.key_at(header) for header in row if header not in headers}
    return headers


def refuse_sparse(rows: Items) -> None:
    """Raises KitError if giving every item every field would make too many values, as when each has keys of its own."""
    if (count := _values_when_filled(rows, len(rows))) > VALUES_IN_A_FILE:
        message = (
            f"with each field on every item, the file has {count:,} values, past the limit of {VALUES_IN_A_FILE:,}"
        )
        raise refusal("limit", message, rows.location, "give the items the same keys, or split the file")


def _values_when_filled(records: list[Record], items: int) -> int:
    keys: set[str] = set()
    groups: dict[str, list[Record]] = {}
    for record in records:
        keys.update(record)
        for key, value in record.items():
            if type(value) is Record:
                groups.setdefault(key, []).append(value)
    return items * len(keys) + sum(_values_when_filled(group, items) for group in groups.values())


def match_columns(
    columns: Mapping[str, str],
    headers: Mapping[str, Location],
    owner: str,
    problems: list[Problem],
    skip: Iterable[str] = (),
) -> dict[str, str]:
    """Our names to the headers as the file spells them."""
    by_variable = {variable(header): header for header in reversed(list(headers))}
    matched = {}
    for ours, theirs in columns.items():
        header = theirs if theirs in headers else by_variable.get(variable(theirs))
        if header:
            matched[".".join(field_path(ours))] = header
        elif headers:
            at = columns.at(ours) if isinstance(columns, Record) else next(iter(headers.values()))
            message = f"{owner}: there is no column {quoted(theirs)} to take {quoted(ours)} from"
            problem = unknown_name("unknown-column", message, at, theirs, headers)
            problems.append(with_skipped_hint(problem, theirs, skip))
    return matched


def field_path(header: str) -> ColumnPath:
    """`Outcome.Text` is the field `text` of `outcome`. A full stop in prose, as in `Max. range`, nests nothing."""
    parts = header.strip().split(".")
    nested = all(part[:1].isalpha() and part == part.strip() for part in parts) and len(parts) <= 8
    return tuple(map(variable, parts)) if nested else (variable(header),)


def field_paths(rows: Items, headers: Mapping[str, Location], problems: list[Problem]) -> dict[str, ColumnPath]:
    """Where each header's values go. Two headers share a field only if no row has both, as `Name` and `name` may."""
    paths: dict[str, ColumnPath] = {}
    first: dict[ColumnPath, str] = {}
    # A header that is spelled just as its field is has the first claim on that field.
    for header in sorted(headers, key=lambda each: ".".join(field_path(each)) != each.lower()):
        path = field_path(header)
        other = first.setdefault(path, header)
        if other != header and any(other in row and header in row for row in rows):
            if _without_case_and_spaces(other) == _without_case_and_spaces(header):
                message = f"the columns {quoted(other)} and {quoted(header)} would both be {quoted('.'.join(path))}"
                problems.append(error("duplicate-column", message, headers[header], "rename one of them"))
            path = (header,)
        paths[header] = path
    return {header: paths[header] for header in headers}


def _without_case_and_spaces(header: str) -> str:
    return "".join(header.lower().replace("_", " ").split())


def fields_of(row: Record, paths: Iterable[tuple[str, ColumnPath]]) -> Record:
    """The row with each header's value at its path. A plain `outcome` beside `outcome.unlock` is `outcome.text`."""
    item = Record(row.location)
    for header, path in paths:
        value = row.get(header, "")
        at = row.at(header)
        target, key = item, path[-1]
        for part in path[:-1]:
            target = _group(target, part, at, row.key_at(header))
        if isinstance(target.get(key), Record) and not isinstance(value, Record):
            if value == "":
                continue
            target, key = target[key], "text"
        if value != "" or key not in target:
            target.put(key, value, at, row.key_at(header))
    return item


def _group(item: Record, key: str, at: Location, key_at: Location) -> Record:
    """A fresh mapping at the key, so that the row as read stays as it is."""
    old: Any = item.get(key, "")
    group = Record(item.at(key) if key in item else at)
    if isinstance(old, Record):
        for name, value in old.items():
            group.put(name, value, old.at(name), old.key_at(name))
    elif old != "":
        group.put("text", old, item.at(key), item.key_at(key))
    item.put(key, group, group.location, item.key_locations.get(key, key_at))
    return group


def fill_blanks(items: list[Record]) -> None:
    """Gives every item each field that any has, inside groups of fields too."""
    keys: dict[str, None] = {}
    groups: dict[str, None] = {}
    for item in items:
        if not item.keys() <= keys.keys():
            keys |= dict.fromkeys(item)
        groups |= {key: None for key, value in item.items() if type(value) is Record}
    for item in items:
        if len(item) < len(keys):
            item.update({key: "" for key in keys if key not in item})
    for key in groups:
        for item in items:
            if item[key] == "":
                item[key] = Record(item.at(key))
        fill_blanks([item[key] for item in items if type(item[key]) is Record])
