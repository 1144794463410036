"""Puts leaves on sheets, with each back behind or beside its own front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.impose.choice import grid_for
from kitgen.impose.grid import SheetGrid
from kitgen.impose.machine import caption_between_marks, registration_marks
from kitgen.impose.marks import die_marks, grid_marks, tile_marks
from kitgen.impose.nests import Nest
from kitgen.impose.sheet import LeafToPrint, Placement, Sheet, SheetSide
from kitgen.impose.slots import join_slots, share_border, shifted
from kitgen.impose.tiles import Tiling, best_tiling
from kitgen.model.die import DieShape
from kitgen.model.face import Face
from kitgen.model.geometry import Matrix, Rect, moved
from kitgen.model.page import Placed
from kitgen.model.print_options import BACKS_BEHIND, PrintOptions
from kitgen.model.sizes import Size

_NumberedLeaves = list[tuple[int, LeafToPrint]]


def fits(size: Size, options: PrintOptions, folded: bool = False) -> bool:
    return grid_for(size, options, folded=folded) is not None


def prints_back(size: Size, page: bool, options: PrintOptions) -> bool:
    """Whether a piece's back can go with its front. No other back may be given to `impose`."""
    if options.sides == "fold":
        return not page and fits(size, options, folded=True)
    return options.sides != "fronts"


def impose(leaves: Sequence[LeafToPrint], options: PrintOptions) -> list[Sheet]:
    """The sheets of one file. Each size and shape starts a new sheet, and what is larger than the paper is tiled."""
    by_size: dict[tuple[Size, DieShape, bool], _NumberedLeaves] = {}
    for index, leaf in enumerate(leaves):
        by_size.setdefault((leaf.front.size, leaf.front.shape, leaf.page), []).append((index, leaf))

    sheets: list[Sheet] = []
    for (size, shape, is_page), alike in by_size.items():
        folded = options.sides == "fold" and any(leaf.back for _, leaf in alike)
        grid = grid_for(size, replace(options, bleed=0) if is_page else options, shape, folded)
        if grid is None:
            sheets += _tiled_sheets(alike, best_tiling(size, options.paper, options.margin), options)
        elif is_page:
            sheets += _grid_sheets(alike, replace(grid, columns=1, rows=1), options, cut=False)
        else:
            sheets += _grid_sheets(alike, grid, options, cut=True)

    # One back makes the whole file two-sided, or the printer would put the next front behind a sheet that has none.
    if options.sides in BACKS_BEHIND and any(leaf.back for leaf in leaves):
        return [replace(sheet, back=_back_side(sheet, leaves, options)) for sheet in sheets]
    return sheets


def turns_sideways(page: Size, options: PrintOptions) -> bool:
    """Whether the printer turns this page over like a book's, as against a calendar's."""
    return (page.width <= page.height) == (options.sides != "duplex-short")


def _grid_sheets(leaves: _NumberedLeaves, grid: SheetGrid, options: PrintOptions, cut: bool) -> Iterator[Sheet]:
    border = share_border(grid.page, grid.bounds, options.margin, marked=cut)
    rects = [Rect(cell.x, cell.y, *grid.piece) for cell in grid.cells()[: len(leaves)]]
    matrices = [moved(rect.x, rect.y) for rect in rects]
    clip = Rect(0, 0, *grid.piece).grown(grid.bleed)
    # No bleed along a fold: there the other face begins.
    if grid.fold == "side":
        clip = clip._replace(width=clip.width - grid.bleed)
    elif grid.fold == "bottom":
        clip = clip._replace(height=clip.height - grid.bleed)

    for start in range(0, len(leaves), grid.capacity):
        on_sheet = leaves[start : start + grid.capacity]
        placements = []
        for (index, leaf), rect, matrix in zip(on_sheet, rects, matrices, strict=False):
            front = Placement(index, "front", Placed(leaf.front, matrix, clip, leaf.label), rect)
            placements.append(front)
            if leaf.back and grid.fold == "side":
                placements.append(_back_turned_sideways(front, leaf.back, rect.right))
            elif leaf.back and grid.fold == "bottom":
                placements.append(_back_turned_upwards(front, leaf.back, rect.bottom))
        if cut and options.for_cutter:
            side = SheetSide(tuple(placements), caption_between_marks(grid.page), registration_marks(grid.page))
            yield Sheet(grid.page, side, grid=grid)
        elif cut:
            marks = () if isinstance(grid, Nest) else grid_marks(grid, len(on_sheet), border)
            marks += die_marks(each.placed for each in placements if each.side == "front")
            yield Sheet(grid.page, SheetSide(tuple(placements), border.caption, marks), grid=grid)
        else:
            yield Sheet(grid.page, SheetSide(tuple(placements), border.caption))


def _tiled_sheets(leaves: _NumberedLeaves, tiling: Tiling, options: PrintOptions) -> Iterator[Sheet]:
    bounds = tiling.bounds
    bleed = max(0, min(options.bleed, bounds.x - options.margin, bounds.y - options.margin))
    with_bleed = bounds.grown(bleed)
    border = share_border(tiling.page, with_bleed, options.margin)
    for index, leaf in leaves:
        for tile in tiling.tiles():
            matrix = moved(bounds.x - tile.window.x, bounds.y - tile.window.y)
            placed = Placed(leaf.front, matrix, tile.window.grown(bleed), leaf.label)
            marks = tile_marks(tiling, tile, with_bleed, border) + die_marks([placed])
            front = SheetSide((Placement(index, "front", placed, bounds),), border.caption, marks)
            yield Sheet(tiling.page, front, tiling=tiling, tile=tile, joins=join_slots(tiling, tile))


def _back_side(sheet: Sheet, leaves: Sequence[LeafToPrint], options: PrintOptions) -> SheetSide:
    """It has no marks: cuts are made from the front, and a mark that had drifted would stay on the piece."""
    sideways = turns_sideways(sheet.size, options)
    placements = []
    for front in sheet.front.placements:
        back = leaves[front.leaf_index].back
        if back and sideways:
            placements.append(_back_turned_sideways(front, back, sheet.size.width / 2, *options.back_offset))
        elif back:
            placements.append(_back_turned_upwards(front, back, sheet.size.height / 2, *options.back_offset))
    return SheetSide(tuple(placements), shifted(sheet.front.caption, sheet.size, *options.back_offset))


def _back_turned_sideways(front: Placement, back: Face, axis: float, right: float = 0, down: float = 0) -> Placement:
    """The back's place when the paper is turned about the line x = axis."""
    x, y, width, height = front.rect
    origin, face_width = front.placed.matrix, front.placed.face.size.width
    rect = Rect(2 * axis - x - width + right, y + down, width, height)
    matrix = Matrix(1, 0, 0, 1, 2 * axis - origin.e - face_width + right, origin.f + down)
    return Placement(front.leaf_index, "back", _back_placed(front.placed, back, matrix), rect)


def _back_turned_upwards(front: Placement, back: Face, axis: float, right: float = 0, down: float = 0) -> Placement:
    """The back's place when the paper is turned about the line y = axis. It then stands on its head."""
    x, y, width, height = front.rect
    origin, face_width = front.placed.matrix, front.placed.face.size.width
    rect = Rect(x + right, 2 * axis - y - height + down, width, height)
    matrix = Matrix(-1, 0, 0, -1, origin.e + face_width + right, 2 * axis - origin.f + down)
    return Placement(front.leaf_index, "back", _back_placed(front.placed, back, matrix), rect, rotation=180)


def _back_placed(front: Placed, back: Face, matrix: Matrix) -> Placed:
    """The part of the back that shows is the mirror image of the front's."""
    clip = front.clip._replace(x=front.face.size.width - front.clip.x - front.clip.width)
    return Placed(back, matrix, clip, front.label)
