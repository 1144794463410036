"""printed.json: what is on paper, and in which envelopes."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.base.problems import KitError, Location, quoted, refusal
from kitgen.pipeline.publish import FORMAT, LARGEST_MANIFEST, MANIFEST, RECORD, REPRINT, json_lines, write_file
from kitgen.sources.files import read_bytes, shown

_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


class Printed(NamedTuple):
    """One piece as it is on paper."""

    id: str
    name: str
    hash: str
    envelopes: Mapping[str, int]
    """Copies in each. Empty for a piece that a reprint takes out."""


class Recorded(NamedTuple):
    """What `record_build` did."""

    path: Path
    reprint: bool
    pieces: int
    """How many the build brought up to date."""
    copies: int
    """In the whole record."""


def read_record(folder: Path) -> dict[str, Printed]:
    """Raises KitError if there is none, or it is damaged."""
    path = folder / RECORD
    if not path.exists():
        message = f"there is no record of what was printed in {quoted(shown(folder), 200)}"
        raise refusal("no-record", message, hint="build the whole kit, print it, then run: kitgen printed")
    try:
        return _entries(_read(path)["pieces"])
    except _DAMAGE:
        raise _damaged(path, "build the kit as it is on paper, then run: kitgen printed") from None


def record_build(folder: Path) -> Recorded:
    """Records the last build as on paper: a whole kit in place of the record, a reprint on top of it."""
    # A full build clears the reprint, so one that is there is the later.
    reprint = (folder / REPRINT / MANIFEST).exists()
    path = folder / REPRINT / MANIFEST if reprint else folder / MANIFEST
    if not path.exists():
        message = f"there is no build in {quoted(shown(folder), 200)} to record"
        raise refusal("no-build", message, hint="run kitgen build first, or name its output folder with -o")
    try:
        content = _read(path)
        built = _entries(content["record"] if reprint else map(_from_placements, content["pieces"]))
    except _DAMAGE:
        raise _damaged(path, "build the kit again") from None
    earlier = read_record(folder) if reprint and (folder / RECORD).exists() else {}
    pieces = [piece for piece in (earlier | built).values() if piece.envelopes]
    content = {"format": FORMAT, "pieces": [piece._asdict() for piece in pieces]}
    write_file(folder / RECORD, json_lines(content))
    return Recorded(folder / RECORD, reprint, len(built), sum(sum(piece.envelopes.values()) for piece in pieces))


def _read(path: Path) -> Any:
    content = json.loads(read_bytes(path, LARGEST_MANIFEST))
    if content["format"] != FORMAT:
        raise ValueError
    return content


def _from_placements(piece: Mapping[str, Any]) -> dict[str, Any]:
    envelopes: dict[str, int] = {}
    for envelope in {placement["copy"]: placement["envelope"] for placement in piece["placements"]}.values():
        envelopes[envelope] = envelopes.get(envelope, 0) + 1
    return {**piece, "envelopes": envelopes}


def _entries(entries: Iterable[Mapping[str, Any]]) -> dict[str, Printed]:
    pieces = [Printed(*(entry[key] for key in Printed._fields)) for entry in entries]
    for piece in pieces:
        counts = all(isinstance(count, int) and count > 0 for count in piece.envelopes.values())
        if not (counts and all(isinstance(text, str) for text in (piece.id, piece.name, piece.hash, *piece.envelopes))):
            raise ValueError
    return {piece.id: piece for piece in pieces}


def _damaged(path: Path, hint: str) -> KitError:
    return refusal("bad-record", f"{quoted(path.name)} is damaged, or from a newer kitgen", Location(shown(path)), hint)
