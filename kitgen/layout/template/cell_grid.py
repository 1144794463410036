"""Reads the `rows` of a board of cells, and says where each cell lies."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from kitgen.expressions.fault import Fault, past_limit
from kitgen.expressions.scalars import printed, typed
from kitgen.model.die import hexagon_corners
from kitgen.model.geometry import Point, Rect
from kitgen.model.limits import BOXES
from kitgen.model.problems import quoted
from kitgen.model.records import Items
from kitgen.model.sizes import Size

SHAPES = ("hex", "hex-flat", "square")
USUAL_CELL_SIZE = 20.0
_NO_CELL = (".", "")
_HEX_LENGTH = 2 / math.sqrt(3)
"""From point to point, where it is 1 from side to side."""
_COUNT_OF_CELLS = re.compile(r"(\d{1,2})(?: ?[x×] ?(\d{1,2}))?")
_EXAMPLE = 'write it as rows: ["A B A", "B . B"], or as a list of cells that each have a row and a column'


class Cell(NamedTuple):
    value: Any
    row: int
    column: int
    is_shifted: bool
    """By half a cell: to the right among hexagons that stand on a point, and down among flat ones."""


def placed_cells(keys: Mapping[str, Any]) -> list[tuple[dict[str, Any], Point]]:
    """For each cell of a box with these keys: the variable `cell`, and the top left of its box. Raises Fault."""
    rows, shape = keys.get("rows", ""), keys["cells"]
    cells = _read_cells(typed(rows) if isinstance(rows, Items) else rows, shape)
    places = _places(cells, shape, keys.get("cell_size", USUAL_CELL_SIZE) + keys.get("gap", 0))
    return [
        ({"value": cell.value, "row": cell.row, "column": cell.column, "number": number}, place)
        for number, (cell, place) in enumerate(zip(cells, places, strict=True), 1)
    ]


def _read_cells(rows: Any, shape: str) -> list[Cell]:
    """From rows of letters or words, lists of values, or a list of items with `row` and `column`. Raises Fault."""
    if isinstance(rows, list | tuple) and rows and all(isinstance(row, Mapping) for row in rows):
        cells = _placed_items(rows, shape)
    elif isinstance(rows, list | tuple) and all(isinstance(row, list | tuple) for row in rows):
        cells = _listed_rows(rows, shape)
    elif isinstance(rows, list | tuple) and not any(isinstance(row, list | tuple | Mapping) for row in rows):
        cells = _typed_rows([printed(row) for row in rows], shape)
    elif isinstance(rows, list | tuple | Mapping):
        raise Fault("bad-value", "rows must be all texts, all lists, or all cells", _EXAMPLE)
    elif count := _COUNT_OF_CELLS.fullmatch(printed(rows).strip()):
        grid = f"{{{{ ['A' * {int(count[1])}] * {int(count[2] or count[1])} }}}}"
        message = f"rows lists the cells themselves, and {quoted(count[0])} is a count"
        raise Fault("bad-value", message, f'for a plain grid, write rows: "{grid}"; for one row, ["{count[0]}"]')
    else:
        cells = _typed_rows(printed(rows).strip("\r\n").splitlines(), shape)

    found: list[Cell] = []
    for cell in cells:
        if len(found) == BOXES:
            raise past_limit("cells", BOXES)
        found.append(cell)
    if not found:
        raise Fault("bad-value", "rows has no cells", _EXAMPLE)
    return found


def cell_size(shape: str, across: float) -> Size:
    """The box round a cell that measures `across` from side to side."""
    if shape == "square":
        return Size(across, across)
    on_point = Size(across, across * _HEX_LENGTH)
    return on_point if shape == "hex" else on_point.turned()


def _places(cells: Sequence[Cell], shape: str, pitch: float) -> list[Point]:
    """The top left of each cell's box, where neighbors' centres are `pitch` apart. The outermost lie at 0."""
    between_lines = pitch * _HEX_LENGTH * 3 / 4
    places = []
    for cell in cells:
        shift = pitch / 2 if cell.is_shifted else 0
        if shape == "hex":
            places.append((cell.column * pitch + shift, cell.row * between_lines))
        elif shape == "hex-flat":
            places.append((cell.column * between_lines, cell.row * pitch + shift))
        else:
            places.append((cell.column * pitch, cell.row * pitch))
    left, top = min(x for x, _ in places), min(y for _, y in places)
    return [(x - left, y - top) for x, y in places]


def cell_corners(shape: str, box: Rect) -> list[Point]:
    """Clockwise."""
    if shape == "square":
        return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
    return hexagon_corners(box)


def _usual_cell(value: Any, row: int, column: int, shape: str) -> Cell:
    """Of hexagons, every second row is shifted, or every second column of flat ones."""
    is_shifted = (shape == "hex" and row % 2 == 0) or (shape == "hex-flat" and column % 2 == 0)
    return Cell(value, row, column, is_shifted)


def _placed_items(items: Sequence[Mapping[str, Any]], shape: str) -> Iterator[Cell]:
    taken: dict[tuple[int, int], str] = {}
    for index, item in enumerate(items):
        name = quoted(printed(item["name"])) if item.get("name") else f"number {index + 1}"
        row, column = (_position(item, key, name) for key in ("row", "column"))
        if (row, column) in taken:
            message = f"rows: the cells {taken[row, column]} and {name} are both in row {row}, column {column}"
            raise Fault("bad-value", message, "give each its own place")
        taken[row, column] = name
        yield _usual_cell(item, row, column, shape)


def _position(item: Mapping[str, Any], key: str, name: str) -> int:
    typed_as = printed(item.get(key, "")).strip()
    if not (typed_as.isascii() and typed_as.isdigit() and len(typed_as) < 5):
        fault = f"has the {key} {quoted(typed_as)}" if typed_as else f"has no {key}"
        raise Fault("bad-value", f"rows: the cell {name} {fault}", f"give it a {key} from 0 to 9999")
    return int(typed_as)


def _listed_rows(rows: Sequence[Sequence[Any]], shape: str) -> Iterator[Cell]:
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(values, 1):
            if value is not None and not (isinstance(value, str) and value in _NO_CELL):
                yield _usual_cell(value, row, column, shape)


def _typed_rows(lines: Sequence[str], shape: str) -> Iterator[Cell]:
    """Spaces part the cells; where there are none, each letter is a cell."""
    has_spaces = any(len(line.split()) > 1 for line in lines)
    rows = [line.split() if has_spaces else list(line.strip()) for line in lines]
    if has_spaces and all(len(word) == 1 for words in rows for word in words):
        _refuse_holes_of_spaces(lines)
    half_cells = _indents(lines, shape)
    for row, words in enumerate(rows, 1):
        for place, word in enumerate(words, 1):
            if word in _NO_CELL:
                continue
            if half_cells is None:
                yield _usual_cell(typed(word), row, place, shape)
            else:
                skipped, half = divmod(half_cells[row], 2)
                yield Cell(typed(word), row, skipped + place, bool(half))


def _refuse_holes_of_spaces(lines: Sequence[str]) -> None:
    """They would close up, and the cells after them would move."""
    steps = set()
    for row, line in enumerate(lines, 1):
        starts = [index for index, letter in enumerate(line) if not letter.isspace()]
        steps |= {after - before for before, after in pairwise(starts)}
        if len(steps) > 1:
            message = f"rows: the letters of row {row} are spaced unevenly"
            raise Fault("bad-value", message, 'put one space between letters, and "." where there is no cell')


def _indents(lines: Sequence[str], shape: str) -> dict[int, int] | None:
    """By how many half cells each row is shifted, if the rows are drawn so. None if they all start alike."""
    indents = {row: len(line) - len(line.lstrip()) for row, line in enumerate(lines, 1) if line.strip()}
    least = min(indents.values(), default=0)
    indents = {row: indent - least for row, indent in indents.items()}
    if not any(indents.values()):
        return None
    if shape != "hex":
        row = next(row for row, indent in indents.items() if indent)
        raise Fault("bad-value", f"rows: row {row} starts with a space", 'write "." where there is no cell')
    for row, indent in indents.items():
        if row - 1 in indents and (indent - indents[row - 1]) % 2 == 0:
            message = f"rows: the hexagons of rows {row - 1} and {row} would overlap"
            hint = "a space before a row shifts it by half a cell, so give one of the two a space more"
            raise Fault("bad-value", message, hint)
    return indents
