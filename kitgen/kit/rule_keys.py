"""The keys of a field under `fields`, and of an entry of `checks`."""

from dataclasses import dataclass, field
from typing import Literal

from kitgen.model.problems import BadValue
from kitgen.model.records import Record
from kitgen.schema.kinds import FLAG, ID, Number, OneOf
from kitgen.schema.lists import ListOf
from kitgen.schema.models import Model, optional, required

FieldType = Literal["text", "integer", "number", "boolean"]
_TYPE: OneOf[FieldType] = OneOf(("text", "integer", "number", "boolean"))
_SEVERITY: OneOf[Literal["error", "warning"]] = OneOf(("error", "warning"))


@dataclass(frozen=True, kw_only=True)
class Field(Model):
    """What a kit declares of one field of a deck or list."""

    short_form = "type"

    source: Record | None = field(default=None, compare=False)
    spelling: tuple[str, ...] = field(default=(), compare=False)
    """Its key as the data file has it, after the keys of any groups that it is in."""

    type: FieldType = optional(_TYPE, "One of text, integer, number and boolean.", "text")
    min: float | None = optional(Number(), "The lowest that a number may be.", None)
    max: float | None = optional(Number(), "The highest that a number may be.", None)
    choices: tuple[str, ...] = optional(ListOf(ID), "The only values that it may have.", ())
    unique: bool = optional(FLAG, "True if no two items may have the same value.", False)
    refers_to: str = optional(ID, "The deck or list whose items it names, by id or name.", "")
    many: bool = optional(FLAG, "True if it holds a list; in a cell, with commas between the entries.", False)
    required: bool = optional(FLAG, "False if it may be left empty.", True)
    computed: str = optional(ID, 'A template that gives its value, such as "{{ attack + health }}".', "")

    def __post_init__(self) -> None:
        has_range = self.min is not None or self.max is not None
        if self.refers_to and (has_range or self.choices or self.type != "text"):
            raise BadValue("is a reference, and so takes no type, min, max or choices", "remove those, or refers_to")
        if has_range and self.type not in ("integer", "number"):
            raise BadValue("has a min or max, but is not a number", "add type: integer or type: number")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise BadValue(f"has a min of {self.min}, which is above its max of {self.max}", "swap them")

    @classmethod
    def prepare(cls, typed: object) -> object:
        """A range says that the field is a number."""
        if isinstance(typed, dict) and "type" not in typed and ("min" in typed or "max" in typed):
            return {**typed, "type": "number"}
        return typed


@dataclass(frozen=True, kw_only=True)
class Check(Model):
    each: str = optional(ID, "The deck or list whose items are checked. Without it, the kit is checked once.", "")
    by: str = optional(ID, "A field. The items that have one value in it are checked together, as `group`.", "")
    require: str = required(ID, 'A test that must be true, such as "{{ attack <= cost + 2 }}".')
    message: str = optional(ID, "What to say when it is not. It may be a template.", "")
    severity: Literal["error", "warning"] = optional(_SEVERITY, "Either error or warning.", "error")

    def __post_init__(self) -> None:
        if self.by and not self.each:
            raise BadValue('has "by" without "each"', "add each, with the deck or list whose items are grouped")
