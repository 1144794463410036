"""Keys, groups of keys, and the reading of a record against its group."""

from collections.abc import Callable, Collection, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from kitgen.model.problems import BadValue, Location, Problem, did_you_mean, error, nearest, quoted
from kitgen.schema.kinds import SCALAR_TYPES, JsonSchema, Kind, described
from kitgen.schema.places import AlreadyReported, Place, ValuePath

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True)
class Key:
    kind: Kind[Any]
    help: str
    """A sentence or two, for editors, `--help` and hints."""
    required: bool = False
    default: object = None
    stand_in: object = None
    """For a required key whose kind has no stand-in of its own."""
    example: str = ""
    """For a required key: a value to offer when it is missing."""

    def meaning(self, name: str) -> str:
        """The help, worded as a hint."""
        if not self.help:
            return ""
        return f"{name}: {self.help[0].lower()}{self.help[1:].removesuffix('.')}"

    def json_schema(self) -> JsonSchema:
        schema = self.kind.json_schema()
        if not self.required:
            schema = _or_left_empty(schema)
        if isinstance(self.default, str | int | float) and self.default != "":
            schema["default"] = self.default
        return {"description": self.help, **schema}


def _or_left_empty(schema: JsonSchema) -> JsonSchema:
    if "anyOf" in schema:
        return {**schema, "anyOf": [*schema["anyOf"], {"type": "null"}]}
    if "enum" in schema:
        return {**schema, "enum": [*schema["enum"], None]}
    if "type" in schema:
        json_types = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
        return {**schema, "type": list(dict.fromkeys([*json_types, "null"]))}
    return schema


@dataclass(frozen=True)
class GroupOf(Kind[T_co]):
    """A set of keys with their values. A key that is left empty takes its default."""

    keys: Mapping[str, Key]
    build: Callable[..., T_co]
    """Takes every key's value by name: `dict`, or a class. It may raise BadValue if they do not go together."""
    short_form: str | None = None
    """The key that plain text stands for, where the whole group may be typed as text."""
    prepare: Callable[[object], object] | None = None
    """Completes what was typed, before it is read. It may raise BadValue."""

    def read(self, value: object, place: Place) -> T_co:
        reported_before = len(place.reading.problems)
        typed = self._typed_keys(value)
        values = {}
        given = set()
        misspelt = set()
        for name, each in typed.items():
            if name not in self.keys:
                misspelt.add(self._report_unknown(name, typed, place))
            elif not self.keys[name].kind.is_left_empty(each):
                given.add(name)
                value_place = place.under(name, self._meanings[name])
                try:
                    values[name] = self.keys[name].kind.read(each, value_place)
                except BadValue as failure:
                    value_place.report_bad_value(failure)
                except AlreadyReported:
                    continue
        for name, key in self.keys.items():
            if key.required and name not in given and name not in misspelt:
                self._report_missing(name, place)
        try:
            return self.build(**self._completed(values))
        except BadValue:
            if len(place.reading.problems) > reported_before:
                raise AlreadyReported from None  # it may only be a default or a stand-in that does not fit
            raise

    @cached_property
    def _meanings(self) -> dict[str, str]:
        return {name: key.meaning(name) for name, key in self.keys.items()}

    def _typed_keys(self, value: object) -> Mapping[str, object]:
        if self.prepare:
            value = self.prepare(value)
        if isinstance(value, Mapping):
            return value
        if self.is_left_empty(value):
            return {}
        if self.short_form and not isinstance(value, list | tuple):
            return {self.short_form: value}
        first_keys = ", ".join(list(self.keys)[:8])
        raise BadValue(f"must be a group of keys ({first_keys}), not {described(value)}")

    def _report_unknown(self, name: str, typed: Mapping[str, object], place: Place) -> str | None:
        """Returns the key that it is a slip for, if one is near and not given already."""
        meant = nearest(name, [each for each in self.keys if each not in typed])
        problem = unknown_key(place.subject, name, [meant] if meant else self.keys, place.key_location(name))
        place.under(name).report(problem)
        if meant:
            place.reading.faults.append((*place.path, meant))
        return meant

    def _report_missing(self, name: str, place: Place) -> None:
        missing = place.under(name)
        example = self.keys[name].example
        hint = f'add a line "{name}: {example}"' if example else f"add {self._meanings[name] or name}"
        missing.report(error("missing-field", f"{place.subject} has no {quoted(name)}", missing.location, hint))

    def _completed(self, values: Mapping[str, object]) -> dict[str, object]:
        """The values, with defaults and stand-ins for the other keys."""
        completed = {}
        for name, key in self.keys.items():
            if name in values:
                completed[name] = values[name]
            elif not key.required:
                completed[name] = copy(key.default) if isinstance(key.default, dict) else key.default
            elif key.stand_in is not None:
                completed[name] = key.stand_in
            else:
                completed[name] = key.kind.stand_in()
        return completed

    def stand_in(self) -> T_co:
        try:
            return self.build(**self._completed({}))
        except BadValue:
            raise AlreadyReported from None

    def json_schema(self) -> JsonSchema:
        schema = keys_schema(self.keys)
        if self.short_form:
            schema["type"] = ["object", *SCALAR_TYPES]
        return schema


def keys_schema(keys: Mapping[str, Key]) -> JsonSchema:
    """The JSON Schema of a mapping that takes these keys and no others."""
    properties = {name: key.json_schema() for name, key in keys.items()}
    schema: JsonSchema = {"type": "object", "properties": properties, "additionalProperties": False}
    if required := [name for name, key in keys.items() if key.required]:
        schema["required"] = required
    return schema


def unknown_key(subject: str, name: str, known: Collection[str], location: Location | None) -> Problem:
    message = f"{subject} has an unknown key {quoted(name)}"
    hint = did_you_mean(name, known)
    return Problem("error", "unknown-key", message, location, hint, suggestion=nearest(name, known))


@dataclass(frozen=True)
class Checked(Generic[T_co]):
    value: T_co | None
    """With defaults and stand-ins in place of its mistakes. None if not even those make it whole."""
    faults: tuple[ValuePath, ...] = ()
    """The values that were wrong or missing. Nothing more should be said about them."""


def check_record(group: Kind[T], record: Mapping[str, object], owner: str, problems: list[Problem]) -> Checked[T]:
    """Reads a record, and adds all its mistakes to `problems`. `owner` is what they call it, as in `role "Medic"`."""
    place = Place.of(record, owner)
    value = None
    try:
        value = group.read(record, place)
    except BadValue as failure:
        place.report_bad_value(failure)
    except AlreadyReported:
        pass
    problems += place.reading.problems
    return Checked(value, tuple(place.reading.faults))
