"""A layout as compiled: a tree of boxes whose fixed values are read, and whose templates are ready to run."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kitgen.expressions.value import Value
from kitgen.model.problems import Location
from kitgen.schema.kinds import Kind


class Setting(NamedTuple):
    """A key whose value is a template."""

    key: str
    value: Value
    kind: Kind[object]
    location: Location


@dataclass(eq=False)
class Box:
    location: Location
    content: str | None = None
    """Its content key."""
    fixed: dict[str, Any] = field(default_factory=dict)
    settings: list[Setting] = field(default_factory=list)
    locations: dict[str, Location] = field(default_factory=dict)
    children: list["Box"] = field(default_factory=list)
    slots: dict[str, "Box"] = field(default_factory=dict)
    """Boxes that a widget fills in and places itself, such as a map's pin."""
    each: Setting | None = None
    entry_name: str = "item"
    when: Setting | None = None
    let: list[Setting] = field(default_factory=list)
    arguments: list[Setting] = field(default_factory=list)
    sets_text: bool = False
    """It has a key that the boxes inside inherit."""


class Part(NamedTuple):
    params: dict[str, Setting]
    box: Box
