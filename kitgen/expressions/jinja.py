"""Compiles one Jinja source, and words what goes wrong when it is parsed or run."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import islice
from typing import Any

from jinja2 import Template, TemplateError, TemplateSyntaxError, Undefined, nodes

from kitgen.expressions.fault import Fault, MissingField, misspelt
from kitgen.expressions.memo import Evaluate, FieldPath
from kitgen.expressions.odds_filters import ROLL_FILTERS
from kitgen.expressions.rewriter import Rewriter
from kitgen.expressions.run import RUN
from kitgen.expressions.sandbox import UnknownName, environment
from kitgen.expressions.scalars import KitLists, SharedFields, joined, printed
from kitgen.model.problems import BadValue, quoted

_CHARACTERS_A_STEP = 200
_RESULT = "result_"
_WRONG_VALUES = (TemplateError, ArithmeticError, TypeError, ValueError, LookupError, AttributeError, AssertionError)
_NAME_WITH_SPACES = re.compile(r"\{\{ *(\w+(?: \w+){1,5}) *\}\}")
_LONE_EQUALS = re.compile(r"(?<![<>=!])=(?!=)")
_MOST_EQUALS_TRIED = 10


def compile_source(source: str) -> tuple[Callable[[dict[str, Any]], Any], tuple[FieldPath, ...]]:
    """The function that evaluates a source, and the fields that it reads. Raises Fault, as does the function."""
    steps = len(source) / _CHARACTERS_A_STEP
    try:
        tree = Rewriter(steps_a_turn=1 + steps).visit(environment().parse(source))
        reads = tuple(dict.fromkeys(_paths_read(tree)))
    except TemplateSyntaxError as failure:
        hint = "check that each {{ }}, {% %}, bracket and quote is closed"
        if spaced := _NAME_WITH_SPACES.search(source):
            hint = f"a field's name has no spaces: write {{{{ {spaced[1].lower().replace(' ', '_')} }}}}"
        elif _compares_with_lone_equals(source):
            hint = "compare with ==, as in \"type == 'Land'\""
        raise Fault("bad-template", f"this template cannot be read: {failure.message}", hint) from None
    except (RecursionError, ValueError):
        raise _too_deep() from None
    return _ParsedSource(source, tree, steps).evaluate, reads


def _compares_with_lone_equals(source: str) -> bool:
    """Whether a source that cannot be read could be, with == for every = or for one of them."""
    attempts = [_LONE_EQUALS.sub("==", source)]
    for match in islice(_LONE_EQUALS.finditer(source), _MOST_EQUALS_TRIED):
        attempts.append(f"{source[: match.start()]}={source[match.start() :]}")
    for attempt in attempts:
        with suppress(TemplateSyntaxError, RecursionError, ValueError):
            environment().parse(attempt)
            return True
    return False


@lru_cache(maxsize=256)
def required_comparisons(source: str) -> tuple[tuple[str, Evaluate], ...]:
    """The comparisons that must all hold for a test to be true. The source is one that compiles.

    Each is Jinja's name for its operator, and a function that gives whether it holds and what its two sides come to.
    """
    comparisons = []
    waiting = [_only_expression(environment().parse(source))]
    while waiting:
        node = waiting.pop()
        if isinstance(node, nodes.And):
            waiting += node.right, node.left
        elif isinstance(node, nodes.Compare):
            lefts = [node.expr, *(operand.expr for operand in node.ops)]
            for left, operand in zip(lefts, node.ops, strict=False):
                parts = [_copied(part) for part in (nodes.Compare(left, [operand]), left, operand.expr)]
                tree = Rewriter(steps_a_turn=1).visit(nodes.Template([nodes.Output([nodes.List(parts)])]))
                comparisons.append((operand.op, _ParsedSource(source, tree, 0).evaluate))
    return tuple(comparisons)


def lacks_else(source: str) -> bool:
    """Whether its value comes from an `if` with no `else`. The source is one that compiles."""
    waiting = [_only_expression(environment().parse(source))]
    while waiting:
        node = waiting.pop()
        if isinstance(node, nodes.And):
            waiting += node.left, node.right
        elif isinstance(node, nodes.CondExpr):
            if node.expr2 is None:
                return True
            waiting += node.expr1, node.expr2
    return False


def _copied(part: Any) -> Any:
    """The rewriter changes a tree in place, so no node may stand in it twice."""
    if isinstance(part, nodes.Node):
        return type(part)(*(_copied(value) for _, value in part.iter_fields()), lineno=1)
    return [_copied(each) for each in part] if isinstance(part, list) else part


class _ParsedSource:
    def __init__(self, source: str, tree: nodes.Template, steps: float) -> None:
        self._source = source
        self._steps = steps
        # A source that is one whole {{ }} keeps its type: its value is set to a variable, and not printed.
        expression = _only_expression(tree)
        self._keeps_type = expression is not None
        if expression is not None:
            tree = nodes.Template([nodes.Assign(nodes.Name(_RESULT, "store"), expression)])
        self._tree = tree

    @cached_property
    def _template(self) -> Template:
        """Generating code is the slow half, and many values are never reached."""
        self._tree.set_lineno(1).set_environment(environment())
        return environment().from_string(self._tree)

    def evaluate(self, variables: dict[str, Any]) -> Any:
        run = variables[RUN]
        run.spend(self._steps)
        try:
            context = self._template.new_context(variables, shared=True)
            text = joined(self._template.root_render_func(context))
            if not self._keeps_type:
                return run.within_limits(text)
            _raise_if_undefined(context.vars[_RESULT])
            return context.vars[_RESULT]
        except UnknownName as failure:
            raise _unknown_name_fault(failure, variables) from None
        except (RecursionError, SyntaxError, MemoryError):
            raise _too_deep() from None
        except _WRONG_VALUES as failure:
            raise _wrong_value_fault(self._source, failure) from None


def _only_expression(tree: nodes.Template) -> nodes.Expr | None:
    """The expression of a template that has nothing else but spaces."""
    match tree.body:
        case [nodes.Output() as output]:
            parts = [part for part in output.nodes if not _is_spaces(part)]
            if len(parts) == 1 and not isinstance(parts[0], nodes.TemplateData):
                return parts[0]
    return None


def _is_spaces(part: nodes.Expr) -> bool:
    return isinstance(part, nodes.TemplateData) and part.data.isspace()


def _paths_read(node: nodes.Node) -> Iterator[FieldPath]:
    if path := _as_path(node):
        yield path
        return
    if isinstance(node, nodes.Filter) and node.name in ("vary", "map"):  # map may call vary
        yield ("kit", "piece", "id")
    if isinstance(node, nodes.Filter) and node.name in (*ROLL_FILTERS, "map"):
        yield ("kit", "dice")
    for child in node.iter_child_nodes():
        yield from _paths_read(child)


def _as_path(node: nodes.Node) -> FieldPath | None:
    if isinstance(node, nodes.Name):
        return (node.name,)
    if isinstance(node, nodes.Getattr) and (start := _as_path(node.node)):
        return (*start, node.attr)
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const) and (start := _as_path(node.node)):
        return (*start, node.arg.value)
    return None


def _raise_if_undefined(value: Any) -> None:
    if isinstance(value, Undefined):
        str(value)  # raises UnknownName
    elif isinstance(value, (list, tuple, dict)) and not isinstance(value, SharedFields):
        for entry in value.values() if isinstance(value, dict) else value:
            _raise_if_undefined(entry)


def _too_deep() -> Fault:
    return Fault("limit", "this expression is past the limit for nesting", "split it up with let")


def _unknown_name_fault(failure: UnknownName, variables: dict[str, Any]) -> Fault:
    code, name, owner = "undefined-variable", failure.name, failure.owner
    if name is None:
        return Fault(code, "this has no value", "check that the list is not empty")
    if owner is None:
        known = [variable for variable in variables if variable != RUN]
        return misspelt(code, f"there is no field or variable {quoted(name)}", name, known)
    if isinstance(owner, KitLists):
        return misspelt(code, f"there is no deck or list {quoted(name)}", name, [*owner, *owner.withheld])
    if isinstance(owner, dict):
        fault = misspelt(code, f"there is no field {quoted(name)} here", name, map(str, owner))
        fault.missing = MissingField(str(name), tuple(map(str, owner)))
        return fault
    hint = "check the value, or give a fallback with | default(...)"
    return Fault(code, f"{quoted(printed(owner))} has no {quoted(name)}", hint)


def _wrong_value_fault(source: str, failure: Exception) -> Fault:
    code = "bad-expression"
    if isinstance(failure, ZeroDivisionError):
        return Fault(code, f"{quoted(source)} divides by zero", "guard it with when, or with if")
    # Python has one TypeError for everything, so only its words tell that an operator got the wrong kind of value.
    from_operator = any(word in str(failure) for word in ("supported", "concatenate", "multiply"))
    if isinstance(failure, TypeError) and from_operator:
        message = f"{quoted(source)} needs a number, but is given something else"
        return Fault(code, message, "type a number here, or join words with ~")
    message = f"{quoted(source)} cannot be worked out: {failure}"
    if isinstance(failure, BadValue) and failure.hint:
        return Fault(code, message, failure.hint, failure.suggestion)
    return Fault(code, message, "check the values that it uses")
