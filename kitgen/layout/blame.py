"""Traces a template value to the place in the content, or the wording, that it came from."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kitgen.expressions.scalars import folded
from kitgen.expressions.scope import Scope
from kitgen.expressions.value import FieldPath, Value
from kitgen.model.piece import Piece
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record


class Culprit(NamedTuple):
    weight: tuple[int, int]
    """What the item's author typed counts first, then what the kit's author did; of those, the longest."""
    field: str
    location: Location


def culprit(value: Value, scope: Scope, piece: Piece, kit: Mapping[str, Any]) -> Culprit | None:
    found = [_traced(path, piece, kit) for path in scope.fields_behind(value)]
    return max((each for each in found if each), key=lambda each: each.weight, default=None)


def field_location(piece: Piece, path: FieldPath) -> Location | None:
    """Where the item's field at `path` was typed, or else where the item was."""
    return _walk(piece.source, path)[2] or piece.source.location if piece.source is not None else None


def _traced(path: FieldPath, piece: Piece, kit: Mapping[str, Any]) -> Culprit | None:
    if path[0] == "kit":
        _, value, at = _walk(kit, path[1:])
        return Culprit((1, len(str(value))), _dotted(path[1:]), at) if at else None
    if piece.source is None or (path[0] not in piece.data and not _walk(piece.source, path)[0]):
        return None
    depth, value, at = _walk(piece.source, path)
    if at is None:  # worked out from the item, not typed in it
        return Culprit((0, 0), _dotted(path), piece.source.location)
    return Culprit((2, len(str(value))), _dotted(path[:depth]), at)


def _walk(value: Any, path: FieldPath) -> tuple[int, Any, Location | None]:
    """How far the path leads, the value there, and its place if that is known."""
    at = None
    for depth, key in enumerate(path):
        if isinstance(value, Mapping) and key not in value:
            key = next((name for name in value if folded(str(name)) == folded(str(key))), key)
        if not (
            (isinstance(value, Mapping) and key in value) or (isinstance(value, list) and key in range(len(value)))
        ):
            return depth, value, at
        at = value.at(key) if isinstance(value, Record | Items) else None
        value = value[key]
    return len(path), value, at


def _dotted(path: FieldPath) -> str:
    return ".".join(str(key + 1 if isinstance(key, int) else key) for key in path)
