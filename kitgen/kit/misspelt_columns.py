"""Finds the field that a column was meant to be, where nothing reads it and a card lacks one that is spelt like it."""

from collections.abc import Collection, Sequence

from kitgen.model.problems import nearest
from kitgen.model.records import Record
from kitgen.sources.usual_names import header_key


def field_meant(field: str, rows: Sequence[Record], fields_read: Collection[str], has_copies: bool) -> str | None:
    """`rows` are those that have something in the column."""
    wanted = [name for name in sorted(fields_read) if not any(row.get(name) for row in rows)]
    if not has_copies and all(str(row[field]).isdigit() for row in rows):
        wanted.append("copies")
    key = header_key(field)
    alike = {header_key(name): name for name in wanted if _may_be_slip(key, header_key(name))}
    return alike.get(nearest(key, alike, cutoff=0.72) or "")


def _may_be_slip(typed: str, name: str) -> bool:
    """`text2` and `subtext` are meant to differ from `text`."""
    return abs(len(typed) - len(name)) <= 1 and typed[:1] == name[:1] and not any(map(str.isdigit, typed + name))
