"""Which kind of node each content key makes. A new widget is a new file and a line here."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from kitgen.layout.boxes.column import Column
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.field import Field
from kitgen.layout.boxes.grid import Grid, Table, Wrapped
from kitgen.layout.boxes.node import Node
from kitgen.layout.boxes.picture import Icon, Picture
from kitgen.layout.boxes.pips import Pips
from kitgen.layout.boxes.row import Row
from kitgen.layout.boxes.shape import Shape
from kitgen.layout.boxes.stack import Stack, ViewedStack
from kitgen.layout.boxes.text import Text
from kitgen.layout.maps import values as map_values
from kitgen.layout.template.kinds import Kind


class Slots(NamedTuple):
    """The keys inside a widget's own mapping: values, and boxes that it fills in and places itself."""

    values: Mapping[str, Kind]
    boxes: tuple[str, ...]


def _row(spec: Spec, children: Sequence[Node]) -> Node:
    return (Grid if "per_row" in spec.keys else Wrapped if spec.keys.get("wrap") else Row)(spec, children)


def _stack(spec: Spec, children: Sequence[Node]) -> Node:
    return (ViewedStack if "view" in spec.keys else Stack)(spec, children)


def _map(spec: Spec) -> Node:
    from kitgen.layout.maps.widget import Map  # most decks have no map

    return Map(spec)


CONTAINERS: dict[str | None, Callable[[Spec, Sequence[Node]], Node]] = {
    "row": _row,
    "column": Column,
    "stack": _stack,
    "table": Table,
}
LEAVES: dict[str | None, Callable[[Spec], Node]] = {
    None: Node,
    "text": Text,
    "icon": Icon,
    "image": Picture,
    "shape": Shape,
    "pips": Pips,
    "field": Field,
    "map": _map,
}
SLOTS = {"map": Slots(map_values.VALUES, map_values.BOXES)}
