"""Chooses a workbook's worksheets, and gives their rows as records."""

from dataclasses import replace

from kitgen.model.limits import WORKSHEETS
from kitgen.model.problems import KitError, Location, Problem, note, quoted, refusal, unknown_name
from kitgen.sources.read_options import EVERY_WORKSHEET, NamedList, ReadOptions
from kitgen.sources.table import to_records
from kitgen.sources.table_rows import listed
from kitgen.sources.workbook.cells import WorksheetCells
from kitgen.sources.workbook.ods import Ods
from kitgen.sources.workbook.package import Package, Worksheet
from kitgen.sources.workbook.xlsx import Xlsx

_MOST_PASSED_OVER = 100


def read_workbook(raw: bytes, file: str, options: ReadOptions) -> tuple[list[NamedList], list[Problem]]:
    """The worksheet is a name, a number from 1, or all. Left out, it is the first that is not hidden or a cover."""
    package = Package(raw, file)
    book = Ods(package) if "content.xml" in package else Xlsx(package)
    if not book.worksheets:
        raise package.damaged()
    problems: list[Problem] = []
    if options.worksheet is None:
        index, cells = _first_filled(book)
        if others := _other_names(book.worksheets, index):
            message = f"took the worksheet {quoted(book.worksheets[index].name)}, and left out {others}"
            one = options.advice("--worksheet NAME", "worksheet: NAME")
            each = options.advice("--worksheet all", "worksheet: all")
            hint = f"take another with {one}, or make a deck of each with {each}"
            problems.append(note("chosen-worksheet", message, Location(file), hint))
    else:
        found = _index_of(book.worksheets, options.worksheet)
        asks_for_all = options.worksheet.casefold() == EVERY_WORKSHEET
        if found is None and asks_for_all:
            return _every_worksheet(book, file, options)
        if found is None:
            message = f"there is no worksheet {quoted(options.worksheet)}"
            names = [sheet.name for sheet in book.worksheets]
            raise KitError([unknown_name("missing-worksheet", message, Location(file), options.worksheet, names)])
        if asks_for_all and (others := _other_names(book.worksheets, found)):
            message = f"took the worksheet that is called {quoted(book.worksheets[found].name)}, and left out {others}"
            problems.append(note("chosen-worksheet", message, Location(file), "rename it, to make a deck of each"))
        cells = book.cells(found)
    items, table_problems = to_records(cells.rows(), file, options)
    return [NamedList("", items)], [*problems, *cells.problems, *table_problems]


def _every_worksheet(book: Ods | Xlsx, file: str, options: ReadOptions) -> tuple[list[NamedList], list[Problem]]:
    if len(book.worksheets) > WORKSHEETS:
        message = f"this workbook has {len(book.worksheets):,} worksheets, past the limit of {WORKSHEETS} at once"
        raise refusal("limit", message, Location(file), "name one worksheet, or split the workbook")
    lists: list[NamedList] = []
    problems: list[Problem] = []
    without_cards = []
    visible = {index: book.cells(index) for index, sheet in enumerate(book.worksheets) if not sheet.hidden}
    # A short list of words is a cover only beside fuller tables.
    has_covers = options.header != 0 and not all(cells.is_cover for cells in visible.values())
    for index, cells in visible.items():
        name = book.worksheets[index].name
        if has_covers and cells.is_cover:
            without_cards.append(name)
            continue
        try:
            items, table_problems = to_records(cells.rows(), file, options)
        except KitError as failure:
            raise KitError([*problems, *(_in_worksheet(name, each) for each in failure.problems)]) from None
        problems += [_in_worksheet(name, each) for each in (*cells.problems, *table_problems)]
        if items:
            lists.append(NamedList(name, items))
        else:
            without_cards.append(name)

    hidden = [sheet.name for sheet in book.worksheets if sheet.hidden]
    for reason, names in (("are hidden", hidden), ("seem to hold no cards", without_cards)):
        if names:
            message = f"left out the worksheets that {reason}: {listed(names)}"
            hint = "take one with " + options.advice("--worksheet NAME", "worksheet: NAME")
            problems.append(note("chosen-worksheet", message, Location(file), hint))
    return lists, problems


def _in_worksheet(name: str, problem: Problem) -> Problem:
    """A place has only a row and a column."""
    return replace(problem, message=f"worksheet {quoted(name)}: {problem.message}")


def _other_names(worksheets: list[Worksheet], taken: int) -> str:
    return listed([sheet.name for index, sheet in enumerate(worksheets) if index != taken])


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


def _index_of(worksheets: list[Worksheet], wanted: str) -> int | None:
    for index, sheet in enumerate(worksheets):
        if sheet.name.strip().casefold() == wanted.strip().casefold():
            return index
    if wanted.isdecimal() and len(wanted) < 6 and 1 <= int(wanted) <= len(worksheets):
        return int(wanted) - 1
    return None
