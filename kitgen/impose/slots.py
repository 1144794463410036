"""Finds room on a sheet for its caption, and on a tile for the labels of its neighbours."""

from typing import NamedTuple

from kitgen.impose.sheet import Slot
from kitgen.impose.tiles import Tile, Tiling, tile_label
from kitgen.model.geometry import Matrix, Rect, moved
from kitgen.model.sizes import Size

CAPTION_HEIGHT = 3.0
MARK_LENGTH = 5.0
_SHORTEST_MARK = 1.5
_CLEARANCE = 0.3
_SHORTEST_CAPTION = 80.0
_JOIN_LABEL = Size(44, 4.4)


class SheetBorder(NamedTuple):
    """How the paper around the pieces is shared out."""

    caption: Slot | None
    left: float
    """How far a cut mark may reach on the left."""
    bottom: float
    """And how far below."""


def share_border(page: Size, bounds: Rect, margin: float, marked: bool = True) -> SheetBorder:
    """The caption goes below the pieces, or else up their left side; inside the margins if either has room."""
    # The gap between the pieces and the caption has the cut marks in it.
    least_gap = _SHORTEST_MARK + _CLEARANCE if marked else _CLEARANCE
    needed = least_gap + CAPTION_HEIGHT
    room_below, room_beside = page.height - bounds.bottom, bounds.x
    goes_below = room_below >= needed + margin or room_below >= room_beside - 0.01
    if goes_below:
        room, edge_length = room_below, page.width
    else:
        room, edge_length = room_beside, page.height
    inset = max(margin, 3) + 1
    size = Size(edge_length - 2 * inset, CAPTION_HEIGHT)
    if room < needed or size.width < _SHORTEST_CAPTION:
        return SheetBorder(None, MARK_LENGTH, MARK_LENGTH)
    gap = max(least_gap, min(MARK_LENGTH + _CLEARANCE, room - margin - CAPTION_HEIGHT))
    if goes_below:
        return SheetBorder(Slot(size, moved(inset, bounds.bottom + gap)), MARK_LENGTH, gap - _CLEARANCE)
    reading_up = Matrix(0, -1, 1, 0, bounds.x - gap - CAPTION_HEIGHT, page.height - inset)
    return SheetBorder(Slot(size, reading_up), gap - _CLEARANCE, MARK_LENGTH)


def shifted(slot: Slot | None, page: Size, right: float, down: float) -> Slot | None:
    """The slot moved with the backs, unless that takes it off the paper."""
    if slot is None:
        return None
    matrix = slot.matrix.then(moved(right, down))
    rect = matrix.rect(Rect(0, 0, *slot.size))
    on_paper = min(rect.x, rect.y) >= 0 and rect.right <= page.width and rect.bottom <= page.height
    return Slot(slot.size, matrix) if on_paper else None


def join_slots(tiling: Tiling, tile: Tile) -> tuple[tuple[Slot, str], ...]:
    """They lie in the overlap, so the finished piece shows none of them."""
    bounds, (length, height) = tiling.bounds, _JOIN_LABEL
    inset = (tiling.overlap + height) / 2
    slots = []
    if tile.column + 1 < tiling.columns and bounds.height >= length:
        reading_up = Matrix(0, -1, 1, 0, bounds.right - inset, bounds.y + (bounds.height + length) / 2)
        slots.append((Slot(_JOIN_LABEL, reading_up), tile_label(tile.row, tile.column + 1)))
    if tile.row + 1 < tiling.rows and bounds.width >= length:
        level = moved(bounds.x + (bounds.width - length) / 2, bounds.bottom - inset)
        slots.append((Slot(_JOIN_LABEL, level), tile_label(tile.row + 1, tile.column)))
    return tuple(slots)
