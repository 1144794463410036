"""The keys that make a kit read a data file just as that file was read alone."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.fields import headers_of
from kitgen.kit.rows import read_rows
from kitgen.kit.skipped_columns import column_paths, skipped_names
from kitgen.model.records import Items
from kitgen.scaffold.card_layout import yaml_text


def reading_keys(path: Path, entry: DeckEntry, rows: Items) -> Iterator[str]:
    """Lines for the deck's entry in kit.yaml. `rows` are what the file gave with the entry's flags."""
    if not path.is_dir():
        entry = _for_a_kit(path, entry, rows)
    if entry.encoding:
        yield f"encoding: {yaml_text(entry.encoding)}"
    if entry.worksheet:
        yield f"worksheet: {yaml_text(entry.worksheet)}"
    if entry.header is not None:
        yield f"header: {entry.header}"
    if entry.groups is not None:
        yield f"groups: {str(entry.groups).lower()}"
    if entry.skip:
        yield "skip:"
        yield from (f"  - {yaml_text(name)}" for name in entry.skip)


def _for_a_kit(path: Path, entry: DeckEntry, rows: Items) -> DeckEntry:
    """A kit makes no guess at groups and headings, and may skip only the columns that its worksheet has."""
    if entry.skip:
        columns = column_paths(read_rows(path, replace(entry, skip=()), []) or ())
        entry = replace(entry, skip=tuple(dict.fromkeys(skipped_names(entry, columns, []))))
    entry = replace(entry, stands_alone=False)
    if entry.groups is not None or read_rows(path, entry, []) == rows:
        return entry
    entry = replace(entry, groups=True)
    # Headings that were only left out must not become a column.
    headers = headers_of(rows)
    added = [header for header in headers_of(read_rows(path, entry, []) or ()) if header not in headers]
    return replace(entry, skip=(*entry.skip, *added))
