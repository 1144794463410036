"""The Jinja environment. A template sees plain data only: no callable is ever a value, and all work is paid for."""

import operator
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

from jinja2 import StrictUndefined, Undefined, pass_context
from jinja2.filters import FILTERS
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing

from kitgen.expressions import filters
from kitgen.expressions.comparing import Compared, equal, is_in, look_up
from kitgen.expressions.fault import Fault, past_limit
from kitgen.expressions.memo import filtered_once
from kitgen.expressions.odds_filters import ROLL_FILTERS
from kitgen.expressions.run import RUN, Run
from kitgen.expressions.scalars import BLANK, Blank, Numeral, blank_as_zero, joined, printed
from kitgen.model.limits import TEMPLATE_STEPS, VALUE_CHARACTERS
from kitgen.model.problems import quoted

_LOOP_FACTS = frozenset({"index", "index0", "revindex", "revindex0", "first", "last", "length", "previtem", "nextitem"})
_TEXT_METHODS = frozenset(
    {"capitalize", "endswith", "lower", "lstrip", "rstrip", "split", "splitlines", "startswith", "strip", "upper"}
)
_MAPPING_METHODS = frozenset({"get", "items", "keys", "values"})
METHODS = _TEXT_METHODS | _MAPPING_METHODS | {"replace"}
_LIST_FILTERS = (
    *("groupby", "list", "map", "max", "min", "reject", "rejectattr", "select", "selectattr", "sort", "sum", "unique"),
)
_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
}


class UnknownName(Exception):
    """`owner` is the value that lacks the field, or None for a variable."""

    def __init__(self, name: Any, owner: Any, message: str) -> None:
        super().__init__(message)
        self.name = name
        self.owner = owner


class _Strict(StrictUndefined):
    """Raises UnknownName when it is used."""

    __slots__ = ()

    def __init__(self, hint: str | None = None, obj: Any = missing, name: str | None = None, exc: Any = None) -> None:
        raising: Any = partial(UnknownName, name, None if obj is missing else obj)
        super().__init__(hint, obj, name, raising)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(_OPERATORS)
    intercepted_unops = frozenset({"+", "-"})

    def getattr(self, obj: Any, attribute: str) -> Any:
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, Undefined):
            return obj
        if isinstance(obj, Blank):
            return BLANK
        if isinstance(obj, LoopContext) and argument in _LOOP_FACTS:
            return getattr(obj, argument)
        if isinstance(obj, tuple) and argument in getattr(obj, "_fields", ()):  # a group of `groupby`
            return getattr(obj, argument)
        try:
            if isinstance(obj, dict):
                return look_up(obj, argument)
            if isinstance(obj, Numeral):
                return str(obj)[argument]
            if isinstance(obj, (str, list, tuple)):
                return obj[argument]
        except (LookupError, TypeError):
            pass
        return self.undefined(obj=obj, name=argument)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        run: Run = context.parent[RUN]
        if operator == "%" and isinstance(left, str) and left:
            values = right if isinstance(right, tuple) else (right,)
            return filters.format_(run, left, *values)
        left, right = _operand(left, right), _operand(right, left)
        if operator == "**" and abs(right) > 64:
            raise past_limit("for a power", 64)
        if operator == "*":
            for entries, times in ((left, right), (right, left)):
                if isinstance(entries, (str, list, tuple)) and len(entries) * times > VALUE_CHARACTERS:
                    raise past_limit("characters or entries in one value", VALUE_CHARACTERS)
        return run.within_limits(_OPERATORS[operator](left, right))

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return super().call_unop(context, operator, blank_as_zero(arg))


def _operand(value: Any, other: Any) -> Any:
    """A blank is nothing beside a text, an empty list beside a list, and otherwise 0."""
    if not isinstance(value, Blank) or (isinstance(other, str) and other):
        return value
    return [] if isinstance(other, list) else 0


@pass_context
def _loop(context: Context, entries: Any, steps_a_turn: float) -> Iterator[Any]:
    run: Run = context.parent[RUN]
    for entry in entries:
        run.spend(steps_a_turn)
        yield entry


def _range(run: Run, bounds: list[int]) -> list[int]:
    numbers = range(*(bound or 0 for bound in bounds))
    if len(numbers) > TEMPLATE_STEPS:
        raise past_limit("turns of a loop", TEMPLATE_STEPS)
    return list(numbers)


def _method(run: Run, owner: Any, name: str, *arguments: Any) -> Any:
    if name == "replace":
        return filters.replace(run, owner, *arguments)
    if name in _TEXT_METHODS:
        return getattr(printed(owner), name)(*arguments)
    if not isinstance(owner, dict) and owner:
        raise Fault("bad-expression", f"{quoted(printed(owner))} has no fields for {name}() to give")
    if name == "get":
        return _get(owner or {}, *arguments)
    return list(getattr(owner or {}, name)(*arguments))


def _get(mapping: dict[Any, Any], key: Any, default: Any = None) -> Any:
    try:
        return look_up(mapping, key)
    except KeyError:
        return default


@pass_context
def _test_in(context: Context, value: Any, seq: Any) -> bool:
    if isinstance(seq, (list, tuple)):  # `select` goes through it once for each entry of another list
        context.parent[RUN].spend(len(seq) / 200)
        context.parent[RUN].work += len(seq)
    return is_in(value, seq)


_REPLACED_TESTS: dict[str, Callable[..., bool]] = {
    **dict.fromkeys(("==", "eq", "equalto"), equal),
    **dict.fromkeys(("!=", "ne"), lambda left, right: not equal(left, right)),
    "in": _test_in,
    "odd": lambda value: blank_as_zero(value) % 2 == 1,
    "even": lambda value: blank_as_zero(value) % 2 == 0,
    "divisibleby": lambda value, num: blank_as_zero(value) % blank_as_zero(num) == 0,
}


def _charged(context: Context, function: Callable[..., Any], arguments: tuple[Any, ...], named: dict[str, Any]) -> Any:
    """Calls a filter, at a cost in steps for the size of what goes in and of what comes out."""
    run: Run = context.parent[RUN]
    size = len(arguments[0]) if isinstance(arguments[0], (str, list, dict)) else 0
    run.spend(0.2 + size / 50)
    result = function(*arguments, **named)
    return run.within_limits(list(result) if isinstance(result, Iterator) else result)


def _own_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    """kitgen's filters take the Run first."""

    @pass_context
    def call(context: Context, /, *arguments: Any, **named: Any) -> Any:
        return _charged(context, partial(function, context.parent[RUN]), arguments, named)

    return call


def _roll_filter(function: Callable[..., Any]) -> Callable[..., Any]:
    """A filter that reads a roll takes the Run and `kit.dice` first."""

    @pass_context
    def call(context: Context, /, *arguments: Any, **named: Any) -> Any:
        dice = context.parent.get("kit", {}).get("dice", {})
        return _charged(context, partial(function, context.parent[RUN], dice), arguments, named)

    return call


def _jinja_filter(name: str) -> Callable[..., Any]:
    @pass_context
    def call(context: Context, /, *arguments: Any, **named: Any) -> Any:
        return _charged(context, _with_first_argument(FILTERS[name], context), arguments, named)

    return call


def _list_filter(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @pass_context
    def call(context: Context, /, *arguments: Any, **named: Any) -> Any:
        return filtered_once(
            context.parent[RUN], name, arguments, named, partial(function, context, *arguments, **named)
        )

    return call


def _with_first_argument(function: Callable[..., Any], context: Context) -> Callable[..., Any]:
    """Jinja marks those of its filters that take a context or the environment first."""
    mark = getattr(function, "jinja_pass_arg", None)
    if mark is None:
        return function
    choices = {"context": context, "eval_context": context.eval_ctx, "environment": context.environment}
    return partial(function, choices[mark.name])


@lru_cache(maxsize=1)
def environment() -> ImmutableSandboxedEnvironment:
    sandbox = _Sandbox(undefined=_Strict, finalize=printed, optimized=False, keep_trailing_newline=True)
    sandbox.globals.clear()
    from_rewriter: dict[str, Callable[..., Any]] = {
        "%size_checked": lambda run, value: value,  # as the result of every filter is
        "%joined": lambda run, parts: joined(map(printed, parts)),
        "%range": _range,
        "%method": _method,
    }
    own = filters.OWN | filters.REPLACED | from_rewriter
    sandbox.filters = {name: _jinja_filter(name) for name in filters.FROM_JINJA}
    sandbox.filters |= {name: _own_filter(function) for name, function in own.items()}
    sandbox.filters |= {name: _roll_filter(function) for name, function in ROLL_FILTERS.items()}
    sandbox.filters |= {name: _list_filter(name, sandbox.filters[name]) for name in _LIST_FILTERS}
    sandbox.filters |= {"%loop": _loop, "%compared": Compared}
    sandbox.tests |= _REPLACED_TESTS
    return sandbox
