"""An export from end to end: load, lay out, check for the target, write, publish."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.model import Kit
from kitgen.model.problems import KitError, Problem, error, has_errors
from kitgen.model.progress import Progress, silent
from kitgen.model.request import Destination, ExportOptions, PrintFlags
from kitgen.output.build import lay_out, usual_folder
from kitgen.output.export_packs import packs_of, with_backs
from kitgen.output.publish import FORMAT, MANIFEST, REPRINT, json_lines, publish, read_json, subfolder
from kitgen.output.reprint import chosen_ids
from kitgen.paperwork.stationery import Stationery
from kitgen.writers.exports.interface import ExportFile, ExportRun
from kitgen.writers.exports.targets import TARGETS


class ExportedDeck(NamedTuple):
    id: str
    pieces: int
    files: int


@dataclass(frozen=True)
class Exported:
    folder: Path
    decks: tuple[ExportedDeck, ...]
    summaries: tuple[str, ...]
    """The files that belong to no one deck, such as the order sheet."""
    problems: tuple[Problem, ...]
    """Warnings and notes."""


def export_kit(
    kit: Kit,
    to: str,
    options: ExportOptions,
    flags: PrintFlags,
    destination: Destination,
    only: Sequence[str] = (),
    progress: Progress = silent,
) -> Exported:
    """Raises KitError with all that was found, and then nothing was written."""
    target = TARGETS[to]
    bleed = options.bleed if target.bleed is None else target.bleed
    # What a kit says under `print:` about ink and bleed is for a home printer.
    laid = lay_out(kit, replace(flags, bleed=bleed, low_ink=False, fillable=False), progress)
    if has_errors(laid.problems):
        raise KitError(laid.problems)
    wanted = chosen_ids(only, (batch.piece.id for batch in laid.batches)) if only else None
    backed, notes = with_backs(packs_of(laid.batches, laid.options.margin, wanted), target.needs_backs, laid)
    packs, found = target.check(backed, options)
    problems = list(dict.fromkeys([*laid.problems, *laid.kit.waive([*found, *notes])]))
    if not packs:
        hint = "--to shop and --to png take pieces of any size"
        problems.append(error("nothing-to-export", f"there is nothing to export to {to}", None, hint))
    if has_errors(problems):
        raise KitError(problems)

    folder = _folder(destination.folder or subfolder(usual_folder(kit.name), to), to, is_partial=bool(only))
    stationery = Stationery(laid.engine, laid.options)
    run = ExportRun(laid.kit.name, laid.kit.title, folder, options, stationery.pages, stationery.printable, progress)
    written: list[ExportFile] = []

    def files() -> Iterator[tuple[str, bytes]]:
        for file in target.write(packs, run):
            written.append(file._replace(data=b""))
            yield file.path, file.data
        problems.extend(laid.kit.waive(stationery.problems))
        if has_errors(problems):
            raise KitError(problems)
        listed = [{"path": file.path, "deck": file.deck} for file in written]
        yield MANIFEST, json_lines({"format": FORMAT, "target": to, "partial": bool(only), "files": listed})

    publish(folder, files(), kit_root=laid.kit.files.root, clear=() if only else (REPRINT,))
    decks = (
        ExportedDeck(deck, sum(p.copies for p in packs if p.deck.id == deck), sum(f.deck == deck for f in written))
        for deck in dict.fromkeys(pack.deck.id for pack in packs)
    )
    return Exported(folder, tuple(decks), tuple(file.path for file in written if not file.deck), tuple(problems))


def _folder(folder: Path, to: str, is_partial: bool) -> Path:
    """An export replaces only its like: never a build or another target's files, and a part never the whole."""
    previous = read_json(folder / MANIFEST)
    if isinstance(previous, dict) and "files" in previous and previous.get("target") != to:
        folder = subfolder(folder, to)
        previous = read_json(folder / MANIFEST)
    holds_all = isinstance(previous, dict) and previous.get("partial") is False
    return subfolder(folder, REPRINT) if is_partial and holds_all else folder
