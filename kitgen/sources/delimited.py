"""CSV and its kin to rows. The standard library's reader knows no cell's place, and passes over an unclosed quote."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kitgen.model.problems import KitError, Location, Problem, error, warning
from kitgen.model.records import Items
from kitgen.sources.read_options import ReadOptions
from kitgen.sources.table import to_records
from kitgen.sources.table_header import header_index, usual_count
from kitgen.sources.table_rows import Row, check_size

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\w\n"])"?[,;\t ]*(?:\n|\Z)', re.IGNORECASE)
_SAMPLE_ROWS = 60
_SAMPLE_CHARACTERS = 100_000
_MOST_PROBLEMS = 50


def read_delimited(text: str, file: str, options: ReadOptions, likeliest: str) -> tuple[Items, list[Problem]]:
    rows, separator, quote_problems = split_rows(text, file, options.header, likeliest)
    items, problems = to_records(rows, file, options, separator)
    # A row with a broken quote is ragged for that reason alone.
    broken = {problem.line for problem in quote_problems}
    return items, quote_problems + [problem for problem in problems if problem.line not in broken]


def split_rows(text: str, file: str, header: int | None, likeliest: str) -> tuple[list[Row], str, list[Problem]]:
    """The rows, the separator that they were split at, and any problems with quotes."""
    if declared := _DECLARED.match(text):
        separator = declared[1]
        text, first_line = text[declared.end() :], 2
    else:
        sample = text[:_SAMPLE_CHARACTERS]
        separator = max(likeliest + _SEPARATORS, key=lambda each: _table_likeness(sample, each, header))
        first_line = 1
    splitter = _Splitter(text, file, separator, first_line)
    return list(splitter.rows()), separator, splitter.problems


class _Likeness(NamedTuple):
    """How much like a table a text is. More is better, and an earlier field outweighs all the later ones."""

    usual_names: int = -1
    has_columns: bool = False
    regular_rows: int = 0
    header_earliness: int = 0
    columns: int = 0


def _table_likeness(sample: str, separator: str, header: int | None) -> _Likeness:
    splitter = _Splitter(sample, "", separator, 1)
    try:
        rows = list(islice(splitter.rows(), _SAMPLE_ROWS))
    except KitError:
        return _Likeness()
    if not rows:
        return _Likeness()
    if header == 0:
        width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
        return _Likeness(0, width > 1, count - splitter.misquoted_cells, 0, width)
    index = next((index for index, row in enumerate(rows) if row.number == header), header_index(rows))
    width = len(rows[index].cells)
    rows_of_that_width = sum(len(row.cells) == width for row in rows[index:])
    return _Likeness(
        usual_names=usual_count(rows[index]),
        has_columns=width > 1,
        regular_rows=rows_of_that_width - splitter.misquoted_cells,
        header_earliness=-index,
        columns=width,
    )


class _Splitter:
    def __init__(self, text: str, file: str, separator: str, first_line: int) -> None:
        self.problems: list[Problem] = []
        self.misquoted_cells = 0
        self._text, self._file, self._separator = text, file, separator
        self._position, self._line, self._line_start = 0, first_line, 0
        self._cells = 0
        sign = re.escape(separator)
        pad = rf"[^\S\n{sign}]*+"
        end = rf"{pad}(?={sign}|\n|\Z)"
        self._empty_rows = re.compile(rf"[\s{sign}]*\n")
        self._cell = re.compile(rf'{pad}(?:=?"((?>[^"]++|"")*+)"{end}|(?!")([^{sign}\n]*+))')
        self._backslashed = re.compile(rf'{pad}"((?>[^"\\]++|\\.)*+)"{end}')
        self._quotation = re.compile(rf'{pad}"[^"\n]*+"[^{sign}\n]*+')

    def rows(self) -> Iterator[Row]:
        text = self._text
        number, count = self._line, 0
        while self._position < len(text):
            if empty := self._empty_rows.match(text, self._position):
                skipped = text.count("\n", self._position, empty.end())
                self._position, self._line, number = empty.end(), self._line + skipped, number + skipped
            start = self._line_start = self._position
            end = text.find("\n", start)
            line = text[start:end] if end >= 0 else text[start:]
            if '"' in line:
                cells, places = self._quoted_row()
            else:
                cells, places = self._plain_row(line)
            if any(cells):
                count += 1
                check_size(count - 1, 0, places[0])
                yield Row(number, cells, places)
            self._line += 1
            number += 1

    def _count(self, cells: int) -> None:
        self._cells += cells
        check_size(0, self._cells, Location(self._file, self._line))

    def _plain_row(self, line: str) -> tuple[list[str], list[Location]]:
        self._count(line.count(self._separator) + 1)
        self._position += len(line) + 1
        parts = line.split(self._separator)
        file, number, column, places = self._file, self._line, 1, []
        for part in parts:
            end = column + len(part)
            places.append(tuple.__new__(Location, (file, number, column, number, end)))
            column = end + 1
        return [part.strip() for part in parts], places

    def _quoted_row(self) -> tuple[list[str], list[Location]]:
        text, cells, places = self._text, [], []
        while True:
            start = self._position
            line, column = self._line, start - self._line_start + 1
            if found := self._cell.match(text, start):
                in_quotes, bare = found.groups()
                cell = bare if in_quotes is None else in_quotes.replace('""', '"')
                end = found.end()
            else:
                cell, end = self._misquoted_cell(Location(self._file, line, column))
            if "\n" in cell:
                self._line += cell.count("\n")
                self._line_start = text.rfind("\n", start, end) + 1
            cells.append(cell.strip())
            places.append(tuple.__new__(Location, (self._file, line, column, self._line, end - self._line_start + 1)))
            self._position = end + 1
            last = not text.startswith(self._separator, end)
            if last or len(cells) % 1000 == 0:
                self._count(len(cells) % 1000 or 1000)
            if last:
                if self._line > (places[0].line or 0):
                    self._warn_of_swallowed_rows(cells, places)
                return cells, places

    def _warn_of_swallowed_rows(self, cells: list[str], places: list[Location]) -> None:
        """A quote left open may be closed by an inch mark rows later. The lines between then look like rows."""
        for cell, at in zip(cells, places, strict=True):
            inner = cell.split("\n")[1:-1]
            if inner and len(cells) > 2 and all(self._is_row(line, len(cells)) for line in inner):
                message = f"this cell runs over {len(inner) + 2} lines that look like rows of their own"
                if len(self.problems) < _MOST_PROBLEMS:
                    self.problems.append(warning("unclosed-quote", message, at, "check that its quote is closed"))

    def _is_row(self, line: str, width: int) -> bool:
        return line.count(self._separator) == width - 1 > line.count(self._separator + " ")

    def _misquoted_cell(self, at: Location) -> tuple[str, int]:
        """A cell that starts with a quote but does not keep to the format, and where it ends."""
        text, start = self._text, self._position
        self.misquoted_cells += 1
        if found := self._backslashed.match(text, start):
            return found[1].replace('\\"', '"'), found.end()
        if (found := self._quotation.match(text, start)) and found[0].count('"') % 2 == 0:
            return found[0], found.end()  # `"Run!" she said`, typed by hand
        hint = 'end the cell with ", and write any quotation mark inside it twice: ""'
        self.problems.append(error("unclosed-quote", "the quote that starts this cell is never closed", at, hint))
        if len(self.problems) >= _MOST_PROBLEMS:
            raise KitError(self.problems)
        end = text.find("\n", start)
        end = len(text) if end < 0 else end
        return text[start:end], end
