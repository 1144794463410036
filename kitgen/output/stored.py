"""What an output folder stores beside the PDFs and pictures: the names, and how its JSON is written and read."""

import hashlib
import io
import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from kitgen.model import limits

MANIFEST = "manifest.json"
RECORD = "printed.json"
REPRINT = "reprint"
FORMAT = 1
"""Of the manifest and the record."""
LARGEST_MANIFEST = 4 * limits.ASSET_FILE_BYTES


def room_folder(number: int) -> str:
    return f"room-{number}"


def json_lines(content: Mapping[str, Any]) -> bytes:
    """JSON with a line for each entry of a list: fit to read and compare, and far quicker to write than indented.

    An iterator may stand for a list, so that its entries need not all be in memory.
    """
    encode = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode
    file = io.BytesIO()

    def write(text: str) -> None:
        file.write(text.encode(errors="backslashreplace"))

    write("{\n")
    for number, (key, value) in enumerate(content.items()):
        write((",\n " if number else " ") + f"{encode(key)}: ")
        if isinstance(value, list | Iterator):
            count = 0
            for count, entry in enumerate(value, 1):
                write((",\n  " if count > 1 else "[\n  ") + encode(entry))
            write("\n ]" if count else "[]")
        else:
            write(encode(value))
    write("\n}\n")
    return file.getvalue()


def parse_json(data: bytes | None) -> object:
    """None if it is not JSON."""
    try:
        return json.loads(data or b"")
    except (ValueError, RecursionError):
        return None


def read_plain_file(path: Path) -> bytes | None:
    """None for a link, a folder, a device, or a file that is missing, unreadable or far too large."""
    try:
        if _is_plain_file(path) and path.stat().st_size <= LARGEST_MANIFEST:
            return path.read_bytes()
    except OSError:
        pass
    return None


def sha256_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def sha256_of_file(path: Path) -> str | None:
    """None for a link, a folder, a device, or a file that is missing or unreadable."""
    try:
        if _is_plain_file(path):
            with path.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        pass
    return None


def stays_inside(folder: Path, name: str) -> bool:
    """Whether a path with `/` leads to a place within the folder, on any system, and through no link."""
    parts = name.split("/")
    for part in parts:
        if part in ("", ".", "..") or any(letter in part for letter in "\\:\0"):
            return False
    parents = [folder.joinpath(*parts[:depth]) for depth in range(1, len(parts))]
    return not any(map(os.path.islink, parents))


def _is_plain_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()
