"""Makes a preset's changes to the items of decks and lists, before anything is read from them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from kitgen.kit.fields import ColumnPath, field_path, fields_of
from kitgen.kit.overlay import laid_over
from kitgen.kit.presets import Preset
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.problems import Location, Problem, error, quoted, unknown_name
from kitgen.model.records import Items, Record
from kitgen.sources.names import folded


def changes_in(preset: Preset | None, deck_id: str) -> dict[str, Record]:
    """The changes to one deck's items, by the folded form of each item's id."""
    changes = {}
    for piece_id, change in preset.items.items() if preset else ():
        deck, _, item = folded(piece_id).partition("/")
        if deck == folded(deck_id):
            changes[item] = change
    return changes


def changed_item(item: Record, change: Record, problems: list[Problem]) -> Record:
    """For an item of a game's list, whose keys are the fields' own names."""
    change = fields_of(change, [(key, field_path(key)) for key in change])
    # Plain words stand for a group's `text`, and stay when the preset sets another of its keys.
    paths = [(key, (key, "text") if _is_short_form(item[key], change.get(key)) else (key,)) for key in item]
    return laid_over(fields_of(item, paths), change, problems)


def _is_short_form(old: object, new: object) -> bool:
    return isinstance(old, str) and old != "" and isinstance(new, Record)


def changed_rows(
    rows: Items,
    ids: Sequence[str],
    changes: Mapping[str, Record],
    headers: Mapping[ColumnPath, str],
    problems: list[Problem],
) -> Items:
    """For a free deck. `headers` has the header for each name by which a preset may call a column."""
    changed = Items(rows.location)
    for index, (row, id) in enumerate(zip(rows, ids, strict=True)):
        if change := changes.get(folded(id)):
            for cell in _cells(row, change, (), headers, problems):
                row = laid_over(row, cell, problems)
        changed.put(row, rows.at(index))
    return changed


def _cells(
    row: Record, change: Record, within: ColumnPath, headers: Mapping[ColumnPath, str], problems: list[Problem]
) -> Iterator[Record]:
    """Each changed value under its header. `stats.move` may be one key or two, in the file as in the preset."""
    for key, value in change.items():
        path = (*within, *field_path(key))
        column = next((path[:length] for length in range(len(path), 0, -1) if path[:length] in headers), None)
        if isinstance(value, Record) and any(known[: len(path)] == path != known for known in headers):
            yield from _cells(row, value, path, headers, problems)
        elif column:
            header = headers[column]
            if header not in row:  # items in a YAML file may each spell a key in their own way
                header = next((own for own in row if field_path(own) == field_path(header)), header)
            yield fields_of(change, [(key, (header, *path[len(column) :]))])
        else:
            name = ".".join(path)
            message = f"the preset changes {quoted(name)}, which is no field of that item"
            problems.append(unknown_name("unknown-key", message, change.key_at(key), name, map(".".join, headers)))


def unknown_items(preset: Preset, lists: Iterable[ListAsRead], deck_ids: Collection[str]) -> Iterator[Problem]:
    """An error for each id under the preset's `items` that names nothing which it could change."""
    by_id = {folded(read.id): read for read in lists}
    typed_items = [(read, item) for read in by_id.values() for item in read.items if item.source is not None]
    known = [f"{read.id}/{item.id}" for read, item in typed_items]
    folded_known = set(map(folded, known))
    for piece_id in preset.items:
        deck = folded(piece_id).partition("/")[0]
        read = by_id.get(deck)
        if folded(piece_id) in folded_known or (read and not read.is_whole):
            continue
        at = preset.items.key_at(piece_id)
        is_derived = read.noun == "piece" if read else deck in map(folded, deck_ids)
        yield _derived(preset, piece_id, at) if is_derived else _unknown(preset, piece_id, at, known)


def _derived(preset: Preset, piece_id: str, at: Location) -> Problem:
    message = f"preset {quoted(preset.id)} cannot change {quoted(piece_id)}, since that deck is read from no file"
    return error("unknown-piece", message, at, "change the settings or the items that it follows from")


def _unknown(preset: Preset, piece_id: str, at: Location, known: Sequence[str]) -> Problem:
    meant = next((id for id in known if folded(id).endswith(f"/{folded(piece_id)}")), piece_id)
    message = f"preset {quoted(preset.id)} changes {quoted(piece_id)}, which the kit does not have"
    return unknown_name("unknown-piece", message, at, meant, known)
