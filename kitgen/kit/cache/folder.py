"""The cache's files: where they lie, how each is sealed, and how many are kept."""

import hmac
import io
import os
import pickle
import re
import shutil
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any, BinaryIO, NamedTuple

MOST_BYTES = 256_000_000
_BYTES_LEFT_FREE = 256_000_000
"""On the cache's disk. The output is written later, perhaps to the same one."""
PICKLING_ERRORS = (pickle.PickleError, AttributeError, RecursionError, TypeError, ValueError)
"""Of a value that holds a function, or is nested too deeply."""
_SUFFIX = ".kitgen-cache"
_OWN_FILE = re.compile(rf"[0-9a-f]{{32}}-.*{re.escape(_SUFFIX)}")
_SEAL_BYTES = 32
_VALUE_PACKAGES = ("kitgen.model.", "kitgen.art.", "kitgen.kit.cache.", "kitgen.kit.layout_reads")


def cache_folder(kit_folders: Iterable[Path]) -> Path | None:
    """None if it lies in a folder that the kit may use, since whoever made the kit may have filled it."""
    try:
        folder = Path(os.environ.get("KITGEN_CACHE") or _users_folder()).expanduser().resolve()
        around = [each for each in (folder, *folder.parents) if each.exists()]
        # By `samefile`, since letter case and mounts give one folder many names.
        return None if any(each.samefile(kits) for kits in kit_folders for each in around) else folder
    except (OSError, RuntimeError, ValueError):
        return None


def _users_folder() -> str:
    import platformdirs

    return platformdirs.user_cache_dir("kitgen", appauthor=False)


class FilesOfKit(NamedTuple):
    """The cache's files for one kit, as it is printed with one setup."""

    folder: Path
    name: bytes
    secret: bytes

    def file(self, part: str, further_secret: bytes = b"") -> "CacheFile":
        return CacheFile(self.folder / f"{self.name.hex()[:32]}-{part}{_SUFFIX}", self.secret + further_secret)


class CacheFile:
    """Holds one value. It is written in one step, so builds at once need no lock: the last one wins."""

    def __init__(self, path: Path, secret: bytes) -> None:
        """It opens only with the `secret` that it was written with."""
        self._path = path
        self._secret = secret

    def read(self) -> Any:
        """None if it is missing, damaged, someone else's, or sealed with another secret."""
        try:
            if not _is_own_file(self._path.lstat()):
                return None
            content = self._path.read_bytes()
        except OSError:
            return None
        file = io.BytesIO(content)
        seal = self._new_seal(memoryview(content)[_SEAL_BYTES:])
        if not hmac.compare_digest(file.read(_SEAL_BYTES), seal.digest()):
            return None
        with suppress(OSError):
            os.utime(self._path)  # those that were used last are kept longest
        try:
            return _ValueUnpickler(file).load()
        except PICKLING_ERRORS:
            return None

    def write(self, value: object) -> None:
        """Does nothing if the disk refuses, or is nearly full. Call `remove_oldest` after the last one."""
        draft = self._path.with_suffix(f".{os.urandom(8).hex()}{_SUFFIX}")
        with suppress(OSError, *PICKLING_ERRORS):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            room = min(MOST_BYTES, shutil.disk_usage(self._path.parent).free - _BYTES_LEFT_FREE)
            try:
                draft.touch(mode=0o600, exist_ok=False)
                with draft.open("wb") as file:
                    sealed = _SealedWriter(file, self._new_seal(), room)
                    pickle.dump(value, sealed, pickle.HIGHEST_PROTOCOL)
                    sealed.finish()
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)

    def remove(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _new_seal(self, pickled: bytes | memoryview = b"") -> hmac.HMAC:
        return hmac.new(self._secret, pickled, "sha256")


class _SealedWriter:
    """Takes a pickle bit by bit, so that a large deck's is never all in memory. The seal goes before it."""

    def __init__(self, file: BinaryIO, seal: hmac.HMAC, most_bytes: int) -> None:
        self._file = file
        self._seal = seal
        self._most_bytes = most_bytes
        file.seek(_SEAL_BYTES)

    def write(self, data: bytes) -> None:
        if self._file.tell() + len(data) > self._most_bytes:
            raise OSError("there is no room for it")
        self._seal.update(data)
        self._file.write(data)

    def finish(self) -> None:
        self._file.seek(0)
        self._file.write(self._seal.digest())


class _ValueUnpickler(pickle.Unpickler):
    """Makes paths and kitgen's own values, and calls no function."""

    def find_class(self, module: str, name: str) -> type:
        if module.startswith((*_VALUE_PACKAGES, "pathlib")):
            found = super().find_class(module, name)
            if isinstance(found, type) and (
                found.__module__.startswith(_VALUE_PACKAGES) or issubclass(found, PurePath)
            ):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is no part of a face")


def _is_own_file(status: os.stat_result) -> bool:
    is_users = sys.platform == "win32" or status.st_uid == os.geteuid()
    return is_users and stat.S_ISREG(status.st_mode) and status.st_size <= MOST_BYTES


def remove_oldest(folder: Path) -> None:
    """Until the rest fit the limit. Files that are not the cache's are neither counted nor touched."""
    statuses = {}
    with suppress(OSError):
        for path in folder.iterdir():
            if _OWN_FILE.fullmatch(path.name):
                with suppress(OSError):  # another build has removed it
                    statuses[path] = path.lstat()
    total = 0
    for path in sorted(statuses, key=lambda path: statuses[path].st_mtime_ns, reverse=True):
        total += statuses[path].st_size
        if total > MOST_BYTES:
            with suppress(OSError):
                path.unlink()
