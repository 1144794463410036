"""printed.json: what is on paper, and in which envelopes."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.model.problems import KitError, Location, Problem, quoted, refusal, warning
from kitgen.model.sizes import Size
from kitgen.output.on_paper import Printed, from_json, to_json
from kitgen.output.publish import write_file
from kitgen.output.stored import FORMAT, LARGEST_MANIFEST, MANIFEST, RECORD, REPRINT, json_lines
from kitgen.sources.files import display_path, read_bytes

_DAMAGE = (ValueError, KeyError, TypeError, AttributeError, RecursionError)


class Recorded(NamedTuple):
    """What `record_build` did."""

    path: Path
    reprint: bool
    pieces: int
    """How many the build brought up to date."""
    copies: int
    """In the whole record."""
    problems: tuple[Problem, ...] = ()


def read_record(folder: Path) -> dict[str, Printed]:
    """Raises KitError if there is none, or it is damaged."""
    path = folder / RECORD
    if not path.exists():
        message = f"there is no record of what was printed in {quoted(display_path(folder), 200)}"
        hint = "if the kit was printed from another folder, name that with -o; "
        hint += "or else build the whole kit, print it, then run: kitgen printed"
        raise refusal("no-record", message, hint=hint)
    try:
        return _entries(_read(path)["pieces"])
    except _DAMAGE:
        raise _damaged(path, "build the kit as it is on paper, then run: kitgen printed") from None


def earlier_options(folder: Path) -> dict[str, str]:
    """The print options of the record, or else of the last full build. Empty if neither can tell."""
    for name in (RECORD, MANIFEST):
        with suppress(KitError, *_DAMAGE):
            return _options(_read(folder / name))
    return {}


def release_1_sizes(folder: Path) -> dict[str, Size]:
    """The size of each piece that is not tiled, if the last full build was made by release 1."""
    with suppress(KitError, *_DAMAGE):
        content = _read(folder / MANIFEST)
        if "record" not in content:
            firsts = {piece["id"]: piece["placements"][0] for piece in content["pieces"] if piece["placements"]}
            whole = {id: placement for id, placement in firsts.items() if not placement["tile"]}
            return {id: Size(float(each["width_mm"]), float(each["height_mm"])) for id, each in whole.items()}
    return {}


def unrecorded_reprint(folder: Path, record: Mapping[str, Printed]) -> list[Problem]:
    """For a kit that matches its record: a warning if reprint/ holds pieces that do not."""
    with suppress(KitError, *_DAMAGE):
        for piece in _entries(_read(folder / REPRINT / MANIFEST)["record"]).values():
            recorded = record.get(piece.id)
            if (piece.hash, piece.envelopes) != ((recorded.hash, recorded.envelopes) if recorded else ("", {})):
                reprint_folder = quoted(display_path(folder / REPRINT), 200)
                message = f"{reprint_folder} holds an earlier reprint that was never recorded"
                hint = "if it is on paper, run kitgen printed and then --changed again; if not, delete that folder"
                return [warning("unrecorded-reprint", message, hint=hint)]
    return []


def _where_else(folder: Path) -> str:
    """The usual slip is to leave out the kit's name, and then its build lies beside the folder."""
    with suppress(OSError):
        if others := sorted(folder.parent.glob(f"*/{MANIFEST}")):
            other = quoted(display_path(others[0].parent), 200)
            return f"there is one in {other}: name the kit as you did for kitgen build, or its output folder with -o"
    return "run kitgen build first, or name its output folder with -o"


def record_build(folder: Path) -> Recorded:
    """Records the last build as on paper: a whole kit in place of the record, a reprint on top of it."""
    # A full build clears the reprint, so one that is there is the later.
    reprint = (folder / REPRINT / MANIFEST).exists()
    path = folder / REPRINT / MANIFEST if reprint else folder / MANIFEST
    if not path.exists():
        message = f"there is no build in {quoted(display_path(folder), 200)} to record"
        raise refusal("no-build", message, hint=_where_else(folder))
    try:
        content = _read(path)
        built = _entries(content["record"] if "record" in content else map(_from_placements, content["pieces"]))
        unchanged = _entries(content.get("unchanged", ()))
        options = _options(content)
    except _DAMAGE:
        raise _damaged(path, "build the kit again") from None
    first = not (folder / RECORD).exists()
    earlier = read_record(folder) if reprint and not first else {}
    # A few chosen pieces do not change what the kit as a whole was printed for.
    if earlier and content.get("only"):
        options = earlier_options(folder)
    pieces = [piece for piece in (earlier | unchanged | built).values() if piece.envelopes]
    content = {"format": FORMAT, "print": options, "pieces": list(map(to_json, pieces))}
    write_file(folder / RECORD, json_lines(content))
    copies = sum(sum(piece.envelopes.values()) for piece in pieces)
    problems = (_only_a_reprint(),) if reprint and first and (folder / MANIFEST).exists() else ()
    return Recorded(folder / RECORD, reprint, len(built), copies, problems)


def recorded_together(folder: Path, rooms: Sequence[Recorded]) -> Recorded:
    """What was recorded for each room of a build, as one."""
    reprints = [room for room in rooms if room.reprint]
    pieces = sum(room.pieces for room in reprints or rooms)
    problems = tuple(dict.fromkeys(problem for room in rooms for problem in room.problems))
    return Recorded(folder / "room-*" / RECORD, bool(reprints), pieces, sum(room.copies for room in rooms), problems)


def _only_a_reprint() -> Problem:
    message = "the full kit was never recorded, so only this reprint counts as on paper"
    return warning("partial-record", message, hint="if all of it is printed, build it again, then run: kitgen printed")


def _options(content: Mapping[str, Any]) -> dict[str, str]:
    return {key: str(value) for key, value in content.get("print", {}).items()}


def _read(path: Path) -> Any:
    content = json.loads(read_bytes(path, LARGEST_MANIFEST))
    if content["format"] != FORMAT:
        raise ValueError
    return content


def _from_placements(piece: Mapping[str, Any]) -> dict[str, Any]:
    """The entry for a piece of a manifest that release 1 wrote, which has no `record`."""
    envelopes: dict[str, int] = {}
    for envelope in {placement["copy"]: placement["envelope"] for placement in piece["placements"]}.values():
        envelopes[envelope] = envelopes.get(envelope, 0) + 1
    return {**piece, "envelopes": envelopes}


def _entries(entries: Iterable[Mapping[str, Any]]) -> dict[str, Printed]:
    return {piece.id: piece for piece in map(from_json, entries)}


def _damaged(path: Path, hint: str) -> KitError:
    return refusal(
        "bad-record", f"{quoted(path.name)} is damaged, or from a newer kitgen", Location(display_path(path)), hint
    )
