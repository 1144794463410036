"""Declares a group of keys as a frozen dataclass, so that each key is written once and the code has typed fields.

    @dataclass(frozen=True, kw_only=True)
    class Table(Model):
        name: str = required(TEXT, "The name, as printed.")
        seats: int = optional(WholeNumber(1, 12), "How many it seats.", 6)

`Table.group()` is then the same `GroupOf` that could be put together by hand from a table of `Key`s.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, ClassVar, Self, TypeVar, cast

from kitgen.schema.keys import GroupOf, Key
from kitgen.schema.kinds import Kind

T = TypeVar("T")
Default = TypeVar("Default")


def required(kind: Kind[T], help: str, stand_in: T | None = None) -> T:
    """The field for a key that must be given."""
    return cast(T, field(metadata={"key": Key(kind, help, required=True, stand_in=stand_in)}))


def optional(kind: Kind[T], help: str, default: Default) -> T | Default:
    """The field for a key that may be left out."""
    metadata = {"key": Key(kind, help, default=default)}
    if isinstance(default, dict):
        return cast(Default, field(default_factory=default.copy, metadata=metadata))
    return field(default=default, metadata=metadata)


@dataclass(frozen=True, kw_only=True)
class Model:
    """The base of such classes. `__post_init__` may raise BadValue for values that do not go together."""

    short_form: ClassVar[str | None] = None
    """The key that plain text stands for, where the whole may be typed as text."""

    @classmethod
    def prepare(cls, typed: object) -> object:
        """Completes what was typed, before it is read."""
        return typed

    @classmethod
    @cache
    def group(cls) -> GroupOf[Self]:
        keys = {each.name: each.metadata["key"] for each in fields(cls) if "key" in each.metadata}
        return GroupOf(keys, cls, cls.short_form, cls.prepare)


def as_plain(value: object) -> Any:
    """A model, and all that it holds, as dicts and lists for a layout. Text keeps its span."""
    if isinstance(value, Model):
        return {each.name: as_plain(getattr(value, each.name)) for each in fields(value)}
    if isinstance(value, Mapping):
        return {name: as_plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_plain(each) for each in value]
    return value
