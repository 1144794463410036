"""Binds a document's pages: in pairs on the two sides of a sheet, or in fours on sheets that fold into a booklet.

What comes out are leaves like any others, so every way of printing two sides applies to them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitgen.impose.sheets import fits
from kitgen.model.face import Face, Group, Leaf
from kitgen.model.geometry import Rect, moved, rectangle
from kitgen.model.laid_out import Batch
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem, note, quoted
from kitgen.model.sizes import Size
from kitgen.writers.layers import layers_in

_LEAST_SCALE = 0.85
"""Enough to print on Letter what is set for A4, and the other way round."""
_UNNOTICED = 0.995
_DESCENDERS = 1.2
"""Millimeters. A text's bounds end at its baseline."""


class Bound(NamedTuple):
    batches: list[Batch]
    notes: list[Problem]


def bind(batches: Sequence[Batch], options: PrintOptions) -> Bound:
    bound = Bound([], [])
    for batch in batches:
        is_document = batch.piece.deck.binding and batch.laid.leaves
        bound.batches.append(_bound(batch, options, bound.notes) if is_document else batch)
    return bound


def booklet_order(page_count: int) -> Iterator[tuple[int, int]]:
    """The pages at the left and right of each side of each sheet, from the outside in. Those past the end are blank."""
    last = -(-page_count // 4) * 4
    for low in range(1, last // 2, 2):
        high = last + 1 - low
        yield high, low
        yield low + 1, high - 1


def _bound(batch: Batch, options: PrintOptions, notes: list[Problem]) -> Batch:
    laid = batch.laid
    sides = pages = [face for leaf in laid.leaves for face in leaf if face]
    if batch.piece.deck.binding == "booklet":
        by_number = dict(enumerate(pages, 1))
        sides = [
            _spread(pages[0], by_number.get(left), by_number.get(right)) for left, right in booklet_order(len(pages))
        ]

    size, is_page = sides[0].size, laid.page
    if not is_page and not fits(size, options) and (scale := _scale_to_fill_a_sheet(sides, options)):
        sides, is_page = [_on_a_sheet(side, scale, options) for side in sides], True
        if scale < _UNNOTICED:
            message = f"{batch.piece.kind} {quoted(batch.piece.name)} is printed at {scale:.0%}, to fit the paper"
            hint = "leave out its size, and it is set for the paper in use"
            notes.append(note("scaled", message, batch.piece.deck.location, hint))

    leaves = tuple(Leaf(*sides[start : start + 2]) for start in range(0, len(sides), 2))
    return batch._replace(laid=replace(laid, leaves=leaves, page=is_page, essential_back=True))


def _spread(like: Face, left: Face | None, right: Face | None) -> Face:
    """Two pages side by side. Neither's bleed crosses the fold."""
    (width, height), bleed = like.size, like.bleed
    halves = []
    for page, x, from_x in ((left, 0, -bleed), (right, width, 0)):
        if page:
            shown = Rect(from_x, -bleed, width + bleed, height + 2 * bleed)
            halves.append(Group(page.ops, moved(x, 0), rectangle(shown)))
    return Face(Size(2 * width, height), tuple(halves), bleed)


def _turned_like(size: Size, upright: Size) -> Size:
    return Size(upright.height, upright.width) if size.width > size.height else upright


def _scale_to_fill_a_sheet(sides: Sequence[Face], options: PrintOptions) -> float | None:
    """It need not be cut out, so its own blank edge may lie in the paper's margins. None if it is too large."""
    size = sides[0].size
    paper, area = _turned_like(size, options.paper), _turned_like(size, options.area)
    ratios = [room / length for room, length in zip((*paper, *area), (*size, *_inked(sides)), strict=True)]
    scale = min(1, *ratios)
    return scale if scale >= _LEAST_SCALE else None


def _inked(sides: Sequence[Face]) -> Size:
    """Of the centered rectangle that holds all that is drawn on any of them."""
    trim = Rect(0, 0, *sides[0].size)
    boxes = [layer.box.grown(_DESCENDERS) for side in sides for layer in layers_in(side.ops, trim)]
    across = min((min(box.x, trim.right - box.right) for box in boxes), default=0)
    down = min((min(box.y, trim.bottom - box.bottom) for box in boxes), default=0)
    return Size(max(1, trim.width - 2 * max(0, across)), max(1, trim.height - 2 * max(0, down)))


def _on_a_sheet(side: Face, scale: float, options: PrintOptions) -> Face:
    """In the middle of the printable area."""
    area = _turned_like(side.size, options.area)
    matrix = moved((area.width - side.size.width * scale) / 2, (area.height - side.size.height * scale) / 2, scale)
    return Face(area, (Group(side.ops, matrix, rectangle(Rect(0, 0, *side.size))),))
