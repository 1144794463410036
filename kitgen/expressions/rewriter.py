"""Goes through a parsed template: refuses what a layout has no use for, and routes the rest through the sandbox.

The filters that it puts in have names that start with %, which no template can spell. `sandbox` defines them.
"""

import math
from collections.abc import Collection
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from kitgen.expressions.fault import Fault, misspelt
from kitgen.expressions.sandbox import METHODS, environment
from kitgen.model.problems import quoted

_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_EQUALITIES = ("eq", "ne", "in", "notin")


class Rewriter(NodeTransformer):
    """`visit` gives the new tree, or raises Fault. Each turn of a loop costs `steps_a_turn`."""

    def __init__(self, steps_a_turn: float) -> None:
        self._steps_a_turn = steps_a_turn

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if isinstance(node, nodes.Call):
            return self._call_as_filter(node)
        _refuse_if_unsupported(node)
        node = self.generic_visit(node)
        match node:
            case nodes.Filter():
                _refuse_if_unknown("filter", node.name, environment().filters)
            case nodes.Test():
                _refuse_if_unknown("test", node.name, environment().tests)
            case nodes.For():
                node.iter = _filtered(node.iter, "%loop", nodes.Const(self._steps_a_turn))
            case nodes.CondExpr(expr2=None):  # an `if` with no `else`
                node.expr2 = nodes.Const("")
            case nodes.Concat():
                return _filtered(nodes.List(node.nodes), "%joined")
            case nodes.Operand() if not isinstance(node.expr, nodes.Const):
                node.expr = _filtered(node.expr, "%size_checked")
            case nodes.Compare() if any(operand.op in _EQUALITIES for operand in node.ops):
                node.expr = _filtered(node.expr, "%compared")
                for operand in node.ops:
                    operand.expr = _filtered(operand.expr, "%compared")
            case nodes.List() | nodes.Dict() | nodes.Tuple(ctx="load") | nodes.Getitem(arg=nodes.Slice()):
                return _filtered(node, "%size_checked")
        return node

    def _call_as_filter(self, call: nodes.Call) -> nodes.Filter:
        """So no callable is ever a value."""
        called, arguments = call.node, [self.visit(argument) for argument in call.args]
        if not (call.kwargs or call.dyn_args or call.dyn_kwargs):
            if isinstance(called, nodes.Name) and called.name == "range":
                return _filtered(nodes.List(arguments), "%range")
            if isinstance(called, nodes.Getattr) and called.attr in METHODS:
                return _filtered(self.visit(called.node), "%method", nodes.Const(called.attr), *arguments)
        hint = f"use a filter, range(), or one of {', '.join(sorted(METHODS))}"
        raise Fault("bad-template", "a template cannot call that", hint)


def _refuse_if_unsupported(node: nodes.Node) -> None:
    if isinstance(node, nodes.Const) and node.value == math.inf:  # Jinja would write it as a name that Python lacks
        raise Fault("bad-template", "a number in this template is too large", "write a smaller one")
    is_other_tag = isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)
    if is_other_tag or (isinstance(node, nodes.For) and node.recursive):
        raise Fault("bad-template", "a layout's values take only the tags if, for and set", "share boxes with use")
    if isinstance(node, nodes.Name) and node.name == "self":  # to Jinja, the template object
        raise Fault("bad-template", '"self" cannot name a variable', 'for a field of that name, use kit.item["self"]')


def _refuse_if_unknown(what: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        public = [each for each in known if not each.startswith("%")]
        raise misspelt("bad-template", f"there is no {what} {quoted(name)}", name, public)


def _filtered(node: nodes.Node, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=1)
