"""How much work the sheets of a build are by hand."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from kitgen.impose.cuts import count_cuts
from kitgen.impose.documents import Document
from kitgen.impose.sheet import Sheet
from kitgen.model.laid_out import Batch

# Allowances for one person, in seconds. The manual lists them.
_STRAIGHT_CUT = 10
_SHAPE = 45
_FOLD = 20
_JOIN = 90
_PACKING = 3
_ROUNDED_TO = 5
"""Minutes, upwards."""


class Effort(NamedTuple):
    sheets: int
    pieces: int
    """As they come off the cutter: a back that is printed apart is one more."""
    cuts: int
    """Straight ones."""
    shapes: int
    """Pieces to cut out along their outlines."""
    minutes: int
    """To cut, fold, join and pack it all. 0 if there is nothing to cut."""


def effort_of(documents: Iterable[Document]) -> Effort:
    sheets = pieces = cuts = shapes = seconds = 0
    for document in documents:
        pieces += len(pieces_in(document))
        for sheet in document.sheets:
            count = count_cuts(sheet)
            sheets += 1
            cuts += count.straight
            shapes += count.shapes
            seconds += _folds(sheet) * _FOLD + _is_joined_on(sheet) * _JOIN
    seconds += cuts * _STRAIGHT_CUT + shapes * _SHAPE + pieces * _PACKING
    minutes = math.ceil(seconds / 60 / _ROUNDED_TO) * _ROUNDED_TO if cuts or shapes else 0
    return Effort(sheets, pieces, cuts, shapes, minutes)


def together(efforts: Iterable[Effort]) -> Effort:
    return Effort(*map(sum, zip(Effort(0, 0, 0, 0, 0), *efforts, strict=True)))


def pieces_in(document: Document) -> list[Batch]:
    """The batch of each thing that a label counts: a card, or all the pages of one copy."""
    origins = document.origins if document.sheets else ()
    return [batch for batch, _, leaf in origins if leaf == 1 or not (batch.laid.page or batch.piece.deck.binding)]


def _folds(sheet: Sheet) -> int:
    folds = 0
    for placement in sheet.front.placements:
        if placement.side == "back":  # it lies beside its front, to be folded behind it
            folds += 1
        elif die := placement.placed.face.die:
            folds += len(die.folds)
    return folds


def _is_joined_on(sheet: Sheet) -> bool:
    return sheet.tile is not None and (sheet.tile.row, sheet.tile.column) != (0, 0)
