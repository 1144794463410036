"""Tells a session of each save in the kit's folders."""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from watchfiles import Change, watch

from kitgen import api

_SUFFIXES = {*api.data_suffixes(), *api.picture_endings(), ".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}
_MOST_FOLDERS = 2000
_PAUSE_MS = 20
"""A save is over when the folder has been still this long. Editors that save by renaming take far less."""


def watch_folders(
    folders: Sequence[Path], on_save: Callable[[set[Path]], None], started: threading.Event, stop: threading.Event
) -> None:
    """Runs until `stop` is set. Folders are watched, not files, so that a file may be replaced by another."""
    roots = [folder.resolve() for folder in folders]
    # One data file may lie in a home folder. Then only it and the folders just below it are watched.
    recursive = not any(map(_is_huge, roots))
    watched = list(roots)
    if not recursive:
        watched += islice(_subfolders(roots), _MOST_FOLDERS)
    for force_polling in (None, True):
        try:
            for changes in watch(
                *watched,
                watch_filter=partial(_may_concern_the_kit, roots),
                step=_PAUSE_MS,
                debounce=500,
                stop_event=stop,
                rust_timeout=50,
                yield_on_timeout=True,
                recursive=recursive,
                ignore_permission_denied=True,
                force_polling=force_polling,
            ):
                started.set()
                if changes:
                    on_save({Path(name) for _, name in changes})
        except OSError:
            continue  # the system may have no watches left to give, so the second try polls
        return


def _may_concern_the_kit(roots: Sequence[Path], change: Change, name: str) -> bool:
    path = Path(name)
    parts = next((path.relative_to(root).parts for root in roots if path.is_relative_to(root)), (path.name,))
    if parts[:1] == ("output",) or any(part.startswith((".", "~$")) for part in parts):
        return False
    if path.suffix.lower() in _SUFFIXES:
        return True
    # A folder that comes or goes takes its files with it. One that is gone can only be told by its name.
    if change == Change.deleted:
        return path.name.isalpha()
    return change == Change.added and path.is_dir()


def _is_huge(folder: Path) -> bool:
    return len(list(islice(os.walk(folder), _MOST_FOLDERS))) == _MOST_FOLDERS


def _subfolders(roots: Iterable[Path]) -> Iterable[Path]:
    return (path for root in roots for path in root.iterdir() if path.is_dir() and not path.name.startswith("."))
