"""Traces a template value back to the places in the user's files where its text was typed."""

from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from enum import IntEnum
from typing import Any, NamedTuple

from kitgen.expressions.fault import Fault
from kitgen.expressions.run import RUN
from kitgen.expressions.scalars import ListedItem, field_key
from kitgen.expressions.scope import Scope
from kitgen.expressions.value import FieldPath, Value
from kitgen.model.piece import AUTOMATIC_FIELD, Piece
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record
from kitgen.model.spans import Span, SpannedText
from kitgen.model.wording import PLACEHOLDER

_MOST_VALUES_SEARCHED = 5_000


class TypedWhere(IntEnum):
    """Where a value was typed."""

    NOWHERE = 0
    """It is worked out from the item."""
    ELSEWHERE = 1
    """In the wording, the settings or another item, so that many pieces may show it."""
    IN_THE_ITEM = 2


class Suspect(NamedTuple):
    span: Span
    typed: TypedWhere


class _Reached(NamedTuple):
    depth: int
    """How many of a path's keys were there."""
    value: Any
    location: Location | None


def suspects(value: Value, scope: Scope, piece: Piece, kit: Mapping[str, Any]) -> list[Suspect]:
    """Every value of the user's that a template value draws on, through any variables."""
    found: list[Suspect] = []
    spans: list[Span] = []
    result = result_of(value, scope)
    result_text = str(result).casefold()
    for within, path in scope.paths_behind(value):
        read = _follow(within.variables, path).value
        shown = read.spans if isinstance(read, SpannedText) else tuple(_spans_in_result(read, result_text))
        spans += shown
        if shown and _passes_reference(within.variables, path):
            continue  # the item's own cell only names the item whose text this is
        if path[0] not in within.origins and (suspect := _in_records(path, piece, kit)):
            found.append(suspect)
    if isinstance(result, SpannedText):  # it is one of the texts that it reads, and shows none of the others
        spans = list(result.spans)
    known = {suspect.span.location for suspect in found if suspect.typed != TypedWhere.NOWHERE}
    return found + [Suspect(span, TypedWhere.ELSEWHERE) for span in dict.fromkeys(spans) if span.location not in known]


def likeliest(candidates: list[Suspect]) -> Span | None:
    """For a bad value: the item's own fields come before the kit's, and then the longest."""
    chosen = max(candidates, key=lambda suspect: (suspect.typed, suspect.span.length), default=None)
    return chosen.span if chosen else None


def field_location(piece: Piece, path: FieldPath) -> Location | None:
    """Where the item's field at `path` was typed, or else where the item was."""
    if piece.source is None:
        return None
    return _follow(piece.source, path).location or piece.source.location


def value_at(variables: Mapping[str, Any], path: FieldPath) -> object:
    """What the path leads to, as far as it can be followed. None if it starts with no variable."""
    reached = _follow(variables, path)
    return reached.value if reached.depth else None


def result_of(value: Value, scope: Scope) -> object:
    """None if it cannot be worked out."""
    with suppress(Fault):
        return value.evaluate(scope.variables | {RUN: scope.variables[RUN].with_fresh_budget()})
    return None


def _passes_reference(variables: Mapping[str, Any], path: FieldPath) -> bool:
    for length in range(1, len(path) + 1):
        value = _follow(variables, path[:length]).value
        if isinstance(value, ListedItem) or (isinstance(value, list) and value and isinstance(value[0], ListedItem)):
            return True
    return False


def _spans_in_result(collection: object, result_text: str) -> Iterator[Span]:
    """A template that reads a whole list or mapping shows only some of it: the texts that turn up in its result."""
    waiting = deque([collection])
    items_seen: set[ListedItem] = set()
    for _ in range(_MOST_VALUES_SEARCHED):
        if not waiting:
            return
        value = waiting.popleft()
        if isinstance(value, ListedItem):
            if value not in items_seen:
                items_seen.add(value)
                waiting += value.values()
            continue
        if isinstance(value, Mapping):
            waiting += value.values()
        elif isinstance(value, list | tuple):
            waiting += value
        elif isinstance(value, SpannedText):
            longest_stretch = max(PLACEHOLDER.split(value)[::2], key=len).strip()
            if longest_stretch and longest_stretch.casefold() in result_text:
                yield from value.spans


def _in_records(path: FieldPath, piece: Piece, kit: Mapping[str, Any]) -> Suspect | None:
    """Looks a path up in the item, or in `kit`, as they were read from their files."""
    if path[:2] == ("kit", "item") and path[2:]:
        path = path[2:]
    elif path[:2] == ("kit", "auto"):
        path = (AUTOMATIC_FIELD, *path[2:])
    elif path[0] == "kit":
        _, value, location = _follow(kit, path[1:])
        return Suspect(Span(_dotted(path[1:]), location, len(str(value))), TypedWhere.ELSEWHERE) if location else None

    if piece.source is None:
        return None
    depth, value, location = _follow(piece.source, path)
    if location:
        return Suspect(Span(_dotted(path[:depth]), location, len(str(value))), TypedWhere.IN_THE_ITEM)
    if depth or path[0] in piece.data:
        return Suspect(Span(_dotted(path), piece.source.location, 0), TypedWhere.NOWHERE)
    return None


def _follow(value: Any, path: FieldPath) -> _Reached:
    location = None
    for depth, key in enumerate(path):
        if isinstance(value, Mapping) and key not in value:
            key = next((name for name in value if field_key(str(name)) == field_key(str(key))), key)
        in_mapping = isinstance(value, Mapping) and key in value
        in_list = isinstance(value, list) and key in range(len(value))
        if not (in_mapping or in_list):
            return _Reached(depth, value, location)
        location = value.at(key) if isinstance(value, Record | Items) else None
        value = value[key]
    return _Reached(len(path), value, location)


def _dotted(path: FieldPath) -> str:
    if path[:1] == (AUTOMATIC_FIELD,):
        path = path[1:]
    return ".".join(str(key + 1 if isinstance(key, int) else key) for key in path)
