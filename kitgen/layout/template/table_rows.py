"""The short ways to write a table's rows, spelled out as boxes."""

from collections.abc import Mapping
from typing import Any

from kitgen.layout.template.files import merged
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record


def as_row(raw: Any) -> Any:
    """A table's row may be a bare list, and its cells bare texts."""
    if isinstance(raw, Record) and isinstance(raw.get("row"), Items):
        row = merged(raw, without=["row"])
        row.put("row", as_row(raw["row"])["row"], raw.at("row"), raw.key_at("row"))
        return row
    if not isinstance(raw, Items):
        return raw
    cells = Items(raw.location)
    for index, cell in enumerate(raw):
        cells.put(cell if isinstance(cell, Mapping) else _holding("text", cell, raw.at(index)), raw.at(index))
    return _holding("row", cells, raw.location)


def _holding(key: str, value: Any, at: Location) -> Record:
    record = Record(at)
    record.put(key, value, at)
    return record
