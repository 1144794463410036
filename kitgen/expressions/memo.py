"""Remembers what Jinja gave for the same inputs: most values of a layout come out alike on most pieces."""

from collections.abc import Callable, Sequence
from typing import Any

from kitgen.expressions.run import RUN
from kitgen.expressions.scalars import Numeral

Evaluate = Callable[[dict[str, Any]], Any]
_ABSENT = object()


def remembering(evaluate: Evaluate, reads: Sequence[tuple[Any, ...]]) -> Evaluate:
    """Nothing changes a list or mapping once a template has it, so one that is the same object is the same value."""

    def recall(variables: dict[str, Any]) -> Any:
        run = variables[RUN]
        key: list[object] = [evaluate]
        inputs = []
        for path in reads:
            value: Any = variables.get(path[0], _ABSENT)
            depth = 1
            while depth < len(path) and type(value) is dict and path[depth] in value:
                value = value[path[depth]]
                depth += 1
            if isinstance(value, str | int | float):
                key += depth, type(value), value.text if isinstance(value, Numeral) else value
            else:
                key += depth, id(value)
                inputs.append(value)  # kept, so that its id is never another's
        known = run.memo.get(whole := tuple(key))
        if known:
            run.spend(known[1])
            return known[0]
        before = run.steps
        result = evaluate(variables)
        if run.steps - before < 50:  # large results would add up
            run.memo[whole] = result, run.steps - before, inputs
        return result

    return recall
