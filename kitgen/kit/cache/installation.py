"""Tells this kitgen, with its Python and its libraries, from any other."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from kitgen.sources import bundled

_LIBRARY_RECORDS = (".dist-info", ".egg-info")
"""Their names hold the versions. Listing them is many times quicker than `importlib.metadata`."""


def installation() -> str | None:
    """None if any of it has been replaced while this process runs, which may then hold older code."""
    try:
        entries = [*_own_files(), *_libraries()]
        statuses = sorted((entry.path, entry.stat()) for entry in entries)
    except OSError:
        return None
    if any(status.st_ctime > bundled.IMPORTED_AT for _, status in statuses):
        return None
    versions = [(path, each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for path, each in statuses]
    reportlab_settings = sorted(setting for setting in os.environ.items() if setting[0].startswith("RL_"))
    return ascii((sys.version, sys.platform, versions, reportlab_settings))


def _own_files() -> Iterator[os.DirEntry[str]]:
    waiting: list[str | Path] = [bundled.PACKAGE, bundled.LAYOUTS, bundled.FONTS]
    while waiting:
        for entry in list(os.scandir(waiting.pop())):
            if not entry.is_dir():
                yield entry
            elif entry.name != "__pycache__":
                waiting.append(entry.path)


def _libraries() -> Iterator[os.DirEntry[str]]:
    for folder in sys.path:
        with suppress(OSError):  # a folder that is not there
            yield from [entry for entry in os.scandir(folder or ".") if entry.name.endswith(_LIBRARY_RECORDS)]
