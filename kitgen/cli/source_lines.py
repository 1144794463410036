"""The line of a file that a problem points to, cut to fit the terminal, with the value in it picked out."""

import codecs
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.cli.terminal import plain
from kitgen.model import limits
from kitgen.model.problems import Location, Problem

LONGEST_LINE = 110
_LONGEST_BEFORE, _KEPT_BEFORE = 60, 50
_ALWAYS_SHOWN = LONGEST_LINE - _LONGEST_BEFORE
"""So many characters of a value."""
_WORKBOOKS = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
_TABLES = {".csv", ".tsv", ".txt"}
_QUOTED = re.compile(r""""(?:[^"]|"")*"|'[^']*'""")
_CELL = re.compile(r"[^,;\t]*")
_BETWEEN_BRACKETS = re.compile(r"[^,\]}]*")
_KEY_OR_VALUE = re.compile(r".*?(?=:\s|:$|\s+#|$)")


class Excerpt(NamedTuple):
    """Safe for the terminal."""

    before: str
    value: str
    after: str


class SourceLines:
    """Reads each file once."""

    def __init__(self) -> None:
        self._files: dict[str, list[str]] = {}

    def excerpt(self, location: Location | None) -> Excerpt | None:
        """None if there is no such line to show."""
        if not location or not location.line:
            return None
        lines = self._lines(location.file)
        line = lines[location.line - 1].rstrip() if 0 < location.line <= len(lines) else ""
        if not line:
            return None

        start = min((location.column or 1) - 1, len(line))
        before, rest = line[:start], line[start:]
        length = _value_length(location, before, rest[:LONGEST_LINE])
        if len(before) > _LONGEST_BEFORE:
            before = "…" + before[-_KEPT_BEFORE:]
        room = LONGEST_LINE - len(before)
        value, after = rest[: min(length, room)], rest[length:room]
        if len(rest) > room:
            after += "…"
        return Excerpt(plain(before), plain(value), plain(after))

    def narrowed(self, problem: Problem) -> Problem:
        """The problem at its culprit, where that lies beyond what an excerpt of its value would show."""
        at, culprit = problem.location, problem.culprit
        if not (culprit and at and at.line and at.column and at.end_line and at.end_column):
            return problem
        for number, line in enumerate(self._lines(at.file)[at.line - 1 : at.end_line], at.line):
            start = at.column - 1 if number == at.line else 0
            index = line.find(culprit, start, at.end_column - 1 if number == at.end_line else None)
            if index < 0:
                continue
            if number == at.line and index + len(culprit) - start <= _ALWAYS_SHOWN:
                break
            return replace(problem, location=Location(at.file, number, index + 1, number, index + 1 + len(culprit)))
        return problem

    def _lines(self, file: str) -> list[str]:
        if file not in self._files:
            self._files[file] = _read_lines(Path(file))
        return self._files[file]


def _value_length(location: Location, before: str, rest: str) -> int:
    """From its end, if the place has one on this line. Otherwise from what usually ends a value in such a file."""
    if location.column and location.end_column and location.end_line == location.line:
        return max(0, location.end_column - location.column)
    if Path(location.file).suffix.lower() in _TABLES:
        unquoted = _CELL
    elif "[" in before or "{" in before:
        unquoted = _BETWEEN_BRACKETS
    else:
        unquoted = _KEY_OR_VALUE
    value = _QUOTED.match(rest) or unquoted.match(rest)
    return len(value[0].rstrip()) if value else 0


def _read_lines(path: Path) -> list[str]:
    try:
        if path.suffix.lower() in _WORKBOOKS or not path.is_file() or path.stat().st_size > limits.DATA_FILE_BYTES:
            return []
        data = path.read_bytes()
    except (OSError, ValueError):
        return []
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode("utf-16" if is_utf16 else "utf-8-sig", "replace")
    if "\0" in text[:1000]:
        return []
    return re.split(r"\r\n|\r|\n", text)
