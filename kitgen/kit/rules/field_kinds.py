"""The kind of value that a declared field takes. Each gives what templates see, and that prints as it was typed."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from kitgen.expressions.scalars import BLANK, ListedItem, spelled, typed
from kitgen.games.references import NearNames
from kitgen.kit.rule_keys import Field
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.problems import BadValue, Problem, did_you_mean, nearest, quoted
from kitgen.schema.keys import Key
from kitgen.schema.kinds import FLAG, ID, TEXT, JsonSchema, Kind, Number, WholeNumber, described, read_text
from kitgen.schema.lists import ListOf
from kitgen.schema.places import AlreadyReported, Place
from kitgen.sources.names import folded

_SEPARATORS = re.compile(r"[,;/|+&\n]| and ")


class ReferenceTo(Kind[ListedItem]):
    """An item of a list, named by its id or its name in any letter case."""

    def __init__(self, read: ListAsRead) -> None:
        self._read = read
        self._by_id = {item.id: item for item in read.items}
        self._by_name: dict[str, list[ListedItem]] = {}
        for item in read.items:
            self._by_name.setdefault(comparable(item.name), []).append(item)
        for item in read.items:
            for id in (item.id, str(item.get("id", ""))):
                self._by_name.setdefault(comparable(id), [item])
        self._near = NearNames([*(item.name for item in read.items), *self._written_ids()])

    def _written_ids(self) -> list[str]:
        return [item.id for item in self._read.items if item.source and item.source.get("id")]

    def names_one(self, text: str) -> bool:
        return comparable(text) in self._by_name

    def read(self, value: object, place: Place) -> ListedItem:
        text = read_text(value).strip()
        if text in self._by_id:
            return self._by_id[text]
        found = self._by_name.get(comparable(text), [])
        if len(found) == 1:
            return found[0]
        if found:
            message = f"{place.subject}: {len(found):,} items of {self._read.subject} are called {quoted(text)}"
            hint = f"name one by its id: {', '.join(item.id for item in found[:5])}"
            place.report(Problem("error", "ambiguous-reference", message, place.location, hint))
        elif self._read.is_whole:
            message = f"{place.subject}: there is no {quoted(text)} in {self._read.subject}"
            hint, meant = self._near.hint(text)
            place.report(Problem("error", "unknown-reference", message, place.location, hint, suggestion=meant))
        else:  # it may be among the items that a reported mistake has cost
            place.reading.faults.append(place.path)
        raise AlreadyReported

    def json_schema(self) -> JsonSchema:
        return ID.json_schema()


def comparable(text: str) -> str:
    """Without what a reader would not take for a difference: letter case and extra spaces."""
    return folded(" ".join(text.split()))


@dataclass(frozen=True)
class _References(ListOf[ListedItem]):
    def read(self, value: object, place: Place) -> tuple[ListedItem, ...]:
        """A cell may hold one name that has a comma in it."""
        if isinstance(value, str) and isinstance(self.entry, _OneValue) and self.entry.is_known(value):
            value = [value]
        return super().read(value, place)


def several_in(value: object, is_known: Callable[[str], bool]) -> list[str]:
    """The known values that were typed where one belongs, as in `Guard; Swift`. Empty for anything else."""
    if isinstance(value, list):
        parts = [str(entry) for entry in value]
    elif isinstance(value, str) and not is_known(value.strip()):
        parts = [part.strip() for part in _SEPARATORS.split(value) if part.strip()]
    else:
        return []
    return parts if len(parts) > 1 and all(map(is_known, parts)) else []


@dataclass(frozen=True)
class _OneValue(Kind[Any]):
    """Explains several values in the place of one, for which the nearest name would be a misleading hint."""

    kind: Kind[Any]
    is_known: Callable[[str], bool]
    is_entry: bool
    """Whether the field takes many."""

    def read(self, value: object, place: Place) -> Any:
        parts = several_in(value, self.is_known)
        if parts and self.is_entry:
            raise BadValue(f"needs commas between its entries, in {described(value)}", f"write {', '.join(parts)}")
        if parts:
            raise BadValue(f"takes one value, and has {len(parts)}", "keep one, or add many: true to the field")
        return self.kind.read(value, place)

    def json_schema(self) -> JsonSchema:
        return self.kind.json_schema()


@dataclass(frozen=True)
class _AsTyped(Kind[Any]):
    kind: Kind[Any]

    def read(self, value: object, place: Place) -> Any:
        if self.kind is TEXT:
            return typed(TEXT.read(value, place))
        with_plain_minus = value.replace("−", "-") if isinstance(value, str) else value
        return spelled(self.kind.read(with_plain_minus, place), str(value))

    def json_schema(self) -> JsonSchema:
        return self.kind.json_schema()


@dataclass(frozen=True)
class _Among(Kind[Any]):
    """Letter case counts: a value prints as typed, and a test such as `faction == 'tide'` must find them all."""

    kind: Kind[Any]
    choices: tuple[Any, ...]

    def read(self, value: object, place: Place) -> Any:
        found = self.kind.read(value.strip() if isinstance(value, str) else value, place)
        if found in self.choices:
            return found
        words = list(map(str, self.choices))
        wanted = " or ".join(words) if len(words) < 3 else "one of " + ", ".join(words[:12])
        if len(words) > 12:
            wanted += ", …"
        meant = nearest(value, words)
        raise BadValue(f"must be {wanted}, not {described(value)}", did_you_mean(value, words) if meant else "", meant)

    def json_schema(self) -> JsonSchema:
        values: list[object] = []
        for choice in self.choices:
            values.append(str(choice))
            if isinstance(choice, int | float):
                values.append(choice + 0)
        return {"enum": values}


def field_key_for(field: Field, reference: ReferenceTo | None) -> Key:
    """Raises BadValue if one of its choices is not of its type."""
    kind: Kind[Any] = reference or _AsTyped(_kind_of_type(field))
    if field.choices:
        try:
            kind = _Among(kind, tuple(kind.parse(choice) for choice in field.choices))
        except BadValue as failure:
            raise BadValue(f"each of its choices {failure.message}", "change the choices, or the type") from None
        kind = _OneValue(kind, field.choices.__contains__, field.many)
    if reference:
        kind = _OneValue(kind, reference.names_one, field.many)
    if field.many:
        kind = _References(kind) if reference else ListOf(kind)
    key = Key(kind, _description(field), default=BLANK, stand_in=BLANK)
    return replace(key, required=field.required and not field.computed)


def _kind_of_type(field: Field) -> Kind[Any]:
    if field.type == "integer":
        least = None if field.min is None else math.ceil(field.min)
        most = None if field.max is None else math.floor(field.max)
        return WholeNumber(least, most)
    if field.type == "number":
        return Number(field.min, field.max)
    return FLAG if field.type == "boolean" else TEXT


def _description(field: Field) -> str:
    """For editors, and the hint for a wrong or missing value."""
    if field.refers_to:
        return f"The {'ids or names of items' if field.many else 'id or name of an item'} of {field.refers_to}."
    if field.choices:
        return f"{'Any' if field.many else 'One'} of {', '.join(field.choices[:12])}."
    what = {"text": "Some text", "integer": "A whole number", "number": "A number", "boolean": "Yes or no"}[field.type]
    if field.min is not None and field.max is not None:
        return f"{what} from {field.min} to {field.max}."
    if field.min is not None:
        return f"{what}, {field.min} or more."
    if field.max is not None:
        return f"{what}, {field.max} or less."
    return f"{what}."
