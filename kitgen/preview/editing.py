"""What the page's editor asks for: an item's form, a draft of it, and the writes. Refusals are BadValue."""

import os
import threading
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from kitgen import api
from kitgen.model.problems import BadValue, KitError
from kitgen.model.request import KitRequest
from kitgen.preview.drafts import DraftPictures, describe_draft
from kitgen.preview.forms import describe_form
from kitgen.preview.gallery import is_presentable
from kitgen.preview.session import Session

_MOST_UNDONE = 100


class Outdated(BadValue):
    """The file is no longer what the page's form was made from."""


@dataclass(frozen=True)
class Edit:
    """What the page sends."""

    piece: str
    new: Literal["add", "duplicate"] | None = None
    """For an item that is to follow that piece's."""
    version: str | None = None
    """The file's, when the form was made."""
    texts: Mapping[str, str] = field(default_factory=dict)
    allow_formulas: bool = False


class _Write(NamedTuple):
    change: "api.FileChange"
    kit_folder: Path
    words: str
    """What was done, to follow "Undo"."""
    piece: str
    """The one to show once it is undone."""


class Editing:
    def __init__(self, session: Session) -> None:
        self.pictures = DraftPictures()
        self._session = session
        self._lock = threading.Lock()
        self._writes: deque[_Write] = deque(maxlen=_MOST_UNDONE)
        self._last_drawn: tuple[api.ItemEditor, api.Draft] | None = None
        self._opened_in: api.Kit | None = None
        self._editors: dict[tuple[str, str | None], api.ItemEditor] = {}
        """Those of the piece that was opened last, while the kit stays as it is."""

    @property
    def last_write(self) -> str | None:
        return self._writes[-1].words if self._writes else None

    def form(self, edit: Edit) -> dict[str, Any]:
        with self._lock:
            kit, editor = self._editor(edit)
            return describe_form(kit, editor)

    def draft(self, edit: Edit) -> dict[str, Any]:
        """Reads the whole kit as if the edit were saved. Meanwhile `glimpse` goes on answering."""
        with self._lock:
            kit, editor = self._editor(edit)
            item = editor.with_texts(edit.texts)
        with self._session.between_saves() as request:
            is_saved = item.file is editor.opened.file
        draft = api.draft_of(kit if is_saved else api.read_kit_with(item, request), editor, item, edit.piece)
        with self._session.between_saves():
            laid_out = self._session.lay_out_draft(draft.kit, draft.piece, with_regions=True) if draft.piece else None
        answer = describe_draft(draft, laid_out, self.pictures.add(laid_out, self._session.snapshot.options), kit)
        if answer["faces"]:
            self._last_drawn = editor, draft
        return {**answer, "formulas": editor.formulas_in(edit.texts)}

    def glimpse(self, edit: Edit) -> dict[str, Any]:
        """The faces alone and at once, where just one text was retyped since the last draft. Otherwise none."""
        with self._lock:
            _, editor = self._editor(edit)
            item = editor.with_texts(edit.texts)
        drawn_by, draft = self._last_drawn or (None, None)
        piece = api.retyped_since(draft, item) if draft and drawn_by is editor else None
        if draft is None or piece is None:
            return {"faces": None}
        with self._session.between_saves():
            laid_out = self._session.lay_out_draft(draft.kit, piece)
        is_true = is_presentable(laid_out)
        return {"faces": self.pictures.add(laid_out, self._session.snapshot.options) if is_true else None}

    def save(self, edit: Edit) -> dict[str, Any]:
        with self._lock:
            kit, editor = self._editor(edit)
            if editor.formulas_in(edit.texts) and not edit.allow_formulas:
                raise BadValue("a spreadsheet would take some of this text for a formula, so it is not saved yet")
            item = editor.with_texts(edit.texts)
            words = {"add": "the new item", "duplicate": "the copy", None: f"the change to {editor.name}"}[edit.new]
            saved_kit = self._write(kit, _Write(editor.saving(item), kit.files.root, words, edit.piece))
            return {"piece": api.piece_id_of(saved_kit, item, edit.piece)}

    def delete(self, edit: Edit) -> dict[str, Any]:
        with self._lock:
            kit, editor = self._editor(edit)
            self._write(kit, _Write(editor.deleting(), kit.files.root, f"deleting {editor.name}", edit.piece))
            return {}

    def undo(self) -> dict[str, Any]:
        with self._lock:
            if not self._writes:
                raise BadValue("there is nothing to undo")
            last = self._writes[-1]
            # Without reading the kit: what is undone may have made it unreadable.
            last.change.reversed().write(last.kit_folder)
            self._writes.pop()
            self._session.refresh([last.change.path])
            return {"piece": last.piece}

    def copy_bundled_kit(self) -> dict[str, Any]:
        """Into the current folder. The preview then shows the copy."""
        with self._lock:
            kit = self._current_kit()
            if not api.is_bundled(kit):
                raise BadValue("this kit is your own already")
            names = (f"my-{kit.files.root.name}" + (f"-{number}" if number > 1 else "") for number in count(1))
            folder = Path(next(name for name in names if not os.path.lexists(name)))
            try:
                api.new_kit(folder, KitRequest(kit.files.root.name))
            except OSError as failure:
                hint = "start the preview in a folder that you may write to"
                raise BadValue(f"{folder.absolute()} cannot be made: {failure.strerror}", hint) from None
            self._session.move_to(folder)
            return {"folder": str(folder.absolute())}

    def _write(self, kit: "api.Kit", write: _Write) -> "api.Kit":
        """Gives the kit as it then is."""
        if write.change.after != write.change.before:
            write.change.write(write.kit_folder)
            self._writes.append(write)
            self._session.refresh([write.change.path])
        return self._session.snapshot.kit or kit

    def _current_kit(self) -> "api.Kit":
        self._session.catch_up()
        with self._session.between_saves():  # it may be reading the kit just now
            snapshot = self._session.snapshot
        if snapshot.kit is None or snapshot.is_unreadable:
            raise KitError(snapshot.problems)
        return snapshot.kit

    def _editor(self, edit: Edit) -> tuple["api.Kit", "api.ItemEditor"]:
        kit = self._current_kit()
        try:
            if kit is not self._opened_in or (edit.piece, None) not in self._editors:
                self._editors, self._opened_in = {(edit.piece, None): api.open_item(kit, edit.piece)}, kit
        except BadValue as reason:
            raise (reason if edit.version is None else Outdated(reason.message, reason.hint)) from None
        opened = self._editors[edit.piece, None]
        if edit.version not in (None, opened.version):
            raise Outdated(f"{opened.item.file.name} has changed on disk, so nothing was written")
        if edit.new and (edit.piece, edit.new) not in self._editors:
            self._editors[edit.piece, edit.new] = opened.for_new_item(edit.new)
        return kit, self._editors[edit.piece, edit.new]
