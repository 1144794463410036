"""Remembers what Jinja gave for the same inputs: most values of a layout come out alike on most pieces."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kitgen.expressions.run import RUN, EarlierResult, Run
from kitgen.expressions.scalars import Numeral
from kitgen.model.spans import SpannedText

Evaluate = Callable[[dict[str, Any]], Any]
FieldPath = tuple[Any, ...]
"""A variable's name, and the keys that lead into it: `kit.piece.id`."""

_ABSENT = object()
_LONG_LIST = 30
_MOST_STEPS_KEPT = 50
"""A result that took more is likely large, unless it is a number, and those would add up."""


class Memoized:
    """An evaluation that is done again only when something that it reads differs."""

    def __init__(self, evaluate: Evaluate, reads: Sequence[FieldPath]) -> None:
        self._evaluate = evaluate
        self._reads = reads

    def evaluate(self, variables: dict[str, Any]) -> Any:
        run: Run = variables[RUN]
        identities, inputs = values_read(self._reads, variables)
        key = self, identities
        if earlier := run.results.get(key):
            run.work -= earlier.steps
            run.spend(earlier.steps)
            return earlier.result

        steps_before = run.steps
        result = self._evaluate(variables)
        steps = run.steps - steps_before
        if steps < _MOST_STEPS_KEPT or isinstance(result, (int, float)):
            run.results.keep(key, EarlierResult(result, steps, inputs))
        return result


def filtered_once(
    run: Run, name: str, arguments: Sequence[Any], named: Mapping[str, Any], apply: Callable[[], Any]
) -> Any:
    """What a filter makes of a list. A rule that compares each card with a sum over its deck works the sum out once."""
    entries = arguments[0]
    if not isinstance(entries, list):
        return apply()
    inputs = [*arguments, *named.values()]
    # `vary` is the one filter that reads more than its arguments, and `map` may call it.
    is_kept = run.keeps_list_results and len(entries) >= _LONG_LIST and "vary" not in arguments[1:2]
    key = (name, *named, *map(_identity, inputs)) if is_kept else None
    if is_kept and (earlier := run.results.get(key)):
        return earlier.result
    run.work += len(entries)
    result = apply()
    if is_kept:
        run.results.keep(key, EarlierResult(result, 0, inputs))
    return result


def values_read(paths: Sequence[FieldPath], variables: dict[str, Any]) -> tuple[tuple[object, ...], list[Any]]:
    """A key for the values that the paths lead to, and those values. The key holds only while they are kept."""
    identities: list[object] = []
    values = []
    for path in paths:
        # As far as the path leads through plain mappings.
        value: Any = variables
        depth = 0
        for key in path:
            if type(value) is not dict or key not in value:
                break
            value = value[key]
            depth += 1
        if not depth:
            value = _ABSENT
        values.append(value)
        identities += depth, value if type(value) is str else _identity(value)
    return tuple(identities), values


def _identity(value: Any) -> object:
    """Equal only for values that no template can tell apart: 10 is neither `010` nor 10.0, and 1 is not true."""
    if isinstance(value, Numeral):
        return Numeral, value.text
    if isinstance(value, SpannedText):
        return str(value), value.spans
    if isinstance(value, (str, int, float)):
        return type(value), value
    # Nothing changes a list or mapping once a template has it, so the same object is the same value.
    return id(value)
