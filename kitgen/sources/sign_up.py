"""Reads the attendees' names from a sign-up sheet. No other cell leaves this module, not even in a message."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kitgen.model.problems import Location, Problem, note, quoted, refusal, warning
from kitgen.model.request import PASTED_NAMES
from kitgen.sources.files import display_path
from kitgen.sources.name_columns import (
    NameColumns,
    is_about_coming,
    is_about_others,
    name_columns,
    part_of_name,
    words_of,
)
from kitgen.sources.sign_up_rows import Row, Worksheet, read_pasted, read_worksheets
from kitgen.sources.table_header import ROWS_SEARCHED
from kitgen.sources.table_rows import FORMULA_ERROR

_ADDRESS = re.compile(r"[^\s@<>(),;\[\]]{1,99}@[^\s@<>(),;\[\]]+")
_CONTACT = re.compile(rf"{_ADDRESS.pattern}|https?://\S+|\+?\(?\d[\d ()./-]{{5,}}\d")
_LIST_MARK = re.compile(r"^(?:[-*•–]\s+|\d{1,4}[.):]?\s+|\d{1,4}[.)])?(?:\[[ xX]?\]\s*)?")
_EMPTY_BRACKETS = re.compile(r"<\s*>|\(\s*\)|\[\s*\]|[\ufeff\u200b]")
_AFTER_A_NAME = re.compile(r"(?:jr|sr|ii|iii|iv|ph\.?d|m\.?d)\.?", re.IGNORECASE)
_NOT_A_NAME = re.compile(r"(?:anonymous|n/a|tbd|tba|null|(?:grand )?totals?\b[\d: ]*)", re.IGNORECASE)
_TITLE = re.compile(r"^#|:$|\d{4}|\b(?:sign.?ups?|sheet|list|roster|attendees|participants|players)\b", re.IGNORECASE)
_NOT_COMING = re.compile(r"no(?:[,.!].*| thanks.*)?|cancell?ed|declined|refunded|not (?:attending|going|coming)")
_NO_BADGE_NAME = re.compile(
    r"y|n|yes|no|true|false|none|(?:yes|no)[,.!].*|(?:the )?same(?: as .*)?|as above", re.IGNORECASE
)
_MOST_ROWS_NAMED = 8
_ADD_HEADER = 'head that column "Name", or two of them "First name" and "Last name"'


class Attendee(NamedTuple):
    name: str
    file: Location
    row: int


class _Table(NamedTuple):
    worksheet: str
    headers: dict[str, str]
    """Empty for a plain list."""
    body: list[Row]


def read_sign_up(path: Path) -> tuple[list[Attendee], list[Problem]]:
    """In the order of the sheet, each person once. Raises KitError if it has no names that can be told."""
    at = Location(display_path(path))
    return _attendees_in(*read_worksheets(path, at), at)


def read_pasted_sign_up(text: str) -> tuple[list[Attendee], list[Problem]]:
    """The same for a list of names, or for cells that were copied from a spreadsheet."""
    at = Location(PASTED_NAMES)
    return _attendees_in(*read_pasted(text, at), at)


def _attendees_in(
    worksheets: Sequence[Worksheet], problems: list[Problem], at: Location
) -> tuple[list[Attendee], list[Problem]]:
    tables = [_find_table(name, rows) for name, rows in worksheets]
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
        rows = _without_remarks(_as_a_list(table.body), at, problems)
        column = _column_without_header(rows, at)
        columns, source = NameColumns([], [column], [], []), f"column {column}"
        rows = [_with_suffix(row, column) for row in rows]
    attendees = _each_once(_named(rows, columns, at, problems), at, problems)
    if not attendees:
        raise refusal("no-names", "this file has no names in it", at, "give each attendee a row")
    first_and_last = " to ".join(dict.fromkeys(quoted(each.name) for each in (attendees[0], attendees[-1])))
    count = f"{len(attendees):,} name{'' if len(attendees) == 1 else 's'}"
    return attendees, [note("names-read", f"took {count} from {source}: {first_and_last}", at), *problems]


def _find_table(worksheet: str, rows: list[Row]) -> _Table:
    """The header is the fullest of the first rows that could be one. What is above it is a title."""
    candidates = [index for index, row in enumerate(rows[:ROWS_SEARCHED]) if _is_header(row, rows)]
    if not candidates:
        return _Table(worksheet, {}, rows)
    index = max(candidates, key=lambda index: (len(rows[index].cells), _is_plain_header(rows[index])))
    headers = rows[index].cells
    return _Table(worksheet, headers, [row for row in rows[index + 1 :] if row.cells != headers])


def _is_plain_header(row: Row) -> bool:
    return any(part_of_name(cell) in ("whole", "first", "last") for cell in row.cells.values())


def _is_header(row: Row, rows: Sequence[Row]) -> bool:
    """A vague header such as "Player" may as well be a kind of ticket, and "Players" a title above a wider table."""
    columns = name_columns(row.cells).all
    if not columns or any(_ADDRESS.fullmatch(cell) for cell in row.cells.values()):
        return False
    header = words_of(row.cells[columns[0]])
    is_repeated = any(words_of(other.cells.get(columns[0], "")) == header for other in rows if other is not row)
    is_narrow = len(row.cells) == 1 and sum(len(other.cells) > 1 for other in rows) * 2 > len(rows)
    return _is_plain_header(row) or not (is_repeated or is_narrow)


def _those_coming(table: _Table, at: Location, problems: list[Problem]) -> list[Row]:
    rows = table.body
    for column, header in table.headers.items():
        if not is_about_coming(header):
            continue
        absent = [row for row in rows if _NOT_COMING.fullmatch(row.cells.get(column, "").casefold())]
        if absent:
            message = f"left out {_row_numbers(absent)}, since {quoted(header, 40)} says that they are not coming"
            problems.append(warning("names-left-out", message, at, "clear that cell for anyone who is"))
            rows = [row for row in rows if row not in absent]
    return rows


def _shifted_rows(rows: list[Row], table: _Table, at: Location) -> Iterator[Problem]:
    """A stray comma pushes a row's cells along, and another column would be taken for the name."""
    last_column = max(map(_position, table.headers))
    too_long = [row for row in rows if row.cells and max(map(_position, row.cells)) > last_column]
    if too_long and len(too_long) * 2 < len(rows):
        message = f"there are more cells than headers in {_row_numbers(too_long)}, so a name there may be wrong"
        yield warning("ragged-row", message, at, "put double quotes around any text with a comma in it")


def _position(column: str) -> tuple[int, str]:
    return len(column), column


def _as_a_list(rows: list[Row]) -> list[Row]:
    """Without any title. Names that all stand on one line are given a row each."""
    while len(rows) > 1 and len(rows[0].cells) == 1 and _TITLE.search(_CONTACT.sub("", _text(rows[0]))):
        rows = rows[1:]
    if len(rows) == 1 and len(rows[0].cells) > 2 and all(" " in _cleaned(cell) for cell in rows[0].cells.values()):
        return [Row(rows[0].number, {"A": cell}) for cell in rows[0].cells.values()]
    return rows


def _without_remarks(rows: list[Row], at: Location, problems: list[Problem]) -> list[Row]:
    """Where few rows have a comma, the file is read as one column, and "Sam Lee,vegan" as one cell."""
    kept, shortened = [], []
    for row in rows:
        name, _, rest = _text(row).partition(",")
        if len(row.cells) == 1 and " " in _cleaned(name) and rest[:1].strip() and not _AFTER_A_NAME.fullmatch(rest):
            row = Row(row.number, dict.fromkeys(row.cells, name))
            if _cleaned(rest):
                shortened.append(row)
        kept.append(row)
    if shortened:
        message = f"what follows the comma in {_row_numbers(shortened)} is not printed"
        problems.append(warning("names-left-out", message, at, "if it is a name, give it a row of its own"))
    return kept


def _column_without_header(rows: Sequence[Row], at: Location) -> str:
    """The only column that holds words, or else the first, if it holds whole names and the second does not."""
    words: dict[str, list[str]] = {}
    for row in rows:
        for column, cell in row.cells.items():
            if (name := _cleaned(cell)) and not re.search(r"\d:\d", cell):
                words.setdefault(column, []).append(name)
    columns = sorted((column for column, names in words.items() if len(names) * 2 >= len(rows)), key=_position)
    whole = [column for column in columns if sum(" " in name for name in words[column]) * 2 > len(words[column])]
    if columns and (_has_unknown_header(rows) or is_about_others(rows[0].cells.get(columns[0], ""))):
        raise refusal("no-names", "none of this file's headers is one for the attendees' names", at, _ADD_HEADER)
    if len(columns) == 1 or (columns and whole == columns[:1]):
        return columns[0]
    if not columns:
        raise refusal("no-names", "this file has no names in it", at, "give each attendee a row")
    raise refusal("no-names", "kitgen cannot tell which column holds the attendees' names", at, _ADD_HEADER)


def _has_unknown_header(rows: Sequence[Row]) -> bool:
    """Whether the first row has a word above a column of nothing but addresses, dates or figures."""
    for column, cell in rows[0].cells.items():
        below = [row.cells[column] for row in rows[1:] if column in row.cells]
        if below and _cleaned(cell) and not any(map(_cleaned, below)):
            return True
    return False


def _with_suffix(row: Row, column: str) -> Row:
    """In a plain list, the comma of "Sam Lee, Jr." parts the name from its end. Under a header, "Jr" is an answer."""
    if len(row.cells) != 2:
        return row
    (first_column, name), (_, suffix) = row.cells.items()
    if first_column == column and _AFTER_A_NAME.fullmatch(suffix):
        return Row(row.number, {column: f"{name}, {suffix}"})
    return row


def _cleaned(cell: str) -> str:
    """Without a list's bullet or number, and any address or telephone number. Blank if no name is left."""
    if FORMULA_ERROR.fullmatch(cell):
        return ""
    name = _EMPTY_BRACKETS.sub("", _CONTACT.sub("", _LIST_MARK.sub("", cell[:300])))
    name = " ".join(name.split()).strip(" ,;:|-–")
    if name.count('"') == 2 and name.startswith('"') and name.endswith('"'):
        name = name[1:-1]
    return name if any(map(str.isalpha, name)) and not _NOT_A_NAME.fullmatch(name) else ""


def _name_in(row: Row, columns: NameColumns) -> str:
    badge, whole, first, last = (
        next(filter(None, (_cleaned(row.cells.get(column, "")) for column in group)), "") for group in columns
    )
    if badge and not _NO_BADGE_NAME.fullmatch(badge):
        return badge
    if columns.first and columns.last:
        return f"{first} {last}".strip() or whole
    # Beside a column of first names, "Name" or "Nom" is often the last name, and beside last names the first.
    part = first or last
    if part.casefold() in whole.casefold().split() or not part:
        return whole
    return " ".join(filter(None, (first, whole, last)))


def _named(rows: Iterable[Row], columns: NameColumns, at: Location, problems: list[Problem]) -> list[tuple[str, Row]]:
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


def _each_once(named: Iterable[tuple[str, Row]], at: Location, problems: list[Problem]) -> list[Attendee]:
    """Two rows with one name are two people only if each has an e-mail address, and those differ."""
    attendees = []
    earlier: dict[str, list[tuple[set[str], Row]]] = {}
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


def _text(row: Row) -> str:
    return " ".join(row.cells.values())


def _row_numbers(rows: Sequence[Row]) -> str:
    numbers = ", ".join(str(row.number) for row in rows[:_MOST_ROWS_NAMED])
    more = f" and {len(rows) - _MOST_ROWS_NAMED:,} more" if len(rows) > _MOST_ROWS_NAMED else ""
    return f"row{'' if len(rows) == 1 else 's'} {numbers}{more}"
