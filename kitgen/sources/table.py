"""Rows of cells, from any kind of table, to records: names every column that holds something, and finds the slips."""

import re
from collections import Counter
from collections.abc import Sequence

from kitgen.model.problems import Location, Problem, error, note, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.sources.headings import Heading, find_headings
from kitgen.sources.read_options import ReadOptions
from kitgen.sources.table_header import ROWS_SEARCHED, find_header, names_read_as_card
from kitgen.sources.table_rows import FIGURE, FORMULA_ERROR, Row, check_size, column_letters
from kitgen.sources.usual_names import COPIES_NAMES, group_column, header_key

_MOST_PROBLEMS = 50
_MOST_IN_A_COLUMN = 20
_TOTAL = re.compile(r"(?:grand )?(?:totals?|sum|summe|gesamt|totale|итого|合計):?", re.IGNORECASE)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))


def to_records(
    rows: Sequence[Row], file: str, options: ReadOptions, separator: str | None = None
) -> tuple[Items, list[Problem]]:
    """In text split at a `separator`, rows should be of one length."""
    items = Items(Location(file, 1, 1))
    if not rows:
        return items, []
    problems: list[Problem] = []
    above: Row | None = None
    if options.header == 0:
        head, body = _lettered_header(rows), rows
        problems += names_read_as_card(rows, options)
    else:
        index = find_header(rows, file, options, problems)
        head, body = rows[index], rows[index + 1 :]
        if index:
            above = rows[index - 1]

    copies_names = [header_key(options.copies_column)] if options.copies_column else COPIES_NAMES
    copies_columns = [column for column, cell in enumerate(head.cells) if cell and header_key(cell) in copies_names]
    headings = find_headings(above, head, body, copies_columns, options, problems)
    heading_of_row = _heading_of_each_row(body, headings) if options.groups else {}
    body = [row for row in body if row.number not in headings]

    width = len(head.cells) if separator else max(len(row.cells) for row in [head, *body])
    if separator:
        problems += _uneven_row_problems(head, body, separator)
    names = _column_names(head, body, width, problems)
    check_size(len(body), len(body) * len(names), items.location)
    problems += _failed_formulas(body)
    if len(body) > 2 and _is_total(body[-1], body[:-1]):
        message = "this row looks like the table's totals, and is read as a card"
        problems.append(warning("total-row", message, body[-1].places[0], "delete it, or move it to another sheet"))

    keys, columns = list(names.values()), list(names)
    key_places = {name: head.place(column) for column, name in names.items()}
    heading_column = group_column(keys)
    every_column = len(columns) == width
    for row in body:
        cells, places = row.cells, row.places
        if cells == head.cells and width > 1 and options.header != 0:
            problems.append(note("table-header", "this row repeats the column names and is left out", places[0]))
            continue
        if not every_column or len(cells) < width:
            cells = [row.cell(column) for column in columns]
            places = [row.place(column) for column in columns]
        record = Record(places[0].through(row.places[-1]))
        record.update(zip(keys, cells, strict=False))
        record.locations = dict(zip(keys, places, strict=False))
        record.key_locations = key_places
        if row.bare_numbers:
            record.update({names[each]: row.bare_numbers[each] for each in copies_columns if each in row.bare_numbers})
        if heading := heading_of_row.get(row.number):
            record.put(heading_column, heading.name, heading.at.without_end())
        items.put(record, record.location)
    return items, problems


def _lettered_header(rows: Sequence[Row]) -> Row:
    """For a table that has none. A column with nothing in it gets no name."""
    filled = {column for row in rows for column, cell in enumerate(row.cells) if cell}
    columns = range(max(len(row.cells) for row in rows))
    names = [column_letters(column) if column in filled else "" for column in columns]
    return Row(0, names, [rows[0].place(column).without_end() for column in columns])


def _heading_of_each_row(body: Sequence[Row], headings: dict[int, Heading]) -> dict[int, Heading]:
    """By the rows' numbers. The first heading may stand above the column names."""
    if not headings:
        return {}
    current = Heading("", body[0].places[0])
    if min(headings) < body[0].number:
        current = headings[min(headings)]
    by_row = {}
    for row in body:
        current = by_row[row.number] = headings.get(row.number, current)
    return by_row


def _failed_formulas(body: Sequence[Row]) -> list[Problem]:
    """They are found by their text, which is all that is left of them in a CSV file or after pasting."""
    problems: list[Problem] = []
    counts: Counter[int] = Counter()
    for row in body:
        for column, cell in enumerate(row.cells):
            if cell.startswith(("#", "Err:")) and FORMULA_ERROR.fullmatch(cell):
                counts[column] += 1
                if counts[column] <= _MOST_IN_A_COLUMN and len(problems) < _MOST_IN_A_COLUMN * _MOST_PROBLEMS:
                    problems.append(failed_formula(row.number, column, cell, row.places[column]))
    return problems


def failed_formula(row: int, column: int, text: str, at: Location) -> Problem:
    message = f"the formula in cell {column_letters(column)}{row} failed, and its value is {quoted(text)}"
    return warning("failed-formula", message, at, "mend it in the spreadsheet")


def _is_total(last: Row, above: Sequence[Row]) -> bool:
    if any(_TOTAL.fullmatch(cell) for cell in last.cells[:2]):
        return True
    if last.cells[0] or not all(FIGURE.fullmatch(cell) for cell in last.cells if cell):
        return False
    column = next(column for column, cell in enumerate(last.cells) if cell)
    figures = [row.cells[column] for row in above if column < len(row.cells)]
    return last.cells[column] == str(sum(int(figure) for figure in figures if figure.isdecimal() and len(figure) < 10))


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
        elif any(len(other.cells) != len(row.cells) for other in body[:ROWS_SEARCHED]):
            # A separator at the end of every row is only a habit; on some rows, it may have pushed the cells along.
            problems.append(warning("ragged-row", message, row.places[width], f"{hint}, or remove the last {sign}"))
    if short := [row for row in uneven if len(row.cells) < width and any(head.cells[len(row.cells) :])]:
        others = f" (as on {len(short) - 1:,} more)" if len(short) > 1 else ""
        message = f"this row has {len(short[0].cells)} of {width} cells, and the rest are taken as blank{others}"
        hint = f"check for a missing {sign}; text of several lines needs double quotes around it"
        problems.append(warning("ragged-row", message, short[0].places[-1], hint))
    return problems
