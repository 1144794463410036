"""Notes which files are read, so that the preview can tell when one of them is saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_Stamp = tuple[int, ...] | None
_noting: list["FilesRead"] = []  # not a ContextVar, since pictures are read on other threads


class FilesRead:
    def __init__(self) -> None:
        self._stamps: dict[Path, _Stamp] = {}

    @contextmanager
    def noting(self) -> Iterator[None]:
        _noting.append(self)
        try:
            yield
        finally:
            _noting.remove(self)

    def note(self, path: Path) -> None:
        """The first time only. After that, a save counts until `take_saved` has told of it."""
        path = path.absolute()
        if path not in self._stamps:
            self._stamps[path] = _stamp(path)

    def __contains__(self, path: Path) -> bool:
        return path in self._stamps

    def saved(self) -> set[Path]:
        """Those that have been written, replaced or removed since. A link counts as the file that it leads to."""
        return {path for path, stamp in self._stamps.copy().items() if _stamp(path) != stamp}

    def take_saved(self) -> set[Path]:
        """As `saved`, for a caller who is about to read them again."""
        saved = self.saved()
        self._stamps.update({path: _stamp(path) for path in saved})
        return saved


def note_read(path: Path) -> None:
    for files in _noting.copy():
        files.note(path)


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
