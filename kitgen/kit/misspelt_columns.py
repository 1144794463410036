"""Finds the field that a column was meant to be, where nothing reads it and a card lacks one that is spelt like it."""

from collections.abc import Collection, Sequence

from kitgen.kit.key_slips import has_nearly_same_letters
from kitgen.model.problems import nearest
from kitgen.model.records import Record
from kitgen.sources.usual_names import header_key


def field_meant(field: str, rows: Sequence[Record], fields_read: Collection[str], has_copies: bool) -> str | None:
    """`rows` are those that have something in the column."""
    wanted = [name for name in sorted(fields_read) if not any(row.get(name) for row in rows)]
    key = header_key(field)
    if not has_copies and all(str(row[field]).isdigit() for row in rows):
        if key in ("copy", "copys"):
            return "copies"
        wanted.append("copies")
    alike = {header_key(name): name for name in wanted if _may_be_slip(key, header_key(name))}
    return alike.get(nearest(key, alike, cutoff=0.72) or "")


def _may_be_slip(typed: str, name: str) -> bool:
    """`text2` and `subtext` are meant to differ from `text`."""
    return has_nearly_same_letters(typed, name) and typed[:1] == name[:1] and not any(map(str.isdigit, typed + name))
