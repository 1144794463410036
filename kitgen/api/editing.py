"""Editing an item in its own file, for the preview. What cannot be done raises BadValue."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

from kitgen.api.loading import read_kit
from kitgen.model.request import KitRequest

if TYPE_CHECKING:
    from kitgen.kit.editing.draft import Draft
    from kitgen.kit.editing.editor import ItemEditor
    from kitgen.kit.editing.typed_item import TypedItem
    from kitgen.kit.model import Kit
    from kitgen.model.piece import Piece


def open_item(kit: Kit, piece_id: str) -> ItemEditor:
    from kitgen.kit.editing.editor import ItemEditor

    return ItemEditor.open(kit, piece_id)


def read_kit_with(item: TypedItem, request: KitRequest) -> Kit:
    """As if the edited item were saved. Raises KitError."""
    from kitgen.sources.unsaved import as_if_saved

    with as_if_saved(item.disk_path, item.file.text.raw):
        return read_kit(request)


def draft_of(kit: Kit, editor: ItemEditor, item: TypedItem, opened_id: str) -> Draft:
    from kitgen.kit.editing.draft import Draft

    return Draft(kit, item, editor.fields, opened_id)


def piece_id_of(kit: Kit, item: TypedItem, opened_id: str) -> str:
    """A saved item's id may have changed with its name."""
    from kitgen.kit.editing import draft

    return draft.piece_id_of(kit, item, opened_id)


def is_bundled(kit: Kit) -> bool:
    from kitgen.kit.editing import saving

    return saving.is_bundled(kit)


def refuse_read_only(kit: Kit, path: Path) -> None:
    from kitgen.kit.editing import saving

    saving.refuse_read_only(kit.files.root, path)


def editable_files(kit: Kit) -> dict[Path, str | None]:
    """The text files of its decks and lists, each with the encoding that the kit names for it."""
    from kitgen.kit.editing import finding

    return finding.editable_files(kit)


def retyped_by_save(
    pieces: Iterable[Piece], path: Path, before: bytes, after: bytes, encoding: str | None
) -> list[Piece]:
    from kitgen.kit.editing import retyping

    return retyping.retyped_by_save(pieces, path, before, after, encoding)


def retyped_since(draft: Draft, item: TypedItem) -> Piece | None:
    """The draft's piece, if the item differs from the draft's in just one text that the piece holds."""
    from kitgen.kit.editing import retyping

    retyped = retyping.retyped_between(draft.item.file, item.file)
    return retyping.with_retyped(draft.piece, retyped) if draft.piece and retyped else None


def readings_kept() -> AbstractContextManager[None]:
    """While this lasts, a YAML file is parsed again only where it has changed."""
    from kitgen.sources import yaml_rereading

    return yaml_rereading.readings_kept()
