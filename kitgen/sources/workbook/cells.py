"""One worksheet's cells as they are read, and what the user should know about them."""

from collections import Counter
from dataclasses import dataclass, field

from kitgen.model.limits import VALUE_CHARACTERS, WORKBOOK_CHARACTERS
from kitgen.model.problems import KitError, Location, Problem, error, note, quoted
from kitgen.sources.table import failed_formula
from kitgen.sources.table_rows import FORMULA_ERROR, Row, cell_place, check_size, column_letters, past_limit
from kitgen.sources.usual_names import is_usual

_MOST_IN_A_COLUMN = 20
_MOST_PROBLEMS = 1000


@dataclass
class WorkbookSize:
    """What has been read of a workbook so far. The limits hold for all its worksheets together."""

    cells: int = 0
    cells_with_gaps: int = 0
    characters: int = 0


@dataclass
class WorksheetCells:
    """Rows count from 1 and columns from 0. Blank cells take no room, however far apart the others are."""

    file: str
    size: WorkbookSize
    by_row: dict[int, dict[int, str]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)
    bold: set[tuple[int, int]] = field(default_factory=set)
    """The row and column of each cell in bold type."""
    merged_across: set[tuple[int, int]] = field(default_factory=set)
    bare_numbers: dict[int, dict[int, str]] = field(default_factory=dict)
    """As `Row.bare_numbers`, by row."""
    _merged_down: set[tuple[int, int]] = field(default_factory=set)
    """Each cell that has its text from a merged cell above."""
    _reported: Counter[tuple[str, int]] = field(default_factory=Counter)
    """How many problems there are of each code in each column. One column's must not hide another's."""
    _noted_formats: set[tuple[str, int]] = field(default_factory=set)

    def put(self, row: int, column: int, text: str) -> None:
        self.size.cells += 1
        self.size.characters += len(text)
        self.by_row.setdefault(row, {})[column] = text
        if not self.size.cells & 255:
            self._check(row)

    def _check(self, row: int) -> None:
        check_size(len(self.by_row) - 1, self.size.cells, Location(self.file, row))
        if self.size.characters > WORKBOOK_CHARACTERS:
            raise past_limit(f"{WORKBOOK_CHARACTERS // 10**6} MB of text", Location(self.file, row))

    def merge_down(self, row: int, column: int, last_row: int) -> None:
        """A cell merged over several rows belongs to each of them."""
        if text := self.by_row.get(row, {}).get(column):
            self.size.cells += last_row - row
            self._check(row)
            for below in range(row + 1, last_row + 1):
                if below in self.by_row and column not in self.by_row[below]:
                    self.by_row[below][column] = text
                    self._merged_down.add((below, column))

    def unsaved_formula(self, row: int, column: int) -> None:
        message = f"cell {_name(row, column)} has a formula with no saved value"
        hint = "open the workbook in a spreadsheet and save it, so that its formulas are worked out"
        self._report(error("unsaved-formula", message, self._at(row, column), hint), column)

    def failed_formula(self, row: int, column: int, text: str) -> None:
        """The usual texts of a failure are reported for any table, when it is made into records."""
        if not FORMULA_ERROR.fullmatch(text):
            self._report(failed_formula(row, column, text, self._at(row, column)), column)

    def date(self, row: int, column: int, text: str, code: str = "") -> None:
        if self._is_first_with_format(f"date {code}", column):
            message = f"cell {_name(row, column)} holds a date, read as {text}"
            hint = (
                "spreadsheets turn 1/2 or 3-4 into dates; to print it otherwise, format the column as text and retype"
            )
            self._report(note("date-cell", message, self._at(row, column), hint), column)

    def format_not_followed(self, row: int, column: int, text: str, code: str) -> None:
        if self._is_first_with_format(code, column):
            message = f"cell {_name(row, column)} is read as {quoted(text)}, not as its format {code[:60]} shows it"
            hint = "so are those like it below; to print them otherwise, format the column as text and retype"
            self._report(note("number-format", message, self._at(row, column), hint), column)

    def _is_first_with_format(self, code: str, column: int) -> bool:
        is_first = (code, column) not in self._noted_formats
        self._noted_formats.add((code, column))
        return is_first

    @property
    def is_cover(self) -> bool:
        """A few lines in one column, none of them a column's usual name: a title page, or notes."""
        rows = self.by_row.values()
        return len(rows) < 10 and all(len(row) == 1 and not any(map(is_usual, row.values())) for row in rows)

    def rows(self) -> list[Row]:
        self._check(1)
        widths = {row: max(cells) + 1 for row, cells in self.by_row.items()}
        self.size.cells_with_gaps += sum(widths.values())
        widest_row = max(widths, key=widths.__getitem__, default=1)
        check_size(0, self.size.cells_with_gaps, Location(self.file, widest_row))
        if hidden := [row for row in self.hidden_rows if row in self.by_row]:
            message = f"hidden rows are read like the others ({len(hidden):,}, from row {hidden[0]})"
            self.problems.append(note("hidden-rows", message, self._at(hidden[0], 0), "to leave one out, delete it"))
        set_off = self._rows_set_off()
        rows: dict[int, Row] = {}
        for row, cells in sorted(self.by_row.items()):
            columns = range(widths[row])
            texts = [cells.get(column, "") for column in columns]
            places = [cell_place(self.file, row, column) for column in columns]
            bare = self.bare_numbers.get(row)
            rows[row] = Row(row, texts, places, in_workbook=True, is_set_off=row in set_off, bare_numbers=bare)
        for row, column in self._merged_down:
            rows[row].places[column] = self._at(row, column)  # no end, as the text does not stand here
        return list(rows.values())

    def _rows_set_off(self) -> set[int]:
        """Bold sets nothing off in a column where most of the cards are bold too."""
        lone_rows = {row for row, cells in self.by_row.items() if len(cells) == 1}
        bold_in_full_rows = Counter(column for row, column in self.bold if row not in lone_rows)
        most = max(1, (len(self.by_row) - len(lone_rows)) // 2)
        set_off = {row for row, column in self.bold if bold_in_full_rows[column] <= most}
        set_off |= {row for row, column in self.merged_across if column in self.by_row.get(row, ())}
        return {row for row in set_off if len(self.by_row.get(row, ())) <= 2}

    def _at(self, row: int, column: int) -> Location:
        return Location(self.file, row, column + 1)

    def _report(self, problem: Problem, column: int) -> None:
        self._reported[problem.code, column] += 1
        is_first_error = problem.severity == "error" and self._reported[problem.code, column] == 1
        has_room = self._reported[problem.code, column] <= _MOST_IN_A_COLUMN and len(self.problems) < _MOST_PROBLEMS
        if has_room or is_first_error:
            self.problems.append(problem)


def _name(row: int, column: int) -> str:
    return f"{column_letters(column)}{row}"


def too_long(file: str) -> KitError:
    return past_limit(f"{VALUE_CHARACTERS:,} characters in a cell", Location(file))
