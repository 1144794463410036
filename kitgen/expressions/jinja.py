"""Compiles one Jinja source: refuses what a layout has no use for, and routes the rest through the sandbox."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from jinja2 import Template, TemplateError, TemplateSyntaxError, Undefined, nodes
from jinja2.visitor import NodeTransformer

from kitgen.expressions.fault import Fault
from kitgen.expressions.run import RUN
from kitgen.expressions.sandbox import METHODS, UnknownName, environment, unknown_name
from kitgen.expressions.scalars import joined
from kitgen.model.problems import did_you_mean, quoted

FieldPath = tuple[Any, ...]
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_EQUALITIES = ("eq", "ne", "in", "notin")
_TOO_DEEP = "this expression is past the limit for nesting", "split it up with let"


def _filtered(node: nodes.Node, name: str, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=1)


class _Rewriter(NodeTransformer):
    def __init__(self, cost: float) -> None:
        self._cost = cost

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> Any:
        if isinstance(node, nodes.Call):
            return self._call(node)
        if (isinstance(node, nodes.Stmt) and not isinstance(node, _STATEMENTS)) or getattr(node, "recursive", False):
            raise Fault("bad-template", "a layout's values take only the tags if, for and set", "share boxes with use")
        if isinstance(node, nodes.Name) and node.name == "self":  # to Jinja, the template object
            raise Fault(
                "bad-template", '"self" cannot name a variable', 'for a field of that name, use kit.item["self"]'
            )
        node = self.generic_visit(node)
        if isinstance(node, nodes.Filter | nodes.Test):
            known = environment().filters if isinstance(node, nodes.Filter) else environment().tests
            if node.name not in known:
                hint = did_you_mean(node.name, (name for name in known if name[0] != "%"))
                raise Fault("bad-template", f"there is no {type(node).__name__.lower()} {quoted(node.name)}", hint)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "%loop", nodes.Const(self._cost))
        elif isinstance(node, nodes.CondExpr) and node.expr2 is None:
            node.expr2 = nodes.Const("")
        elif isinstance(node, nodes.Concat):
            return _filtered(nodes.List(node.nodes), "%joined")
        elif isinstance(node, nodes.Operand) and not isinstance(node.expr, nodes.Const):
            node.expr = _filtered(node.expr, "%weighed")
        elif isinstance(node, nodes.Compare) and any(operand.op in _EQUALITIES for operand in node.ops):
            node.expr = _filtered(node.expr, "%compared")
            for operand in node.ops:
                operand.expr = _filtered(operand.expr, "%compared")
        elif (isinstance(node, nodes.List | nodes.Dict | nodes.Tuple) and getattr(node, "ctx", "load") == "load") or (
            isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        ):
            return _filtered(node, "%weighed")
        return node

    def _call(self, call: nodes.Call) -> nodes.Filter:
        target, arguments = call.node, [self.visit(argument) for argument in call.args]
        if not (call.kwargs or call.dyn_args or call.dyn_kwargs):
            if isinstance(target, nodes.Name) and target.name == "range":
                return _filtered(nodes.List(arguments), "%range")
            if isinstance(target, nodes.Getattr) and target.attr in METHODS:
                return _filtered(self.visit(target.node), "%method", nodes.Const(target.attr), *arguments)
        hint = f"use a filter, range(), or one of {', '.join(sorted(METHODS))}"
        raise Fault("bad-template", "a template cannot call that", hint)


def _path(node: nodes.Node) -> FieldPath | None:
    if isinstance(node, nodes.Name):
        return (node.name,)
    if isinstance(node, nodes.Getattr) and (start := _path(node.node)):
        return (*start, node.attr)
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const) and (start := _path(node.node)):
        return (*start, node.arg.value)
    return None


def _reads(node: nodes.Node) -> Iterator[FieldPath]:
    if path := _path(node):
        yield path
        return
    if isinstance(node, nodes.Filter) and node.name in ("vary", "map"):  # map may call vary
        yield ("kit", "piece", "id")
    for child in node.iter_child_nodes():
        yield from _reads(child)


def compile_source(source: str) -> tuple[Callable[[dict[str, Any]], Any], tuple[FieldPath, ...]]:
    """The function that evaluates a source, and the fields that it reads. Raises Fault, as does the function."""
    cost = 1 + len(source) / 200
    try:
        tree = _Rewriter(cost).visit(environment().parse(source))
        reads = tuple(dict.fromkeys(_reads(tree)))
    except TemplateSyntaxError as failure:
        hint = "check that each {{ }}, {% %}, bracket and quote is closed"
        if spaced := re.search(r"\{\{ *(\w+(?: \w+){1,5}) *\}\}", source):
            hint = f"a field's name has no spaces: write {{{{ {spaced[1].lower().replace(' ', '_')} }}}}"
        raise Fault("bad-template", f"this template cannot be read: {failure.message}", hint) from None
    except (RecursionError, ValueError):
        raise Fault("limit", *_TOO_DEEP) from None
    outputs = tree.body[0].nodes if len(tree.body) == 1 and isinstance(tree.body[0], nodes.Output) else []
    parts = [part for part in outputs if not (isinstance(part, nodes.TemplateData) and part.data.isspace())]
    whole = len(parts) == 1 and not isinstance(parts[0], nodes.TemplateData)
    if whole:
        tree = nodes.Template([nodes.Assign(nodes.Name("result_", "store"), parts[0])])

    @cache
    def template() -> Template:  # generating code is the slow half, and many values are never reached
        tree.set_lineno(1).set_environment(environment())
        return environment().from_string(tree)

    def evaluate(variables: dict[str, Any]) -> Any:
        variables[RUN].spend(cost - 1)
        try:
            compiled = template()
            context = compiled.new_context(variables, shared=True)
            text = joined(compiled.root_render_func(context))
            return _defined(context.vars["result_"]) if whole else variables[RUN].weighed(text)
        except UnknownName as failure:
            raise unknown_name(failure, variables) from None
        except (RecursionError, SyntaxError, MemoryError):
            raise Fault("limit", *_TOO_DEEP) from None
        except (
            TemplateError,
            ArithmeticError,
            TypeError,
            ValueError,
            LookupError,
            AttributeError,
            AssertionError,
        ) as e:
            raise _unworkable(source, e) from None

    return evaluate, reads


def _defined(value: Any) -> Any:
    if isinstance(value, Undefined):
        str(value)  # raises UnknownName
    elif isinstance(value, list | tuple | dict):
        for each in value.values() if isinstance(value, dict) else value:
            _defined(each)
    return value


def _unworkable(source: str, failure: Exception) -> Fault:
    if isinstance(failure, ZeroDivisionError):
        return Fault("bad-expression", f"{quoted(source)} divides by zero", "guard it with when, or with if")
    if isinstance(failure, TypeError) and any(
        sign in str(failure) for sign in ("supported", "concatenate", "multiply")
    ):
        message = f"{quoted(source)} needs a number, but is given something else"
        return Fault("bad-expression", message, "type a number here, or join words with ~")
    return Fault("bad-expression", f"{quoted(source)} cannot be worked out: {failure}", "check the values that it uses")
