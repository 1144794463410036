"""An export from end to end: lay out, check for the target, write, publish."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.model import Kit
from kitgen.model.problems import KitError, Problem, error, has_errors
from kitgen.model.progress import Progress, silent
from kitgen.model.request import Destination, ExportOptions, PrintFlags
from kitgen.output.build import data_files, lay_out, usual_folder
from kitgen.output.cutter import cutter_target
from kitgen.output.export_packs import deck_order, packs_of, with_backs, with_name_rivals
from kitgen.output.leftovers import clear_leftovers, reporting_too
from kitgen.output.ownership import read_last_output
from kitgen.output.publish import publish, subfolder
from kitgen.output.selection import chosen_pieces, kit_with_only
from kitgen.output.stored import FORMAT, MANIFEST, REPRINT, json_lines, sha256_of
from kitgen.paperwork.maker import PaperworkMaker
from kitgen.writers.exports.interface import ExportRun, Pack
from kitgen.writers.exports.targets import CUTTER, TARGETS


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


class _ManifestEntry(NamedTuple):
    path: str
    deck: str | None
    sha256: str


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
    wanted, part = None, kit
    if only:
        wanted = chosen_pieces(kit, only)
        part = kit_with_only(kit, with_name_rivals(kit.pieces, wanted))
    fixed_bleed = None if to == CUTTER else TARGETS[to].bleed
    bleed = options.bleed if fixed_bleed is None else fixed_bleed
    # What a kit says under `print:` about ink, bleed and sides is for a home printer.
    if to != CUTTER:
        flags = replace(flags, sides="duplex")
    laid_kit = lay_out(part, replace(flags, bleed=bleed, low_ink=False, fillable=False), progress)
    if has_errors(laid_kit.problems):
        raise KitError(laid_kit.problems)

    paperwork = PaperworkMaker(laid_kit.engine, laid_kit.options)
    target = cutter_target(laid_kit, paperwork) if to == CUTTER else TARGETS[to]
    decks = deck_order(kit)
    packs = packs_of(laid_kit.batches, laid_kit.options.margin, decks, wanted)
    packs, back_problems = with_backs(packs, target.needs_backs, laid_kit, decks)
    accepted, target_problems = target.check(packs, options)
    problems = list(dict.fromkeys([*laid_kit.problems, *kit.waive([*target_problems, *back_problems])]))
    if not accepted:
        hint = "--to shop and --to png take pieces of any size"
        problems.append(error("nothing-to-export", f"there is nothing to export to {to}", None, hint))
    if has_errors(problems):
        raise KitError(problems)

    entries: list[_ManifestEntry] = []
    with reporting_too(problems):
        folder = destination.folder or subfolder(usual_folder(kit.name), to)
        folder = _folder_for(folder, to, bool(only), problems)
        options = replace(options, picture_dpi=options.picture_dpi or laid_kit.options.picture_dpi)
        run = ExportRun(kit.name, kit.title, folder, options, paperwork.pages, paperwork.incidental_name, progress)

        def files() -> Iterator[tuple[str, bytes]]:
            """One at a time, since all of a large deck's pictures might not fit in memory."""
            for file in target.write(accepted, run):
                entries.append(_ManifestEntry(file.path, file.deck, sha256_of(file.data)))
                yield file.path, file.data
            problems.extend(kit.waive(paperwork.problems))
            if has_errors(problems):
                raise KitError(problems)
            listed = [entry._asdict() for entry in entries]
            yield MANIFEST, json_lines({"format": FORMAT, "target": to, "partial": bool(only), "files": listed})

        notes = publish(
            folder, files(), overwrite=destination.overwrite, clear_reprint=not only, inputs=data_files(kit)
        )
    summaries = tuple(entry.path for entry in entries if not entry.deck)
    return Exported(folder, _count_by_deck(accepted, entries), summaries, (*problems, *notes))


def _folder_for(folder: Path, to: str, is_partial: bool, problems: list[Problem]) -> Path:
    """An export replaces only its like: never a build or another target's files, and a part never the whole.

    What a killed run left is cleared first, since until then a folder may lack its manifest.
    """
    problems += clear_leftovers(folder)
    last = read_last_output(folder)
    if last and last.target != to:
        folder = subfolder(folder, to)
        problems += clear_leftovers(folder)
        last = read_last_output(folder)
    if is_partial and last and last.target and not last.partial:
        return subfolder(folder, REPRINT)
    return folder


def _count_by_deck(packs: Sequence[Pack], entries: Sequence[_ManifestEntry]) -> tuple[ExportedDeck, ...]:
    copies: Counter[str] = Counter()
    for pack in packs:
        copies[pack.deck.id] += pack.copies
    files = Counter(entry.deck for entry in entries)
    return tuple(ExportedDeck(deck, count, files[deck]) for deck, count in copies.items())
