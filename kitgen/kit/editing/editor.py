"""One item opened for editing."""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from typing import Literal

from kitgen.kit.editing.aliases import shared_part
from kitgen.kit.editing.changes import blank_after, copy_after, looks_like_formula, with_texts
from kitgen.kit.editing.finding import listed_item, rows_of, typed_item
from kitgen.kit.editing.form import FormField, FormMaker
from kitgen.kit.editing.offers import offers_for
from kitgen.kit.editing.saving import FileChange
from kitgen.kit.editing.typed_item import TypedItem
from kitgen.kit.model import Kit
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.problems import BadValue
from kitgen.model.records import Record
from kitgen.sources.names import folded, slug
from kitgen.sources.patching.tree import lies_in
from kitgen.sources.patching.typed_file import ChangesOthers, TypedFile

NewItem = Literal["add", "duplicate"]


@dataclass(frozen=True)
class ItemEditor:
    """Its methods raise BadValue for what cannot be done."""

    name: str
    """Of the item that was opened."""
    read: ListAsRead
    opened: TypedItem
    """As it is on disk. A new item follows this one."""
    item: TypedItem
    """The same, or the new item in a file that is not saved yet."""
    maker: FormMaker
    fields: list[FormField]

    @classmethod
    def open(cls, kit: Kit, piece_id: str) -> "ItemEditor":
        read, listed = listed_item(kit, piece_id)
        item = typed_item(kit, read, listed)
        maker = FormMaker(offers_for(kit, read.id), rows_of(item.file, item.disk_path, item.entry))
        return cls(listed.name, read, item, item, maker, maker.fields(item, listed.source))

    @cached_property
    def version(self) -> str:
        """Of the file, as it was opened."""
        return hashlib.blake2b(self.opened.file.text.raw, digest_size=16).hexdigest()

    @property
    def name_field(self) -> FormField:
        return self._field_for("name") or self.fields[0]

    def for_new_item(self, kind: NewItem) -> "ItemEditor":
        """For a blank item or a copy, under a name and an id that no other has."""
        try:
            return self._for_new_item(kind)
        except ChangesOthers:
            hint = f"add it in the file itself, after {self.item.location}"
            raise BadValue("as this file is written, no other item can be put after this one", hint) from None

    def _for_new_item(self, kind: NewItem) -> "ItemEditor":
        name_field = self.name_field
        name = self._unused(f"New {self.read.noun}" if kind == "add" else name_field.text, " ")
        if kind == "add":
            return self._for(blank_after(self.item, name_field, name))
        id_field = self._field_for("id")
        texts = {field.label: self._unused(field.text, "-") for field in [id_field] if field and field.text}
        texts[name_field.label] = name
        key = texts.get(self.item.key_header) or self._unused(str(self.item.path[-1]), "-")
        copy = self._for(copy_after(self.item, key))
        with suppress(BadValue):  # the name may come from an alias
            return self._for(copy.with_texts(texts))
        return copy

    def with_texts(self, texts: Mapping[str, str]) -> TypedItem:
        return with_texts(self.item, self.fields, texts)

    def formulas_in(self, texts: Mapping[str, str]) -> list[str]:
        """The labels of the changed texts that a spreadsheet would run."""
        changed = [field.label for field in self.fields if texts.get(field.label, field.text) != field.text]
        return [label for label in changed if looks_like_formula(self.item, texts[label])]

    def saving(self, item: TypedItem) -> FileChange:
        others = [row for row in self._rows(item.file) if not lies_in(row.location, item.location)]
        is_new = self.item is not self.opened
        if others != (self.maker.rows if is_new else self._other_rows) or not self._is_read_as_item(item):
            hint = "fill in more of its fields, or make this change in the file itself"
            raise BadValue("saved like this, the file would be read as other cards than you see here", hint)
        return FileChange(item.disk_path, self.opened.file.text.raw, item.file.text.raw)

    def deleting(self) -> FileChange:
        with suppress(ChangesOthers):
            file = self.opened.file.removed(self.opened.slot)
            if self._rows(file) == self._other_rows:
                return FileChange(self.opened.disk_path, self.opened.file.text.raw, file.text.raw)
        message = shared_part(self.opened) or "without this one, the rest of the file would be read differently"
        raise BadValue(message, f"delete it at {self.opened.location}")

    def _is_read_as_item(self, item: TypedItem) -> bool:
        """A row with one filled cell may be taken for a heading."""
        return any(row.location == item.location for row in self._rows(item.file))

    @cached_property
    def _other_rows(self) -> list[Record]:
        return [row for row in self.maker.rows if not lies_in(row.location, self.opened.location)]

    def _rows(self, file: TypedFile) -> list[Record]:
        return rows_of(file, self.item.disk_path, self.item.entry)

    def _for(self, item: TypedItem) -> "ItemEditor":
        return replace(self, item=item, fields=self.maker.fields(item))

    def _field_for(self, name: str) -> FormField | None:
        columns = {self.read.column(name), (name,)}
        return next((field for field in self.fields if field.variable in columns and field.is_typed), None)

    def _unused(self, text: str, between: str) -> str:
        """The text, with a number after it if an item has it as its name or id."""
        taken = {folded(slug(each)) for item in self.read.items for each in (item.id, item.name)}
        taken |= {folded(slug(str(self.item.path[-1])))}
        candidates = (f"{text}{between}{number}" if number > 1 else text for number in count(1))
        return next(each for each in candidates if folded(slug(each)) not in taken)
