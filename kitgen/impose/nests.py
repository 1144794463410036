"""Packs hexagons in a honeycomb, and circles in offset rows. No straight cut parts those."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from kitgen.impose.grid import SheetGrid, how_many_fit
from kitgen.model.die import DieShape
from kitgen.model.geometry import Point, Rect, bounding
from kitgen.model.sizes import Size

NESTED_SHAPES = ("circle", "hexagon")


@dataclass(frozen=True)
class Nest(SheetGrid):
    """Centred, as any grid is. Every other row, or column, is moved along by half a piece."""

    corners: tuple[Point, ...] = ()
    """The top left of the box round each piece."""

    @property
    def capacity(self) -> int:
        return len(self.corners)

    @property
    def bounds(self) -> Rect:
        x, y, width, height = bounding(self.corners)
        return Rect(x, y, width + self.piece.width, height + self.piece.height).grown(self.bleed)

    def cells(self) -> list[Rect]:
        return [Rect(x, y, *self.piece) for x, y in self.corners]


def nests(piece: Size, shape: DieShape, page: Size, room: Size, bleed: float, gap: float) -> Iterator[Nest]:
    """Each way to nest the pieces in the room that a page has. Hexagons in a line meet side to side."""
    for in_rows in (True, False):
        if shape == "hexagon" and in_rows == (piece.width > piece.height):
            continue
        if in_rows:
            corners, across, down = _offset_rows(piece, shape, room, bleed, gap)
        else:
            turned, down, across = _offset_rows(piece.turned(), shape, room.turned(), bleed, gap)
            corners = [(x, y) for y, x in turned]
        if len(corners) > 1:
            box = bounding(corners)
            left, top = (page.width - box.width - piece.width) / 2, (page.height - box.height - piece.height) / 2
            centred = tuple((left + x, top + y) for x, y in corners)
            yield Nest(page, piece, bleed, across, down, None, gap, shape, centred)


def _offset_rows(piece: Size, shape: DieShape, room: Size, bleed: float, gap: float) -> tuple[list[Point], int, int]:
    """The corners, from (0, 0), with the most that a row holds and the number of rows."""
    across, down = _steps(piece, shape, 2 * bleed + gap)
    free_width, free_height = room.width - piece.width - 2 * bleed, room.height - piece.height - 2 * bleed
    counts = how_many_fit(across, free_width + across), how_many_fit(across, free_width + across / 2)
    rows = how_many_fit(down, free_height + down)
    corners = [((place + row % 2 / 2) * across, row * down) for row in range(rows) for place in range(counts[row % 2])]
    return corners, counts[0], rows


def _steps(piece: Size, shape: DieShape, apart: float) -> Point:
    """From a piece to the next in its row, and from a row to the next, for cuts that are so far apart."""
    width, height = piece
    if shape == "hexagon":
        slanted_side = math.hypot(width / 2, height / 4)
        return width + apart, 0.75 * height + apart * (slanted_side - height / 8) / (width / 2)
    enlarged = 1 + apart / min(piece)
    return width * enlarged, height * enlarged * math.sqrt(3) / 2
