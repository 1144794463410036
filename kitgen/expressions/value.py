"""A compiled template value, which knows the fields that it reads."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from kitgen.expressions.fault import Fault, past_limit
from kitgen.expressions.memo import Evaluate, FieldPath, Memoized
from kitgen.expressions.run import RUN
from kitgen.expressions.scalars import joined, printed, typed
from kitgen.model.limits import TEMPLATE_CHARACTERS
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record

__all__ = ["FieldPath", "Source", "Value", "compile_value", "is_template"]

_FIELD = re.compile(r"\{\{ *([A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*) *\}\}")
_KEYWORDS = frozenset({"true", "false", "none", "True", "False", "None", "not", "self"})


@dataclass(frozen=True, eq=False)
class Source:
    """A value as it stands in a layout file."""

    raw: object
    location: Location

    def entry_with(self, fault: Fault) -> "Source":
        """Of a list or mapping, the one template that has the fault."""
        raw: Any = self.raw
        location = self.location
        for key in fault.entry:
            if isinstance(raw, Record):
                location = raw.at(str(key))
            elif isinstance(raw, Items):
                location = raw.at(int(key))
            raw = raw[key]
        return Source(raw, location)


class Value(NamedTuple):
    evaluate: Evaluate
    """Takes the variables. Raises Fault."""
    reads: tuple[FieldPath, ...] = ()
    is_field: bool = False
    """It is one field and nothing else, so its parts are that field's parts."""
    source: Source | None = None
    entries: tuple[tuple[str | int, "Value"], ...] = ()
    """For a list or mapping that is written out in the layout: each entry, after its index or key."""


def is_template(raw: Any) -> bool:
    if isinstance(raw, str):
        return "{{" in raw or "{%" in raw
    return any(map(is_template, raw.values() if isinstance(raw, dict) else raw))


def compile_value(raw: Any) -> Value:
    """Compiles a string, or a list or mapping of them. Raises Fault."""
    if not is_template(raw):
        return _constant(raw)
    if isinstance(raw, str):
        return _compile_text(raw)
    return _compile_collection(raw)


def _constant(raw: Any) -> Value:
    constant = raw == "true" if raw in ("true", "false") else typed(raw)
    return Value(lambda variables: constant)


def _compile_collection(raw: dict[str, Any] | list[Any]) -> Value:
    parts: dict[str | int, Value] = {}
    entries: Iterable[tuple[str | int, Any]] = raw.items() if isinstance(raw, dict) else enumerate(raw)
    for key, each in entries:
        try:
            parts[key] = compile_value(each)
        except Fault as fault:
            raise fault.inside(key) from None

    def evaluate(variables: dict[str, Any]) -> Any:
        values = {}
        for key, part in parts.items():
            try:
                values[key] = part.evaluate(variables)
            except Fault as fault:
                raise fault.inside(key) from None
        return variables[RUN].within_limits(values if isinstance(raw, dict) else list(values.values()))

    reads = tuple(dict.fromkeys(path for part in parts.values() for path in part.reads))
    return Value(Memoized(evaluate, reads).evaluate, reads, entries=tuple(parts.items()))


@lru_cache(maxsize=8192)
def _compile_text(source: str) -> Value:
    if len(source) > TEMPLATE_CHARACTERS:
        raise past_limit("characters in one template", TEMPLATE_CHARACTERS)
    parts = _FIELD.split(source)
    texts = parts[::2]
    paths = tuple(tuple(part.split(".")) for part in parts[1::2])
    if any("{" in text for text in texts) or any(path[0] in _KEYWORDS for path in paths):
        return _through_jinja(source)
    fields = _NamedFields(source, texts, paths)
    return Value(fields.evaluate, paths, fields.is_one_field)


class _NamedFields:
    """A value that only names fields, as most do. Looking those up gives what Jinja would, many times faster."""

    def __init__(self, source: str, texts: Sequence[str], paths: Sequence[FieldPath]) -> None:
        self._source = source
        self._texts = texts
        """What stands before, between and after the fields."""
        self._paths = paths
        self.is_one_field = len(paths) == 1 and not "".join(texts).strip()

    def evaluate(self, variables: dict[str, Any]) -> Any:
        found = []
        try:
            for path in self._paths:
                value: Any = variables
                for key in path:
                    value = value[key]
                found.append(value)
        except (KeyError, TypeError):
            # Jinja knows the other ways to reach a field, and words the error if there is none.
            return _through_jinja(self._source).evaluate(variables)
        if self.is_one_field:
            return found[0]
        return joined(text + printed(value) for text, value in zip(self._texts, [*found, ""], strict=True))


@lru_cache(maxsize=8192)
def _through_jinja(source: str) -> Value:
    from kitgen.expressions.jinja import compile_source

    evaluate, reads = compile_source(source)
    return Value(Memoized(evaluate, reads).evaluate, reads)
