"""A data file as columns of text. A group of fields, such as `stats`, gives a column for each of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from kitgen.kit.fields import FieldPath
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record

_SHORT_ENTRY = 25


@dataclass(eq=False)
class Column:
    header: str
    """As typed, with a full stop before each nested key."""
    path: FieldPath
    """Its variable in a template."""
    label: str
    at: Location
    values: dict[int, str] = field(default_factory=dict)
    """By row, where it is not blank."""
    places: dict[int, Location] = field(default_factory=dict)
    bulleted: bool = False

    @property
    def longest(self) -> int:
        return max(map(len, self.values.values()), default=0)

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.values.values())) / max(1, len(self.values))


def read_columns(rows: Items, paths: Mapping[str, FieldPath]) -> list[Column]:
    """In file order. `paths` gives each header's variable, which headers that differ only in case may share."""
    columns = _columns(dict(enumerate(rows)), paths, None)
    labels: dict[str, int] = {}
    for column in columns:
        labels[column.label.casefold()] = labels.get(column.label.casefold(), 0) + 1
    for column in columns:
        if len(column.path) > 1 and (labels[column.label.casefold()] > 1 or column.path[-1] in ("name", "text")):
            column.label = column.header.replace(".", " ").replace("_", " ")
    # A plain `outcome` beside `outcome.unlock` is `outcome.text` to a template.
    groups = {column.path[:-1] for column in columns}
    for column in columns:
        column.path += ("text",) if column.path in groups else ()
    return columns


def _columns(rows: Mapping[int, Record], paths: Mapping[str, FieldPath], group: Column | None) -> list[Column]:
    found: dict[FieldPath, tuple[Column, dict[int, Any]]] = {}
    for index, row in rows.items():
        for key, value in row.items():
            path = (*group.path, key) if group else paths[key]
            if path not in found:
                label = key.rpartition(".")[2] if len(path) > 1 and not group else key
                header = f"{group.header}.{key}" if group else key
                found[path] = Column(header, path, label.replace("_", " ").strip() or key, row.key_at(key)), {}
            if value:
                column, values = found[path]
                values[index], column.places[index] = value, row.at(key)
    columns = []
    for column, values in found.values():
        if values and all(isinstance(value, Record) for value in values.values()):
            columns += _columns(values, paths, column)
            continue
        column.bulleted = all(isinstance(value, list) for value in values.values()) and any(
            not isinstance(entry, str) or len(entry) > _SHORT_ENTRY for value in values.values() for entry in value
        )
        show = _bullets if column.bulleted else _text
        column.values = {index: text for index, value in values.items() if (text := show(value)).strip()}
        columns.append(column)
    return columns


def _text(value: Any) -> str:
    """As a template prints it."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return "\n".join(f"{key}: {_text(each)}" for key, each in value.items())
    return ", ".join(map(_text, value))


def _bullets(entries: list[Any]) -> str:
    return "".join("<br>- " + _text(entry).strip().replace("\n", ", ") for entry in entries)
