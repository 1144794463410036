"""Tells the files that kitgen wrote, and that nobody has changed since, from all others.

The digest in the folder's manifest shows that a file is unchanged. A list of names alone proves nothing, since it may
have come with a stranger's kit. Where there is no digest, a file's own bytes must show that kitgen wrote it.
"""

import os
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from kitgen.model.limits import ROOMS
from kitgen.output.stored import (
    MANIFEST,
    RECORD,
    REPRINT,
    parse_json,
    read_plain_file,
    room_folder,
    sha256_of_file,
    stays_inside,
)
from kitgen.sources.names import folded

OUTPUT_SUFFIXES = (".pdf", ".png", ".csv", ".json", ".svg", ".dxf")
_MANIFEST_KEYS = {"format", "files", "pieces", "print", "only", "record", "unchanged", "target", "partial", "rooms"}
_JSON_OPENING = b'{\n "format": '
_LINE_OF_A_PIECE = re.compile(rb'\n  \{"id": .*\},?(?=\r?\n)')
"""These are nearly all of a large manifest, and say nothing of its files."""
_RELEASE_1_EXPORTS = {
    # 8-bit RGB, a resolution and no other chunk, and then data at a compression level that few programs choose.
    ".png": re.compile(rb"\x89PNG.{8}IHDR.{8}\x08\x02.{11}pHYs.{17}IDAT\x78\x5e", re.DOTALL),
    ".csv": re.compile(rb"(\xef\xbb\xbf)?deck,size,piece,front,back,quantity\r\n"),
    ".json": re.compile(rb'\{\n "SaveName": '),
}
"""How the files begin that release 1 exported. Its manifests have no digests."""


@dataclass(frozen=True)
class LastOutput:
    """What the manifest in a folder says was last written there."""

    digests: dict[str, str | None]
    """By each listed file's path in the folder. None in a manifest from release 1."""
    target: str | None = None
    """What it was exported to. None for a build."""
    partial: bool = False
    rooms: int = 0
    """How many folders of rooms belong to it."""


def read_last_output(folder: Path) -> LastOutput | None:
    """None if the folder has no manifest, a damaged one, or one that is not kitgen's."""
    content = parse_json(_LINE_OF_A_PIECE.sub(b"", read_plain_file(folder / MANIFEST) or b""))
    if not isinstance(content, dict) or not isinstance(content.get("format"), int):
        return None
    entries, target = content.get("files"), content.get("target")
    if not isinstance(entries, list) or not (isinstance(target, str) or isinstance(content.get("pieces"), list)):
        return None
    digests: dict[str, str | None] = {}
    for entry in entries:
        if isinstance(entry, dict) and _could_be_output(folder, entry.get("path")):
            digests[entry["path"]] = entry.get("sha256")
    rooms = content.get("rooms")
    rooms = rooms if isinstance(rooms, int) and 0 < rooms <= ROOMS else 0
    return LastOutput(digests, target, content.get("partial") is True, rooms)


def room_folders(folder: Path) -> list[Path]:
    """Those of the last build in the folder, if that was for several rooms."""
    return _room_folders(folder, read_last_output(folder))


def _room_folders(folder: Path, last: LastOutput | None) -> list[Path]:
    folders = [folder / room_folder(number) for number in range(1, last.rooms + 1)] if last else []
    return [each for each in folders if not each.is_symlink()]


def rooms_to_record(folder: Path) -> list[Path]:
    """Those of the last build; with no build in the folder, those that hold a reprint."""
    if (folder / MANIFEST).exists() or (folder / REPRINT / MANIFEST).exists():
        return room_folders(folder)
    folders = [folder / room_folder(number) for number in range(1, ROOMS + 1)]
    return [each for each in folders if not each.is_symlink() and (each / REPRINT / MANIFEST).exists()]


class OwnFiles:
    """Answers for one folder, as it is now."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._last = read_last_output(folder)
        self._digests = self._last.digests if self._last else {}
        # A disk that ignores letter case finds the listed Cards.pdf when asked for cards.pdf.
        self._listed_as = {folded(name): name for name in self._digests}

    def room_folders(self) -> list[Path]:
        return _room_folders(self._folder, self._last)

    def listed(self) -> list[str]:
        """The manifest and the files that it lists, if they are still there, whoever has changed them."""
        return [name for name in (MANIFEST, *self._digests) if os.path.lexists(self._folder / name)]

    def includes(self, name: str) -> bool:
        """Whether kitgen wrote the file at this path in the folder, just as it is."""
        path = self._folder / name
        if name == MANIFEST:
            return self._last is not None or self._has_damaged_manifest()
        listed_name = name if name in self._digests else self._listed_as.get(folded(name))
        digest = self._digests[listed_name] if listed_name else None
        if digest is not None and sha256_of_file(path) != digest:
            return False
        if path.suffix == ".pdf":
            return is_untouched_pdf(path)
        # Any other kind of file comes only from an export.
        if listed_name is None or self._last is None or self._last.target is None:
            return False
        if digest is None:
            return bool(_RELEASE_1_EXPORTS[path.suffix.lower()].match(read_plain_file(path) or b""))
        return True

    def _has_damaged_manifest(self) -> bool:
        data = read_plain_file(self._folder / MANIFEST)
        if data is None:
            return False
        if _is_cut_short(data):
            return True
        content = parse_json(data)
        is_others_text = content is None and re.search(rb"\w", data)
        if is_others_text or (isinstance(content, list) and content):
            return False
        if isinstance(content, dict) and not _MANIFEST_KEYS.issuperset(content):
            return False
        # Nothing in it says whose it is, so the files beside it decide.
        return any(is_untouched_pdf(path) for path in self._folder.glob("*.pdf"))


def is_untouched_pdf(path: Path) -> bool:
    """Whether it is a PDF of kitgen's that no other program has saved since.

    Such a program keeps the creator's name, but it either writes a header of its own or appends a second table.
    """
    data = read_plain_file(path) or b""
    return (
        data.startswith(b"%PDF-")
        and b"ReportLab Generated PDF" in data[:100]
        and b"/Creator (kitgen)" in data
        and data.count(b"\nstartxref") == 1
        and data.endswith(b"%%EOF\n")
    )


def is_record(path: Path) -> bool:
    """Whether a printed.json is kitgen's, however damaged, as against other data of that name."""
    if path.is_symlink():
        return False
    data = read_plain_file(path) or b""
    content = parse_json(data)
    if content is None:
        return _is_cut_short(data)
    if isinstance(content, dict) and "pieces" in content:
        return isinstance(content.get("format"), int)
    return not content


def _is_cut_short(data: bytes) -> bool:
    """Whether it is the start of one of kitgen's JSON files, or blank, as a crash may leave one."""
    data = data.strip(b"\0 \r\n")
    if _JSON_OPENING.startswith(data):
        return True
    return data.startswith(_JSON_OPENING) and parse_json(data) is None


def _could_be_output(folder: Path, name: object) -> bool:
    if not isinstance(name, str) or not name.isprintable() or not stays_inside(folder, name):
        return False
    path = PurePosixPath(name)
    return path.suffix in OUTPUT_SUFFIXES and folded(path.name) not in (MANIFEST, RECORD)
