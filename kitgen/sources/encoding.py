"""A file's bytes to text."""

from pathlib import Path

from kitgen.base.limits import DATA_FILE_BYTES
from kitgen.base.problems import Problem
from kitgen.sources.files import read_bytes


def read_text(path: Path, encoding: str | None = None) -> tuple[str, list[Problem]]:
    raw = read_bytes(path, DATA_FILE_BYTES)
    try:
        text = raw.decode(encoding or "utf-8-sig")
    except UnicodeError:
        text = raw.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n"), []
