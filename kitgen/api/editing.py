"""Editing an item in its own file, for the preview. What cannot be done raises BadValue."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.api.loading import read_kit
from kitgen.model.request import KitRequest

if TYPE_CHECKING:
    from kitgen.kit.editing.draft import Draft
    from kitgen.kit.editing.editor import ItemEditor
    from kitgen.kit.editing.typed_item import TypedItem
    from kitgen.kit.model import Kit


def open_item(kit: Kit, piece_id: str) -> ItemEditor:
    from kitgen.kit.editing.editor import ItemEditor

    return ItemEditor.open(kit, piece_id)


def read_draft(request: KitRequest, editor: ItemEditor, item: TypedItem, piece_id: str) -> Draft:
    """Reads the kit as if the edited item were saved. Raises KitError."""
    from kitgen.kit.editing.draft import Draft
    from kitgen.sources.unsaved import as_if_saved

    with as_if_saved(item.disk_path, item.file.text.raw):
        return Draft(read_kit(request), item, editor.fields, piece_id)


def piece_id_of(kit: Kit, item: TypedItem, opened_id: str) -> str:
    """A saved item's id may have changed with its name."""
    from kitgen.kit.editing import draft

    return draft.piece_id_of(kit, item, opened_id)


def is_bundled(kit: Kit) -> bool:
    from kitgen.kit.editing import saving

    return saving.is_bundled(kit)


def refuse_read_only(kit: Kit, path: Path) -> None:
    from kitgen.kit.editing import saving

    saving.refuse_read_only(kit, path)
