"""Works out what lies on what in a face: the ground under each operation, and which shapes carry others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from kitgen.model.colors import Color
from kitgen.model.face import Face, Group, Image, Op, Path, Shading, SharedOps
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Point, Rect
from kitgen.model.glyphs import GlyphRun

_CELLS = 16  # across a face: a map has thousands of shapes, too many to compare each with each
_CAPITALS_HEIGHT = 0.66  # ems


@dataclass(eq=False, slots=True)
class Layer:
    op: Op
    matrix: Matrix
    box: Rect
    """Its bounds on the face, as far as clips let it show."""
    opacity: float
    ground: "Layer | None" = None
    """The topmost filled shape or picture under it."""
    carries: bool = False
    """Whether text or a smaller mark stands on it."""
    backing: Color | None = None
    """The darkest color of its outline and shadow, if it is a part of a text that has those."""


def stacked_layers(face: Face) -> list[Layer]:
    """One for each operation but the groups and backings, in drawing order, with its ground. SharedOps are one."""
    layers = list(layers_in(face.ops, Rect(0, 0, *face.size).grown(face.bleed)))
    cell = (max(face.size) + 2 * face.bleed) / _CELLS
    grounds_by_cell: dict[tuple[int, int], list[Layer]] = defaultdict(list)
    for layer in layers:
        box = layer.box
        x, y = box.x + box.width / 2, box.y + box.height / 2
        for under in reversed(grounds_by_cell[int(x // cell), int(y // cell)]):
            if _lies_on(layer, under, x, y):
                layer.ground = under
                under.carries |= not _is_border(layer, under)
                break
        if _is_filled(layer.op) and box.width and box.height:
            for column in range(int(box.x // cell), int(box.right // cell) + 1):
                for row in range(int(box.y // cell), int(box.bottom // cell) + 1):
                    grounds_by_cell[column, row].append(layer)
    return layers


def layers_in(
    ops: Iterable[Op], window: Rect, matrix: Matrix = IDENTITY, opacity: float = 1, backing: Color | None = None
) -> Iterator[Layer]:
    """The operations with their bounds inside `window`, which are empty for one that does not show."""
    for op in ops:
        if isinstance(op, Group) and op.backing:
            if backing is None or op.backing.color.luminance < backing.luminance:
                backing = op.backing.color
            continue
        if isinstance(op, Group):
            inner = op.matrix.then(matrix)
            shown = _within(inner.rect(op.clip.bounds), window) if op.clip else window
            if isinstance(op.ops, SharedOps):
                yield Layer(op, inner, _within(inner.rect(op.ops.bounds), shown), opacity * op.opacity)
            else:
                yield from layers_in(op.ops, shown, inner, opacity * op.opacity, backing)
            continue
        if isinstance(op, GlyphRun):
            height = _CAPITALS_HEIGHT * op.size
            bounds = Rect(op.x, op.y - height, op.width, height)
        elif isinstance(op, Path):
            bounds = op.outline.bounds
        else:
            bounds = op.rect
        yield Layer(op, matrix, _within(matrix.rect(bounds), window), opacity, backing=backing)


@lru_cache(maxsize=4096)
def polygons(outline: Outline) -> list[list[Point]]:
    """Each loop, closed and roughly: a curve counts as two lines that meet at its middle."""
    loops: list[list[Point]] = []
    for command, *values in outline.segments:
        if command == "M" or not loops:
            loops.append([])
        elif command == "C":
            x0, y0 = loops[-1][-1]
            x1, y1, x2, y2, x3, y3 = values
            loops[-1].append(((x0 + 3 * (x1 + x2) + x3) / 8, (y0 + 3 * (y1 + y2) + y3) / 8))
        if values:
            loops[-1].append((values[-2], values[-1]))
    return [[*loop, loop[0]] for loop in loops if loop]


def _is_filled(op: Op) -> bool:
    return isinstance(op, Image | Shading | Group) or (isinstance(op, Path) and op.fill is not None)


def _within(box: Rect, window: Rect) -> Rect:
    x, y = min(max(box.x, window.x), window.right), min(max(box.y, window.y), window.bottom)
    return Rect(x, y, max(0, min(box.right, window.right) - x), max(0, min(box.bottom, window.bottom) - y))


def _lies_on(layer: Layer, under: Layer, x: float, y: float) -> bool:
    """Text lies on what is under its middle, (x, y). Of a shape, most must lie there too."""
    box, ground = layer.box, under.box
    if not (ground.x <= x <= ground.right and ground.y <= y <= ground.bottom):
        return False
    if not isinstance(layer.op, GlyphRun) and box.overlap(ground) < 0.6 * box.width * box.height:
        return False
    if isinstance(under.op, Path):
        return _covers(under.op, under.matrix, x, y)
    return True


def _covers(path: Path, to_face: Matrix, face_x: float, face_y: float) -> bool:
    a, b, c, d, e, f = to_face
    determinant = a * d - b * c
    if not determinant:
        return False
    x = (d * (face_x - e) - c * (face_y - f)) / determinant
    y = (a * (face_y - f) - b * (face_x - e)) / determinant
    # Counts the edges that cross a ray from the point to the right.
    winding = 0
    for loop in polygons(path.outline):
        for (x0, y0), (x1, y1) in pairwise(loop):
            if (y0 > y) != (y1 > y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
    if path.even_odd:
        return winding % 2 == 1
    return winding != 0


def _is_border(layer: Layer, ground: Layer) -> bool:
    is_line = isinstance(layer.op, Path) and not layer.op.fill
    return is_line and layer.box.width > 0.85 * ground.box.width and layer.box.height > 0.85 * ground.box.height
