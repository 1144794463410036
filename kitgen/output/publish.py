"""Replaces the files of an output folder: all of them, or none."""

import errno
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from kitgen.model import limits
from kitgen.model.problems import KitError, quoted, refusal
from kitgen.sources.files import shown

MANIFEST = "manifest.json"
RECORD = "printed.json"
REPRINT = "reprint"
FORMAT = 1
"""Of the manifest and the record."""
_OUTPUT_SUFFIXES = {".pdf", ".png", ".jpg", ".json", ".csv", ".txt"}
LARGEST_MANIFEST = 4 * limits.ASSET_FILE_BYTES
_ELSEWHERE = "choose another folder with -o"
_HINTS = {
    errno.ENOSPC: f"free some space on the disk, or {_ELSEWHERE}",
    errno.EDQUOT: f"free some space on the disk, or {_ELSEWHERE}",
    errno.EACCES: f"close it if it is open in a PDF viewer, check that you may write there, or {_ELSEWHERE}",
    errno.EPERM: f"close it if it is open in a PDF viewer, check that you may write there, or {_ELSEWHERE}",
    errno.EBUSY: "close it in the program that has it open",
}


def publish(
    folder: Path, files: Iterable[tuple[str, bytes]], *, kit_root: Path | None = None, clear: Sequence[str] = ()
) -> None:
    """Makes `files` (paths within `folder`, with `/`) its output. Raises KitError, and then nothing has changed.

    `files` may be made one by one. They should include a `manifest.json` with `{"files": [{"path": ...}]}`: what the
    previous one lists is removed, and nothing else. `clear` names subfolders whose own listed files go too.
    No file of the kit in `kit_root` is replaced.
    """
    previous = _listed(folder)
    for name in clear:
        if not (folder / name).is_symlink():
            previous += [f"{name}/{path}" for path in _listed(folder / name)]
    _replace(folder, files, previous, kit_root)


def subfolder(folder: Path, name: str) -> Path:
    """A folder within the output folder. Raises KitError if a link would lead it elsewhere."""
    if (folder / name).is_symlink():
        raise _refused(folder / name, "it is a link to another place", f"remove the link, or {_ELSEWHERE}")
    return folder / name


def write_file(path: Path, data: bytes) -> None:
    """Writes one file whole, or leaves it as it was. Raises KitError."""
    _replace(path.parent, [(path.name, data)], [], None, any_name=True)


def json_lines(content: Mapping[str, Any]) -> bytes:
    """JSON with a line for each entry of a list: fit to read and compare, and far quicker to write than indented."""
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    members = (
        f" {encode(key)}: "
        + ("[\n  " + ",\n  ".join(map(encode, value)) + "\n ]" if isinstance(value, list) and value else encode(value))
        for key, value in content.items()
    )
    return ("{\n" + ",\n".join(members) + "\n}\n").encode(errors="backslashreplace")


def _replace(
    folder: Path, files: Iterable[tuple[str, bytes]], previous: list[str], kit_root: Path | None, any_name: bool = False
) -> None:
    made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    work = None
    target = folder
    names: list[str] = []
    try:
        if os.path.lexists(folder) and not folder.is_dir():
            raise _refused(folder, "it is a file, where a folder is needed", _ELSEWHERE)
        folder.mkdir(parents=True, exist_ok=True)
        # Inside the folder, so that each swap is a rename on one disk.
        work = Path(tempfile.mkdtemp(prefix=".kitgen-", dir=folder))
        listed = set(previous)
        for name, data in files:
            target = folder / name
            if not (any_name or _stays_inside(folder, name)):
                raise _refused(target, "it would lie outside the output folder", "remove the link that leads there")
            _check_target(target, name in listed, kit_root)
            (work / "new" / name).parent.mkdir(parents=True, exist_ok=True)
            (work / "new" / name).write_bytes(data)
            names.append(name)
        stale = sorted(listed.difference(names))
        try:
            for name in (*stale, *names):
                target = folder / name
                _move(target, work / "old" / name)
                _move(work / "new" / name, target)
        except BaseException:
            # Until the old files are back, the work folder holds the only copies.
            holding, work = work, None
            _undo(folder, holding, stale, names)
            work = holding
            raise
        _remove_empty(folder, stale)
    except OSError as failure:
        raise _refused(target, failure.strerror or str(failure), _HINTS.get(failure.errno or 0, _ELSEWHERE)) from None
    finally:
        if work:
            shutil.rmtree(work, ignore_errors=True)
        for path in made:
            with suppress(OSError):
                path.rmdir()  # only succeeds after a failure, which leaves it empty


def _move(source: Path, target: Path) -> None:
    if os.path.lexists(source):
        target.parent.mkdir(parents=True, exist_ok=True)
        source.replace(target)


def _undo(folder: Path, work: Path, stale: list[str], names: list[str]) -> None:
    """Reads how far the swap came from the disk, since an interruption may fall between any two steps."""
    for name in names:
        if not (work / "new" / name).exists():
            (folder / name).unlink(missing_ok=True)
    for name in (*stale, *names):
        _move(work / "old" / name, folder / name)
    _remove_empty(folder, names)


def _remove_empty(folder: Path, names: list[str]) -> None:
    for parent in sorted({parent for name in names for parent in PurePosixPath(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


def _check_target(target: Path, listed: bool, kit_root: Path | None) -> None:
    if target.is_dir() and not target.is_symlink():
        raise _refused(target, "a folder has that name", f"move that folder, or {_ELSEWHERE}")
    if target.name == MANIFEST and _is_foreign(read_json(target)):
        raise _refused(target, "it is not a manifest that kitgen wrote", _ELSEWHERE)
    # A kit holds no PDFs, so one that lies in its folder is an earlier output.
    ours = listed or target.name == MANIFEST or target.suffix == ".pdf"
    if kit_root and not ours and os.path.lexists(target) and target.parent.resolve().is_relative_to(kit_root.resolve()):
        raise _refused(target, "it may be one of the kit's own files", f"remove it, or {_ELSEWHERE}")


def _is_foreign(content: object) -> bool:
    """Whether JSON is someone's data, as against a manifest of ours, however damaged."""
    if isinstance(content, list):
        return any(isinstance(entry, dict) for entry in content)
    return isinstance(content, dict) and bool(content) and not {"format", "files", "pieces"} & content.keys()


def _listed(folder: Path) -> list[str]:
    """The output files that the folder's manifest lists. It may have come with a stranger's kit."""
    content = read_json(folder / MANIFEST)
    entries = content.get("files") if isinstance(content, dict) else None
    if not isinstance(entries, list):
        return []
    names = [entry.get("path") for entry in entries if isinstance(entry, dict)]
    # Where the output lies among a kit's files, only a PDF is surely not one of them.
    suffixes = {".pdf"} if os.path.lexists(folder / "kit.yaml") else _OUTPUT_SUFFIXES
    return [
        MANIFEST,
        *(
            name
            for name in names
            if isinstance(name, str) and _stays_inside(folder, name)
            if PurePosixPath(name).suffix in suffixes and PurePosixPath(name).name.casefold() != RECORD
            if os.path.isfile(folder / name)  # noqa: PTH113 (Path.is_file raises on an over-long name)
        ),
    ]


def _stays_inside(folder: Path, name: str) -> bool:
    parts = name.split("/")
    if any(part in ("", ".", "..") or not set(part).isdisjoint("\\:\0") for part in parts):
        return False
    return not any(os.path.islink(folder.joinpath(*parts[:depth])) for depth in range(1, len(parts)))  # noqa: PTH114


def read_json(path: Path) -> object:
    try:
        if path.is_symlink() or not path.is_file() or path.stat().st_size > LARGEST_MANIFEST:
            return None
        return json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None


def _refused(path: Path, reason: str, hint: str) -> KitError:
    reason = reason[:1].lower() + reason[1:]
    return refusal(
        "cannot-write", f"{quoted(shown(path), 200)} cannot be written: {reason}; nothing was changed", None, hint
    )
