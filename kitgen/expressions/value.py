"""A compiled template value, which knows the fields that it reads."""

import re
from functools import lru_cache
from typing import Any

from kitgen.expressions.fault import past_limit
from kitgen.expressions.memo import Evaluate, remembering
from kitgen.expressions.run import RUN
from kitgen.expressions.scalars import joined, printed, typed
from kitgen.model.limits import TEMPLATE_CHARACTERS

FieldPath = tuple[Any, ...]

RUNNING = {"piece": ("number", "envelope", "leaf", "leaves", "width", "height"), "deck": ("count",)}
"""The facts under `kit` that change while a piece stays the same."""

_FIELD = re.compile(r"\{\{ *([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*) *\}\}")
_KEYWORDS = frozenset({"true", "false", "none", "True", "False", "None", "not", "self"})


class Value:
    __slots__ = ("evaluate", "is_field", "names", "reads", "running")

    def __init__(self, evaluate: Evaluate, reads: tuple[FieldPath, ...] = (), is_field: bool = False) -> None:
        self.evaluate = evaluate
        self.reads = reads
        self.is_field = is_field
        """It is one field and nothing else, so its parts are that field's parts."""
        self.names = frozenset(path[0] for path in reads) - {"kit"}
        self.running = any(map(_is_running, reads))


def _is_running(path: FieldPath) -> bool:
    if path[0] != "kit":
        return False
    return len(path) == 1 or (path[1] in RUNNING and (len(path) == 2 or path[2] in RUNNING[path[1]]))


def is_template(raw: Any) -> bool:
    if isinstance(raw, str):
        return "{{" in raw or "{%" in raw
    return any(map(is_template, raw.values() if isinstance(raw, dict) else raw))


def compile_value(raw: Any) -> Value:
    """Compiles a string, or a list or mapping of them. Raises Fault."""
    if not is_template(raw):
        constant = raw == "true" if raw in ("true", "false") else typed(raw)
        return Value(lambda variables: constant)
    if isinstance(raw, str):
        return _compile_text(raw)
    parts = [compile_value(each) for each in (raw.values() if isinstance(raw, dict) else raw)]

    def evaluate(variables: dict[str, Any]) -> Any:
        values = [part.evaluate(variables) for part in parts]
        return variables[RUN].weighed(dict(zip(raw, values, strict=True)) if isinstance(raw, dict) else values)

    reads = tuple(dict.fromkeys(path for part in parts for path in part.reads))
    return Value(remembering(evaluate, reads), reads)


@lru_cache(maxsize=8192)
def _compile_text(source: str) -> Value:
    if len(source) > TEMPLATE_CHARACTERS:
        raise past_limit("characters in one template", TEMPLATE_CHARACTERS)
    parts = _FIELD.split(source)
    texts, paths = parts[::2], tuple(tuple(part.split(".")) for part in parts[1::2])
    if any("{" in text for text in texts) or any(path[0] in _KEYWORDS for path in paths):
        return Value(*_through_jinja(source))

    # Most values only name fields. Looking those up directly is many times faster than Jinja, with the same result.
    whole = len(paths) == 1 and not "".join(texts).strip()

    def evaluate(variables: dict[str, Any]) -> Any:
        found = []
        try:
            for path in paths:
                value: Any = variables
                for key in path:
                    value = value[key]
                found.append(value)
        except (KeyError, TypeError):
            return _through_jinja(source)[0](variables)
        if whole:
            return found[0]
        return joined(text + printed(value) for text, value in zip(texts, [*found, ""], strict=True))

    return Value(evaluate, paths, is_field=whole)


@lru_cache(maxsize=8192)
def _through_jinja(source: str) -> tuple[Evaluate, tuple[FieldPath, ...]]:
    from kitgen.expressions.jinja import compile_source

    evaluate, reads = compile_source(source)
    return remembering(evaluate, reads), reads
