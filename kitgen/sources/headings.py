"""Finds the rows of a table that head a section of cards. A card that has only a name can look the same."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from kitgen.model.problems import Location, Problem, note
from kitgen.sources.read_options import ReadOptions
from kitgen.sources.table_rows import FIGURE, FORMULA_ERROR, Row, listed
from kitgen.sources.usual_names import USUAL_NAMES, header_key

_LONGEST_HEADING = 80
_RULED = re.compile(r"[-=~—–]{2,}.*|(?:#+|//) .+|[-=*] .+ [-=*]")
"""`--- Town ---`, `== Town`, `# Town`, or a row of dashes alone."""
_TALLY = re.compile(r"\(?\d+ [^\W\d]{3,}\)?")
"""`12 cards`, as may stand beside a heading."""
_RULING = "-=~—–#/* \u00a0"
_PRINTED_COLUMNS = frozenset(name for place in ("name", "text", "image") for name in USUAL_NAMES[place].split())
"""Any one of these is enough for a card."""


class Heading(NamedTuple):
    name: str
    at: Location


def find_headings(
    above: Row | None,
    head: Row,
    body: Sequence[Row],
    copies_columns: Sequence[int],
    options: ReadOptions,
    problems: list[Problem],
) -> dict[int, Heading]:
    """The headings to leave out, by their rows' numbers. `above` is the row just above the column names."""
    if options.groups is False or head.filled_count < 2:
        return {}
    lone = [row for row in body if _could_be_heading(row)]
    if len(lone) == len(body):
        return {}

    # Words where the number of copies belongs can be no card.
    certain = [row for row in lone if _column_of(row) in copies_columns]
    likely = _marked_rows(lone, head, body)
    if not likely and not certain and _divide_the_table(lone, head, body):
        likely = lone
    if options.header == 0 and _opens_with_title(lone, [*certain, *likely], head, body):
        likely = lone
    taken = {row.number: row for row in certain}
    if options.groups or options.stands_alone:
        taken.update({row.number: row for row in likely})
    if options.groups and not taken:
        taken = {row.number: row for row in lone}
    # A second cell makes a card likelier, so these are left out only on request.
    with_second_cell = _headings_with_second_cell(head, body)
    if options.groups:
        taken.update({row.number: row for row in with_second_cell})
    headings = {number: _heading(taken[number]) for number in sorted(taken)}

    as_type = options.advice("--groups", "groups: true")
    if headings and options.groups is None:
        names = listed([heading.name for heading in headings.values() if heading.name])
        message = f"left out the rows that are headings, not cards: {names or 'ruled lines'}"
        as_cards = options.advice("--no-groups", "groups: false")
        hint = f"give each card its heading as its type with {as_type}, or keep such rows as cards with {as_cards}"
        problems.append(note("heading-rows", message, headings[min(headings)].at, hint))
    if options.groups and with_second_cell:
        names = listed([_heading(row).name for row in with_second_cell])
        message = f"rows are taken as headings, and their second cell is left out: {names}"
        hint = "if one is a card, make it look like the other cards; if not, clear that cell"
        problems.append(note("heading-rows", message, _heading(with_second_cell[0]).at, hint))
    if kept := [_heading(row) for row in (*likely, *with_second_cell) if row.number not in headings]:
        message = f"rows that look like headings are read as cards: {listed([heading.name for heading in kept])}"
        hint = f"leave them out, and make them the type of the cards below, with {as_type}"
        problems.append(note("heading-rows", message, kept[0].at, hint))

    # Where each section repeats the column names, the first heading stands above them, like a title.
    repeats_names = any(row.number in headings and below.cells == head.cells for row, below in pairwise(body))
    if repeats_names and above is not None and body[0].number not in headings and _could_be_heading(above):
        headings[above.number] = _heading(above)
    return headings


def _could_be_heading(row: Row) -> bool:
    if row.filled_count != 1:
        return False
    text = row.cells[_column_of(row)]
    return len(text) <= _LONGEST_HEADING and not FIGURE.fullmatch(text) and not FORMULA_ERROR.fullmatch(text)


def _column_of(row: Row) -> int:
    """Of its first filled cell."""
    return next(column for column, cell in enumerate(row.cells) if cell)


def _heading(row: Row) -> Heading:
    column = _column_of(row)
    text = row.cells[column]
    if _RULED.fullmatch(text):
        text = text.strip(_RULING)
    return Heading(text.removesuffix(":"), row.places[column])


def _marked_rows(lone: Sequence[Row], head: Row, body: Sequence[Row]) -> list[Row]:
    """Those that are ruled, styled apart, followed by the column names again, or out of place in their column."""
    if not lone:
        return []
    cards = [row for row in body if row.filled_count > 1 and row.cells != head.cells]
    above_names = {row.number for row, below in pairwise(body) if below.cells == head.cells}
    has_printed_column = any(header_key(cell) in _PRINTED_COLUMNS for cell in head.cells)
    filled_columns: set[int] = set()
    worded_columns: set[int] = set()
    for card in cards:
        for column, cell in enumerate(card.cells):
            if cell and column not in worded_columns:
                filled_columns.add(column)
                if not FIGURE.fullmatch(cell):
                    worded_columns.add(column)

    # Words in capitals stand out only in a table that opens with some, and whose cards do not start so.
    opens_in_capitals = body[0] is lone[0] and lone[0].cells[_column_of(lone[0])].isupper()
    cards_have_capitals = any(card.cell(_column_of(lone[0])).isupper() for card in cards)
    capitals_stand_out = opens_in_capitals and not cards_have_capitals

    marked = []
    for row in lone:
        column = _column_of(row)
        is_out_of_place = column not in worded_columns and header_key(head.cell(column)) not in _PRINTED_COLUMNS
        # Words among figures may be a card, such as a joker, unless the cards have their names elsewhere.
        is_out_of_place = is_out_of_place and (has_printed_column or column not in filled_columns)
        heads_cards = bool(cards) and row.number < cards[-1].number
        text = row.cells[column]
        stands_out = row.is_set_off or text.endswith(":") or (text.isupper() and capitals_stand_out)
        is_announced = _RULED.fullmatch(text) or row.number in above_names
        if is_announced or (heads_cards and (stands_out or is_out_of_place)):
            marked.append(row)
    return marked


def _opens_with_title(lone: Sequence[Row], marked: Sequence[Row], head: Row, body: Sequence[Row]) -> bool:
    """Whether the first row has one cell, and any others that have are headings."""
    if not lone or lone[0] is not body[0]:
        return False
    marked_numbers = {row.number for row in marked}
    if all(row.number in marked_numbers for row in lone[1:]):
        return head.filled_count > 2 or len(body) - len(lone) >= 3
    return _divide_the_table(lone[1:], head, body[1:])


def _headings_with_second_cell(head: Row, body: Sequence[Row]) -> list[Row]:
    """Rows such as `--- Town ---, 12 cards`: of two cells, and marked in a way that no card is."""
    pairs = [row for row in body if row.filled_count == 2 and row.cells != head.cells]
    marks = {row.number: _marks(row) for row in pairs}
    if not any(marks.values()):
        return []
    cards = [row for row in body if row.filled_count > 1 and row.cells != head.cells and not marks.get(row.number)]
    if not cards:
        return []
    marks_of_cards = set().union(*map(_marks, cards))
    are_cards_fuller = sum(card.filled_count > 2 for card in cards) * 2 > len(cards)

    headings = []
    for row in pairs:
        own_marks = marks[row.number] - marks_of_cards
        if row.number < cards[-1].number and ("ruled" in own_marks or (own_marks and are_cards_fuller)):
            headings.append(row)
    return headings


def _marks(row: Row) -> set[str]:
    """What might set a row of several cells apart as a heading."""
    first, *others = filter(None, row.cells)
    if len(first) > _LONGEST_HEADING or not any(map(str.isalpha, first)):
        return set()
    tests = {
        "ruled": _RULED.fullmatch(first),
        "colon": first.endswith(":"),
        "set off": row.is_set_off,
        "tally": any(map(_TALLY.fullmatch, others)),
    }
    return {mark for mark, passes in tests.items() if passes}


def _divide_the_table(lone: Sequence[Row], head: Row, body: Sequence[Row]) -> bool:
    """Whether they stand as headings do: the first on top, all in one column, and each above some full rows."""
    numbers = {row.number for row in lone}
    if len(lone) < 2 or body[0].number not in numbers or body[-1].number in numbers:
        return False
    if any(row.number in numbers and below.number in numbers for row, below in pairwise(body)):
        return False
    cards = [row for row in body if row.number not in numbers]
    in_one_column = len({_column_of(row) for row in lone}) == 1
    # Where a card has only a name and a text, one with no text is no surprise.
    cards_are_fuller = head.filled_count > 2 or len(cards) >= 3 * len(lone)
    return in_one_column and cards_are_fuller and len(cards) > len(lone)
