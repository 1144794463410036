"""Says what the automatic layout did that the file's owner may not want, each time with the flag that mends it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from kitgen.kit.automatic.art import PICTURE_NAME
from kitgen.kit.automatic.columns import DataColumn
from kitgen.kit.automatic.plan import ColumnPlan, is_answer, is_remark, mostly
from kitgen.kit.misspelt_columns import is_misspelt_copies
from kitgen.kit.typed_codes import ID_OR_ADDRESS, LINE_BREAK_CODES, Cell, typed_codes
from kitgen.model.laid_out import Batch
from kitgen.model.piece import AUTOMATIC_FIELD
from kitgen.model.problems import Location, Problem, note, quoted
from kitgen.sources.usual_names import header_words
from kitgen.text.codes import Codes

_MOST_NAMED = 12
_COUNT_WORDS = (
    "copies qty quantity count duplication duplicates amount number num anzahl menge cantidad copias quantidade "
    "quantita quantite nombre exemplaires aantal ilosc liczba pocet количество 枚数 数量"
)
_BOOKKEEPING_WORDS = "id ids uuid guid url uri link href slug sku code timestamp"


def choices_note(plan: ColumnPlan, at: Location) -> Problem:
    order = ("name", "text", "type", "image", "icon", "color", "flavor", "back", "copies", "id")
    parts = [f"{place} from {quoted(plan.places[place].header, 30)}" for place in order if place in plan.places]
    for what, columns in (("figures", plan.figures), ("lines", plan.lines)):
        if columns:
            parts.append(f"{what} {_listed([column.header for column in columns])}")
    example = "name=HEADER"
    if "copies" not in plan.places:
        parts.append("one copy of each")
        counts = (column.header for column in (*plan.figures, *plan.lines) if _may_be_copies(column))
        example = f"copies={next(counts, 'HEADER')}"
    answers = [column.header for column in (*plan.figures, *plan.lines) if is_answer(column)]
    if answers and "back" not in plan.places:
        example = f"back={answers[0]}"
    hint = f'to change that, add --column {_as_argument(example)} (in a kit, "columns:" in its deck)'
    return note("automatic-layout", "the automatic layout takes " + "; ".join(parts), at, hint)


def bookkeeping_headers(plan: ColumnPlan) -> list[str]:
    """Of the printed columns that look like ids, addresses or the designer's own notes."""
    headers = [column.header for column in (*plan.figures, *plan.lines) if _is_bookkeeping(column)]
    if "id" in plan.places and mostly(plan.places["id"], ID_OR_ADDRESS.fullmatch):
        headers.append(plan.places["id"].header)
    return headers


def bookkeeping_notes(plan: ColumnPlan, at: Location) -> Iterator[Problem]:
    if headers := bookkeeping_headers(plan):
        message = f"the cards print what looks like ids, addresses or your own notes: {_listed(headers)}"
        yield note("automatic-extras", message, at, _skip_hint(headers))


def code_notes(plan: ColumnPlan, codes: Codes) -> Iterator[Problem]:
    cells = (
        Cell(value, column.locations[index], index)
        for column in plan.printed_columns
        for index, value in column.values.items()
    )
    found = typed_codes(cells, codes)
    if not found:
        return
    breaks = [code for code in found if code in LINE_BREAK_CODES]
    examples = [f"{code}=<br>" for code in breaks] + [f"{code}=ICON" for code in found if code not in breaks][:1]
    flags = " ".join(f"--symbol {_as_argument(example)}" for example in examples)
    hint = f'to say what each stands for, add {flags} (in a kit, "symbols:", where a code may be a text too)'
    first = next(iter(found.values()))
    yield note("automatic-codes", f"these codes print as typed: {_listed(list(found))}", first.at, hint)


def continued_notes(batches: Iterable[Batch]) -> Iterator[Problem]:
    """One note for each automatic deck in which there are more cards to cut than the file has."""
    decks: dict[str, list[Batch]] = {}
    for batch in batches:
        if AUTOMATIC_FIELD in batch.piece.data and batch.piece.data[AUTOMATIC_FIELD]["design"]["draws_front"]:
            decks.setdefault(batch.piece.deck.id, []).append(batch)
    for deck in decks.values():
        continued = [batch for batch in deck if len(batch.laid.leaves) > 1]
        if not continued:
            continue
        first = continued[0].piece
        who = f"{quoted(first.name, 30)} goes"
        if len(continued) > 1:
            who = f"{quoted(first.name, 30)} and {len(continued) - 1:,} more go"
        to_cut = sum(len(batch.copies) * len(batch.laid.leaves) for batch in deck)
        wanted = sum(len(batch.copies) for batch in deck)
        message = f"{who} on to a further card, so there are {to_cut:,} cards to cut, not {wanted:,}"

        hint = 'shorten the text, or choose a larger --size (in a kit, "size:" in its deck)'
        card = first.data[AUTOMATIC_FIELD]
        if headers := card["design"]["spare_headers"]:
            hint = f"{_skip_hint(headers)}, or choose a larger --size"
        yield note("automatic-continued", message, first.source.location if first.source else None, hint)


def spare_headers(plan: ColumnPlan) -> tuple[str, ...]:
    """The columns likeliest to be skipped for room: the bookkeeping, or else the longest labelled line."""
    longest = sorted(plan.lines, key=lambda column: -column.mean_length)[:1]
    return tuple(bookkeeping_headers(plan) or (column.header for column in longest))


def _may_be_copies(column: DataColumn) -> bool:
    is_named_so = not set(header_words(column.header)).isdisjoint(_COUNT_WORDS.split())
    return (is_named_so or is_misspelt_copies(column.header)) and mostly(column, str.isdigit)


def _is_bookkeeping(column: DataColumn) -> bool:
    is_named_so = any(word in _BOOKKEEPING_WORDS.split() for word in header_words(column.header)[-1:])
    holds_such = mostly(column, ID_OR_ADDRESS.fullmatch) or mostly(column, PICTURE_NAME.fullmatch)
    return is_named_so or is_remark(column) or holds_such


def _skip_hint(headers: Sequence[str]) -> str:
    """A header with a comma in it needs a flag to itself."""
    values = [",".join(header for header in headers if "," not in header)]
    values += [header for header in headers if "," in header]
    flags = " ".join(f"--skip {_as_argument(value)}" for value in values if value)
    return f'to leave columns out, add {flags} (in a kit, "skip:" in its deck)'


def _listed(names: Sequence[str]) -> str:
    more = ["…"] if len(names) > _MOST_NAMED else []
    return ", ".join([*(quoted(name, 30) for name in names[:_MOST_NAMED]), *more])


def _as_argument(text: str) -> str:
    """In double quotes where it needs any, as every system's shell takes those."""
    if re.fullmatch(r"[\w.,=-]+", text):
        return text
    return f"'{text}'" if "$" in text or '"' in text else f'"{text}"'
