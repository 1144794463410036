"""Reads the rows of a deck's data file, as its entry in kit.yaml says to."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.deck_entries import RESERVED, DeckEntry
from kitgen.kit.fields import ColumnPath, headers_of, match_columns, refuse_sparse
from kitgen.kit.finished.folder import folder_rows
from kitgen.kit.skipped_columns import column_paths, problems_elsewhere, skipped_names, without_columns
from kitgen.model.limits import WORKSHEETS
from kitgen.model.problems import KitError, Location, Problem, error, has_errors, refusal, warning
from kitgen.model.records import Items
from kitgen.sources.data import read_data
from kitgen.sources.files import KitFiles, display_path
from kitgen.sources.names import LONGEST_ID, file_name, folded
from kitgen.sources.read_options import NamedList, ReadOptions


class DeckRows(NamedTuple):
    entry: DeckEntry
    rows: Items | None
    """None if the file cannot be read at all."""


def read_rows(path: Path, entry: DeckEntry, problems: list[Problem]) -> Items | None:
    """For what can only be one list. None if the file cannot be read at all."""
    lists = _read_lists(path, entry, problems)
    if len(lists) > 1:
        message = f'"worksheet: all" makes a deck of each worksheet, and {entry.id} must be one list'
        problems.append(error("bad-value", message, entry.at("worksheet"), f"name one, such as {lists[0].name}"))
        return None
    return lists[0].items if lists else None


def read_decks(
    path: Path, entry: DeckEntry, files: KitFiles, taken_ids: Collection[str], problems: list[Problem]
) -> list[DeckRows]:
    """The entry's one deck, or with `worksheet: all` a deck for each, under an id that is not taken."""
    if path.is_dir():
        if entry.skip or (entry.worksheet, entry.header, entry.groups) != (None, None, None):
            message = "a folder of pictures has no worksheets, header, groups or columns to skip"
            problems.append(warning("unused-option", message, Location(display_path(path)), "leave those out"))
        return [DeckRows(entry, folder_rows(path, files, problems))]
    lists = _read_lists(path, entry, problems)
    if not lists:
        return [DeckRows(entry, None)]
    if len(lists) == 1 and not lists[0].name:
        return [DeckRows(entry, lists[0].items)]

    every_header = headers_of(row for each in lists for row in each.items)
    columns = match_columns(entry.columns, every_header, "the worksheets", problems)
    taken = {folded(id) for id in (*taken_ids, *RESERVED)}
    decks = []
    for name, rows in lists:
        id = _free_id(name if entry.stands_alone else f"{entry.id} {name}", taken)
        taken.add(folded(id))
        own_columns = match_columns(columns, headers_of(rows), "", [])
        deck_name = f"{entry.name}: {name}" if entry.name and not entry.stands_alone else name
        decks.append(DeckRows(replace(entry, id=id, name=deck_name, worksheet=name, columns=own_columns), rows))
    return decks


def _free_id(name: str, taken: Collection[str]) -> str:
    id = stem = file_name(name, "cards")
    number = 1
    while folded(id) in taken:
        number += 1
        id = f"{stem[: LONGEST_ID - 5]}-{number}"
    return id


def _read_lists(path: Path, entry: DeckEntry, problems: list[Problem]) -> list[NamedList]:
    """Without their skipped columns. Empty if the file cannot be read at all."""
    options = ReadOptions(
        encoding=entry.encoding,
        worksheet=entry.worksheet,
        header=entry.header,
        groups=entry.groups,
        copies_column=_copies_column(entry.columns),
        stands_alone=entry.stands_alone,
    )
    at = Location(display_path(path))
    try:
        lists, found = read_data(path, options)
        if len(lists) > WORKSHEETS:
            message = f"this file has {len(lists):,} lists, past the limit of {WORKSHEETS} at once"
            raise refusal("limit", message, at, "name one list, or split the file")
        for each in lists:
            refuse_sparse(each.items)
    except KitError as failure:
        problems += failure.problems
        return []
    if not lists:
        lists = [NamedList("", Items(at))]
    if not entry.skip:
        problems += found
        return lists

    columns: dict[str, ColumnPath] = {}
    for each in lists:
        columns |= column_paths(each.items)
    own_problems: list[Problem] = []
    names = set(skipped_names(entry, columns, own_problems))
    kept = []
    places_by_list = []
    for name, rows in lists:
        places: set[Location] = set()
        kept.append(NamedList(name, without_columns(rows, names, places, own_problems)))
        places_by_list.append(places)
    problems += problems_elsewhere(found, _skipped_everywhere(places_by_list, kept))
    problems += own_problems
    if has_errors(own_problems) and not any(each.items for each in kept):
        return []
    return kept


def _skipped_everywhere(places_by_list: list[set[Location]], kept: list[NamedList]) -> set[Location]:
    """A place does not say which worksheet it is in, and another may keep its cell there."""
    places = set().union(*places_by_list)
    if len(kept) > 1:
        for each in kept:
            for row in each.items:
                places.difference_update(row.locations.values(), row.key_locations.values())
    return places


def _copies_column(columns: Mapping[str, str]) -> str | None:
    return next((theirs for ours, theirs in columns.items() if ours.strip().lower() == "copies"), None)
