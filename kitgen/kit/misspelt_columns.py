"""Finds the field that a column was meant to be, where nothing reads it and a card lacks one that is spelt like it."""

from collections.abc import Collection, Sequence

from kitgen.kit.key_slips import has_nearly_same_letters
from kitgen.model.problems import nearest
from kitgen.model.records import Record
from kitgen.sources.usual_names import header_key


def field_meant(field: str, rows: Sequence[Record], fields_read: Collection[str], has_copies: bool) -> str | None:
    """`rows` are those that have something in the column."""
    wanted = [name for name in sorted(fields_read) if not any(row.get(name) for row in rows)]
    if not has_copies and is_misspelt_copies(field) and all(str(row[field]).isdigit() for row in rows):
        return "copies"
    return _name_meant(field, wanted)


def is_misspelt_copies(header: str) -> bool:
    """The other names for copies are too short to tell a slip from a word: count, coût."""
    is_wrong_plural = header_key(header) in ("copy", "copys")
    return is_wrong_plural or _name_meant(header, ["copies", "quantity"]) is not None


def _name_meant(header: str, names: Sequence[str]) -> str | None:
    key = header_key(header)
    alike = {header_key(name): name for name in names if _may_be_slip(key, header_key(name))}
    return alike.get(nearest(key, alike, cutoff=0.72) or "")  # which rules out a shuffle of many letters


def _may_be_slip(typed: str, name: str) -> bool:
    """Another first letter, or a figure, is meant: `atext` and `text2` are not slips for `text`."""
    return has_nearly_same_letters(typed, name) and typed[:1] == name[:1] and not any(map(str.isdigit, typed + name))
