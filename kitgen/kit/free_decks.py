"""A free deck or a list: each row of a data file is an item, with whatever fields the file has."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from kitgen.expressions.scalars import ListedItem, typed
from kitgen.games.deck_type import DeckType
from kitgen.games.envelopes import PlannedEnvelope
from kitgen.games.wording import plain_name
from kitgen.kit.automatic.use import AUTOMATIC_LAYOUT, automatic_use
from kitgen.kit.decks import deck_pieces
from kitgen.kit.fields import (
    ColumnPath,
    field_path,
    field_paths,
    fields_of,
    fill_blanks,
    headers_of,
    match_columns,
)
from kitgen.kit.finished.deck import as_finished_faces
from kitgen.kit.identity import COPIES_FIELDS, assign_ids, read_copies
from kitgen.kit.key_slips import key_slips
from kitgen.kit.preset_items import changed_rows
from kitgen.kit.rows import DeckRows
from kitgen.kit.rules.declared_fields import DeclaredFields
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.limits import COLUMNS, PIECES
from kitgen.model.piece import Piece
from kitgen.model.problems import Location, Problem, error, note, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.model.spans import typed_at
from kitgen.model.symbols import Symbols
from kitgen.schema.places import with_spans
from kitgen.sources.files import KitFiles, display_path

_NAME_FIELDS = ("name", "title")
_typed_short_cell = lru_cache(maxsize=1024)(typed)
"""Most cells of a large deck are empty, or one of a few small numbers."""


@dataclass(frozen=True)
class FreeList:
    """A free deck's or a list's file, read."""

    read: ListAsRead
    variables: Sequence[Record] = ()
    """Each item's, for its piece."""
    layout: str = ""
    file: Location | None = None


def read_free_list(
    source: DeckRows,
    path: Path | None,
    files: KitFiles,
    symbols: Symbols,
    problems: list[Problem],
    is_printed: bool = True,
    known_ids: Sequence[str] = (),
) -> FreeList:
    """`path` is None for a file that could not be found. With `known_ids`, a renamed item keeps its id."""
    entry, rows = source
    noun = "card" if is_printed else "item"
    unread = FreeList(ListAsRead(entry, noun, is_whole=False, is_printed=is_printed))
    if path is None or rows is None:
        return unread
    owner, file = unread.read.subject, Location(display_path(path))
    if not rows and is_printed:
        problems.append(error("empty-deck", f"{owner} has no cards", file, "add a row for each card"))
        return unread
    if is_printed:
        rows, entry = as_finished_faces(rows, entry, path.is_dir(), files, problems)
    headers = headers_of(rows)
    if len(headers) > COLUMNS:
        message = f"{owner} has {len(headers):,} columns, past the limit of {COLUMNS:,}"
        problems.append(error("limit", message, rows.location, "give each card a row, and each field a column"))
        return unread
    columns = match_columns(entry.columns, headers, owner, problems, entry.skipped_in_kit)
    paths = field_paths(rows, headers, problems)
    if excess := _too_many(rows, columns.get("copies") or _header_for(COPIES_FIELDS, paths) or "", owner):
        problems.append(excess)
        return unread
    problems += key_slips(rows, paths)
    layout = entry.layout or AUTOMATIC_LAYOUT
    automatic = automatic_use(entry, files) if is_printed else None
    if automatic:
        from kitgen.kit.automatic.art import Art
        from kitgen.kit.automatic.deck import automatic_deck, automatic_items, automatic_problems

        deck = automatic_deck(rows, paths, columns, Art(files, symbols), automatic)
        problems += automatic_problems(deck, rows, columns, automatic)
        # Here `columns` puts a column in a place, and hides no other that has the place's name.
        new_names = {ours: theirs for ours, theirs in columns.items() if field_path(ours) not in paths.values()}
        items = _items(rows, paths, new_names)
        variables = automatic_items(deck, items, automatic)
        columns = deck.headers
    else:
        new_names = columns
        variables = items = _items(rows, paths, columns)

    name_header = columns.get("name") or _header_for(_NAME_FIELDS, paths) or next(iter(headers), "")
    id_header = columns.get("id") or _header_for(("id",), paths) or ""
    copies_header = columns.get("copies") or _copies_header(paths, headers, problems)
    names = _names(rows, name_header)
    ids = assign_ids(rows, names, id_header, "warning" if automatic else "error", problems, noun)
    ids = list(known_ids) or ids
    counts = _counts(rows, names, copies_header, noun, problems)

    renamed = {theirs: field_path(ours) for ours, theirs in new_names.items()}
    fields = tuple(dict.fromkeys(renamed.get(header, path)[0] for header, path in paths.items()))
    stands_for = {
        ours: renamed.get(header, paths[header])
        for ours, header in (("id", id_header), ("name", name_header), ("copies", copies_header))
        if header in paths and ours not in fields
    }
    listed = [_listed_item(entry.id, *each, fields) for each in zip(ids, names, counts, items, strict=True)]
    headers_by_path = {path: header for header, path in (*paths.items(), *renamed.items())}
    read = ListAsRead(entry, noun, listed, is_printed=is_printed, stands_for=stands_for, headers=headers_by_path)
    if automatic:
        read = replace(read, placed_headers=tuple(columns.values()))
    return FreeList(read, variables, layout, file)


def with_changes(
    source: DeckRows, read: ListAsRead, changes: Mapping[str, Record], problems: list[Problem]
) -> DeckRows:
    """The rows that `read` was made from, as a preset changes them."""
    assert source.rows is not None
    declared = {field_path(name): name for name in read.entry.fields or ()}
    headers = {("copies",): "copies", **declared, **read.headers}
    headers |= {(name,): read.headers[path] for name, path in read.stands_for.items()}
    ids = [item.id for item in read.items]
    return source._replace(rows=changed_rows(source.rows, ids, changes, headers, problems))


def _listed_item(
    list_id: str, id: str, name: str, count: int | None, row: Record, fields: tuple[str, ...]
) -> ListedItem:
    values = {key: _template_value(row, key, list_id) for key in row}
    if values.get("id", "") == "":
        values["id"] = typed(id)
    values.setdefault("name", typed(name))
    values["copies"] = count
    item = ListedItem(list_id, id, name, values, row, fields)
    if count is None:
        item.withhold("copies", 1)
    return item


def _template_value(row: Record, key: str, list_id: str) -> object:
    """Words keep their place, since another piece that shows them may be overfilled by them."""
    value = row[key]
    if type(value) is not str:
        return typed(with_spans(value, f"{list_id}.{key}", row.at(key)))
    shown = _typed_short_cell(value) if len(value) < 4 else typed(value)
    return typed_at(value, sys.intern(f"{list_id}.{key}"), row.at(key)) if type(shown) is str else shown


def free_pieces(
    deck: FreeList,
    declared: DeclaredFields,
    copies: Sequence[Mapping[str, int]],
    envelopes: Mapping[str, PlannedEnvelope],
    problems: list[Problem],
) -> list[Piece]:
    """`copies` has each item's, by envelope. An item with none is a piece too, for other pieces to show."""
    read, entry = deck.read, deck.read.entry
    if read.items and not any(item["copies"] for item in read.items):
        message = f"{read.subject} prints nothing, because every card has 0 copies"
        problems.append(warning("empty-deck", message, deck.file, "raise a count, or remove the deck"))
    deck_type: DeckType[Any] = DeckType(entry.id, deck.layout)
    names = declared.variables()
    changed = {name for name in names if not declared.is_as_typed(name)}
    planned = []
    for item, row, its_copies in zip(read.items, deck.variables, copies, strict=True):
        from_rules = {name: item[name] for name in names if name in changed or name not in row}
        data = {**row, **from_rules} if from_rules else row
        planned.append(deck_type.piece(item.id, item.name, data, its_copies, source=row))
    return deck_pieces(deck_type, plain_name(entry.id), entry, planned, envelopes, with_unprinted=True)


def _too_many(rows: Items, copies: str, owner: str) -> Problem | None:
    """Known before any work is spent on the cards."""
    if len(rows) <= PIECES:
        return None
    count = sum(_cell(row, copies)[0] != "0" for row in rows)
    if count <= PIECES:
        return None
    message = f"{owner} has {count:,} cards, past the limit of {PIECES:,} pieces in a build"
    return error("limit", message, rows[PIECES].location, "split the file")


def _items(rows: Items, paths: Mapping[str, ColumnPath], columns: Mapping[str, str]) -> list[Record]:
    """The rows under their variables' names. A column named in `columns` is there under both names."""
    ours = [(theirs, field_path(name)) for name, theirs in columns.items()]
    replaced = {path for _, path in ours}
    pairs = [(header, path) for header, path in paths.items() if path not in replaced] + ours
    # `kit.item` ignores case and spaces but no other sign, so "Cost ($)" must be there as typed.
    pairs += [(header, (header,)) for header, path in paths.items() if _letters(header) != _letters(path[0])]
    plain = not ours and all(path == (header,) for header, path in pairs)
    items = list(rows) if plain else [fields_of(row, pairs) for row in rows]
    fill_blanks(items)
    return items


def _letters(header: str) -> str:
    return header.casefold().replace(" ", "").replace("_", "")


def _header_for(fields: tuple[str, ...], paths: Mapping[str, ColumnPath]) -> str | None:
    return next((header for name in fields for header, path in paths.items() if path == (name,)), None)


def _copies_header(paths: Mapping[str, ColumnPath], headers: Mapping[str, Location], problems: list[Problem]) -> str:
    chosen = _header_for(COPIES_FIELDS, paths) or ""
    for header, path in paths.items():
        if chosen and path[0] in COPIES_FIELDS and path != paths[chosen]:
            message = f"the number of copies comes from the column {quoted(chosen)}, not {quoted(header)}"
            hint = f"to change that: columns: {{copies: {header}}}"
            problems.append(note("copies-column", message, headers[chosen], hint))
            break
    return chosen


def _cell(row: Record, header: str) -> tuple[Any, Location]:
    """A row's value, also where a YAML item spells the key in another letter case than the first item does."""
    if header not in row and header:
        header = next((key for key in row if field_path(key) == field_path(header)), header)
    return row.get(header, ""), row.at(header)


def _names(rows: Items, header: str) -> list[str]:
    """What messages and lists call each card: its name, or else its place in the file."""
    names = []
    for number, row in enumerate(rows, 1):
        value, _ = _cell(row, header)
        name = " ".join(value.split()) if isinstance(value, str) else ""
        names.append(name or str(number))
    return names


def _counts(rows: Items, names: list[str], header: str, noun: str, problems: list[Problem]) -> list[int | None]:
    """None for a count that is reported as wrong."""
    if not header:
        return [1] * len(rows)
    counts: list[int | None] = []
    for row, name in zip(rows, names, strict=True):
        value, at = _cell(row, header)
        reported_before = len(problems)
        count = 1 if value == "1" else read_copies(value, f"{noun} {quoted(name)}", at, problems)
        counts.append(count if len(problems) == reported_before else None)
    return counts
