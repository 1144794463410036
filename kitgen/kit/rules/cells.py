"""Holds each item's values to their declared fields, with the reader that the games' lists use."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from kitgen.expressions.scalars import BLANK, ListedItem, spelled, typed
from kitgen.kit.rule_keys import Field
from kitgen.kit.rules.declared_fields import DeclaredFields, typed_value
from kitgen.kit.rules.field_kinds import comparable
from kitgen.kit.rules.templates import figure
from kitgen.model.problems import Location, Problem, quoted
from kitgen.model.records import Record
from kitgen.schema.keys import check_record


def read_cells(declared: DeclaredFields) -> list[Problem]:
    """Puts each value into its item as what it is declared to be. A wrong one is withheld from the other rules."""
    read = declared.read
    names = [name for name, each in declared.fields.items() if not each.computed]
    group = declared.group(names)
    problems: list[Problem] = []
    for item in read.items if names else ():
        if item.source is None:
            continue
        cells = Record(item.source.location)
        for name in names:
            cells.put(name, _cell_value(item, name, declared), read.location(item, name) or cells.location)
        reported_already = {name for name in names if name in item.withheld}
        found: list[Problem] = []
        checked = check_record(group, cells, read.owner(item), found)
        assert checked.value is not None, "each required key has a stand-in"
        silenced = {cells.at(name) for name in reported_already}
        problems += [replace(each, piece=read.piece_id(item)) for each in found if each.location not in silenced]

        wrong = {path[0] for path in checked.faults}
        for name in names:
            if name in reported_already:
                continue
            variable = name.partition(".")[0]
            if variable not in read.games_fields and variable != "copies":
                value = checked.value[name]
                if name in wrong:
                    value = stand_in(declared.fields[name], cells[name])
                _put(item, name.split("."), as_field(declared.fields[name], value))
            if name in wrong and variable in item:
                item.withhold(variable, item[variable])
    return problems


def _cell_value(item: ListedItem, name: str, declared: DeclaredFields) -> object:
    """An empty list counts as not given. A game's number is as the game has it, if that is not what was typed."""
    value = typed_value(item.source, declared.read.column(name))
    if name.partition(".")[0] in declared.read.games_fields:
        is_word_for_number = declared.fields[name].type in ("integer", "number") and isinstance(typed(value), str)
        match values_in([item], name.split(".")):
            case [int() | float() as number] if not value or is_word_for_number:
                return str(number)
    return value or ""


def as_field(field: Field, value: Any) -> Any:
    """A field of many entries is a list, also when it is empty."""
    return list(value) if field.many else value


def stand_in(field: Field, written: object) -> Any:
    """What layouts get for a wrong value, so that they report no mistakes that only follow from it."""
    if field.many or field.refers_to or not isinstance(written, str):
        return BLANK
    if field.choices:
        return typed(field.choices[0])
    return typed(written) if field.type == "text" else spelled(1, written)


def _put(item: ListedItem, path: list[str], value: Any) -> None:
    holder: dict[str, Any] = item.withheld if path[0] in item.withheld else item
    for key in path[:-1]:
        if type(holder.get(key)) is not dict:
            holder[key] = {}
        holder = holder[key]
    holder[path[-1]] = value


def repeated_values(declared: DeclaredFields) -> Iterator[Problem]:
    """An error for each value of a `unique` field that an earlier item has."""
    read = declared.read
    for name, field in declared.fields.items():
        if not field.unique:
            continue
        assert field.source is not None
        first_with: dict[object, ListedItem] = {}
        for item in read.items:
            for value in entries_in(item, name):
                first = first_with.setdefault(comparable(value) if isinstance(value, str) else value, item)
                if first is item:
                    continue
                earlier: Location = read.location(first, name) or field.source.location
                message = f"{read.owner(item)} has the {name} {figure(value)}, as {quoted(first.name)} does"
                if earlier.line:
                    message += f" on line {earlier.line}"
                related = ((earlier, f"the first with this {name}"),)
                hint = f"give each its own {name}"
                at = read.location(item, name)
                yield Problem("error", "duplicate-value", message, at, hint, related, read.piece_id(item))


def repeated_references(declared: DeclaredFields) -> Iterator[Problem]:
    """A warning for each item that one cell names twice. It may be meant, as in a recipe, so both are kept."""
    read = declared.read
    for name, field in declared.fields.items():
        if not (field.many and field.refers_to) or field.computed:
            continue
        for item in read.items:
            for entry, count in Counter(entries_in(item, name)).items():
                if count > 1:
                    message = f"{read.owner(item)}: {name} has {figure(entry)} {count} times, and each one counts"
                    hint = "keep one; if it is meant, add allow: [duplicate-value] to kit.yaml"
                    at = read.location(item, name)
                    yield Problem("warning", "duplicate-value", message, at, hint, piece=read.piece_id(item))


def entries_in(item: ListedItem, name: str) -> Iterable[Any]:
    """The single values in a field: none if it is empty or withheld, and several if it is a list."""
    entries = values_in([item], name.split("."))
    return [entry for entry in entries if isinstance(entry, str | int | float | ListedItem) and entry != ""]


def values_in(items: Iterable[ListedItem], path: Iterable[str]) -> list[Any]:
    """All that a dotted name leads to, through groups, references and each entry of a list."""
    values: list[Any] = list(items)
    for key in path:
        found = [holder.get(key, BLANK) for holder in values if isinstance(holder, dict)]
        values = []
        for value in found:
            values += value if isinstance(value, list) else [value]
    return values
