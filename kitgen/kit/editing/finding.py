"""From a piece to the place in a file where its item is typed."""

from dataclasses import replace
from itertools import chain
from pathlib import Path

from kitgen.expressions.scalars import ListedItem
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.editing.typed_item import TypedItem
from kitgen.kit.model import Kit
from kitgen.kit.rows import read_rows
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.limits import DATA_FILE_BYTES
from kitgen.model.problems import BadValue, KitError, Location
from kitgen.model.records import Record
from kitgen.sources.data import SEPARATORS, is_workbook
from kitgen.sources.files import read_bytes
from kitgen.sources.patching.tree import TreePath, lies_in, value_at, way_to
from kitgen.sources.patching.typed_file import TypedFile
from kitgen.sources.unsaved import as_if_saved

_EDITABLE = (".yaml", ".yml", ".json", ".jsonl", *SEPARATORS)
_SETTINGS_HINT = "change its words in words.yaml, its figures in kit.yaml, and its look in layouts/"


def editable_files(kit: Kit) -> dict[Path, str | None]:
    """The text files of its decks and lists, each with the encoding that the kit names for it."""
    firsts = [(item.source, read.entry) for read in kit.lists_as_read.values() for item in read.items[:1]]
    files = {Path(source.location.file): entry.encoding for source, entry in firsts if source is not None}
    return {path: encoding for path, encoding in files.items() if path.suffix.lower() in _EDITABLE}


def listed_item(kit: Kit, piece_id: str) -> tuple[ListAsRead, ListedItem]:
    """The item behind a piece, which may be in another deck: a tent is made from a role. Raises BadValue."""
    piece = next((piece for piece in kit.all_pieces if piece.id == piece_id), None)
    if piece and piece.deck.binding and piece.source is not None:
        raise BadValue("this piece is a document", f"edit {piece.source.location.file}")
    for read in kit.lists_as_read.values():
        for item in read.items:
            if item.source is None:
                continue
            # An item with no copies has no piece, and keeps the id that it would have.
            if read.piece_id(item) == piece_id or (piece and piece.source is item.source):
                return read, item
    if piece is None:
        raise _why_missing(kit, piece_id)
    if piece.source is not None:
        raise BadValue("this piece is made from the kit's settings", f"edit it at {piece.source.location}")
    raise BadValue("kitgen makes this piece from the rest of the kit", _SETTINGS_HINT)


def _why_missing(kit: Kit, piece_id: str) -> BadValue:
    deck = piece_id.partition("/")[0]
    read = kit.lists_as_read.get(deck)
    errors = [each for each in kit.problems_of([deck]) if each.severity == "error" and each.line]
    if errors and not (read and read.items):
        return BadValue(f"its deck cannot be read: {errors[0].message}", f"mend that at {errors[0].location}")
    return BadValue("this piece is not in the kit as it stands")


def typed_item(kit: Kit, read: ListAsRead, item: ListedItem) -> TypedItem:
    """Reads the item's file again. Raises BadValue."""
    assert item.source is not None
    at, entry = item.source.location, replace(read.entry, skip=())
    path = Path(at.file).absolute()
    if path.suffix.lower() not in _EDITABLE and not is_workbook(b"", path.suffix):
        raise BadValue("this piece is not typed in a list", f"edit {at.file}")
    if kit.kit_file and path == kit.kit_file.absolute():
        raise BadValue("this piece is made from the kit's settings", f"edit it at {at}")
    try:
        raw = read_bytes(path, DATA_FILE_BYTES)
        if is_workbook(raw, path.suffix):
            hint = f"edit row {at.line} of {at.file} in your spreadsheet, or save it as CSV"
            raise BadValue("a workbook holds formulas and formats that kitgen could not keep", hint)
        file = TypedFile.read(raw, at.file, entry.encoding, entry.header)
    except KitError as failure:
        first = next(problem for problem in failure.problems if problem.severity == "error")
        raise BadValue(f"its file has an error: {first.message}", f"mend it at {first.location}") from None
    rows = rows_of(file, path, entry)
    row = next((row for row in rows if row.location == at), None)
    if row is None:
        raise BadValue("this piece is not typed as one item", f"edit it at {at}")
    return _shaped(TypedItem(entry, path, file, _path_of(row, file)), row, rows)


def rows_of(file: TypedFile, path: Path, entry: DeckEntry) -> list[Record]:
    """The items that the kit would read from this file, under the headers as they are typed."""
    with as_if_saved(path, file.text.raw):
        return read_rows(path, entry, []) or []


def _path_of(row: Record, file: TypedFile) -> TreePath:
    way = list(way_to(file.tree, row.location))
    for path, entry in way:
        in_list = isinstance(path[-1], int) and (len(path) > 1 or file.is_table)
        if in_list and _is_row(entry.value):
            return path
    same_text = [(path, entry.value) for path, entry in way if lies_in(entry.value_at, row.location)]
    if not same_text:
        raise BadValue("this piece is not typed as one item", f"edit it at {row.location}")
    # A group may cover just the same text as its only entry. It has none of the item's keys.
    with_its_keys = [path for path, value in same_text if isinstance(value, dict) and not row.keys().isdisjoint(value)]
    return with_its_keys[0] if with_its_keys else same_text[-1][0]


def _is_row(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(cell, str) for cell in value)


def _columns(row: Record, rows: list[Record], file: TypedFile) -> dict[str, int]:
    """A short row has no cell for the last columns. Their headers, or longer rows, show where those are."""
    columns = {}
    for header in row:
        places = chain([row.at(header), row.key_at(header)], (each.at(header) for each in rows if header in each))
        at = next((at for at in places if at.end_line), None)
        way = list(way_to(file.tree, at)) if at else []
        if len(way) > 1 and _is_row(way[-2][1].value):
            columns[header] = int(way[-1][1].step)
    return columns


def _shaped(item: TypedItem, row: Record, rows: list[Record]) -> TypedItem:
    """With what the row as read shows of how the item is typed."""
    value, tree = item.value, item.file.tree
    own = [header for header in row if row.at(header).end_line and lies_in(row.at(header), row.location)]
    if isinstance(value, list) and isinstance(item.path[-1], int):
        item = replace(item, columns=_columns(row, rows, item.file))
        own = list(item.columns)
    elif isinstance(item.path[-1], str):
        key_header = next((header for header in own if row.at(header) == row.location), "")
        is_in_list = len(item.path) > 2 and isinstance(item.path[-2], int)
        has_own_dash = is_in_list and len(value_at(tree, item.path[:-1])) == 1
        item = replace(item, key_header=key_header, has_own_dash=has_own_dash)
    if value and isinstance(value, str | list) and not item.columns:
        item = replace(item, text_header=own[-1])
    typed_in_it = {*own, *(value if isinstance(value, dict) else ())}
    from_group: dict[str, tuple[object, Location]] = {
        header: (row[header], row.at(header)) for header in row if header not in typed_in_it
    }
    return replace(item, from_group=from_group)
