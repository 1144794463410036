"""The hidden folder in which new files wait until all are written, and from which they are swapped for the old.

    .kitgen-XXXXXXXX/
        lock         locked while its build runs; the system unlocks it however the process ends
        new/         the files that have yet to move into the output folder
        old/         those that have been moved out of it
        swap.json    the digest of each new file; it is there only during the swap

It lies inside the output folder, so that each move is a rename on one disk. What it holds says how far a swap has
come, so the next build can undo the swap of one that was killed.
"""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import BinaryIO

from kitgen.output.ownership import OUTPUT_SUFFIXES
from kitgen.output.signals import signals_held
from kitgen.output.stored import parse_json, read_plain_file, sha256_of, sha256_of_file, stays_inside

_NAME = re.compile(r"\.kitgen-[a-z0-9_]{8}")


class WorkFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.output = path.parent
        self.digests: dict[str, str] = {}
        """Of the files that were added, in their order."""
        self._new = path / "new"
        self._old = path / "old"
        self._swap_list = path / "swap.json"
        self._lock: BinaryIO | None = None

    def add(self, name: str, data: bytes) -> Path:
        path = self._new / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        self.digests[name] = sha256_of(data)
        return path

    def begin_swap(self) -> None:
        self._swap_list.write_bytes(json.dumps(self.digests).encode())

    def move_out(self, name: str) -> None:
        """Takes a file out of the output folder, if it is there."""
        _move(self.output / name, self._old / name)

    def move_in(self, name: str) -> None:
        _move(self._new / name, self.output / name)

    def end_swap(self) -> None:
        self._swap_list.unlink(missing_ok=True)

    def is_swapping(self) -> bool:
        return os.path.lexists(self._swap_list)

    def has_mixed_the_output(self) -> bool:
        """Whether a swap has begun and is not finished, so that the output is neither the old one nor the new."""
        return bool(_files_in(self._new)) and bool(_files_in(self._old) or self._moved_in())

    def undo_swap(self) -> None:
        """Puts the old output back. It may itself be interrupted and run again, and it replaces no file."""
        for name, digest in self._moved_in().items():
            # One that has been changed since is somebody's own.
            if sha256_of_file(self.output / name) == digest:
                _move(self.output / name, self._new / name)
        for name in _files_in(self._old):
            if self._may_touch(name) and not os.path.lexists(self.output / name):
                _move(self._old / name, self.output / name)
        remove_empty_parents(self.output, self._listed())
        self.end_swap()

    def lock(self) -> bool:
        """False if a running build has it, or another has just cleared it away. Raises OSError."""
        try:
            self._lock = (self.path / "lock").open("ab")
            _lock_at_once(self._lock)
        except (BlockingIOError, FileNotFoundError):
            self.unlock()
            return False
        return (self.path / "lock").exists()

    def unlock(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def remove(self) -> None:
        # First, or the files that go next would be taken for files that have moved in.
        self.end_swap()
        shutil.rmtree(self._old, ignore_errors=True)
        shutil.rmtree(self.path, ignore_errors=True)
        self.unlock()
        shutil.rmtree(self.path, ignore_errors=True)  # Windows removes no file that is open

    def is_kitgens(self) -> bool:
        """Whether it holds just what a work folder does. One from release 1 has no lock."""
        if not _NAME.fullmatch(self.path.name) or self.path.is_symlink() or not self.path.is_dir():
            return False
        for entry in self.path.iterdir():
            expected = ("new", "old") if entry.is_dir() else ("lock", "swap.json")
            if entry.is_symlink() or entry.name not in expected:
                return False
        files = [*_files_in(self._new), *_files_in(self._old)]
        return (self.path / "lock").exists() or all(name.endswith(OUTPUT_SUFFIXES) for name in files)

    def _listed(self) -> dict[str, str]:
        """The new files of the swap, with their digests."""
        listed = parse_json(read_plain_file(self._swap_list))
        if not isinstance(listed, dict):
            return {}
        return {name: str(digest) for name, digest in listed.items() if self._may_touch(name)}

    def _moved_in(self) -> dict[str, str]:
        """Those of them that have left for the output folder."""
        return {name: digest for name, digest in self._listed().items() if not os.path.lexists(self._new / name)}

    def _may_touch(self, name: str) -> bool:
        """A leftover may have come with a stranger's kit, so its names are not trusted."""
        return name.endswith(OUTPUT_SUFFIXES) and stays_inside(self.output, name) and stays_inside(self._new, name)


@contextmanager
def new_work_folder(output: Path) -> Iterator[WorkFolder]:
    """If the block ends during a swap, that is undone. The folder stays only if that fails: it has the old files."""
    work = None
    try:
        with signals_held():
            work = _make_locked(output)
        yield work
    finally:
        if work:
            with signals_held():
                try:
                    if work.is_swapping():
                        work.undo_swap()
                    work.remove()
                finally:
                    work.unlock()


def work_folders_in(output: Path) -> list[WorkFolder]:
    """Those of builds that are running, and of builds that were killed."""
    found = []
    for path in sorted(output.glob(".kitgen-*")):
        with suppress(OSError):
            if WorkFolder(path).is_kitgens():
                found.append(WorkFolder(path))
    return found


def remove_empty_parents(folder: Path, names: Iterable[str]) -> None:
    """Removes the subfolders that these files were in, where nothing is left in them."""
    parents = {parent for name in names for parent in PurePosixPath(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


def _make_locked(output: Path) -> WorkFolder:
    # Until it is locked, another build may take it for a leftover. Then a new one is made.
    while True:
        work = WorkFolder(output / f".kitgen-{os.urandom(4).hex()}")
        work.path.mkdir()
        try:
            if work.lock():
                return work
        except OSError:
            return work  # the disk has no locks, so no other build will get one and clear it away


def _lock_at_once(file: BinaryIO) -> None:
    """Raises BlockingIOError if it is locked already, and another OSError if the disk has no locks."""
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError:
            raise BlockingIOError from None
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _move(source: Path, target: Path) -> None:
    if os.path.lexists(source):
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


def _files_in(folder: Path) -> Sequence[str]:
    """Every file and link at any depth, by its path from the folder."""
    names = []
    for parent, folders, files in os.walk(folder):
        links = [name for name in folders if Path(parent, name).is_symlink()]
        names += [Path(parent, name).relative_to(folder).as_posix() for name in (*files, *links)]
    return names
