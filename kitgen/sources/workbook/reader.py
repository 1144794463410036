"""Chooses a workbook's worksheet, and gives its rows as records."""

from kitgen.model.problems import KitError, Location, Problem, did_you_mean, nearest, note, quoted
from kitgen.model.records import Items
from kitgen.sources.table import to_records
from kitgen.sources.workbook.cells import WorksheetCells
from kitgen.sources.workbook.ods import Ods
from kitgen.sources.workbook.package import Package, Worksheet
from kitgen.sources.workbook.xlsx import Xlsx

_MOST_PASSED_OVER = 100


def read_workbook(raw: bytes, file: str, worksheet: str | None, header: int | None) -> tuple[Items, list[Problem]]:
    """`worksheet` is a name, or a number from 1; left out, it is the first that is not hidden, empty or a cover."""
    package = Package(raw, file)
    book = Ods(package) if "content.xml" in package else Xlsx(package)
    if not book.worksheets:
        raise package.damaged()
    chosen: list[Problem] = []
    if worksheet is not None:
        cells = book.cells(_named(book.worksheets, worksheet, file))
    else:
        index, cells = _first_filled(book)
        if others := [quoted(sheet.name) for place, sheet in enumerate(book.worksheets[:9]) if place != index]:
            message = f"took the worksheet {quoted(book.worksheets[index].name)}, not {' or '.join(others)}"
            hint = 'for another, move it to the front (in a kit, set "worksheet:" in its deck)'
            chosen.append(note("chosen-worksheet", message, Location(file), hint))
    items, problems = to_records(cells.rows(), file, header)
    return items, [*chosen, *cells.problems, *problems]


def _first_filled(book: Ods | Xlsx) -> tuple[int, WorksheetCells]:
    order = sorted(range(len(book.worksheets)), key=lambda index: book.worksheets[index].hidden)
    covers: dict[int, WorksheetCells] = {}
    for index in order[:_MOST_PASSED_OVER]:
        cells = book.cells(index)
        if book.worksheets[index].hidden and any(cover.by_row for cover in covers.values()):
            break
        if not cells.is_cover:
            return index, cells
        covers[index] = cells
    index = next((index for index, cover in covers.items() if cover.by_row), order[0])
    return index, covers[index]


def _named(worksheets: list[Worksheet], wanted: str, file: str) -> int:
    for index, sheet in enumerate(worksheets):
        if sheet.name.strip().casefold() == wanted.strip().casefold():
            return index
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(worksheets):
        return int(wanted) - 1
    names = [sheet.name for sheet in worksheets]
    message = f"there is no worksheet {quoted(wanted)}"
    hint, meant = did_you_mean(wanted, names), nearest(wanted, names)
    raise KitError([Problem("error", "missing-worksheet", message, Location(file), hint, suggestion=meant)])
