"""Which values a box reads from outside itself, with all the boxes and parts inside it."""

from collections.abc import Iterable, Mapping

from kitgen.expressions.value import FieldPath
from kitgen.layout.template.box import Box, Part, Setting
from kitgen.model.limits import NESTING

Paths = tuple[FieldPath, ...]

_MOST_PATHS = 300
"""Comparing more would take longer than it is likely to save."""


class BoxInputs:
    """For the boxes of one layout. It may name more paths than a box reads, but never fewer."""

    def __init__(self, parts: Mapping[str, Part | None]) -> None:
        self._parts = parts
        self._known: dict[Box, Paths | None] = {}

    def of(self, box: Box, depth: int = 0) -> Paths | None:
        """None if they cannot be told, as where a template names a part or a part uses itself."""
        if box not in self._known:
            self._known[box] = None
            if depth < NESTING and (paths := self._work_out(box, depth)) is not None and len(paths) <= _MOST_PATHS:
                self._known[box] = tuple(paths)
        return self._known[box]

    def _work_out(self, box: Box, depth: int) -> set[FieldPath] | None:
        """From the inside out, so that each variable hides only what is read after it is made."""
        paths = _read_by(*box.settings, *box.arguments)
        for inner in (*box.children, *box.slots.values()):
            if (inside := self.of(inner, depth + 1)) is None:
                return None
            paths.update(inside)
        if box.content == "use":
            part = self._parts.get(box.fixed.get("use", ""))
            if part is None or (inside := self.of(part.box, depth + 1)) is None:
                return None
            paths |= self._outside_part(set(inside), part, {argument.key for argument in box.arguments})

        for setting in reversed(box.let):
            paths = _without(paths, setting.key) | _read_by(setting)
        paths |= _read_by(box.when)
        if box.each:
            paths = _without(paths, box.entry_name, "loop") | _read_by(box.each)
        return paths

    @staticmethod
    def _outside_part(paths: set[FieldPath], part: Part, given: set[str]) -> set[FieldPath]:
        for name, default in reversed(part.params.items()):
            paths = _without(paths, name) | _read_by(None if name in given else default)
        return paths


def _read_by(*settings: Setting | None) -> set[FieldPath]:
    return {path for setting in settings if setting for path in setting.value.reads}


def _without(paths: Iterable[FieldPath], *variables: str) -> set[FieldPath]:
    return {path for path in paths if path[0] not in variables}
