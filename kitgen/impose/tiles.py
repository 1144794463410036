"""Splits a piece that is larger than the paper over the fewest sheets."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model.geometry import Rect
from kitgen.model.lengths import TOLERANCE
from kitgen.model.sizes import Size

_OVERLAPS = (10.0, 6.0)
"""The narrow one is taken only where it saves a sheet."""


class Tile(NamedTuple):
    row: int
    column: int
    window: Rect
    """The part of the piece that it shows."""

    @property
    def label(self) -> str:
        return tile_label(self.row, self.column)


@dataclass(frozen=True)
class Tiling:
    """Tiles are all one size. Each is laid over the right or bottom edge of the one before."""

    page: Size
    piece: Size
    columns: int
    rows: int
    overlap: float

    @property
    def count(self) -> int:
        return self.columns * self.rows

    @property
    def bounds(self) -> Rect:
        """Where a tile lies on its page."""
        width = (self.piece.width + (self.columns - 1) * self.overlap) / self.columns
        height = (self.piece.height + (self.rows - 1) * self.overlap) / self.rows
        return Rect((self.page.width - width) / 2, (self.page.height - height) / 2, width, height)

    def tiles(self) -> list[Tile]:
        _, _, width, height = self.bounds
        return [
            Tile(row, column, Rect(column * (width - self.overlap), row * (height - self.overlap), width, height))
            for row in range(self.rows)
            for column in range(self.columns)
        ]


def best_tiling(piece: Size, paper: Size, margin: float) -> Tiling:
    """The printable area must be wider than an overlap."""
    return min(
        (_tiling(piece, page, margin, overlap) for overlap in _OVERLAPS for page in (paper, paper.turned())),
        key=lambda tiling: tiling.count,
    )


def tile_label(row: int, column: int) -> str:
    """Rows are lettered and columns numbered: A1, A2, B1, and after Z, AA."""
    return f"{chr(ord('A') + row % 26) * (row // 26 + 1)}{column + 1}"


def _tiling(piece: Size, page: Size, margin: float, overlap: float) -> Tiling:
    columns = _tiles_along(piece.width, page.width - 2 * margin, overlap)
    rows = _tiles_along(piece.height, page.height - 2 * margin, overlap)
    return Tiling(page, piece, columns, rows, overlap)


def _tiles_along(length: float, room: float, overlap: float) -> int:
    return max(1, math.ceil((length - overlap - TOLERANCE) / (room - overlap)))
