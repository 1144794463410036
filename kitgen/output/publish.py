"""Replaces the files of an output folder: all of them or none, and only those that kitgen wrote."""

import errno
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath

from kitgen.model.problems import KitError, Problem, note, quoted, refusal
from kitgen.output.leftovers import clear_harmless_leftovers, work_folders_with_reprints
from kitgen.output.ownership import OwnFiles
from kitgen.output.signals import unwinding_on_termination
from kitgen.output.stored import MANIFEST, REPRINT, sha256_of_file, stays_inside
from kitgen.output.work_folder import WorkFolder, new_work_folder, remove_empty_parents
from kitgen.sources.files import display_path
from kitgen.sources.names import folded

_MOST_NAMED = 20
_ELSEWHERE = "choose another folder with -o"
_HINTS = {
    errno.ENOSPC: f"free some space on the disk, or {_ELSEWHERE}",
    errno.EDQUOT: f"free some space on the disk, or {_ELSEWHERE}",
    errno.EACCES: f"close it if it is open in a PDF viewer, check that you may write there, or {_ELSEWHERE}",
    errno.EPERM: f"close it if it is open in a PDF viewer, check that you may write there, or {_ELSEWHERE}",
    errno.EBUSY: "close it in the program that has it open",
}


def publish(
    folder: Path,
    files: Iterable[tuple[str, bytes]],
    *,
    overwrite: bool = False,
    clear_reprint: bool = False,
    inputs: Collection[Path] = (),
) -> list[Problem]:
    """Makes `files` the folder's output, and gives notes on what became of the last one's other files.

    Each name is a path within the folder, with `/`, and the last is the manifest. The files may be made one by one.
    `overwrite` lets it replace files that kitgen did not write, but none of the kit's `inputs` is ever touched.
    Raises KitError, and then nothing has changed.
    """
    with _writing_in(folder) as work:
        for name, data in files:
            if not stays_inside(folder, name):
                hint = "remove the link that leads there"
                raise _cannot_write(folder / name, "it would lie outside the output folder", hint)
            with _blaming(folder / name):
                work.add(name, data)
        names = list(work.digests)

        # From here on no other build swaps, so what is found in the folder stays true.
        work.begin_swap()
        _refuse_second_swap(work)
        outputs = _outputs_in(folder, names)
        _check_targets(work, outputs, overwrite, inputs)
        to_remove, to_keep = _no_longer_made(folder, outputs, names, clear_reprint, inputs)

        # Manifests go out first and come in last, so that none ever lies beside a mix of old and new files.
        going_out = sorted([*names, *to_remove], key=lambda name: PurePosixPath(name).name != MANIFEST)
        for name in going_out:
            with _blaming(folder / name):
                work.move_out(name)
        for name in names:
            with _blaming(folder / name):
                work.move_in(name)
        work.end_swap()
        remove_empty_parents(folder, to_remove)
    return _notes(folder, names, to_remove, to_keep)


def write_file(path: Path, data: bytes) -> None:
    """Writes one file whole, in place of any other of its name, or leaves that as it was. Raises KitError."""
    with _blaming(path):
        _refuse_folder(path)
        with _writing_in(path.parent, blamed=path) as work:
            work.add(path.name, data).replace(path)
        clear_harmless_leftovers(path.parent)


def refuse_someone_elses(path: Path, is_kitgens: Callable[[Path], bool], hint: str) -> None:
    """For a file that kitgen names itself and no manifest lists. Raises KitError if another lies in its place."""
    if os.path.lexists(path) and not is_kitgens(path):
        raise _cannot_write(path, "kitgen did not write the file of that name, or someone has edited it since", hint)


def subfolder(folder: Path, name: str) -> Path:
    """A folder within the output folder. Raises KitError if a link would lead it elsewhere."""
    if (folder / name).is_symlink():
        raise _cannot_write(folder / name, "it is a link to another place", f"remove the link, or {_ELSEWHERE}")
    return folder / name


@contextmanager
def _writing_in(folder: Path, blamed: Path | None = None) -> Iterator[WorkFolder]:
    """Makes the folder and a work folder in it. However the block fails, neither is left behind."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise _cannot_write(folder, "it is a file, where a folder is needed", _ELSEWHERE)
    missing = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
    with unwinding_on_termination(), _blaming(blamed or folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with new_work_folder(folder) as work:
                yield work
        finally:
            for path in missing:
                with suppress(OSError):
                    path.rmdir()  # only succeeds after a failure, which leaves it empty


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Reports a failure of the system as a problem with this file."""
    try:
        yield
    except OSError as failure:
        reason = failure.strerror or str(failure)
        raise _cannot_write(path, reason[:1].lower() + reason[1:], _HINTS.get(failure.errno or 0, _ELSEWHERE)) from None


def _refuse_second_swap(work: WorkFolder) -> None:
    for other in work_folders_with_reprints(work.output):
        if other.path != work.path and other.is_swapping():
            hint = f"try again when it is done; if none is running, remove {quoted(display_path(other.path), 200)}"
            raise _cannot_write(work.output, "another build is replacing its files", hint)


def _refuse_folder(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        raise _cannot_write(path, "a folder has that name", f"move that folder, or {_ELSEWHERE}")


def _outputs_in(folder: Path, names: Iterable[str]) -> dict[str, OwnFiles]:
    """The folder's own output and each room's, old or new, by what the paths of its files begin with."""
    own = OwnFiles(folder)
    rooms = [f"{room.name}/" for room in own.room_folders()]
    rooms += [name.removesuffix(MANIFEST) for name in names if name.endswith(f"/{MANIFEST}")]
    return {"": own} | {prefix: OwnFiles(folder / prefix) for prefix in dict.fromkeys(rooms)}


def _is_own(name: str, outputs: Mapping[str, OwnFiles]) -> bool:
    prefix = max((each for each in outputs if name.startswith(each)), key=len)
    return outputs[prefix].includes(name.removeprefix(prefix))


def _check_targets(
    work: WorkFolder, outputs: Mapping[str, OwnFiles], overwrite: bool, inputs: Collection[Path]
) -> None:
    """Raises KitError if a new file would take the place of one that must stay."""
    in_the_way = []
    for name, digest in work.digests.items():
        target = work.output / name
        if not os.path.lexists(target):
            continue
        _refuse_folder(target)
        if _is_among(target, inputs):
            raise _cannot_write(target, "it is one of the kit's own files", _ELSEWHERE)
        # Nothing is lost where the file is the very one that would be written.
        if not (overwrite or _is_own(name, outputs) or sha256_of_file(target) == digest):
            in_the_way.append(quoted(display_path(target), 1000))
    if not in_the_way:
        return
    it = "it" if len(in_the_way) == 1 else "them"
    message = (
        f"{', '.join(in_the_way)} would be replaced, but kitgen did not write {it}, "
        f"or someone has edited {it} since; nothing was changed"
    )
    raise refusal("cannot-write", message, hint=f"move {it}, {_ELSEWHERE}, or replace {it} with --overwrite")


def _is_among(path: Path, others: Collection[Path]) -> bool:
    return path.exists() and any(other.exists() and path.samefile(other) for other in others)


def _no_longer_made(
    folder: Path, outputs: Mapping[str, OwnFiles], names: Collection[str], clear_reprint: bool, inputs: Collection[Path]
) -> tuple[list[str], list[str]]:
    """The last output's files that the new one lacks: those that are still kitgen's, and those that are not."""
    if clear_reprint:
        reprints = [f"{prefix}{REPRINT}/" for prefix in outputs if not (folder / prefix / REPRINT).is_symlink()]
        outputs = {**outputs, **{prefix: OwnFiles(folder / prefix) for prefix in reprints}}
    replaced = set(names)
    to_remove, to_keep = [], []
    for prefix, files in outputs.items():
        for name in files.listed():
            if prefix + name in replaced:
                continue
            if files.includes(name) and not _is_among(folder / prefix / name, inputs):
                to_remove.append(prefix + name)
            else:
                to_keep.append(prefix + name)
    return to_remove, to_keep


def _notes(folder: Path, names: Sequence[str], removed: Sequence[str], kept: Sequence[str]) -> list[Problem]:
    # A file whose name differs only in letter case has been replaced, as far as anyone can tell.
    replaced = {folded(name) for name in (*names, f"{REPRINT}/{MANIFEST}")}
    removed = [name for name in removed if folded(name) not in replaced and not name.endswith(f"/{MANIFEST}")]
    kept = [name for name in kept if folded(name) not in replaced]
    where = quoted(display_path(folder), 200)
    notes = []
    if removed:
        message = f"removed from {where}, as part of an earlier output and not of this one: {_listing(removed)}"
        hint = ""
        if not all(REPRINT in name.split("/") for name in removed):
            hint = "to keep two outputs, give each a folder of its own with -o"
        notes.append(note("files-removed", message, hint=hint))
    if kept:
        message = f"left in {where}, as not kitgen's to remove, but no part of this output: {_listing(kept)}"
        notes.append(note("files-kept", message))
    return notes


def _listing(names: Sequence[str]) -> str:
    listing = ", ".join(quoted(name, 200) for name in names[:_MOST_NAMED])
    if len(names) > _MOST_NAMED:
        listing += f" and {len(names) - _MOST_NAMED:,} more"
    return listing


def _cannot_write(path: Path, reason: str, hint: str) -> KitError:
    message = f"{quoted(display_path(path), 200)} cannot be written: {reason}; nothing was changed"
    return refusal("cannot-write", message, hint=hint)
