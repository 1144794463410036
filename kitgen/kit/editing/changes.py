"""Writes typed values into an item, and adds, copies and deletes items. All of it happens in memory."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from kitgen.kit.editing.aliases import shared_part
from kitgen.kit.editing.form import FormField, field_location, has_room
from kitgen.kit.editing.typed_item import TypedItem
from kitgen.model.problems import BadValue
from kitgen.sources.patching.tree import TreePath, Value, entries, value_at
from kitgen.sources.patching.typed_file import ChangesOthers, TypedFile, refuse_unwritable

_FORMULA = re.compile(r"(?![-+]?[0-9.,]+%?\Z)[-+=@].", re.DOTALL)


class FieldRefused(BadValue):
    def __init__(self, label: str, reason: BadValue) -> None:
        super().__init__(reason.message, reason.hint)
        self.label = label


def with_texts(item: TypedItem, fields: Sequence[FormField], texts: Mapping[str, str]) -> TypedItem:
    """`texts` are by label. Raises FieldRefused."""
    for label in texts.keys() - {field.label for field in fields}:
        raise FieldRefused(label, BadValue("the item no longer has this field"))
    for field in fields:
        text = texts.get(field.label, field.text)
        if text == field.text:
            continue
        try:
            item = _with_text(item, field, text.replace("\r\n", "\n").replace("\r", "\n"))
        except BadValue as reason:
            place = field_location(item, field) or item.location
            message = (isinstance(reason, ChangesOthers) and shared_part(item)) or reason.message
            raise FieldRefused(field.label, BadValue(message, reason.hint or f"edit it at {place}")) from None
    return item


def looks_like_formula(item: TypedItem, text: str) -> bool:
    """Whether a spreadsheet that opens the file would try to work the text out."""
    return item.file.is_table and bool(_FORMULA.match(text.strip()))


def _with_text(item: TypedItem, field: FormField, text: str) -> TypedItem:
    if field.refusal:
        raise field.refusal
    refuse_unwritable(text)
    if field.path is None:
        return replace(item, file=item.file.renamed(item.path, text), path=(*item.path[:-1], text))
    if not field.is_typed and not has_room(item.value, field.path, field.offer):
        raise BadValue("another field that you have filled in stands in the same place", "clear one of the two")
    path = (*item.path, *field.path)
    old = value_at(item.file.tree, path)
    value: Value = text
    if field.is_list:
        value = [line.strip() for line in text.split("\n") if line.strip()]
    elif item.file.is_table:
        value = text.strip()  # as a cell is read
    elif old and old.endswith("\n") and text:
        value = text + "\n"

    if isinstance(old, list) and isinstance(value, list):
        return replace(item, file=_with_entries(item.file, path, old, value))
    if old is not None:
        return replace(item, file=item.file.replaced(path, value))
    return replace(item, file=_with_new_value(item.file, path, value, field.offer.short_form)) if value else item


def _with_entries(file: TypedFile, path: TreePath, old: list[str], new: list[str]) -> TypedFile:
    """Entries that stay keep their bytes. It works from the end, so that earlier indexes hold."""
    for _, start, end, new_start, new_end in reversed(SequenceMatcher(None, old, new, False).get_opcodes()):
        wanted = new[new_start:new_end]
        for index, text in enumerate(wanted, start):
            if index < end:
                file = file.replaced((*path, index), text)
            else:
                file = file.inserted(path, index - 1 if index else None, None, text)
        for index in reversed(range(start + len(wanted), end)):
            file = file.removed((*path, index))
    return file


def _with_new_value(file: TypedFile, path: TreePath, value: Value, short_form: str | None) -> TypedFile:
    group, key = path[:-1], path[-1]
    holder = value_at(file.tree, group)
    if isinstance(holder, list):  # a row that ends before this column
        for index in range(len(holder), int(key) + 1):
            file = file.inserted(group, index - 1, None, value if index == key else "")
        return file
    if holder is None:
        return _with_new_value(file, group, {str(key): value}, None)
    if isinstance(holder, str):
        kept = {short_form: holder} if holder and short_form else {}
        return file.replaced(group, {**kept, str(key): value})
    typed = entries(holder)
    return file.inserted(group, typed[-1].step if typed else None, str(key), value)


def copy_after(item: TypedItem, key: str) -> TypedItem:
    """A copy of the item, just after it. `key` is for one that stands under a key."""
    slot = item.slot
    if isinstance(slot[-1], str):
        return replace(item, file=item.file.repeated(slot, key), path=(*slot[:-1], key))
    file, new_slot = item.file.repeated(slot), (*slot[:-1], slot[-1] + 1)
    if item.has_own_dash:
        return replace(item, file=file.renamed((*new_slot, item.path[-1]), key), path=(*new_slot, key))
    return replace(item, file=file, path=new_slot)


def blank_after(item: TypedItem, name_field: FormField, name: str) -> TypedItem:
    """A new item with only a name, just after this one and in its shape."""
    value: Any
    if name_field.path is None:
        value = _blank_like(item.value)
    elif item.columns:
        width = max(len(item.value), *(index + 1 for index in item.columns.values()))
        value = [name if (index,) == name_field.path else "" for index in range(width)]
    else:
        value = name
        for key in reversed(name_field.path):
            value = {str(key): value}
    group, after = item.slot[:-1], item.slot[-1]
    if isinstance(after, str):
        return replace(item, file=item.file.inserted(group, after, name, value), path=(*group, name))
    file = item.file.inserted(group, after, None, {name: value} if item.has_own_dash else value)
    return replace(item, file=file, path=(*group, after + 1, *([name] if item.has_own_dash else [])))


def _blank_like(value: Value) -> Value:
    if isinstance(value, dict):
        return dict.fromkeys(list(value)[:1], "")
    return [] if isinstance(value, list) else ""
