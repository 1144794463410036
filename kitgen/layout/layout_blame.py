"""Finds a bad value, or a misspelt key, that was typed in a kit's own layout and handed on to the box that met it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from kitgen.expressions.fault import MissingField
from kitgen.expressions.scope import Scope
from kitgen.expressions.value import Value, is_template
from kitgen.layout.blame import result_of, value_at
from kitgen.model.problems import Location, Problem, error, nearest, quoted
from kitgen.model.records import Items, Record
from kitgen.model.spans import Span
from kitgen.sources import bundled

_MOST_VALUES_SEARCHED = 2000
_QUOTED = re.compile(r"'([^']+)'|\"([^\"]+)\"")


class _Typed(NamedTuple):
    """A text, list or mapping in a layout file."""

    raw: object
    location: Location
    siblings: list[object]
    """All the entries of the list that it is in."""


def typed_in_layout(value: Value, scope: Scope) -> Span | None:
    """The text in a kit's layout that a bad value is made of. None if any of it comes from the piece's own fields."""
    result = result_of(value, scope)
    if result is None:  # it cannot be worked out, so one of its inputs is at fault
        result = _inputs(value, scope)

    found = [
        (text, typed.location)
        for typed in _typed_behind(value, scope)
        for text in _fixed_texts(typed.raw)
        if _shows_in(text, str(result))
    ]
    if not found:
        return None
    text, location = max(found, key=lambda each: len(each[0]))

    rest = str(result) if text == str(result) else str(result).replace(text, " ")
    for within, path in scope.paths_behind(value):
        field = value_at(within.variables, path)
        if path[0] not in within.origins and isinstance(field, str | int | float) and _shows_in(str(field), rest):
            return None
    return Span(quoted(text), location, len(text))


def misspelt_key(missing: MissingField, value: Value, scope: Scope, read_at: Location) -> Problem | None:
    """For a mapping in a kit's layout that lacks a key. None where it may be the reader that misspells it."""
    for typed in _typed_behind(value, scope):
        mapping = typed.raw
        if not isinstance(mapping, Record) or tuple(mapping) != missing.others:
            continue
        others_have_it = any(isinstance(sibling, Record) and missing.name in sibling for sibling in typed.siblings)
        if not (others_have_it or is_built_in(read_at)):
            continue
        if slip := nearest(missing.name, mapping):
            message, hint = f"this has {quoted(slip)} but no {quoted(missing.name)}", f'did you mean "{missing.name}"?'
            return Problem("error", "undefined-variable", message, mapping.key_at(slip), hint, suggestion=missing.name)
        message, hint = f"this has no {quoted(missing.name)}", f'add "{missing.name}:" and its value'
        return error("undefined-variable", message, mapping.location, hint)
    return None


def _inputs(value: Value, scope: Scope) -> str:
    """The texts that a template reads. Of `colors[type]`, that is the color, and not the type."""
    read = [value_at(scope.variables, path) for path in value.reads]
    texts = [str(each) for each in read if not isinstance(each, dict | list)]
    for mapping in read:
        if isinstance(mapping, dict):
            texts = [str(mapping.get(text, text)) for text in texts]
    return " ".join(texts)


def _typed_behind(value: Value, scope: Scope) -> Iterator[_Typed]:
    """All that the kit's own layouts hold of a value, and of the variables that it is made from."""
    origins = (within.origins.get(path[0]) for within, path in scope.paths_behind(value))
    sources = dict.fromkeys([value.source, *(origin.value.source for origin in origins if origin)])
    waiting = [_Typed(each.raw, each.location, []) for each in sources if each and not is_built_in(each.location)]
    for _ in range(_MOST_VALUES_SEARCHED):
        if not waiting:
            return
        typed = waiting.pop(0)
        yield typed
        if isinstance(typed.raw, Record):
            waiting += [_Typed(each, typed.raw.at(key), []) for key, each in typed.raw.items()]
        elif isinstance(typed.raw, Items):
            waiting += [_Typed(each, typed.raw.at(index), typed.raw) for index, each in enumerate(typed.raw)]


def _fixed_texts(raw: object) -> list[str]:
    """A plain text itself, or the texts in quotes in a template."""
    if not isinstance(raw, str):
        return []
    if is_template(raw):
        return [single or double for single, double in _QUOTED.findall(raw)]
    return [raw]


def _shows_in(text: str, whole: str) -> bool:
    """As whole words: `1` does not show in `14%`, nor in `-1`."""
    if not text.strip() or text not in whole:
        return False
    return re.search(rf"(?<![\w#-]){re.escape(text)}(?![\w%-])", whole) is not None


def is_built_in(location: Location) -> bool:
    return Path(location.file).resolve().is_relative_to(bundled.LAYOUTS.resolve())
