"""Finds the row of a table that names its columns."""

from collections.abc import Sequence

from kitgen.model.problems import Location, Problem, note, quoted, refusal, warning
from kitgen.sources.read_options import ReadOptions
from kitgen.sources.table_rows import FIGURE, Row
from kitgen.sources.usual_names import USUAL_NAMES, header_key, is_usual

ROWS_SEARCHED = 30
_SURE_NAMES = frozenset(["id", *USUAL_NAMES["name"].split(), *USUAL_NAMES["text"].split()])
_OTHER_NAMES = frozenset(["word", "words", "question", "answer", "prompt", "term", "definition", "front", "back"])
_CARD_ENDINGS = (".png", ".jpg", ".jpeg", ".svg", ".webp")


def find_header(rows: Sequence[Row], file: str, options: ReadOptions, problems: list[Problem]) -> int:
    """The index of the row that the options name, or else of the likeliest. Raises KitError if that row is empty."""
    if options.header is not None:
        index = _numbered_header(rows, options.header, file)
        if options.stands_alone:
            problems += _full_rows_above(rows[index], rows[:index])
        return index
    index = header_index(rows)
    head = rows[index]
    if index:
        first = quoted(next(filter(None, rows[0].cells)), 30)
        message = f"took row {head.number} as the column names, and left out what is above it ({first})"
        hint = f"if that is wrong, give their row with {options.advice('--header N', 'header: N')}, or 0 for none"
        problems.append(note("table-header", message, head.places[0], hint))
    message = f"row {head.number} is taken as the column names, but it looks like a card"
    hint = f"if it is one, say so with {options.advice('--header 0', 'header: 0')}, or add a row of names above it"
    if not usual_count(head) and not _could_be_header(head):
        problems.append(warning("table-header", message, head.places[0], hint))
    elif options.stands_alone and _is_like_the_cards(head, rows[index + 1 : index + ROWS_SEARCHED]):
        problems.append(note("table-header", message, head.places[0], hint))
    return index


def names_read_as_card(rows: Sequence[Row], options: ReadOptions) -> list[Problem]:
    """For a table that is said to have no header, as one of several worksheets may have all the same."""
    row = rows[header_index(rows)]
    if usual_count(row) < 2 or not _could_be_header(row):
        return []
    message = f"row {row.number} is read as a card, but it looks like the column names"
    hint = f"if it is, say so with {options.advice(f'--header {row.number}', f'header: {row.number}')}"
    return [note("table-header", message, row.places[0], hint)]


def usual_count(row: Row) -> int:
    return sum(map(is_usual, set(row.cells[:100])))


def header_index(rows: Sequence[Row]) -> int:
    """Which row names the columns: the first, unless it is plainly a title or a remark above a fuller table."""
    rows = rows[:ROWS_SEARCHED]
    best = 0
    for index in range(1, len(rows)):
        if _is_title_above(rows[best], rows[index], rows[best + 1 : index], rows[index:]):
            best = index
    return best


def _is_title_above(upper: Row, row: Row, between: Sequence[Row], table: Sequence[Row]) -> bool:
    """Whether `upper` is a title, and `row` a better header."""
    narrow, wide = upper.filled_count, row.filled_count
    usual_above, usual = usual_count(upper), usual_count(row)
    if any(other.filled_count > max(narrow, wide - 1) for other in between):
        return False
    if usual > usual_above and _could_be_header(row):
        if wide > narrow:
            return not usual_above or usual > 1
        return not usual_above and (narrow == 1 or usual == wide > 1 or not _could_be_header(upper))
    if usual_above or wide <= narrow:
        return False
    if narrow == 1:
        return sum(other.filled_count > 1 for other in table) * 2 > len(table) + len(between) / 2 and len(table) > 1
    set_apart = row.number > (between[-1] if between else upper).number + 1
    return _could_be_header(row) and (set_apart or narrow * 2 < wide or not _could_be_header(upper))


def _could_be_header(row: Row) -> bool:
    return not any(len(cell) > 60 or FIGURE.fullmatch(cell) for cell in row.cells[:100])


def _is_like_the_cards(head: Row, body: Sequence[Row]) -> bool:
    """Whether nothing sets the row apart from those below it, or something ties it to them."""
    names = {header_key(cell) for cell in head.cells[:100]}
    if not body or names & _SURE_NAMES or names & _OTHER_NAMES:
        return False
    is_tied = False
    is_apart = usual_count(head) > 0
    for column, cell in enumerate(head.cells[:100]):
        below = [row.cell(column) for row in body if row.cell(column) and row.cells != head.cells]
        if not cell or not below:
            continue
        if all(map(FIGURE.fullmatch, below)):
            if not FIGURE.fullmatch(cell):
                return False
            is_tied = True
        is_sentence = cell.count(" ") > 1 and cell.endswith((".", "!"))
        if cell in below or is_sentence or cell.lower().endswith(_CARD_ENDINGS):
            is_tied = True
        in_other_case = all(cell[0].islower() != other[0].islower() for other in below)
        lengths = [len(other) for other in below]
        if in_other_case or not min(lengths) / 2 <= len(cell) <= max(lengths) * 2:
            is_apart = True
    return is_tied or not is_apart


def _full_rows_above(head: Row, above: Sequence[Row]) -> list[Problem]:
    full = [row for row in above if row.filled_count >= max(2, head.filled_count)]
    if not full:
        return []
    message = f"left out what is above row {head.number}, though row {full[0].number} is as full as a card"
    return [note("table-header", message, full[0].places[0], "if it is one, move it below the column names")]


def _numbered_header(rows: Sequence[Row], header: int, file: str) -> int:
    for index, row in enumerate(rows):
        if row.number == header:
            return index
    hint = f"rows count from 1; the names seem to be in row {rows[header_index(rows)].number}"
    raise refusal("table-header", f"there are no column names in row {header}", Location(file), hint)
