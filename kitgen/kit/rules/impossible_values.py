"""Warns where a template compares a declared field with a value that the field can never hold."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from kitgen.expressions.comparing import equal
from kitgen.expressions.literal_comparisons import (
    ENTRY,
    OWN_ITEM,
    LiteralComparison,
    Route,
    Routes,
    literal_comparisons,
)
from kitgen.expressions.scalars import printed, typed
from kitgen.kit.fields import field_path
from kitgen.kit.rule_keys import Field
from kitgen.kit.rules.evaluator import as_template
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.problems import Location, Problem, did_you_mean, nearest, quoted
from kitgen.model.records import Record


class _Reached(NamedTuple):
    name: str
    field: Field
    is_list: bool


class PossibleValues:
    """What the fields of a kit's decks and lists can hold."""

    def __init__(self, lists: Mapping[str, ListAsRead], fields: Mapping[str, Mapping[str, Field]]) -> None:
        self._lists = lists
        self._fields = fields

    def in_computed_fields(self, id: str) -> Iterator[Problem]:
        for field in self._fields[id].values():
            if field.computed and field.source is not None:
                yield from self._in_template(field.computed, {OWN_ITEM: (id, ENTRY)}, field.source.at("computed"))

    def in_check(self, check: Record) -> Iterator[Problem]:
        id = str(check.get("each", "")).strip()
        routes: dict[str, Route | None] = {OWN_ITEM: (id, ENTRY)}
        if by := check.get("by"):
            path = field_path(str(by))
            value: Route = (id, ENTRY, *path)
            reached = self._field_at(value)
            if reached and reached.is_list:
                value += (ENTRY,)
            routes = {"".join(path[-1:]): value, "group": (id,)}
        for key in ("require", "message"):
            source = check.get(key)
            if isinstance(source, str) and (key == "require" or "{" in source):
                yield from self._in_template(source, routes, check.at(key))

    def in_test_on(self, id: str, test: str) -> Iterator[Problem]:
        """For a test on a list's items that stands in no file."""
        return self._in_template(test, {OWN_ITEM: (id, ENTRY)}, None)

    def _in_template(self, source: str, routes: Routes, at: Location | None) -> Iterator[Problem]:
        found = (self.warning(each, at) for each in literal_comparisons(as_template(source), routes))
        yield from dict.fromkeys(filter(None, found))

    def warning(self, comparison: LiteralComparison, at: Location | None) -> Problem | None:
        """None if the field can hold the value, or if that cannot be told."""
        reached = self._field_at(comparison.route or ())
        literal = comparison.literal
        if reached is None or literal == "":
            return None
        name, field, is_list = reached
        if literal == 0 and not field.required:  # a blank counts as 0
            return None
        if comparison.is_sought_inside and not is_list:  # it may be a part of a word
            return None
        if is_list and not comparison.is_sought_inside:
            message = f"{name} is a list, and so never equals {quoted(literal)}"
            hint = f'write "{literal!r} in {name}"; for selectattr, make that a computed field'
            return Problem("warning", "no-match", message, at, hint)

        if field.refers_to:
            target = self._lists[field.refers_to]
            if not target.is_whole or any(equal(item, literal) for item in target.items):
                return None
            possible = [item.name for item in target.items]
        elif field.choices and field.type != "boolean":
            if any(equal(typed(choice), typed(literal)) for choice in field.choices):
                return None
            possible = list(field.choices)
        elif field.type in ("integer", "number") and not any(map(str.isdigit, printed(literal))):
            message = f"{name} is a number, and so never {quoted(literal)}"
            return Problem("warning", "no-match", message, at, "compare it with a number")
        else:
            return None
        message = f"{name} can never {'hold' if is_list else 'be'} {quoted(literal)}"
        hint, meant = did_you_mean(literal, possible), nearest(literal, possible)
        return Problem("warning", "no-match", message, at, hint, suggestion=meant)

    def _field_at(self, route: Route) -> _Reached | None:
        """The declared field that a route ends at, through any references."""
        if route[1:2] != (ENTRY,) or route[0] not in self._fields:
            return None
        id, steps = route[0], list(route[2:])
        path: list[str] = []
        while steps:
            path.append(steps.pop(0))
            name = ".".join(path)
            field = self._games_number(id, name) or self._fields[id].get(name)
            if field is None:
                continue
            is_list = field.many
            if is_list and steps[:1] == [ENTRY]:
                steps.pop(0)
                is_list = False
            if not steps:
                return _Reached(name, field, is_list)
            if is_list or not field.refers_to:
                return None
            id, path = field.refers_to, []
        return None

    def _games_number(self, id: str, name: str) -> Field | None:
        """A game declares these itself, and gives them as numbers however they were typed."""
        read = self._lists[id]
        if name in read.games_fields and read.items and all(type(item.get(name)) is int for item in read.items):
            return Field(type="integer")
        return None
