"""A data file as columns of text. A group of fields, such as `stats`, gives a column for each of its own."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

from kitgen.kit.fields import ColumnPath
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record

_SHORT_ENTRY = 25
"""Characters. A list of entries up to this long is a list of words, and one of longer entries a list of sentences."""
_BULLET = re.compile(r"\s*(?:[-•*–]|\d+[.)]) ")


@dataclass(eq=False)
class DataColumn:
    header: str
    """As typed, with a full stop before each nested key."""
    path: ColumnPath
    """Its variable in a template."""
    label: str
    at: Location
    values: dict[int, str] = field(default_factory=dict)
    """As printed, by row, where it is not blank."""
    locations: dict[int, Location] = field(default_factory=dict)
    bulleted: bool = False
    """It holds lists that print an entry to a line."""
    sentences: dict[int, list[str]] = field(default_factory=dict)
    """Those lists, if they hold only text. A row with plain text counts as a list of one."""
    separator: str = ""
    """What stands between their entries, where those print as typed and get no bullets."""
    has_word_lists: bool = False
    """Lists of short entries, such as tags."""
    has_plain_rows: bool = False
    """Some row has no list here."""
    holds_only_text: bool = True
    """No row has a list or a group here."""

    def join_sentences(self, separator: str) -> None:
        self.separator = separator
        self.values.update((index, separator.join(self.sentences[index])) for index in self.values)

    @property
    def names_groups(self) -> bool:
        """It holds the names of groups or headings, and so has no header in the file."""
        return self.header in ("type", "group") and self.at in self.locations.values()

    @property
    def longest(self) -> int:
        return max(map(len, self.values.values()), default=0)

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.values.values())) / max(1, len(self.values))


def read_columns(rows: Items, paths: Mapping[str, ColumnPath]) -> list[DataColumn]:
    """In file order. `paths` gives each header's variable, which headers that differ only in case may share."""
    columns = _columns(dict(enumerate(rows)), paths, None)

    # A field of a group is labelled with its group too, where its own name would not tell it from others.
    label_counts = Counter(column.label.casefold() for column in columns)
    for column in columns:
        is_unclear = label_counts[column.label.casefold()] > 1 or column.path[-1] in ("name", "text")
        if len(column.path) > 1 and is_unclear:
            column.label = column.header.replace(".", " ").replace("_", " ")

    # A plain `outcome` beside `outcome.unlock` is `outcome.text` to a template.
    groups = {column.path[:-1] for column in columns}
    for column in columns:
        if column.path in groups:
            column.path += ("text",)
    return columns


def _columns(rows: Mapping[int, Record], paths: Mapping[str, ColumnPath], group: DataColumn | None) -> list[DataColumn]:
    by_path: dict[ColumnPath, DataColumn] = {}
    cells: dict[DataColumn, dict[int, object]] = {}
    for index, row in rows.items():
        for key, value in row.items():
            path = (*group.path, key) if group else paths[key]
            if path not in by_path:
                by_path[path] = _empty_column(key, path, group, row.key_at(key))
                cells[by_path[path]] = {}
            if value:
                column = by_path[path]
                cells[column][index] = value
                column.locations[index] = row.at(key)

    columns = []
    for column, values in cells.items():
        groups = {index: value for index, value in values.items() if isinstance(value, Record)}
        if groups and len(groups) == len(values):
            columns += _columns(groups, paths, column)
        else:
            _fill(column, values)
            columns.append(column)
    return columns


def _empty_column(key: str, path: ColumnPath, group: DataColumn | None, at: Location) -> DataColumn:
    header = label = key
    if group:
        header = f"{group.header}.{key}"
    elif len(path) > 1:
        label = key.rpartition(".")[2]
    return DataColumn(header, path, label.replace("_", " ").strip() or key, at)


def _fill(column: DataColumn, values: Mapping[int, object]) -> None:
    lists = {index: value for index, value in values.items() if isinstance(value, list)}
    has_long_entry = any(
        not isinstance(entry, str) or len(entry) > _SHORT_ENTRY for entries in lists.values() for entry in entries
    )
    column.bulleted = has_long_entry and len(lists) == len(values)
    column.has_word_lists = bool(lists) and not has_long_entry
    column.has_plain_rows = len(lists) < len(values)
    column.holds_only_text = all(isinstance(value, str) for value in values.values())
    for index, value in values.items():
        text = _bullets(lists[index]) if column.bulleted else _printed(value)
        if text.strip():
            column.values[index] = text

    as_lists = {index: lists.get(index, [value]) for index, value in values.items()}
    entries = [entry for row in as_lists.values() for entry in row]
    if lists and all(isinstance(entry, str) for entry in entries):
        has_own_bullets = any(_BULLET.match(entry) for entry in entries)
        if has_long_entry or has_own_bullets:
            column.sentences, column.has_word_lists = as_lists, False
        if has_own_bullets:
            column.join_sentences("\n")


def _printed(value: object) -> str:
    """As a template prints it."""
    if isinstance(value, dict):
        return "\n".join(f"{key}: {_printed(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_printed, value))
    return str(value)


def _bullets(entries: list[object]) -> str:
    return "".join("<br>- " + _printed(entry).strip().replace("\n", ", ") for entry in entries)
