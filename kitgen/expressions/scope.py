"""The variables at one place in a template, and where each came from."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kitgen.expressions.value import FieldPath, Value

_MOST_PATHS_FOLLOWED = 200


class Origin(NamedTuple):
    """A variable holds the part at `path` of what `value` gave in `scope`."""

    value: Value
    scope: "Scope"
    path: FieldPath = ()


class Scope:
    """It is never changed: a new variable gives a new scope."""

    __slots__ = ("origins", "variables")

    def __init__(self, variables: dict[str, Any], origins: dict[str, Origin | None] | None = None) -> None:
        self.variables = variables
        self.origins = origins or {}
        """Has an entry for each variable that the layout made, and none for the piece's own."""

    def with_variable(self, name: str, value: Any, origin: Origin | None = None) -> "Scope":
        return Scope({**self.variables, name: value}, {**self.origins, name: origin})

    def paths_behind(self, value: Value) -> Iterator[tuple["Scope", FieldPath]]:
        """Each path that a value reads, then those that its variables were made from, each with its scope."""
        waiting: list[tuple[Scope, FieldPath]] = [(self, path) for path in reversed(value.reads)]
        for _ in range(_MOST_PATHS_FOLLOWED):
            if not waiting:
                return
            scope, path = waiting.pop()
            yield scope, path
            origin = scope.origins.get(path[0])
            if origin:
                source, rest = _innermost(origin.value, (*origin.path, *path[1:]))
                rest = rest if source.is_field else ()
                waiting.extend((origin.scope, (*start, *rest)) for start in reversed(source.reads))


def _innermost(value: Value, path: FieldPath) -> tuple[Value, FieldPath]:
    """The entry that the path leads to in a list or mapping that is written out, and the rest of the path."""
    while path and (entry := dict(value.entries).get(path[0])):
        value, path = entry, path[1:]
    return value, path
