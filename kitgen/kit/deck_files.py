"""Reads the file of a free deck or a list, with a preset's changes, and notes which decks each problem concerns."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.kit.concerns import Concerns
from kitgen.kit.deck_entries import NO_DATA, DeckEntry
from kitgen.kit.free_decks import FreeList, read_free_list, with_changes
from kitgen.kit.preset_items import changes_in
from kitgen.kit.presets import Preset
from kitgen.kit.rows import DeckRows, read_decks
from kitgen.kit.single_pieces import single_row
from kitgen.model.problems import KitError, Problem, quoted
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles


def read_file_of(
    entry: DeckEntry,
    files: KitFiles,
    symbols: Symbols,
    taken_ids: Collection[str],
    concerns: Concerns,
    preset: Preset | None,
    is_printed: bool,
) -> list[FreeList]:
    """One list, unless the entry asks for every worksheet."""
    file_problems: list[Problem] = []
    path = None
    decks = [DeckRows(entry, None)]
    try:
        if entry.data == NO_DATA and is_printed and entry.source is not None:
            path = Path(entry.source.location.file)
            decks = [DeckRows(entry, single_row(entry, file_problems))]
        elif entry.data:
            path = files.file_or_folder(entry.data, entry.at("data"))
            decks = read_decks(path, entry, files, taken_ids, file_problems)
    except KitError as failure:
        file_problems += failure.problems
    concerns.add(file_problems, [deck.entry.id for deck in decks])

    lists = []
    for deck in decks:
        problems: list[Problem] = []
        ids: list[str] = []
        if changes := changes_in(preset, deck.entry.id):
            # An item's id is known only once its whole deck has been read.
            as_typed = read_deck(deck, path, files, symbols, [], is_printed, len(decks) > 1).read
            if ids := [item.id for item in as_typed.items]:
                deck = with_changes(deck, as_typed, changes, problems)
        lists.append(read_deck(deck, path, files, symbols, problems, is_printed, len(decks) > 1, ids))
        concerns.add(problems, [deck.entry.id])
    return lists


def read_deck(
    deck: DeckRows,
    path: Path | None,
    files: KitFiles,
    symbols: Symbols,
    problems: list[Problem],
    is_printed: bool,
    is_one_of_several: bool,
    known_ids: Sequence[str] = (),
) -> FreeList:
    """Of several decks from one file, a fault in a cell names its deck: a row and a column do not say which."""
    found: list[Problem] = []
    try:
        free = read_free_list(deck, path, files, symbols, found, is_printed, known_ids)
    except KitError as failure:
        found += failure.problems
        free = read_free_list(deck, None, files, symbols, found, is_printed)
    for problem in found:
        if is_one_of_several and problem.line is not None and problem.severity != "note":
            problems.append(replace(problem, message=f"in {quoted(deck.entry.worksheet)}, {problem.message}"))
        else:
            problems.append(problem)
    return free
