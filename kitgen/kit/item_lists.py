"""Reads the list of a deck type that declares its fields, from whichever kind of file the kit keeps it in."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.games.deck_type import DeckType, IdGroup
from kitgen.games.model import ListItem
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.fields import ColumnPath, field_path, field_paths, fields_of, headers_of, match_columns
from kitgen.kit.identity import COPIES_FIELDS, bad_id, give_id
from kitgen.kit.preset_items import changed_item, changes_in
from kitgen.kit.presets import Preset
from kitgen.kit.rows import read_rows
from kitgen.kit.spare_columns import SPREADSHEET_SUFFIXES, spare_columns, spare_columns_note
from kitgen.model.problems import KitError, Location, Problem, error, has_errors, nearest, note, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.schema.keys import check_record
from kitgen.schema.places import ValuePath
from kitgen.sources.data import DATA_SUFFIXES
from kitgen.sources.files import KitFiles
from kitgen.sources.names import folded, is_id

MOST_MISTAKEN = 200
"""Items with mistakes in one list. Past this the cause is the file, and the rest of it is not checked."""


@dataclass
class ItemList:
    """The items that could be read, beside the records that they came from."""

    items: list[ListItem] = field(default_factory=list)
    sources: list[Record] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    reported: list[ValuePath] = field(default_factory=list)
    """The values that those problems are about, each beginning with its item's index."""
    mistaken_ids: list[str] = field(default_factory=list)
    """The ids of the items with mistakes; "" for one whose id is itself in doubt."""

    @property
    def has_errors(self) -> bool:
        return has_errors(self.problems)

    def printable(self) -> list[tuple[ListItem, Record]]:
        """Each item once. A bad or repeated id has been reported, and can name no piece."""
        by_id: dict[str, tuple[ListItem, Record]] = {}
        for item, source in zip(self.items, self.sources, strict=True):
            if is_id(item.id):
                by_id.setdefault(folded(item.id), (item, source))
        return list(by_id.values())


def find_list_file(
    deck_type: DeckType[Any], owner: str, at: Location, files: KitFiles, other_stems: Collection[str]
) -> tuple[Path | None, list[Problem]]:
    """The file named after the deck type. `owner`, which stands `at`, is what needs it.

    A file with a like name is offered as the one meant, unless `other_stems` says that it has a use already.
    """
    name = deck_type.id
    try:
        paths = [path for suffix in DATA_SUFFIXES if (path := files.optional(name + suffix, at))]
    except KitError as failure:
        return None, list(failure.problems)
    if len(paths) > 1:
        message = f"the {name} are in both {paths[0].name} and {paths[1].name}"
        return paths[0], [error("ambiguous-file", message, at, "keep one, and move or rename the other")]
    if paths:
        return paths[0], []
    data_files = [Path(each) for each in files.listing(".") if Path(each).suffix.lower() in DATA_SUFFIXES]
    unused = {path.stem: path for path in data_files if path.stem not in other_stems}
    near = unused.get(nearest(name, sorted(unused), 0.8) or "")
    hint = f"rename {near} to {name}{near.suffix}" if near else f"add {name}.yaml or {name}.csv beside kit.yaml"
    if deck_type.required:
        return None, [error("missing-file", f"{owner} has no list of {name}", at, hint)]
    if near:
        return None, [warning("unused-file", f"{near} is not read, so the kit has no {name}", at, hint)]
    return None, []


def read_list(
    deck_type: DeckType[Any], path: Path, entry: DeckEntry, id_groups: Iterable[IdGroup], preset: Preset | None = None
) -> ItemList:
    """Whatever in an item belongs to one of `id_groups` is given an id if it has none, as the item itself is."""
    assert deck_type.fields is not None
    read = ItemList()
    problems: list[Problem] = []
    inner_groups = [group for group in id_groups if len(group.path) == 2 and group.path[0] == deck_type.id]
    added_fields = {field_path(name)[0] for name in entry.fields or ()} - deck_type.fields.keys.keys()
    first_spelling: dict[str, str] = {}
    changes = changes_in(preset, deck_type.id)
    rows = read_rows(path, entry, problems)
    is_spreadsheet = path.suffix.lower() in SPREADSHEET_SUFFIXES
    known = [*deck_type.fields.keys, *added_fields] if is_spreadsheet else None
    records = _records(rows, deck_type, entry, known, problems) if rows else ()
    for number, record in enumerate(records, 1):
        if len(read.mistaken_ids) == MOST_MISTAKEN:
            message = f"{MOST_MISTAKEN} {deck_type.id} have mistakes, so those from here on are not checked yet"
            problems.append(note("not-checked", message, record.location))
            read.mistaken_ids.append("")
            break
        name = record["name"] if isinstance(record.get("name"), str) else ""
        owner = f"{deck_type.noun} {quoted(name)}" if name else f"{deck_type.noun} number {number}"

        written = record.get("id", "")
        if isinstance(written, str) and written and not is_id(written.strip()):
            problems.append(bad_id(deck_type.noun, str(record.get("name", "")), written, record.at("id")))
        id = give_id(record, f"{deck_type.noun}-{number}")
        if change := changes.get(folded(id)):
            record = changed_item(record, change, problems)
        for group in inner_groups:
            _give_inner_ids(record.get(group.path[1]), id)
        other = first_spelling.setdefault(folded(id), id)
        if other != id:
            message = f"{owner}: the id {quoted(id)} differs from {quoted(other)} only in letter case"
            problems.append(error("duplicate-id", message, record.at("id"), "give each its own id"))

        checked = check_record(deck_type.fields, _without(record, added_fields), owner, problems)
        if checked.faults:
            id_is_certain = name and ("id",) not in checked.faults
            read.mistaken_ids.append(id if id_is_certain else "")
        if checked.value is not None:
            read.reported += [(len(read.items), *fault) for fault in checked.faults]
            read.items.append(checked.value)
            read.sources.append(record)
    read.problems = _each_header_once(problems)
    return read


def _without(record: Record, keys: Collection[str]) -> Record:
    """The fields that a kit declares for itself are not the game's to read."""
    if not keys:
        return record
    rest = Record(record.location)
    for key, value in record.items():
        if key not in keys:
            rest.put(key, value, record.at(key), record.key_at(key))
    return rest


def _give_inner_ids(typed: object, outer_id: str) -> None:
    """A list of one may be typed as its one entry."""
    entries = typed if isinstance(typed, list) else [typed]
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, Record):
            give_id(entry, f"{outer_id}-{number}")


def _each_header_once(problems: Iterable[Problem]) -> list[Problem]:
    """A spreadsheet's bad header is one mistake, however many rows stand under it."""
    once: dict[object, Problem] = {}
    for problem in problems:
        sameness = (problem.location, problem.hint) if problem.code == "unknown-key" else problem
        once.setdefault(sameness, problem)
    return list(once.values())


def _records(
    rows: Items, deck_type: DeckType[Any], entry: DeckEntry, known: Collection[str] | None, problems: list[Problem]
) -> Iterator[Record]:
    """The rows under the names of the declared fields, with dotted columns nested.

    Given the `known` fields, columns that resemble none of them are left out, with a note.
    """
    headers = headers_of(rows)
    paths: dict[str, ColumnPath] = field_paths(rows, headers, problems)
    for header, path in paths.items():
        if len(path) > 1 and path[0] in deck_type.own_keys:
            paths[header] = (path[0], header.partition(".")[2].strip())
    for ours, theirs in match_columns(entry.columns, headers, f"deck {quoted(entry.id)}", problems).items():
        paths[theirs] = field_path(ours)
    if ("copies",) not in paths.values():
        counts = [header for header, path in paths.items() if path[0] in COPIES_FIELDS]
        if counts:
            paths[counts[0]] = ("copies",)
    spare = spare_columns(paths, known) if known else []
    problems += spare_columns_note(entry.id, spare, headers)
    for row in rows:
        # A blank cell in a dotted column must not make the group that it would be in.
        given = [header for header, value in row.items() if value != "" or len(paths[header]) == 1]
        yield fields_of(row, [(header, paths[header]) for header in given if header not in spare])
