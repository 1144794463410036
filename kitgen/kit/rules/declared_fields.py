"""Reads the `fields` of one deck or list. A mistake in a declaration is reported there, and at none of the items."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from kitgen.expressions.scalars import BLANK
from kitgen.kit.fields import ColumnPath, field_path
from kitgen.kit.rule_keys import Field
from kitgen.kit.rules.field_kinds import ReferenceTo, field_key_for, several_in
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.problems import BadValue, Location, Problem, error, nearest, quoted, unknown_name
from kitgen.model.records import Record
from kitgen.schema.keys import GroupOf, Key, check_record
from kitgen.schema.lists import entries_of
from kitgen.sources.skipped_hint import with_skipped_hint

_BETWEEN_WORDS = re.compile(r"[\s;/|]+")


@dataclass
class DeclaredFields:
    """By the names that templates use; a field inside a group has a dotted one."""

    read: ListAsRead
    fields: dict[str, Field] = field(default_factory=dict)
    keys: dict[str, Key] = field(default_factory=dict)
    mistaken: list[str] = field(default_factory=list)
    """Those whose declarations are wrong, and which are in neither of the above."""

    def group(self, names: Iterable[str]) -> GroupOf[dict[str, Any]]:
        """Reads a record of these fields."""
        return GroupOf({name: self.keys[name] for name in names}, dict)

    def variables(self) -> list[str]:
        """The variables that hold the declared fields."""
        return list(dict.fromkeys(name.partition(".")[0] for name in (*self.fields, *self.mistaken)))

    def is_as_typed(self, variable: str) -> bool:
        """Whether a piece needs nothing but its row for it: it is plain text, or the number of copies."""
        declared = self.fields.get(variable)
        if declared is None or declared.computed:
            return False
        return variable == "copies" or declared == Field(unique=declared.unique, required=declared.required)


class References:
    """Indexes each list once, when a field first refers to it."""

    def __init__(self, lists: Mapping[str, ListAsRead]) -> None:
        self.lists = lists
        self._kinds: dict[str, ReferenceTo] = {}

    def to(self, id: str) -> ReferenceTo:
        if id not in self._kinds:
            self._kinds[id] = ReferenceTo(self.lists[id])
        return self._kinds[id]


def declared_fields(read: ListAsRead, references: References, problems: list[Problem]) -> DeclaredFields:
    declared = DeclaredFields(read)
    section = read.entry.fields
    if section is None:
        return declared
    for written, value in section.items():
        name, at = ".".join(field_path(written)), section.key_at(written)
        subject = f"{read.subject}: the field {quoted(written)}"
        if name in declared.fields or name in declared.mistaken:
            problems.append(error("duplicate-column", f"{subject} is declared twice", at, "keep one of them"))
            continue
        record = _as_record(value, at, section.at(written))
        checked = check_record(Field.group(), record, subject, problems)
        if checked.value is not None and not checked.faults:
            column = read.column(name)
            spelling = (read.headers[column],) if column in read.headers else column
            each = replace(checked.value, source=record, spelling=spelling)
            if key := _key(name, each, subject, read, references, problems):
                declared.fields[name], declared.keys[name] = each, key
                continue
        declared.mistaken.append(name)
        # What is typed for a list or a reference would be of no use to a layout.
        variable = name.partition(".")[0]
        keeps_value = variable == "copies" or not any(nearest(key, ("refers_to", "many", "computed")) for key in record)
        for item in read.items:
            if variable not in item.withheld:
                item.withhold(variable, item.get(variable, BLANK) if keeps_value else BLANK)
    return declared


def _as_record(value: object, key_at: Location, value_at: Location) -> Record:
    """`cost: integer` is short for `cost: {type: integer}`."""
    record = Record(key_at)
    if isinstance(value, Record):
        for key, each in value.items():
            record.put(key, each, value.at(key), value.key_at(key))
    else:
        record.put("type", value, value_at)
    return record


def _key(
    name: str, declared: Field, subject: str, read: ListAsRead, references: References, problems: list[Problem]
) -> Key | None:
    source = declared.source
    assert source is not None
    target = declared.refers_to
    if target and target not in references.lists:
        message = f"{subject} refers to {quoted(target)}, and there is no such deck or list"
        problems.append(unknown_name("unknown-list", message, source.at("refers_to"), target, references.lists))
        return None
    if problem := _column_problem(name, declared, subject, read, source.location):
        problems.append(problem)
        if problem.severity == "error":
            return None
    if target and not declared.many and (problem := _lacks_many(name, references.to(target), subject, read, source)):
        problems.append(problem)
        return None
    if problem := _choices_run_together(name, declared, subject, read, source):
        problems.append(problem)
        return None
    try:
        return field_key_for(declared, references.to(target) if target else None)
    except BadValue as failure:
        problems.append(error("bad-value", f"{subject}: {failure.message}", source.at("choices"), failure.hint))
        return None


def _lacks_many(name: str, reference: ReferenceTo, subject: str, read: ListAsRead, source: Record) -> Problem | None:
    """Rules and layouts that take the field for a list would fail too, so this stands at the declaration."""
    for item in read.items:
        if parts := several_in(typed_value(item.source, read.column(name)), reference.names_one):
            message = f"{subject} takes one item, and {read.owner(item)} names {len(parts)}"
            hint = "add many: true, or keep one in that cell"
            related = ((read.location(item, name) or source.location, "the first cell with several"),)
            return Problem("error", "bad-value", message, source.location, hint, related)
    return None


def _choices_run_together(name: str, declared: Field, subject: str, read: ListAsRead, source: Record) -> Problem | None:
    """A choice such as `tide ember`, which no item has, while items have its words."""
    if not declared.choices:
        return None
    cells = (typed_value(item.source, read.column(name)) for item in read.items)
    in_use = {str(entry) for cell in cells for entry in (str(cell).strip(), *entries_of(cell))}
    for choice in declared.choices:
        words = _BETWEEN_WORDS.split(choice)
        wanted = in_use.intersection(filter(None, words)).difference(declared.choices)
        if choice not in in_use and len(wanted) >= min(2, len(declared.choices)):
            message = f"{subject} has {quoted(choice)} as one choice"
            hint = f"put commas between the choices: [{', '.join(words)}]"
            return error("bad-value", message, source.at("choices"), hint)
    return None


def _column_problem(name: str, declared: Field, subject: str, read: ListAsRead, at: Location) -> Problem | None:
    """A computed field must have no column, and a required one must have one."""
    if not read.items:
        return None
    if read.items[0].source is None:
        return error("bad-value", f"{subject} has no file to be in: the game makes these pieces", at, "use checks")
    if outer := _outer_plain_field(name, read):
        message = f"{subject} would be inside {quoted(outer)}, which is not a group of fields"
        return error("bad-value", message, at, f"remove it; an entry of checks can test {name}")
    has_column = any(item.source is not None and has_path(item.source, read.column(name)) for item in read.items)
    if declared.computed:
        if name in ("id", "name", "kit") or "." in name or name in read.games_fields:
            return error("bad-value", f"{subject} cannot be computed", at, "give the computed field another name")
        if has_column:
            return error("bad-value", f"{subject} is computed, and is in the file too", at, "rename one of them")
        return None
    if has_column or name in read.games_fields:
        return None
    outer, _, inner = name.partition(".")
    if outer in read.games_fields and any(
        type(item.get(outer)) is dict and inner in item[outer] for item in read.items
    ):
        return None
    others = {".".join(field_path(each)) for each in read.entry.fields or ()}
    columns = [column for column in read.items[0].columns if column not in others]
    problem = unknown_name("unknown-column", f"{subject} is not in the file", at, name, columns)
    if declared.required:
        if not problem.suggestion:
            problem = replace(problem, hint="add it to the file, or write required: false")
        return with_skipped_hint(problem, name, read.entry.skip)
    if not problem.suggestion:
        return None
    return with_skipped_hint(replace(problem, severity="warning"), name, read.entry.skip)


def _outer_plain_field(name: str, read: ListAsRead) -> str | None:
    """The start of a dotted name, if that holds a value or a list on some item, or is declared as a field itself."""
    declared = {".".join(field_path(each)) for each in read.entry.fields or ()}
    path = name.split(".")
    for depth in range(1, len(path)):
        outer = ".".join(path[:depth])
        values = (typed_value(item.source, read.column(outer)) for item in read.items)
        if outer in declared or any(value and not isinstance(value, Mapping) for value in values):
            return outer
    return None


def typed_value(record: Record | None, path: ColumnPath) -> Any:
    """Empty if there is none."""
    value: Any = record
    for key in path:
        value = value.get(key, "") if isinstance(value, Mapping) else ""
    return value


def has_path(record: Record, path: ColumnPath) -> bool:
    value: object = record
    for key in path:
        if not isinstance(value, Record) or key not in value:
            return False
        value = value[key]
    return True
