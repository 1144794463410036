"""Tells a session of each save in the kit's folders."""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from watchfiles import Change, watch

from kitgen import api

_SUFFIXES = {*api.data_suffixes(), ".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2"}
_MOST_FOLDERS = 2000
_PAUSE_MS = 20
"""A save is over when the folder has been still this long. Editors that save by renaming take far less."""


def watch_folders(
    folders: Sequence[Path], on_save: Callable[[set[Path]], None], started: threading.Event, stop: threading.Event
) -> None:
    """Runs until `stop` is set. Folders are watched, not files, so that a file may be replaced by another."""
    roots = [folder.resolve() for folder in folders]
    # One data file may lie in a home folder. Then only it and the folders just below it are watched.
    deep = all(len(list(islice(os.walk(root), _MOST_FOLDERS))) < _MOST_FOLDERS for root in roots)
    watched = roots if deep else [*roots, *islice(_subfolders(roots), _MOST_FOLDERS)]

    def matters(change: Change, name: str) -> bool:
        path = Path(name)
        inside = next((path.relative_to(root) for root in roots if path.is_relative_to(root)), Path(path.name))
        if any(part.startswith((".", "~$")) for part in inside.parts) or inside.parts[:1] == ("output",):
            return False
        is_folder = path.is_dir() if change != Change.deleted else not path.suffix and path.name.isalpha()
        return path.suffix.lower() in _SUFFIXES or (is_folder and change != Change.modified)

    saves = partial(
        watch,
        *watched,
        watch_filter=matters,
        step=_PAUSE_MS,
        debounce=500,
        stop_event=stop,
        rust_timeout=50,
        yield_on_timeout=True,
        recursive=deep,
        ignore_permission_denied=True,
    )
    for polling in (None, True):  # the system may have no watches left to give
        with suppress(OSError):
            for changes in saves(force_polling=polling):
                started.set()
                if changes:
                    on_save({Path(name) for _, name in changes})
            break


def _subfolders(roots: Iterable[Path]) -> Iterable[Path]:
    return (path for root in roots for path in root.iterdir() if path.is_dir() and not path.name.startswith("."))
