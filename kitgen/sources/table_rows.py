"""A table's rows of cells, as every reader of tables gives them, and the limits on their number."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kitgen.model.limits import RECORDS_IN_A_FILE, VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, quoted, refusal

FIGURE = re.compile(r"[-+]?\d[\d.,:/ -]*%?")
FORMULA_ERROR = re.compile(
    r"#[¡¿]?(?:DIV/0|REF|VALUE|NAME|NUM|NULL|SPILL|CALC|ERROR|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON"
    r"|BEZUG|WERT|ZAHL|ÜBERLAUF|VALEUR|NOM|NOMBRE|NUL|VALOR|NULO|NOME|NÚM|VALORE|RIF|DEEL/0|VERW|WAARDE|NAAM|GETAL"
    r"|DZIEL/0|ADR|ARG|NAZWA|LICZBA|ДЕЛ/0|ССЫЛКА|ЗНАЧ|ИМЯ|ЧИСЛО)[!?]"
    r"|#(?:N/A|N/D|N/B|NV|Н/Д|GETTING_DATA)!?|Err:5\d\d"
)
"""What a spreadsheet shows for a formula that failed, in the commonest languages."""
_MOST_LISTED = 100


class Row(NamedTuple):
    """A row that is not empty."""

    number: int
    """As a spreadsheet would number it."""
    cells: list[str]
    """With no space around them."""
    places: list[Location]
    in_workbook: bool = False
    is_set_off: bool = False
    """It has one or two cells, and a workbook shows one in bold, or merged across columns."""
    bare_numbers: Mapping[int, str] | None = None
    """By column, the number in each cell that a format shows with words or signs."""

    @property
    def filled_count(self) -> int:
        return len(self.cells) - self.cells.count("")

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


def listed(names: Sequence[str]) -> str:
    """Names for a message, in quotes. Only a list too long for any real file is cut short."""
    text = ", ".join(quoted(name, 40) for name in names[:_MOST_LISTED])
    if len(names) > _MOST_LISTED:
        text += f" and {len(names) - _MOST_LISTED:,} more"
    return text
