"""Fills in a layout's boxes with one piece's data."""

from collections.abc import Iterator, Mapping
from typing import Any

from kitgen.expressions.fault import Fault, past_limit
from kitgen.expressions.run import RUN, Run
from kitgen.expressions.scalars import is_true, printed
from kitgen.expressions.scope import Origin, Scope
from kitgen.layout.boxes.context import Context, Spec, Style
from kitgen.layout.boxes.node import Node
from kitgen.layout.boxes.stack import Turned
from kitgen.layout.boxes.widgets import CONTAINERS, LEAVES
from kitgen.layout.template.box import Box, Setting, stable
from kitgen.layout.template.compiler import Compiler, bad_value, unknown_arguments
from kitgen.layout.template.keys import INHERITED
from kitgen.model.geometry import Outline
from kitgen.model.limits import BOXES, NESTING
from kitgen.model.problems import KitError, error, quoted

_PLACING = ("width", "height", "size", "min_height", "grow", "margin", "align_self", "anchor", "offset")
_NOTHING: Mapping[str, Any] = {}
_UNSET = object()


class Resolver:
    """Serves one leaf of one side. Raises KitError past a limit; any other fault is reported, and its box left out."""

    def __init__(self, context: Context, compiler: Compiler, left_over: Mapping[object, Node] | None = None) -> None:
        self._context = context
        self._compiler = compiler
        self._left_over = left_over
        self._flows: dict[Box, int] = {}
        self._count = 0
        self._depth = 0

    def root(self, box: Box, scope: Scope, style: Style, flowing: bool) -> Node | None:
        """A side's outermost box. On a page it continues, unless a box inside it does."""
        if flowing and self._left_over and (box, 0) in self._left_over:
            return self._flowing(self._left_over[box, 0], (box, 0))
        nodes = self.nodes(box, scope, style)
        if len(nodes) > 1:
            hint = "put it inside a row, column or stack"
            self._context.report("error", "bad-box", "the outermost box cannot repeat", hint, box.location)
        if not nodes:
            return None
        return self._flowing(nodes[0], (box, 0)) if flowing and not nodes[0].flows else nodes[0]

    def nodes(self, box: Box, scope: Scope, style: Style, given: Mapping[str, Any] = _NOTHING) -> list[Node]:
        """One node, or none or several for `when` and `each`. `given` holds the keys of the box that uses a part."""
        self._depth += 1
        nodes: list[Node] = []
        for each in self._repeats(box.each, box.entry_name, scope) if box.each else (scope,):
            self._count += 1
            if not self._count % 100:
                self._context.pause()
            if self._count > BOXES or self._depth > NESTING:
                fault = past_limit(
                    *(("boxes inside one another", NESTING) if self._depth > NESTING else ("boxes", BOXES))
                )
                raise KitError([error(fault.code, fault.message, box.location, fault.hint)])
            try:
                nodes += self._once(box, each, style, given)
            except _Reported:
                continue
        self._depth -= 1
        return nodes

    def keys(self, box: Box, scope: Scope) -> Mapping[str, Any]:
        """A box's keys, all read. One whose template is blank, or at fault, is left unset."""
        shown = self._context.shown
        shown.append(box.fingerprint)
        if not box.settings:
            return box.fixed
        keys = box.fixed.copy()
        for setting in box.settings:
            try:
                value, text = _read(setting, setting.value.evaluate(scope.variables), scope.variables[RUN])
                if scope.is_running(setting.value):
                    self._context.steady[len(shown)] = printed(scope.steadily(setting.value))
            except Fault as fault:
                self._report(fault, setting, scope)
                continue
            shown.append(text)
            if value is not _UNSET:
                keys[setting.key] = value
        return keys

    def _once(self, box: Box, scope: Scope, style: Style, given: Mapping[str, Any]) -> list[Node]:
        if box.when and not is_true(self._value(box.when, scope)):
            return []
        for setting in box.let:
            outer, scope = scope, scope.branch()
            self._bind(scope, setting, outer)
        keys = self.keys(box, scope)
        if given:
            keys = {**{key: keys[key] for key in keys if not ("size" in given and key in ("width", "height"))}, **given}
        if box.content == "use":
            return self._part(box, keys, scope, style)
        if box.sets_text or given:
            own = {key: keys[key] for key in keys if key in INHERITED}
            style = {**style, "min_font_size": None, **own} if "font_size" in own else {**style, **own}
        if keys.get("rotate", 0) % 180 == 90:
            outside = {key: keys[key] for key in keys if key in _PLACING}
            inside = {key: keys[key] for key in keys if key not in _PLACING and key != "rotate"}
            spec = Spec(box, outside, style, scope, self._context, self.nodes)
            return [Turned(spec, self._node(spec._replace(keys=inside)), keys["rotate"])]
        spec = Spec(box, keys, style, scope, self._context, self.nodes)
        if keys.get("overflow") != "continue":
            return [self._node(spec)]
        # On a further leaf, a box that continues holds what was left over, if anything was.
        self._flows[box] = self._flows.get(box, 0) + 1
        flow = box, self._flows[box]
        node = self._node(spec) if self._left_over is None else self._left_over.get(flow) or Node(spec)
        return [self._flowing(node, flow)]

    def _node(self, spec: Spec) -> Node:
        box = spec.box
        if box.content not in CONTAINERS:
            return LEAVES[box.content](spec)
        children = [node for child in box.children for node in self.nodes(child, spec.scope, spec.style)]
        self._context.shown.append(")")
        return CONTAINERS[box.content](spec, children)

    def _flowing(self, node: Node, flow: object) -> Node:
        node.flow, node.flows = flow, True
        return node

    def _part(self, box: Box, keys: Mapping[str, Any], scope: Scope, style: Style) -> list[Node]:
        if "use" not in keys:
            return []
        try:
            part = self._compiler.part(keys["use"], box.locations["use"])
            if "use" not in box.fixed and (unknown := unknown_arguments(box, keys["use"], part)):
                raise KitError(unknown)
        except KitError as failure:
            for problem in failure.problems:
                self._context.add(problem)
            return []
        inner = scope.branch()
        arguments = {setting.key: setting for setting in box.arguments}
        for name, default in part.params.items():
            if name in arguments:
                self._bind(inner, arguments[name], scope)
            else:  # a default may use the arguments before it
                self._bind(inner, default, inner.branch() if default.value.names else scope)
        return self.nodes(part.box, inner, style, {key: keys[key] for key in keys if key != "use"})

    def _repeats(self, each: Setting, name: str, scope: Scope) -> Iterator[Scope]:
        try:
            entries = self._entries(each, scope, self._value(each, scope))
            steady = self._entries(each, scope, scope.steadily(each.value)) if scope.is_running(each.value) else []
        except _Reported:
            return
        for index, (key, entry) in enumerate(entries):
            inner = scope.branch()
            inner.put(name, entry, Origin(each.value, scope, (key,)))
            if len(steady) == len(entries):
                inner.steady[name] = steady[index][1]
            facts = {"index": index + 1, "index0": index, "length": len(entries)}
            inner.put("loop", facts | {"first": index == 0, "last": index == len(entries) - 1})
            yield inner

    def _entries(self, each: Setting, scope: Scope, value: Any) -> list[tuple[Any, Any]]:
        if isinstance(value, dict):
            return [(key, {"key": key, "value": entry}) for key, entry in value.items()]
        if isinstance(value, list | tuple):
            return list(enumerate(value))
        if isinstance(value, int | float) and value % 1 == 0:
            return list(enumerate(range(1, min(int(value), BOXES + 1) + 1)))
        if not value:
            return []
        hint = "give it a list or a number; text.split(',') makes a list"
        self._report(Fault("bad-value", f"each cannot go through {quoted(printed(value))}", hint), each, scope)
        raise _Reported

    def _value(self, setting: Setting, scope: Scope) -> Any:
        try:
            return setting.value.evaluate(scope.variables)
        except Fault as fault:
            self._report(fault, setting, scope)
            raise _Reported from None

    def _bind(self, scope: Scope, setting: Setting, within: Scope) -> None:
        try:
            scope.bind(setting.key, setting.value, within)
        except Fault as fault:
            self._report(fault, setting, within)
            raise _Reported from None

    def _report(self, fault: Fault, setting: Setting, scope: Scope) -> None:
        blamed = None if fault.code == "undefined-variable" else self._context.blame(setting, scope)
        self._context.report("error", fault.code, fault.message, fault.hint, setting.location, blamed)
        if fault.code == "limit":
            raise KitError(())


def _read(setting: Setting, raw: Any, run: Run) -> tuple[Any, str]:
    """What a key makes of its template's value, and that as text for a hash. Raises Fault."""
    if raw is None or raw == "":
        return _UNSET, ""
    short = isinstance(raw, int | float) or (isinstance(raw, str) and len(raw) < 40)
    key = (setting.kind.read, type(raw), str(raw)) if short else None
    if not (read := run.memo.get(key)):
        try:
            value = setting.kind.read(raw, run.palette)
        except ValueError as failure:
            raise bad_value(setting.key, raw, failure) from None
        read = value, printed(raw) if isinstance(value, Outline) else stable(value)
        if short:
            run.memo[key] = read
    return read


class _Reported(Exception):
    """A box cannot be filled in, and the reason has been reported."""
