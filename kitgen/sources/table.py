"""Rows of cells, from any kind of table, to records: finds the header, and names every column that holds something."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.model.limits import RECORDS_IN_A_FILE, VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, Problem, error, note, quoted, refusal, warning
from kitgen.model.records import Items, Record
from kitgen.sources.usual_names import is_usual

_ROWS_SEARCHED = 30
_MOST_PROBLEMS = 50
_FIGURE = re.compile(r"[-+]?\d[\d.,:/ -]*%?")
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum|summe|gesamt|totale|итого|合計):?", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


class Row(NamedTuple):
    """A row that is not empty."""

    number: int
    """As a spreadsheet would number it."""
    cells: list[str]
    """With no space around them."""
    places: list[Location]
    in_workbook: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def place(self, column: int) -> Location:
        """A cell that a short line of text leaves out stands nowhere: it gets the start of the last one, and no end."""
        if column < len(self.places):
            return self.places[column]
        if self.in_workbook:
            return cell_place(self.places[0].file, self.number, column)
        return self.places[-1].without_end()


def cell_place(file: str, row: int, column: int) -> Location:
    """The place of a workbook's cell. Rows count from 1, and `column` from 0."""
    return tuple.__new__(Location, (file, row, column + 1, row, column + 2))


def to_records(
    rows: Sequence[Row], file: str, header: int | None = None, separator: str | None = None
) -> tuple[Items, list[Problem]]:
    """`header` is the number of the header's row. In text split at a `separator`, rows should be of one length."""
    items = Items(Location(file, 1, 1))
    if not rows:
        return items, []
    problems: list[Problem] = []
    index = _numbered_header(rows, header, file) if header is not None else _guessed_header(rows, problems)
    head, body = rows[index], rows[index + 1 :]
    width = len(head.cells) if separator else max(len(row.cells) for row in rows[index:])
    if separator:
        problems += _uneven_row_problems(head, body, separator)
    names = _column_names(head, body, width, problems)
    check_size(len(body), len(body) * len(names), items.location)
    if len(body) > 2 and _is_total(body[-1], body[:-1]):
        message = "this row looks like the table's totals, and is read as a card"
        problems.append(warning("total-row", message, body[-1].places[0], "delete it, or move it to another sheet"))
    keys, columns = list(names.values()), list(names)
    key_places = {name: head.place(column) for column, name in names.items()}
    every_column = len(columns) == width
    for row in body:
        cells, places = row.cells, row.places
        if cells == head.cells and width > 1:
            problems.append(note("table-header", "this row repeats the column names and is left out", places[0]))
            continue
        if not every_column or len(cells) < width:
            cells = [row.cell(column) for column in columns]
            places = [row.place(column) for column in columns]
        record = Record(places[0].through(row.places[-1]))
        record.update(zip(keys, cells, strict=False))
        record.locations = dict(zip(keys, places, strict=False))
        record.key_locations = key_places
        items.put(record, record.location)
    return items, problems


def check_size(rows: int, cells: int, at: Location) -> None:
    if rows > RECORDS_IN_A_FILE:
        raise past_limit(f"{RECORDS_IN_A_FILE:,} rows", at)
    if cells > VALUES_IN_A_FILE:
        raise past_limit(f"{VALUES_IN_A_FILE:,} cells", at)


def past_limit(limit: str, at: Location) -> KitError:
    hint = "split it, or delete stray cells far from the cards"
    return refusal("limit", f"this table is past the limit of {limit}", at, hint)


def column_letters(index: int) -> str:
    """A, B, ... Z, AA for 0, 1, ... 25, 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def usual_count(row: Row) -> int:
    return sum(map(is_usual, set(row.cells[:100])))


def header_index(rows: Sequence[Row]) -> int:
    """Which row names the columns: the first, unless it is plainly a title or a remark above a fuller table."""
    rows = rows[:_ROWS_SEARCHED]
    best = 0
    for index in range(1, len(rows)):
        if _is_title_above(rows[best], rows[index], rows[best + 1 : index], rows[index:]):
            best = index
    return best


def _is_title_above(upper: Row, row: Row, between: Sequence[Row], table: Sequence[Row]) -> bool:
    """Whether `upper` is a title, and `row` a better header."""
    narrow, wide = _filled_count(upper), _filled_count(row)
    usual_above, usual = usual_count(upper), usual_count(row)
    if any(_filled_count(other) > max(narrow, wide - 1) for other in between):
        return False
    if usual > usual_above and _could_be_header(row):
        if wide > narrow:
            return not usual_above or usual > 1
        return not usual_above and (narrow == 1 or usual == wide > 1 or not _could_be_header(upper))
    if usual_above or wide <= narrow:
        return False
    if narrow == 1:
        return sum(_filled_count(other) > 1 for other in table) * 2 > len(table) + len(between) / 2 and len(table) > 1
    set_apart = row.number > (between[-1] if between else upper).number + 1
    return _could_be_header(row) and (set_apart or narrow * 2 < wide or not _could_be_header(upper))


def _filled_count(row: Row) -> int:
    return len(row.cells) - row.cells.count("")


def _could_be_header(row: Row) -> bool:
    return not any(len(cell) > 60 or _FIGURE.fullmatch(cell) for cell in row.cells[:100])


def _guessed_header(rows: Sequence[Row], problems: list[Problem]) -> int:
    index = header_index(rows)
    head = rows[index]
    if index:
        first = quoted(next(filter(None, rows[0].cells)), 30)
        message = f"took row {head.number} as the column names, and left out what is above it ({first})"
        hint = 'if that is wrong, delete the rows above the names (in a kit, set "header:" to their row in its deck)'
        problems.append(note("table-header", message, head.places[0], hint))
    if not usual_count(head) and not _could_be_header(head):
        message = f"row {head.number} is taken as the column names, but it looks like a card"
        problems.append(warning("table-header", message, head.places[0], "add a row above it, such as: name, text"))
    return index


def _is_total(last: Row, above: Sequence[Row]) -> bool:
    if any(_TOTAL.fullmatch(cell) for cell in last.cells[:2]):
        return True
    if last.cells[0] or not all(_FIGURE.fullmatch(cell) for cell in last.cells if cell):
        return False
    column = next(column for column, cell in enumerate(last.cells) if cell)
    figures = [row.cells[column] for row in above if column < len(row.cells)]
    return last.cells[column] == str(sum(int(figure) for figure in figures if figure.isdecimal() and len(figure) < 10))


def _numbered_header(rows: Sequence[Row], header: int, file: str) -> int:
    for index, row in enumerate(rows):
        if row.number == header:
            return index
    hint = f"rows count from 1; the names seem to be in row {rows[header_index(rows)].number}"
    raise refusal("table-header", f"there are no column names in row {header}", Location(file), hint)


def _column_names(head: Row, body: Sequence[Row], width: int, problems: list[Problem]) -> dict[int, str]:
    """The name of each column that has a name or a value."""
    typed = [" ".join(cell.translate(_INVISIBLE).split()) for cell in head.cells] + [""] * (width - len(head.cells))
    first_values: dict[int, Location] = {}
    if not all(typed):
        for row in reversed(body):
            first_values.update((column, row.places[column]) for column, cell in enumerate(row.cells) if cell)
    taken = {name.casefold() for name in typed}
    names: dict[int, str] = {}
    seen: dict[str, int] = {}
    for column, name in enumerate(typed):
        if name and seen.setdefault(name.casefold(), column) == column:
            names[column] = name
        elif name or column in first_values:
            letters = column_letters(column)
            names[column] = f"{name} {letters}".strip()
            while names[column].casefold() in taken:
                names[column] += "_"
            if len(problems) >= _MOST_PROBLEMS:
                continue
            if name:
                both = f"columns {column_letters(seen[name.casefold()])} and {letters} are both named {quoted(name)}"
                message = f"{both}; the second is read as {quoted(names[column])}"
                problems.append(warning("duplicate-column", message, head.places[column], "rename one of them"))
            else:
                message = f"column {letters} has values but no name, so it is read as {quoted(names[column])}"
                hint = f"name it in row {head.number}, or clear it"
                problems.append(warning("unnamed-column", message, first_values[column], hint))
    return names


def _uneven_row_problems(head: Row, body: Sequence[Row], separator: str) -> list[Problem]:
    width = len(head.cells)
    uneven = [row for row in body if len(row.cells) != width]
    sign = "tab" if separator == "\t" else f'"{separator}"'
    hint = f"put double quotes around any text that has a {sign} in it"
    problems = []
    for row in [row for row in uneven if len(row.cells) > width][:_MOST_PROBLEMS]:
        message = f"this row has {len(row.cells)} cells, and there are names for only {width}"
        if extra := next(filter(None, row.cells[width:]), None):
            at = row.places[row.cells.index(extra, width)]
            problems.append(error("ragged-row", f"{message}: {quoted(extra, 30)} is left over", at, hint))
        elif any(len(other.cells) != len(row.cells) for other in body[:_ROWS_SEARCHED]):
            # A separator at the end of every row is only a habit; on some rows, it may have pushed the cells along.
            problems.append(warning("ragged-row", message, row.places[width], f"{hint}, or remove the last {sign}"))
    if short := [row for row in uneven if len(row.cells) < width and any(head.cells[len(row.cells) :])]:
        others = f" (as on {len(short) - 1:,} more)" if len(short) > 1 else ""
        message = f"this row has {len(short[0].cells)} of {width} cells, and the rest are taken as blank{others}"
        hint = f"check for a missing {sign}; text of several lines needs double quotes around it"
        problems.append(warning("ragged-row", message, short[0].places[-1], hint))
    return problems
