"""The only way from a name in a kit to a file on disk. No name leads out of the folders that a kit may use."""

import os
import re
import stat
import time
from collections.abc import Hashable
from dataclasses import dataclass
from pathlib import Path

from kitgen.model.problems import KitError, Location, Problem, did_you_mean, nearest, quoted, refusal
from kitgen.sources import bundled
from kitgen.sources.files_read import note_read
from kitgen.sources.names import folded
from kitgen.sources.unsaved import unsaved_bytes

_COARSEST_FILE_TIME = 3  # seconds
_PLAIN_NAME = re.compile(r"(?:[\w-]+/)*[\w-]+(?:\.\w+)?")
_NO_PICTURES = (".csv", ".tsv", ".xlsx", ".ods", ".json", ".yaml", ".yml", ".md", ".txt")


def display_path(path: Path) -> str:
    """A path as messages give it: from the current folder, where it lies below that."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def read_bytes(path: Path, limit: int, at: Location | None = None) -> bytes:
    """A file's bytes. Raises KitError, at `at` or else at the file, if it is too large or cannot be read."""
    if (unsaved := unsaved_bytes(path)) is not None:
        return unsaved
    at = at or Location(display_path(path))
    note_read(path)
    try:
        if not path.is_file():
            raise refusal("missing-file", f"there is no file {quoted(path.name)}", at, "check the name and the folder")
        if (size := path.stat().st_size) > limit:
            message = f"{quoted(path.name)} is {size / 1e6:,.1f} MB, past the limit of {limit / 1e6:,g} MB for a file"
            raise refusal("limit", message, at, "make it smaller, or split it")
        return path.read_bytes()
    except OSError as failure:
        message = f"{quoted(path.name)} cannot be read: {failure.strerror}"
        raise refusal("unreadable-file", message, at, "close it elsewhere, and check that you may read it") from None


def file_version(path: Path) -> Hashable:
    """Differs after any save. None for a file so new that another save might be given the very same time."""
    note_read(path)
    try:
        status = path.stat()
    except OSError:
        return None
    if time.time() - max(status.st_mtime, status.st_ctime) < _COARSEST_FILE_TIME:
        return None
    return path.absolute(), display_path(path), status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@dataclass(frozen=True)
class KitFiles:
    root: Path
    allowed: tuple[Path, ...] = ()
    """Further folders that the person running kitgen has allowed."""

    def find(self, name: str, at: Location | None = None, what: str = "file") -> Path:
        """The file at `name`, from the kit's folder. Raises KitError if it is missing or outside."""
        if path := self.optional(name, at):
            return path
        wanted = self.root / name.replace("\\", "/")
        beside = _names_in(wanted.parent) if self._is_inside(wanted.parent) else []
        suggestion = None
        if wanted.name in beside:
            hint = "that is a folder, or a link that leads nowhere"
        elif folder := self._folder_holding(wanted.name):
            suggestion = f"{folder}/{wanted.name}"
            hint = f'did you mean "{suggestion}"?'
        elif choices := [other for other in beside if what != "image" or not other.lower().endswith(_NO_PICTURES)]:
            hint, suggestion = did_you_mean(wanted.name, choices), nearest(wanted.name, choices)
        else:
            hint = "give its path from the kit's folder"
        message = f"there is no {what} {quoted(name)}"
        raise KitError([Problem("error", f"missing-{what}", message, at, hint, suggestion=suggestion)])

    def optional(self, name: str, at: Location | None = None) -> Path | None:
        """As `find`, but None if it is missing. Slashes and letter case may be as on any system."""
        path = self._inside(name, at)
        return path if path and os.path.isfile(path) else None  # noqa: PTH113 (is_file raises on an over-long name)

    def _inside(self, name: str, at: Location | None) -> Path | None:
        """Where the name leads, whether or not anything is there. None for a name that no file can have."""
        if "\0" in name or len(name) > 1000:
            return None
        # A build asks for hundreds of icons and parts. A plain name can lead out only through a link.
        is_plain = _PLAIN_NAME.fullmatch(name) is not None
        place = str(self.root)
        for part in name.split("/") if is_plain else Path(name.replace("\\", "/")).parts:
            place = _child(place, part)
            is_plain = is_plain and not _is_link(place)
        path = Path(place)
        if not (is_plain or self._is_inside(path)):
            hint = "move it into the kit's folder, or allow its folder with --allow-folder"
            raise refusal("outside-kit", f"{quoted(name)} lies outside the kit's folder", at, hint)
        return path

    def file_or_folder(self, name: str, at: Location | None = None) -> Path:
        """As `find`, but it may be a folder too."""
        path = self._inside(name, at)
        return path if path and os.path.isdir(path) else self.find(name, at)  # noqa: PTH112

    def layered(self, name: str, at: Location | None = None) -> list[Path]:
        """The kit's file at `name` (such as `layouts/role.yaml`) and then the built-in one, where each exists."""
        own = self.optional(name, at)
        built_in = KitFiles(bundled.ROOT).optional(name, at) if ".." not in name else None
        return list(dict.fromkeys(path for path in (own, built_in) if path))

    def listing(self, folder: str) -> list[str]:
        """The names in one of the kit's folders, in order. Open each through `find`."""
        try:
            path = self._inside(folder, None)
        except KitError:
            return []
        return _names_in(path) if path else []

    def _folder_holding(self, file_name: str) -> str | None:
        return next((folder for folder in self.listing(".")[:100] if file_name in self.listing(folder)), None)

    def _is_inside(self, path: Path) -> bool:
        try:
            real = Path(os.path.realpath(path))
        except (OSError, ValueError):
            return False
        return any(real.is_relative_to(os.path.realpath(folder)) for folder in (self.root, *self.allowed))


def _names_in(folder: Path | str) -> list[str]:
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith("."))  # noqa: PTH208 (far quicker)
    except (OSError, ValueError):
        return []


def _child(folder: str, name: str) -> str:
    """In strings, with which it takes a fraction of the time."""
    if os.path.lexists(exact := os.path.join(folder, name)):  # noqa: PTH118
        return exact
    wanted = folded(name)
    return os.path.join(folder, next((each for each in _names_in(folder) if folded(each) == wanted), name))  # noqa: PTH118


def _is_link(place: str) -> bool:
    """A junction on Windows counts as one, and so does whatever cannot be told."""
    try:
        status = os.lstat(place)
    except OSError as failure:
        return not isinstance(failure, FileNotFoundError)
    return stat.S_ISLNK(status.st_mode) or bool(getattr(status, "st_reparse_tag", 0))
