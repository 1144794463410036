"""Reads a sign-up sheet as rows of cells.

Its problems name a row but carry no line, since a message shows its whole line, with the addresses in it.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.model.limits import DATA_FILE_BYTES
from kitgen.model.problems import KitError, Location, Problem, has_errors, quoted, refusal
from kitgen.model.records import Items
from kitgen.sources.data import read_data
from kitgen.sources.delimited import read_delimited
from kitgen.sources.encoding import decode
from kitgen.sources.files import read_bytes
from kitgen.sources.read_options import EVERY_WORKSHEET, NamedList, ReadOptions

_EVERY_ROW = ReadOptions(worksheet=EVERY_WORKSHEET, header=0, groups=False, stands_alone=True)
_TEXT_ENDINGS = ("", ".txt", ".text", ".md", ".csv", ".tsv", ".tab")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods", ".xls")
_FAULTS_THAT_MATTER = ("encoding", "unclosed-quote", "limit")


class Row(NamedTuple):
    number: int
    cells: dict[str, str]
    """Those that are filled, by their columns' letters."""


class Worksheet(NamedTuple):
    name: str
    rows: list[Row]


def read_worksheets(path: Path, at: Location) -> tuple[list[Worksheet], list[Problem]]:
    """A text file is one worksheet. Raises KitError."""
    ending = path.suffix.lower()
    if ending not in (*_TEXT_ENDINGS, *_WORKBOOK_ENDINGS):
        message = f"names cannot be read from files that end in {quoted(ending)}"
        raise refusal("unknown-format", message, at, "save it as CSV, XLSX or ODS, or as text with a name on each line")
    try:
        raw = read_bytes(path, DATA_FILE_BYTES)
        if ending in _WORKBOOK_ENDINGS or raw.startswith(b"PK\x03\x04"):
            worksheets, found = read_data(path, _EVERY_ROW)
        else:
            text, found = decode(raw, at.file)
            items, more = read_delimited(text, at.file, _EVERY_ROW, "," if ending == ".csv" else "\t")
            worksheets, found = [NamedList("", items)], found + more
    except KitError as failure:
        raise KitError(_without_line(problem, at) for problem in failure.problems) from None
    return [Worksheet(name, _rows(items)) for name, items in worksheets], _those_that_matter(found, at)


def read_pasted(text: str, at: Location) -> tuple[list[Worksheet], list[Problem]]:
    """Raises KitError."""
    items, found = read_delimited(text, at.file, _EVERY_ROW, "\t")
    return [Worksheet("", _rows(items))], _those_that_matter(found, at)


def _those_that_matter(found: Iterable[Problem], at: Location) -> list[Problem]:
    """Raises KitError if one is an error."""
    problems = [_without_line(problem, at) for problem in found if problem.code in _FAULTS_THAT_MATTER]
    if has_errors(problems):
        raise KitError(problems)
    return problems


def _without_line(problem: Problem, at: Location) -> Problem:
    message = f"line {problem.line}: {problem.message}" if problem.line else problem.message
    # The reader's own warning quotes the text, and advises a flag for data files.
    if problem.code == "encoding" and problem.severity != "error":
        message = f"line {problem.line or 1}: this file is not plain UTF-8, so accents in names may print wrongly"
        return replace(problem, message=message, location=at, hint="save it as CSV (UTF-8) or XLSX")
    return replace(problem, message=message, location=at)


def _rows(items: Items) -> list[Row]:
    return [
        Row(item.location.line or 0, {column: " ".join(cell.split()) for column, cell in item.items() if cell})
        for item in items
    ]
