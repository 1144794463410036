"""Where a value stands while a record is read, and the mistakes that the reading has found."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from kitgen.model.colors import Color, parse_color
from kitgen.model.problems import BadValue, Location, Problem, quoted
from kitgen.model.records import Items, Record
from kitgen.model.spans import typed_at

ValuePath = tuple[str | int, ...]
"""The keys and indexes that lead from a record to a value in it, such as ("locations", 2, "at")."""
ColorReader = Callable[[str], Color]
"""Raises BadValue. A layout's also knows the theme's colors by name."""


class PastLimit(BadValue):
    """A figure is past one of kitgen's limits."""


class AlreadyReported(Exception):
    """A list or a group cannot be read because of a mistake inside it, which has its own problem."""


@dataclass
class Reading:
    """What all the places of one record share."""

    owner: str
    """What messages call the record, such as `role "Medic"`."""
    read_color: ColorReader
    problems: list[Problem] = field(default_factory=list)
    faults: list[ValuePath] = field(default_factory=list)


@dataclass(slots=True)
class Place:
    reading: Reading
    typed: object
    """The value as it stands in the file; None if it was not typed on its own, like one word of a cell."""
    location: Location | None
    path: ValuePath = ()
    label: str = ""
    """The path as a message words it, such as `locations "Weir": at`."""
    meaning: str = ""
    """What the innermost key is for. It is the hint for a mistake that has no better one."""

    @classmethod
    def of(cls, record: object, owner: str, read_color: ColorReader = parse_color) -> "Place":
        """The place of a whole record. Plain values, such as flags and arguments, have no location."""
        location = record.location if isinstance(record, Record | Items) else None
        return cls(Reading(owner, read_color), record, location)

    def under(self, name: str, meaning: str = "") -> "Place":
        """The place of a key's value."""
        typed, location = None, self.location
        if isinstance(self.typed, dict):
            typed = self.typed.get(name)
        if isinstance(self.typed, Record) and name in self.typed:
            location = self.typed.at(name)
        if not self.path:
            label = name
        elif isinstance(self.path[-1], int):
            label = f"{self.label}: {name}"
        else:
            label = f"{self.label}.{name}"
        return Place(self.reading, typed, location, (*self.path, name), label, meaning or self.meaning)

    def entry(self, index: int) -> "Place":
        """The place of a list's entry. A list that was typed as one entry or in one cell has one place for all."""
        typed, location, label = self.typed, self.location, self.label
        if isinstance(self.typed, Items):
            location = self.typed.at(index)
        if isinstance(self.typed, list) and index < len(self.typed):
            typed = self.typed[index]
            name = (typed.get("name") or typed.get("id")) if isinstance(typed, dict) else None
            label += f" {quoted(name)}" if isinstance(name, str) else f" entry {index + 1}"
        return Place(self.reading, typed, location, (*self.path, index), label, self.meaning)

    def key_location(self, name: str) -> Location | None:
        return self.typed.key_at(name) if isinstance(self.typed, Record) else self.location

    @property
    def subject(self) -> str:
        """How a message about this value begins."""
        return f"{self.reading.owner}: {self.label}" if self.label else self.reading.owner

    @property
    def field(self) -> str:
        """What a span calls this value, such as `tables.name`."""
        return ".".join(step for step in self.path if isinstance(step, str))

    def report(self, problem: Problem) -> None:
        self.reading.problems.append(problem)
        self.reading.faults.append(self.path)

    def report_bad_value(self, failure: BadValue) -> None:
        code = "limit" if isinstance(failure, PastLimit) else "bad-value"
        message = f"{self.subject} {failure.message}"
        hint = failure.hint or self.meaning
        self.report(Problem("error", code, message, self.location, hint, suggestion=failure.suggestion))


def with_spans(value: object, field: str, location: Location) -> Any:
    """A copy of free-form data from a file, in which each text remembers where it was typed."""
    if isinstance(value, Record):
        return {name: with_spans(each, f"{field}.{name}", value.at(name)) for name, each in value.items()}
    if isinstance(value, Items):
        return [with_spans(each, field, value.at(index)) for index, each in enumerate(value)]
    return typed_at(str(value), field, location)


def place_of(record: Record, path: ValuePath) -> Location:
    """Where the value at `path` was typed, or else the nearest value on the way to it."""
    place = Place.of(record, "")
    for step in path:
        place = place.entry(step) if isinstance(step, int) else place.under(step)
    return place.location or record.location
