"""The kinds of value that hold any number of others: lists, and names paired with values."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeVar

from kitgen.model.problems import BadValue, quoted
from kitgen.schema.kinds import JsonSchema, Kind, described
from kitgen.schema.places import AlreadyReported, Place

T = TypeVar("T")


def entries_of(value: object) -> list[object]:
    """A list as it is. A table's cell has one entry a line, or commas between entries; anything else is one entry."""
    if isinstance(value, list | tuple):
        return list(value)
    if not isinstance(value, str):
        return [value]
    entries = value.splitlines() if "\n" in value.strip() else value.split(",")
    return [entry.strip() for entry in entries if entry.strip()]


@dataclass(frozen=True)
class ListOf(Kind[tuple[T, ...]]):
    """A list, which may also be typed as its one entry or in one cell, unless `strict`."""

    entry: Kind[T]
    strict: bool = False

    def read(self, value: object, place: Place) -> tuple[T, ...]:
        if self.strict and not isinstance(value, list | tuple):
            raise BadValue(f"must be a list, not {described(value)}")
        typed_entries = entries_of(value)
        entries = []
        for index, typed in enumerate(typed_entries):
            entry_place = place.entry(index)
            try:
                entries.append(self.entry.read(typed, entry_place))
            except BadValue as failure:
                entry_place.report_bad_value(failure)
            except AlreadyReported:
                continue
        if len(entries) < len(typed_entries):
            raise AlreadyReported  # with an entry left out, later problems would point at the wrong ones
        return tuple(entries)

    def json_schema(self) -> JsonSchema:
        entry = self.entry.json_schema()
        as_list = {"type": "array", "items": entry}
        return as_list if self.strict else {"anyOf": [as_list, entry, {"type": "string"}]}

    def stand_in(self) -> tuple[T, ...]:
        return ()


@dataclass(frozen=True)
class NamesTo(Kind[dict[str, T]]):
    """Names of the designer's choice, each with a value.

    Unless `strict`, a cell may hold them as `Home: Denver, Goal: Sleep`, and a name without a value is left out.
    """

    value: Kind[T]
    strict: bool = False

    def read(self, value: object, place: Place) -> dict[str, T]:
        pairs = {}
        for name, typed in self._typed_pairs(value).items():
            value_place = place.under(name)
            try:
                pairs[name.strip()] = self.value.read(typed, value_place)
            except BadValue as failure:
                value_place.report_bad_value(failure)
            except AlreadyReported:
                continue
        return pairs

    def _typed_pairs(self, value: object) -> Mapping[str, object]:
        if self.strict:
            if not isinstance(value, Mapping):
                raise BadValue(f"must be a group of keys, not {described(value)}")
            return value
        if isinstance(value, Mapping):
            return {name: each for name, each in value.items() if each not in ("", None)}
        return _pairs_in_cell(value)

    def json_schema(self) -> JsonSchema:
        json_type = "object" if self.strict else ["object", "string"]
        return {"type": json_type, "additionalProperties": self.value.json_schema()}

    def stand_in(self) -> dict[str, T]:
        return {}


def _pairs_in_cell(value: object) -> dict[str, str]:
    entries = [str(entry) for entry in entries_of(value)]
    if not (isinstance(value, str) and entries and all(":" in entry for entry in entries)):
        raise BadValue(f'must be pairs of the form "name: value", not {described(value)}')
    pairs = [entry.split(":", 1) for entry in entries]
    for name, count in Counter(name.strip() for name, _ in pairs).items():
        if count > 1:
            raise BadValue(f"has {quoted(name)} twice")
    return {name.strip(): each.strip() for name, each in pairs}


@dataclass(frozen=True)
class Refined(Kind[T]):
    """Another kind, and then a function that checks or completes the whole value. The function raises BadValue."""

    kind: Kind[T]
    refine: Callable[[T], T]

    def read(self, value: object, place: Place) -> T:
        reported_before = len(place.reading.problems)
        unrefined = self.kind.read(value, place)
        try:
            return self.refine(unrefined)
        except BadValue:
            if len(place.reading.problems) > reported_before:
                raise AlreadyReported from None
            raise

    def json_schema(self) -> JsonSchema:
        return self.kind.json_schema()

    def stand_in(self) -> T:
        try:
            return self.refine(self.kind.stand_in())
        except BadValue:
            raise AlreadyReported from None
