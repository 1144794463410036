"""A piece with one of its texts retyped, without reading the kit again.

It is a first look only: what is worked out from the text, such as an id or a check, waits for the real reading.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.expressions.scalars import ListedItem
from kitgen.model.piece import Piece
from kitgen.model.problems import KitError, Location
from kitgen.model.records import Items, Record
from kitgen.model.spans import SpannedText
from kitgen.sources.patching.tree import lies_in
from kitgen.sources.patching.typed_file import TypedFile


class Retyped(NamedTuple):
    at: Location
    """Of the old text."""
    old: str
    new: str


def retyped_between(before: TypedFile, after: TypedFile) -> Retyped | None:
    """None unless the files differ in just one text."""
    old: Any = before.tree
    new: Any = after.tree
    at = before.tree.location
    while not (isinstance(old, str) and isinstance(new, str)):
        steps = _steps(old)
        if type(old) is not type(new) or steps != _steps(new):
            return None
        differing = [step for step in steps if old[step] != new[step]]
        if len(differing) != 1:
            return None
        old, new, at = old[differing[0]], new[differing[0]], old.at(differing[0])
    return Retyped(at, old, new)


def retyped_by_save(
    pieces: Iterable[Piece], path: Path, before: bytes, after: bytes, encoding: str | None
) -> list[Piece]:
    """Those of the one item in which one text was retyped. Empty if the save did anything else."""
    sourced = [(piece, piece.source.location) for piece in pieces if piece.source is not None]
    name = next((name for name in {at.file for _, at in sourced} if Path(name).resolve() == path), None)
    try:
        retyped = name and retyped_between(*(TypedFile.read(raw, name, encoding) for raw in (before, after)))
    except KitError:
        return []
    if not retyped:
        return []
    return [new for piece, at in sourced if lies_in(retyped.at, at) and (new := with_retyped(piece, retyped))]


def with_retyped(piece: Piece, retyped: Retyped) -> Piece | None:
    """None if its data does not hold the old text as typed, or if either is blank and may stand for a default."""
    if not retyped.old.strip() or not retyped.new.strip():
        return None
    data = _replaced(piece.data, None, retyped)
    return None if data is piece.data else replace(piece, data=data)


def _steps(group: object) -> list[Any]:
    if isinstance(group, Record):
        return list(group)
    return list(range(len(group))) if isinstance(group, Items) else []


def _replaced(value: Any, at: Location | None, retyped: Retyped) -> Any:
    """The very same object, if nothing in it is replaced."""
    if isinstance(value, str):
        places = [at, *(span.location for span in value.spans)] if isinstance(value, SpannedText) else [at]
        return retyped.new if value == retyped.old and retyped.at in places else value
    if isinstance(value, ListedItem) or not isinstance(value, Mapping | list):
        return value
    steps: list[Any] = list(value) if isinstance(value, Mapping) else list(range(len(value)))
    has_places = isinstance(value, Record | Items)
    group: Any = value
    entries = {step: _replaced(group[step], group.at(step) if has_places else None, retyped) for step in steps}
    if all(entries[step] is group[step] for step in steps):
        return value
    return entries if isinstance(value, Mapping) else list(entries.values())
