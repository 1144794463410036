"""Puts items on sheets, with each back behind or beside its own front."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitgen.impose.grid import Grid, best_grid
from kitgen.impose.marks import grid_marks, tile_marks
from kitgen.impose.sheet import Item, Sheet, Side, Spot
from kitgen.impose.slots import join_slots, shifted, surround
from kitgen.impose.tiles import Tiling, best_tiling
from kitgen.model.face import Face
from kitgen.model.geometry import Matrix, Rect, moved
from kitgen.model.page import Placed
from kitgen.model.print_options import PrintOptions
from kitgen.model.sizes import Size

Run = list[tuple[int, Item]]


def fits(size: Size, options: PrintOptions, folded: bool = False) -> bool:
    return best_grid(size, options.paper, options.margin, folded=folded) is not None


def prints_back(size: Size, page: bool, options: PrintOptions) -> bool:
    """Whether a piece's back can go with its front. No other back may be given to `impose`."""
    if options.sides == "fold":
        return not page and fits(size, options, folded=True)
    return options.sides != "fronts"


def impose(items: Sequence[Item], options: PrintOptions) -> list[Sheet]:
    """The sheets of one file. Each size starts a new sheet, and what is larger than the paper is tiled."""
    runs: dict[tuple[Size, bool], Run] = {}
    for index, item in enumerate(items):
        runs.setdefault((item.front.size, item.page), []).append((index, item))
    sheets: list[Sheet] = []
    for (size, page), run in runs.items():
        folded = options.sides == "fold" and any(item.back for _, item in run)
        grid = best_grid(size, options.paper, options.margin, 0 if page else options.bleed, folded)
        if grid is None:
            sheets += _tiled(run, best_tiling(size, options.paper, options.margin), options)
        else:
            sheets += _gridded(run, replace(grid, columns=1, rows=1) if page else grid, options, cut=not page)
    # One back makes the whole file two-sided, or the printer would put the next front behind a sheet that has none.
    if options.sides in ("duplex", "duplex-short") and any(item.back for item in items):
        return [replace(sheet, back=_reverse(sheet, items, options)) for sheet in sheets]
    return sheets


def _gridded(run: Run, grid: Grid, options: PrintOptions, cut: bool) -> Iterator[Sheet]:
    room = surround(grid.page, grid.bounds, options.margin, marked=cut)
    rects = [Rect(cell.x, cell.y, *grid.piece) for cell in grid.cells()[: len(run)]]
    matrices = [moved(rect.x, rect.y) for rect in rects]
    clip = Rect(0, 0, *grid.piece).grown(grid.bleed)
    # No bleed along a fold: there the other face begins.
    if grid.fold == "side":
        clip = clip._replace(width=clip.width - grid.bleed)
    elif grid.fold == "bottom":
        clip = clip._replace(height=clip.height - grid.bleed)
    for start in range(0, len(run), grid.capacity):
        batch = run[start : start + grid.capacity]
        spots = []
        for (index, item), rect, matrix in zip(batch, rects, matrices, strict=False):
            spots.append(Spot(index, "front", Placed(item.front, matrix, clip, item.label), rect))
            if grid.fold and item.back:
                across = grid.fold == "side"
                spots.append(_mirrored(spots[-1], item.back, across, rect.right if across else rect.bottom))
        marks = grid_marks(grid, len(batch), room) if cut else ()
        yield Sheet(grid.page, Side(tuple(spots), room.caption, marks), grid=grid if cut else None)


def _tiled(run: Run, tiling: Tiling, options: PrintOptions) -> Iterator[Sheet]:
    bounds = tiling.bounds
    bleed = max(0, min(options.bleed, bounds.x - options.margin, bounds.y - options.margin))
    shown = bounds.grown(bleed)
    room = surround(tiling.page, shown, options.margin)
    for index, item in run:
        for tile in tiling.tiles():
            matrix = moved(bounds.x - tile.window.x, bounds.y - tile.window.y)
            spot = Spot(index, "front", Placed(item.front, matrix, tile.window.grown(bleed), item.label), bounds)
            front = Side((spot,), room.caption, tile_marks(tiling, tile, shown, room))
            yield Sheet(tiling.page, front, tiling=tiling, tile=tile, joins=join_slots(tiling, tile))


def turns_sideways(page: Size, options: PrintOptions) -> bool:
    """Whether the printer turns this page over like a book's, as against a calendar's."""
    return (page.width <= page.height) == (options.sides == "duplex")


def _reverse(sheet: Sheet, items: Sequence[Item], options: PrintOptions) -> Side:
    """It has no marks: cuts are made from the front, and a mark that had drifted would stay on the piece."""
    across = turns_sideways(sheet.size, options)
    axis = (sheet.size.width if across else sheet.size.height) / 2
    spots = tuple(
        _mirrored(spot, back, across, axis, *options.back_offset)
        for spot in sheet.front.spots
        if (back := items[spot.item].back)
    )
    return Side(spots, shifted(sheet.front.caption, sheet.size, *options.back_offset))


def _mirrored(front: Spot, back: Face, across: bool, axis: float, right: float = 0, down: float = 0) -> Spot:
    """The back's place when the paper is turned about the line x = axis (`across`) or y = axis."""
    (x, y, width, height), (_, matrix, clip, label) = front.rect, front.placed
    whole = front.placed.face.size.width
    if across:
        rect = Rect(2 * axis - x - width + right, y + down, width, height)
        matrix = Matrix(1, 0, 0, 1, 2 * axis - matrix.e - whole + right, matrix.f + down)
    else:
        rect = Rect(x + right, 2 * axis - y - height + down, width, height)
        matrix = Matrix(-1, 0, 0, -1, matrix.e + whole + right, 2 * axis - matrix.f + down)
    clip = Rect(whole - clip.x - clip.width, clip.y, clip.width, clip.height)
    return Spot(front.item, "back", Placed(back, matrix, clip, label), rect, 0 if across else 180)
