"""All that a file holds, as one tree: the paths into it, and the data that a change should leave.

The root is a list: of a YAML file's documents, of the values at the top of a JSON file, or of a table's rows.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from kitgen.model.problems import Location
from kitgen.model.records import Items, Record

Step = str | int
TreePath = tuple[Step, ...]
Value = str | list[Any] | dict[str, Any]


class Entry(NamedTuple):
    """One entry of a list, or one key with its value."""

    step: Step
    value: Any
    value_at: Location
    key_at: Location | None

    @property
    def at(self) -> Location:
        return self.key_at.through(self.value_at) if self.key_at else self.value_at


def value_at(value: Any, path: TreePath) -> Any:
    """None if nothing is there."""
    for step in path:
        if not _has(value, step):
            return None
        value = value[step]
    return value


def _has(group: object, step: Step) -> bool:
    if isinstance(group, list):
        return isinstance(step, int) and step < len(group)
    return isinstance(group, dict) and step in group


def entry_of(group: Any, step: Step) -> Entry:
    return Entry(step, group[step], group.at(step), group.key_at(str(step)) if isinstance(group, Record) else None)


def entry_at(tree: Items, path: TreePath) -> Entry:
    return entry_of(value_at(tree, path[:-1]), path[-1])


def entries(group: object) -> list[Entry]:
    """Empty for text. Keys that a YAML merge brings in are left out, since they stand elsewhere."""
    if isinstance(group, Record):
        return [entry_of(group, key) for key in group if lies_in(group.key_at(key), group.location)]
    return [entry_of(group, index) for index in range(len(group))] if isinstance(group, Items) else []


def lies_in(inner: Location, outer: Location) -> bool:
    """A place with no end counts as its start alone."""
    if inner.file != outer.file or inner.line is None or outer.end_line is None:
        return False
    start = inner.line, inner.column or 1
    end = (inner.end_line, inner.end_column or 1) if inner.end_line else start
    return (outer.line or 1, outer.column or 1) <= start and end <= (outer.end_line, outer.end_column or 1)


def way_to(tree: Items, at: Location) -> Iterator[tuple[TreePath, Entry]]:
    """Each entry that this place lies in, from the outermost."""
    path: TreePath = ()
    group: Any = tree
    while True:
        entry = next((each for each in entries(group) if lies_in(at, each.at)), None)
        if entry is None:
            return
        path, group = (*path, entry.step), entry.value
        yield path, entry


def with_group_changed(tree: Any, path: TreePath, change: Callable[[Any], None]) -> Any:
    """The data after `change` has worked on a copy of the list or mapping at the path. The tree stays as it is."""
    copy = list(tree) if isinstance(tree, list) else dict(tree)
    if path:
        step: Any = path[0]
        copy[step] = with_group_changed(tree[step], path[1:], change)
    else:
        change(copy)
    return copy
