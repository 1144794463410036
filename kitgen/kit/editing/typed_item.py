"""One item as it stands in its file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kitgen.kit.deck_entries import DeckEntry
from kitgen.model.problems import Location
from kitgen.model.records import Items
from kitgen.sources.patching.tree import TreePath, entry_at, value_at
from kitgen.sources.patching.typed_file import TypedFile


@dataclass(frozen=True)
class TypedItem:
    entry: DeckEntry
    """Its deck's, which says how the file is read."""
    disk_path: Path
    file: TypedFile
    path: TreePath
    """To its keys, its row or its one text."""
    columns: Mapping[str, int] = field(default_factory=dict)
    """For a row: the index of each header's cell."""
    key_header: str = ""
    """For an item that stands under a key, as in `Rope: {cost: 1}`: the field that the key is."""
    text_header: str = ""
    """For an item that is only a text or a list: the field that this is."""
    has_own_dash: bool = False
    """It stands under a key that is alone in an entry of a list."""
    from_group: Mapping[str, tuple[Any, Location]] = field(default_factory=dict)
    """The values that it has from the group or heading above it."""

    @property
    def value(self) -> Any:
        return value_at(self.file.tree, self.path)

    @property
    def slot(self) -> TreePath:
        """The entry that is copied or deleted."""
        return self.path[:-1] if self.has_own_dash else self.path

    @property
    def location(self) -> Location:
        """As the readers give it for the item."""
        if self.columns:
            cells: Items = self.value
            return cells.at(min(self.columns.values())).through(cells.locations[-1])
        entry = entry_at(self.file.tree, self.path)
        return entry.at if self.key_header else entry.value_at

    def own_values(self) -> Iterator[tuple[tuple[str | int, ...], TreePath]]:
        """Each text or list of texts: its header with any keys below that, and its path from the item."""
        if self.columns:
            yield from (((header,), (index,)) for header, index in self.columns.items())
        elif self.text_header:
            yield from (((self.text_header, *path), path) for path in leaf_paths(self.value))
        elif isinstance(self.value, dict):
            yield from ((path, path) for path in leaf_paths(self.value))


def leaf_paths(value: object, path: TreePath = ()) -> Iterator[TreePath]:
    """To each text, and to each list that holds only texts of one line."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from leaf_paths(each, (*path, key))
    elif isinstance(value, list) and not all(map(_is_one_line, value)):
        for index, each in enumerate(value):
            yield from leaf_paths(each, (*path, index))
    else:
        yield path


def _is_one_line(value: object) -> bool:
    return isinstance(value, str) and bool(value) and "\n" not in value and value == value.strip()
