"""A sheet of paper with pieces in their places, and what goes in to make one."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kitgen.impose.grid import SheetGrid
from kitgen.impose.tiles import Tile, Tiling
from kitgen.model.face import Face, Op
from kitgen.model.geometry import Matrix, Rect
from kitgen.model.page import Placed
from kitgen.model.sizes import Size


class LeafToPrint(NamedTuple):
    """One leaf of one copy of a piece."""

    front: Face
    back: Face | None = None
    page: bool = False
    """It has a sheet to itself, and is not cut out."""
    label: str = ""
    """Tells its form fields from those of other copies."""


class Placement(NamedTuple):
    """One face on a page."""

    leaf_index: int
    """Its leaf's place in the list that was imposed."""
    side: Literal["front", "back"]
    placed: Placed
    rect: Rect
    """Its trim box on the page; for a tile, the part that shows."""
    rotation: int = 0


class Slot(NamedTuple):
    """Room on a page for a line of words, which a later pass lays out."""

    size: Size
    matrix: Matrix


class SheetSide(NamedTuple):
    placements: tuple[Placement, ...]
    caption: Slot | None
    marks: tuple[Op, ...] = ()


@dataclass(frozen=True)
class Sheet:
    size: Size
    front: SheetSide
    back: SheetSide | None = None
    grid: SheetGrid | None = None
    """For pieces that are cut out."""
    tiling: Tiling | None = None
    tile: Tile | None = None
    joins: tuple[tuple[Slot, str], ...] = ()
    """On each strip that another tile will cover, with that tile's label."""
