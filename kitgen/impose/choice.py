"""Chooses how the pieces of one size and shape lie on a sheet, for the print options."""

from functools import lru_cache

from kitgen.impose.grid import SheetGrid, best_grid_in, rooms_inside
from kitgen.impose.machine import rooms_between_marks
from kitgen.impose.nests import NESTED_SHAPES, nests
from kitgen.model.die import DieShape
from kitgen.model.print_options import PrintOptions
from kitgen.model.sizes import Size


@lru_cache(maxsize=256)
def grid_for(
    piece: Size, options: PrintOptions, shape: DieShape = "rectangle", folded: bool = False
) -> SheetGrid | None:
    """A nest where one is wanted and holds no fewer, else rows. None if the piece does not fit at all."""
    rooms = rooms_inside(options.paper, options.margin)
    if options.for_cutter:
        rooms = [(page, room) for page, _ in rooms for room in rooms_between_marks(page, options.margin)]
    grid = best_grid_in(piece, rooms, options.bleed, folded, options.gap, shape)
    if grid is None or folded or shape not in NESTED_SHAPES or not (options.nest or options.for_cutter):
        return grid
    nested = [nest for page, room in rooms for nest in nests(piece, shape, page, room, options.bleed, options.gap)]
    return max([*nested, grid], key=lambda each: each.capacity)
