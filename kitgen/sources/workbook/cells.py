"""One worksheet's cells as they are read, and what the user should know about them."""

from dataclasses import dataclass, field

from kitgen.model.limits import UNPACKED_WORKBOOK_BYTES, VALUE_CHARACTERS
from kitgen.model.problems import KitError, Location, Problem, error, note, quoted, warning
from kitgen.sources.table import Row, cell_place, check_size, column_letters, past_limit
from kitgen.sources.usual_names import is_usual

_MOST_PROBLEMS = 20


@dataclass
class WorksheetCells:
    """Rows count from 1 and columns from 0. Blank cells take no room, however far apart the others are."""

    file: str
    by_row: dict[int, dict[int, str]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)
    _merged: set[tuple[int, int]] = field(default_factory=set)
    """The row and column of each cell that has its text from a merged cell above."""
    _count: int = 0
    _characters: int = 0
    _has_dates: bool = False

    def put(self, row: int, column: int, text: str) -> None:
        self._count += 1
        self._characters += len(text)
        self.by_row.setdefault(row, {})[column] = text
        if not self._count & 255:
            self._check(row)

    def _check(self, row: int) -> None:
        check_size(len(self.by_row) - 1, self._count, Location(self.file, row))
        if self._characters > UNPACKED_WORKBOOK_BYTES:
            raise past_limit(f"{UNPACKED_WORKBOOK_BYTES // 10**6} MB of text", Location(self.file, row))

    def merge_down(self, row: int, column: int, last_row: int) -> None:
        """A cell merged over several rows belongs to each of them."""
        if text := self.by_row.get(row, {}).get(column):
            self._count += last_row - row
            self._check(row)
            for below in range(row + 1, last_row + 1):
                if below in self.by_row and column not in self.by_row[below]:
                    self.by_row[below][column] = text
                    self._merged.add((below, column))

    def unsaved_formula(self, row: int, column: int) -> None:
        message = f"cell {_name(row, column)} has a formula with no saved value"
        hint = "open the workbook in a spreadsheet and save it, so that its formulas are worked out"
        self._report(error("unsaved-formula", message, self._at(row, column), hint))

    def failed_formula(self, row: int, column: int, text: str) -> None:
        message = f"the formula in cell {_name(row, column)} failed, and its value is {quoted(text)}"
        self._report(warning("failed-formula", message, self._at(row, column), "mend it in the spreadsheet"))

    def date(self, row: int, column: int, text: str) -> None:
        if not self._has_dates:
            self._has_dates = True
            message = f"cell {_name(row, column)} holds a date, read as {text}"
            hint = (
                "spreadsheets turn 1/2 or 3-4 into dates; to print it otherwise, format the column as text and retype"
            )
            self.problems.append(note("date-cell", message, self._at(row, column), hint))

    @property
    def is_cover(self) -> bool:
        """A few lines in one column, none of them a column's usual name: a title page, or notes."""
        rows = self.by_row.values()
        return len(rows) < 10 and all(len(row) == 1 and not any(map(is_usual, row.values())) for row in rows)

    def rows(self) -> list[Row]:
        self._check(1)
        widths = {row: max(cells) + 1 for row, cells in self.by_row.items()}
        check_size(0, sum(widths.values()), Location(self.file, max(widths, key=widths.__getitem__, default=1)))
        if hidden := [row for row in self.hidden_rows if row in self.by_row]:
            message = f"hidden rows are read like the others ({len(hidden):,}, from row {hidden[0]})"
            self.problems.append(note("hidden-rows", message, self._at(hidden[0], 0), "to leave one out, delete it"))
        rows: dict[int, Row] = {}
        for row, cells in sorted(self.by_row.items()):
            columns = range(widths[row])
            places = [cell_place(self.file, row, column) for column in columns]
            rows[row] = Row(row, [cells.get(column, "") for column in columns], places, in_workbook=True)
        for row, column in self._merged:
            rows[row].places[column] = self._at(row, column)  # no end, as the text does not stand here
        return list(rows.values())

    def _at(self, row: int, column: int) -> Location:
        return Location(self.file, row, column + 1)

    def _report(self, problem: Problem) -> None:
        if len(self.problems) < _MOST_PROBLEMS or problem.code != self.problems[-1].code == "failed-formula":
            self.problems.append(problem)


def _name(row: int, column: int) -> str:
    return f"{column_letters(column)}{row}"


def too_long(file: str) -> KitError:
    return past_limit(f"{VALUE_CHARACTERS:,} characters in a cell", Location(file))
