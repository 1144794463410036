"""The one place where kitgen writes to a designer's own file."""

import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kitgen.kit.model import Kit
from kitgen.model.problems import BadValue
from kitgen.sources import bundled
from kitgen.sources.files import display_path


class ChangedOnDisk(BadValue):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{display_path(path)} has changed on disk, so nothing was written")


def is_bundled(kit: Kit) -> bool:
    return kit.files.root.resolve().is_relative_to(bundled.CONTENT.resolve())


def refuse_read_only(kit_folder: Path, path: Path) -> None:
    """Raises BadValue for a file that the preview may not write."""
    real, elsewhere = path.resolve(), f"edit {display_path(path)} with another program"
    if real.is_relative_to(bundled.CONTENT.resolve()):
        raise BadValue("this kit comes with kitgen, and cannot be changed", "make a copy of your own")
    if not real.is_relative_to(kit_folder.resolve()):
        raise BadValue("its file lies outside the kit's folder", elsewhere)
    with suppress(FileNotFoundError):
        status = real.stat()
        if not status.st_mode & 0o200 or not os.access(real, os.W_OK):
            raise BadValue("its file is read-only", f"allow writing to {display_path(path)}")
        if status.st_nlink > 1:
            raise BadValue("its file has a second name on disk, which a save would leave behind", elsewhere)


@dataclass(frozen=True)
class FileChange:
    path: Path
    before: bytes
    after: bytes

    def reversed(self) -> "FileChange":
        return FileChange(self.path, self.after, self.before)

    def write(self, kit_folder: Path) -> None:
        """All of it or nothing, and only over the bytes that were read. Raises BadValue."""
        refuse_read_only(kit_folder, self.path)
        real = self.path.resolve()  # so that a link stays a link
        try:
            handle, name = tempfile.mkstemp(prefix=f".{real.name[:50]}.", suffix=".kitgen", dir=real.parent)
            try:
                with os.fdopen(handle, "wb") as stream:
                    stream.write(self.after)
                    stream.flush()
                    os.fsync(handle)
                shutil.copymode(real, name)
                if real.read_bytes() != self.before:
                    raise ChangedOnDisk(self.path)
                Path(name).replace(real)
            finally:
                Path(name).unlink(missing_ok=True)
        except FileNotFoundError:
            raise ChangedOnDisk(self.path) from None
        except OSError as failure:
            message = f"{display_path(self.path)} cannot be written: {failure.strerror}"
            raise BadValue(message, "close it in other programs, and check that the disk has room") from None
