"""Tells a session of each save.

The system reports changes in the kit's folders at once, but not those behind a link or in a folder that was replaced.
So the files that were read are also looked at, a few times a second.
"""

import os
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from watchfiles import Change, watch

from kitgen import api
from kitgen.model.piece import MARKDOWN_SUFFIXES
from kitgen.preview.session import Session

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
_SUFFIXES = {*api.data_suffixes(), *api.picture_endings(), *MARKDOWN_SUFFIXES, *_FONT_SUFFIXES}
_MOST_FOLDERS = 2000
_PAUSE_MS = 20
"""A save is over when the folder has been still this long. Editors that save by renaming take far less."""
_SECONDS_FOR_A_PICTURE = 0.12
"""Reading the kit would slow down the making of the picture that the page is waiting for."""
_SECONDS_BETWEEN_LOOKS = 0.25


class Watcher:
    def __init__(self, folders: Sequence[Path], session: Session, stop: threading.Event) -> None:
        self.started = threading.Event()
        self._first_folders = [folder.absolute() for folder in folders]
        self._roots: list[Path] = []
        """Where the folders lead, of those that are there."""
        self._current_folder = Path.cwd()
        self._session = session
        self._stop = stop

    @property
    def _folders(self) -> list[Path]:
        return [*self._first_folders, *filter(None, [self._session.copied_to])]

    def run(self) -> None:
        """Until `stop` is set."""
        while not self._stop.is_set():
            self._watch_until_replaced()
            # The kit may have been named from inside the folder that was replaced.
            with suppress(OSError):
                if not self._stop.is_set() and not self._current_folder.samefile("."):
                    os.chdir(self._current_folder)

    def _watch_until_replaced(self) -> None:
        identities = _identities(self._folders)
        last_look = time.monotonic()
        for changed in self._changes():
            self.started.set()
            if not changed and time.monotonic() - last_look < _SECONDS_BETWEEN_LOOKS:
                continue
            last_look = time.monotonic()
            if _identities(self._folders) != identities:
                return
            if not changed and (changed := self._session.files_read.saved()):
                self._stop.wait(_PAUSE_MS / 1000)
            if changed:
                if self._session.glimpse(changed):
                    self._stop.wait(_SECONDS_FOR_A_PICTURE)
                self._session.refresh(changed)

    def _changes(self) -> Iterator[set[Path]]:
        """What the system reports, and an empty set whenever it has been quiet for a moment."""
        self._roots = [folder.resolve() for folder in self._folders if folder.is_dir()]
        # One data file may lie in a home folder. Then only it and the folders just below it are watched.
        recursive = not any(map(_is_huge, self._roots))
        for force_polling in (None, True) if self._roots else ():
            with suppress(OSError):  # the system may have no watches left to give, so the second try polls
                for changes in watch(
                    *self._roots,
                    *(() if recursive else islice(_subfolders(self._roots), _MOST_FOLDERS)),
                    watch_filter=self._may_concern_the_kit,
                    step=_PAUSE_MS,
                    debounce=500,
                    stop_event=self._stop,
                    rust_timeout=50,
                    yield_on_timeout=True,
                    recursive=recursive,
                    ignore_permission_denied=True,
                    force_polling=force_polling,
                ):
                    yield {Path(name) for _, name in changes}
                return
        while not self._stop.wait(_SECONDS_BETWEEN_LOOKS):
            yield set()

    def _may_concern_the_kit(self, change: Change, name: str) -> bool:
        path = Path(name)
        if path in self._session.files_read:
            return True
        parts = next((path.relative_to(root).parts for root in self._roots if path.is_relative_to(root)), (path.name,))
        if parts[:1] == ("output",) or any(part.startswith((".", "~$")) for part in parts):
            return False
        lacks_a_file = any(problem.code.startswith("missing-") for problem in self._session.snapshot.problems)
        if path.suffix.lower() in _SUFFIXES or lacks_a_file:
            return True
        # A folder that comes or goes takes its files with it. One that is gone can only be told by its name.
        if change == Change.deleted:
            return path.name.isalpha()
        return change == Change.added and path.is_dir()


def _identities(folders: Iterable[Path]) -> dict[Path, int]:
    identities = {}
    for folder in folders:
        with suppress(OSError):
            identities[folder] = folder.stat().st_ino
    return identities


def _is_huge(folder: Path) -> bool:
    return len(list(islice(os.walk(folder), _MOST_FOLDERS))) == _MOST_FOLDERS


def _subfolders(roots: Iterable[Path]) -> Iterable[Path]:
    return (path for root in roots for path in root.iterdir() if path.is_dir() and not path.name.startswith("."))
