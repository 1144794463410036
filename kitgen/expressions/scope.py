"""The variables at one place in a template, and where each came from."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from kitgen.expressions.fault import Fault
from kitgen.expressions.value import FieldPath, Value


class Origin(NamedTuple):
    """A variable holds the part at `path` of what `value` gave in `scope`."""

    value: Value
    scope: "Scope"
    path: FieldPath = ()


class Scope:
    __slots__ = ("origins", "steady", "variables")

    def __init__(
        self, variables: dict[str, Any], steady: dict[str, Any], origins: dict[str, Origin | None] | None = None
    ) -> None:
        self.variables = variables
        self.steady = steady
        """Stand-ins for the variables that hold a running number, so that a piece's hash can leave those out."""
        self.origins = origins or {}

    def branch(self) -> "Scope":
        return Scope(self.variables.copy(), self.steady.copy(), self.origins.copy())

    def put(self, name: str, value: Any, origin: Origin | None = None) -> None:
        self.variables[name] = value
        self.origins[name] = origin
        self.steady.pop(name, None)

    def bind(self, name: str, value: Value, within: "Scope") -> None:
        """Gives `name` what `value` is worth in another scope. Raises Fault."""
        self.put(name, value.evaluate(within.variables), Origin(value, within))
        if within.is_running(value):
            self.steady[name] = within.steadily(value)

    def is_running(self, value: Value) -> bool:
        return value.running or not value.names.isdisjoint(self.steady)

    def steadily(self, value: Value) -> Any:
        try:
            return value.evaluate(self.variables | self.steady)
        except Fault:
            return value.evaluate(self.variables)

    def fields_behind(self, value: Value, budget: int = 200) -> Iterator[FieldPath]:
        """The paths into the piece's data, or into `kit`, that a value draws on through any variables."""
        waiting: list[tuple[Scope, FieldPath]] = [(self, path) for path in reversed(value.reads)]
        for _ in range(budget):
            if not waiting:
                return
            scope, path = waiting.pop()
            if path[0] not in scope.origins:
                yield path[2:] if path[:2] == ("kit", "item") and path[2:] else path
            elif origin := scope.origins[path[0]]:
                rest = (*origin.path, *path[1:]) if origin.value.is_field else ()
                waiting.extend((origin.scope, (*start, *rest)) for start in reversed(origin.value.reads))
