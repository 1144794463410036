"""Which of a piece's fields a layout can read, followed through its parts and variables."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from kitgen.expressions.fault import Fault
from kitgen.expressions.scalars import field_key, is_true
from kitgen.expressions.value import FieldPath, Value
from kitgen.layout.template.box import Box, Part, Setting
from kitgen.layout.template.layout import Layout
from kitgen.model.problems import KitError

_LOCAL = "(local)"
"""Begins the path of a value that a template works out, or takes from a loop."""
_WHOLE_ITEM = ("kit", "item")
_QUOTED_NAME = re.compile(r"""["']([\w.]+)["']""")
_MOST_BOXES = 20_000
"""A limit on work. A layout with more is taken to read everything."""


class _Variable(NamedTuple):
    """What is known of a `let`, an argument or a loop's entry before any piece is filled in."""

    path: FieldPath = (_LOCAL,)
    """The field that it merely hands on."""
    constant: str | None = None


_Variables = Mapping[str, _Variable]


class LayoutReads(NamedTuple):
    """A field that is only handed to a part is not read, unless the part reads it."""

    paths: set[FieldPath]
    quoted_names: set[str]
    """Filters take a field by its name in quotes, as in `map(attribute='text')`, which makes no path."""

    def reads_field(self, key: str) -> bool:
        """Of the piece itself, as in `{{ image }}`."""
        for path in self.paths:
            by_header = [field_key(str(header)) for header in path[2:3]]
            if path[0] == key or (path[:2] == _WHOLE_ITEM[: len(path)] and by_header in ([], [field_key(key)])):
                return True
        return False

    def reads_inner_field(self, key: str) -> bool:
        """Of something that the piece holds, as in `{{ card.image }}`."""
        return any(path[0] != "kit" and key in path[1:] for path in self.paths)


def layout_reads(layout: Layout, own_parts: Sequence[str], piece_variables: Mapping[str, object]) -> LayoutReads:
    """`own_parts` names the kit's parts. `piece_variables` are any one piece's: templates need some to run."""
    walk = _Walk(layout, own_parts, piece_variables)
    return LayoutReads(walk.paths, walk.quoted_names)


class _Walk:
    def __init__(self, layout: Layout, own_parts: Sequence[str], piece_variables: Mapping[str, object]) -> None:
        self._layout = layout
        self._own_parts = own_parts
        self._piece_variables = piece_variables
        self.paths: set[FieldPath] = set()
        self.quoted_names: set[str] = set()
        self._parts_seen: set[tuple[str, frozenset[tuple[str, _Variable]]]] = set()

        waiting: list[tuple[Box, _Variables]] = [
            (box, {}) for box in (layout.settings, layout.die, layout.front, layout.back) if box
        ]
        for _ in range(_MOST_BOXES):
            if not waiting:
                return
            waiting += self._visit(*waiting.pop())
        self.paths.add(("kit",))

    def _visit(self, box: Box, variables: _Variables) -> Iterator[tuple[Box, _Variables]]:
        """Notes what a box reads, and gives the boxes inside it."""
        if box.each:
            self._note(box.each.value, variables)
            variables = {**variables, box.entry_name: _Variable(), "loop": _Variable()}
        if box.when:
            if self._is_always_false(box.when.value, variables):
                return
            self._note(box.when.value, variables)
        for setting in box.let:
            variables = {**variables, setting.key: self._variable(setting.value, variables)}
        for setting in box.settings:
            self._note(setting.value, variables)

        for child in (*box.children, *box.slots.values()):
            yield child, variables
        if box.content != "use":
            return
        if "use" in box.fixed:
            yield from self._inside_parts([box.fixed["use"]], box, variables)
            return
        # A template names the part, so it may be any.
        for argument in box.arguments:
            self._note(argument.value, variables)
        yield from self._inside_parts(self._own_parts, box, variables)

    def _inside_parts(self, names: Iterable[str], user: Box, variables: _Variables) -> Iterator[tuple[Box, _Variables]]:
        for name in names:
            try:
                part = self._layout.compiler.part(name, user.locations["use"])
            except KitError:
                continue  # it is reported if a piece uses it
            inner = self._with_arguments(part, user.arguments, variables)
            if (name, frozenset(inner.items())) not in self._parts_seen:
                self._parts_seen.add((name, frozenset(inner.items())))
                yield part.box, inner

    def _with_arguments(self, part: Part, arguments: Iterable[Setting], variables: _Variables) -> _Variables:
        given = {argument.key: argument.value for argument in arguments}
        inner = dict(variables)
        for name, default in part.params.items():
            if name in given:
                inner[name] = self._variable(given[name], variables)
            else:
                inner[name] = self._variable(default.value, inner)
        return inner

    def _variable(self, value: Value, variables: _Variables) -> _Variable:
        if value.is_field:
            path = value.reads[0]
            if len(path) == 1 and path[0] in variables:
                return variables[path[0]]
            return _Variable(_from_the_piece(path, variables))
        if not value.reads:
            with suppress(Fault):
                if isinstance(constant := value.evaluate(dict(self._piece_variables)), str):
                    return _Variable(constant=constant)
        self._note(value, variables)
        return _Variable()

    def _note(self, value: Value, variables: _Variables) -> None:
        self.paths.update(_from_the_piece(path, variables) for path in value.reads)
        if value.reads and value.source:
            for name in _QUOTED_NAME.findall(str(value.source.raw)):
                self.quoted_names.update(name.split("."))

    def _is_always_false(self, test: Value, variables: _Variables) -> bool:
        """As `scene == 'role'` is in a part that has been given another scene."""
        constants = {path[0]: variables.get(path[0], _Variable()).constant for path in test.reads}
        if None in constants.values():
            return False
        try:
            return not is_true(test.evaluate({**self._piece_variables, **constants}))
        except Fault:
            return False


def _from_the_piece(path: FieldPath, variables: _Variables) -> FieldPath:
    """The path, with a variable at its start replaced by the field that it hands on."""
    if path[0] in variables:
        return (*variables[path[0]].path, *path[1:])
    return path
