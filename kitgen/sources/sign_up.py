"""Reads the attendees' names from a sign-up sheet. Nothing else of the sheet leaves this module.

Its problems name a row but carry no line, since a message shows its whole line, with the addresses in it.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kitgen.model.limits import DATA_FILE_BYTES
from kitgen.model.problems import KitError, Location, Problem, has_errors, note, quoted, refusal, warning
from kitgen.model.records import Items
from kitgen.model.request import PASTED_NAMES
from kitgen.sources.data import read_data
from kitgen.sources.delimited import read_delimited
from kitgen.sources.encoding import decode
from kitgen.sources.files import display_path, read_bytes
from kitgen.sources.name_columns import NameColumns, name_columns, part_of_name, words_of
from kitgen.sources.read_options import EVERY_WORKSHEET, NamedList, ReadOptions
from kitgen.sources.table_header import ROWS_SEARCHED
from kitgen.sources.table_rows import FORMULA_ERROR

_EVERY_ROW = ReadOptions(worksheet=EVERY_WORKSHEET, header=0, groups=False, stands_alone=True)
_TEXT_ENDINGS = ("", ".txt", ".text", ".md", ".csv", ".tsv", ".tab")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".ods", ".xls")
_FAULTS_THAT_MATTER = ("encoding", "unclosed-quote", "limit")
_ADDRESS = re.compile(r"[^\s@<>(),;\[\]]{1,99}@[^\s@<>(),;\[\]]+")
_CONTACT = re.compile(rf"{_ADDRESS.pattern}|https?://\S+|\+?\(?\d[\d ()./-]{{5,}}\d")
_LIST_MARK = re.compile(r"^(?:[-*•–]\s+|\d{1,4}[.):]?\s+|\d{1,4}[.)])?(?:\[[ xX]?\]\s*)?")
_EMPTY_BRACKETS = re.compile(r"<\s*>|\(\s*\)|\[\s*\]|[\ufeff\u200b]")
_AFTER_A_NAME = re.compile(r"(?:jr|sr|ii|iii|iv|ph\.?d|m\.?d)\.?", re.IGNORECASE)
_NOT_A_NAME = re.compile(r"(?:anonymous|n/a|tbd|tba|null|(?:grand )?totals?\b[\d: ]*)", re.IGNORECASE)
_TITLE = re.compile(r"^#|:$|\d{4}|\b(?:sign.?ups?|sheet|list|roster|attendees|participants|players)\b", re.IGNORECASE)
_STATUS_HEADERS = frozenset(["status", "rsvp", "attending", "coming", "attend"])
_NOT_COMING = frozenset(["no", "cancelled", "canceled", "declined", "refunded", "not attending", "not going"])
_MOST_ROWS_NAMED = 8
_ADD_HEADER = 'head that column "Name", or two of them "First name" and "Last name"'


class Attendee(NamedTuple):
    name: str
    file: Location
    row: int


class _Row(NamedTuple):
    number: int
    cells: dict[str, str]
    """Those that are filled, by their columns' letters."""


class _Table(NamedTuple):
    worksheet: str
    headers: dict[str, str]
    """Empty for a plain list."""
    body: list[_Row]


def read_sign_up(path: Path) -> tuple[list[Attendee], list[Problem]]:
    """In the order of the sheet, each person once. Raises KitError if it has no names that can be told."""
    at = Location(display_path(path))
    return _attendees_in(*_read_worksheets(path, at), at)


def read_pasted_sign_up(text: str) -> tuple[list[Attendee], list[Problem]]:
    """The same for a list of names, or for cells that were copied from a spreadsheet."""
    at = Location(PASTED_NAMES)
    items, found = read_delimited(text, at.file, _EVERY_ROW, "\t")
    return _attendees_in([NamedList("", items)], _those_that_matter(found, at), at)


def _attendees_in(
    worksheets: Sequence[NamedList], problems: list[Problem], at: Location
) -> tuple[list[Attendee], list[Problem]]:
    tables = [_find_table(name, _rows(items)) for name, items in worksheets]
    with_headers = [table for table in tables if table.headers]
    table = next(iter(with_headers or tables), _Table("", {}, []))
    if len(with_headers) > 1:
        others = ", ".join(quoted(each.worksheet) for each in with_headers[1:])
        message = f"the names come from the worksheet {quoted(table.worksheet)}, and none from {others}"
        problems.append(warning("names-left-out", message, at, "put all who are coming on the first of them"))

    if table.headers:
        columns = name_columns(table.headers)
        source = " and ".join(quoted(table.headers[column], 40) for column in columns.all)
        rows = _those_coming(table, at, problems)
        problems += _shifted_rows(rows, table, at)
    else:
        rows = _as_a_list(table.body)
        columns = NameColumns([], [_column_without_header(rows, at)], [], [])
        source = f"column {columns.whole[0]}"
    attendees = _each_once(_named(rows, columns, at, problems), at, problems)
    if not attendees:
        raise refusal("no-names", "this file has no names in it", at, "give each attendee a row")
    first_and_last = " to ".join(dict.fromkeys(quoted(each.name) for each in (attendees[0], attendees[-1])))
    count = f"{len(attendees):,} name{'' if len(attendees) == 1 else 's'}"
    return attendees, [note("names-read", f"took {count} from {source}: {first_and_last}", at), *problems]


def _read_worksheets(path: Path, at: Location) -> tuple[list[NamedList], list[Problem]]:
    """Every row is a record, with letters for its columns."""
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
    return worksheets, _those_that_matter(found, at)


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


def _rows(items: Items) -> list[_Row]:
    return [
        _Row(item.location.line or 0, {column: " ".join(cell.split()) for column, cell in item.items() if cell})
        for item in items
    ]


def _find_table(worksheet: str, rows: list[_Row]) -> _Table:
    """The header is the fullest of the first rows that could be one. What is above it is a title."""
    candidates = [index for index, row in enumerate(rows[:ROWS_SEARCHED]) if _is_header(row, rows)]
    if not candidates:
        return _Table(worksheet, {}, rows)
    index = max(candidates, key=lambda index: (len(rows[index].cells), _is_plain_header(rows[index])))
    headers = rows[index].cells
    return _Table(worksheet, headers, [row for row in rows[index + 1 :] if row.cells != headers])


def _is_plain_header(row: _Row) -> bool:
    return any(part_of_name(cell) in ("whole", "first", "last") for cell in row.cells.values())


def _is_header(row: _Row, rows: Sequence[_Row]) -> bool:
    """A vague header such as "Player" may as well be a kind of ticket, and "Players" a title above a wider table."""
    columns = name_columns(row.cells).all
    if not columns or any(_ADDRESS.fullmatch(cell) for cell in row.cells.values()):
        return False
    header = words_of(row.cells[columns[0]])
    is_repeated = any(words_of(other.cells.get(columns[0], "")) == header for other in rows if other is not row)
    is_narrow = len(row.cells) == 1 and sum(len(other.cells) > 1 for other in rows) * 2 > len(rows)
    return _is_plain_header(row) or not (is_repeated or is_narrow)


def _those_coming(table: _Table, at: Location, problems: list[Problem]) -> list[_Row]:
    rows = table.body
    for column, header in table.headers.items():
        words = words_of(header)
        if not _STATUS_HEADERS & set(words) or len(words) > 4:
            continue
        absent = [row for row in rows if row.cells.get(column, "").casefold() in _NOT_COMING]
        if absent:
            message = f"left out {_row_numbers(absent)}, since {quoted(header, 40)} says that they are not coming"
            problems.append(warning("names-left-out", message, at, "clear that cell for anyone who is"))
            rows = [row for row in rows if row not in absent]
    return rows


def _shifted_rows(rows: list[_Row], table: _Table, at: Location) -> Iterator[Problem]:
    """A stray comma pushes a row's cells along, and another column would be taken for the name."""
    last_column = max(map(_position, table.headers))
    too_long = [row for row in rows if row.cells and max(map(_position, row.cells)) > last_column]
    if too_long and len(too_long) * 2 < len(rows):
        message = f"there are more cells than headers in {_row_numbers(too_long)}, so a name there may be wrong"
        yield warning("ragged-row", message, at, "put double quotes around any text with a comma in it")


def _position(column: str) -> tuple[int, str]:
    return len(column), column


def _as_a_list(rows: list[_Row]) -> list[_Row]:
    """Without any title. Names that all stand on one line are given a row each."""
    while len(rows) > 1 and len(rows[0].cells) == 1 and _TITLE.search(_CONTACT.sub("", _text(rows[0]))):
        rows = rows[1:]
    if len(rows) == 1 and len(rows[0].cells) > 2 and all(" " in _cleaned(cell) for cell in rows[0].cells.values()):
        return [_Row(rows[0].number, {"A": cell}) for cell in rows[0].cells.values()]
    return rows


def _column_without_header(rows: Sequence[_Row], at: Location) -> str:
    """The only column that holds words, or else the first, if it holds whole names and the second does not."""
    words: dict[str, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            if (name := _cleaned(cell)) and not re.search(r"\d:\d", cell):
                words.setdefault(column, []).append(name)
    columns = sorted((column for column, names in words.items() if len(names) * 2 >= len(rows)), key=_position)
    whole = [column for column in columns if sum(" " in name for name in words[column]) * 2 > len(words[column])]
    if columns and _has_unknown_header(rows):
        raise refusal("no-names", "none of this file's headers is one for the attendees' names", at, _ADD_HEADER)
    if len(columns) == 1 or (columns and whole == columns[:1]):
        return columns[0]
    if not columns:
        raise refusal("no-names", "this file has no names in it", at, "give each attendee a row")
    raise refusal("no-names", "kitgen cannot tell which column holds the attendees' names", at, _ADD_HEADER)


def _has_unknown_header(rows: Sequence[_Row]) -> bool:
    """Whether the first row has a word above a column of nothing but addresses, dates or figures."""
    for column, cell in rows[0].cells.items():
        below = [row.cells[column] for row in rows[1:] if column in row.cells]
        if below and _cleaned(cell) and not any(map(_cleaned, below)):
            return True
    return False


def _cleaned(cell: str) -> str:
    """Without a list's bullet or number, and any address or telephone number. Blank if no name is left."""
    if FORMULA_ERROR.fullmatch(cell):
        return ""
    name = _EMPTY_BRACKETS.sub("", _CONTACT.sub("", _LIST_MARK.sub("", cell[:300])))
    name = " ".join(name.split()).strip(" ,;:|-–")
    if name.count('"') == 2 and name.startswith('"') and name.endswith('"'):
        name = name[1:-1]
    return name if any(map(str.isalpha, name)) and not _NOT_A_NAME.fullmatch(name) else ""


def _name_in(row: _Row, columns: NameColumns) -> str:
    badge, whole, first, last = (
        next(filter(None, (_cleaned(row.cells.get(column, "")) for column in group)), "") for group in columns
    )
    if badge:
        return badge
    if columns.first and columns.last:
        return f"{first} {last}".strip() or whole
    # Beside a column of first names, "Name" or "Nom" is often the last name, and beside last names the first.
    part = first or last
    if part.casefold() in whole.casefold().split() or not part:
        suffix = next((cell for cell in row.cells.values() if _AFTER_A_NAME.fullmatch(cell)), "")
        return f"{whole}, {suffix}" if whole and suffix and len(row.cells) == 2 else whole
    return " ".join(filter(None, (first, whole, last)))


def _named(rows: Iterable[_Row], columns: NameColumns, at: Location, problems: list[Problem]) -> list[tuple[str, _Row]]:
    named, nameless = [], []
    for row in rows:
        if name := _name_in(row, columns):
            named.append((name, row))
        elif any(_ADDRESS.search(cell) or _cleaned(cell) for cell in row.cells.values()):  # not just a row's number
            nameless.append(row)
    if nameless:
        message = f"there is no name in {_row_numbers(nameless)}"
        problems.append(warning("names-left-out", message, at, "type one in for anyone who is coming"))
    return named


def _each_once(named: Iterable[tuple[str, _Row]], at: Location, problems: list[Problem]) -> list[Attendee]:
    """Two rows with one name are two people only if each has an e-mail address, and those differ."""
    attendees = []
    earlier: dict[str, list[tuple[set[str], _Row]]] = {}
    for name, row in named:
        addresses = set(_ADDRESS.findall(_text(row).casefold()))
        namesakes = earlier.setdefault(name.casefold(), [])
        same = next((each for theirs, each in namesakes if theirs & addresses or not (theirs and addresses)), None)
        if same:
            message = f"{quoted(name)} is in rows {same.number} and {row.number}, and gets one tent"
            problems.append(warning("duplicate-name", message, at, "if they are two people, add an initial to one"))
            continue
        if namesakes:
            rows = f"rows {namesakes[0][1].number} and {row.number}"
            message = f"{quoted(name)} is in {rows} with different e-mail addresses, and gets a tent for each"
            problems.append(warning("duplicate-name", message, at, "if that is one person, delete a row"))
        namesakes.append((addresses, row))
        attendees.append(Attendee(name, at, row.number))
    return attendees


def _text(row: _Row) -> str:
    return " ".join(row.cells.values())


def _row_numbers(rows: Sequence[_Row]) -> str:
    numbers = ", ".join(str(row.number) for row in rows[:_MOST_ROWS_NAMED])
    more = f" and {len(rows) - _MOST_ROWS_NAMED:,} more" if len(rows) > _MOST_ROWS_NAMED else ""
    return f"row{'' if len(rows) == 1 else 's'} {numbers}{more}"
