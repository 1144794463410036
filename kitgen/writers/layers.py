"""Works out what lies on what in a face: the ground under each mark, and which shapes carry others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from kitgen.model.face import Face, Group, Image, Op, Path
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Point, Rect
from kitgen.model.glyphs import GlyphRun

_CELLS = 16  # across a face: a map has thousands of shapes, too many to compare each with each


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


def layers(face: Face) -> list[Layer]:
    """One for each operation but the groups, in drawing order."""
    found = list(visible(face.ops, Rect(0, 0, *face.size).grown(face.bleed)))
    cell = (max(face.size) + 2 * face.bleed) / _CELLS
    grounds: dict[tuple[int, int], list[Layer]] = defaultdict(list)
    for layer in found:
        op, box = layer.op, layer.box
        x, y = box.x + box.width / 2, box.y + box.height / 2
        beneath = reversed(grounds[int(x // cell), int(y // cell)])
        layer.ground = next((other for other in beneath if _lies_on(layer, other, x, y)), None)
        if layer.ground and not _is_border(layer, layer.ground):
            layer.ground.carries = True
        if (isinstance(op, Image) or (isinstance(op, Path) and op.fill)) and box.width and box.height:
            for column in range(int(box.x // cell), int(box.right // cell) + 1):
                for row in range(int(box.y // cell), int(box.bottom // cell) + 1):
                    grounds[column, row].append(layer)
    return found


def visible(ops: Iterable[Op], window: Rect, matrix: Matrix = IDENTITY, opacity: float = 1) -> Iterator[Layer]:
    """The operations with their bounds inside `window`, which are empty for one that does not show."""
    for op in ops:
        if isinstance(op, Group):
            inner = op.matrix.then(matrix)
            shown = _within(inner.rect(op.clip.bounds), window) if op.clip else window
            yield from visible(op.ops, shown, inner, opacity * op.opacity)
        else:
            if isinstance(op, GlyphRun):
                bounds = Rect(op.x, op.y - 0.66 * op.size, op.width, 0.66 * op.size)  # capitals' height
            else:
                bounds = op.outline.bounds if isinstance(op, Path) else op.rect
            yield Layer(op, matrix, _within(matrix.rect(bounds), window), opacity)


@lru_cache(maxsize=4096)
def polygons(outline: Outline) -> list[list[Point]]:
    """Each loop, roughly: a curve counts as two lines."""
    loops: list[list[Point]] = []
    for kind, *v in outline.segments:
        if kind == "M" or not loops:
            loops.append([])
        elif kind == "C":
            x, y = loops[-1][-1]
            loops[-1].append(((x + 3 * (v[0] + v[2]) + v[4]) / 8, (y + 3 * (v[1] + v[3]) + v[5]) / 8))
        if v:
            loops[-1].append((v[-2], v[-1]))
    return [[*loop, loop[0]] for loop in loops if loop]


def _within(box: Rect, window: Rect) -> Rect:
    x, y = min(max(box.x, window.x), window.right), min(max(box.y, window.y), window.bottom)
    return Rect(x, y, max(0, min(box.right, window.right) - x), max(0, min(box.bottom, window.bottom) - y))


def _lies_on(layer: Layer, other: Layer, x: float, y: float) -> bool:
    box, under = layer.box, other.box
    if not (under.x <= x <= under.right and under.y <= y <= under.bottom):
        return False
    if not isinstance(layer.op, GlyphRun) and box.overlap(under) < 0.6 * box.width * box.height:
        return False
    if not isinstance(other.op, Path):
        return True
    a, b, c, d, e, f = other.matrix
    if not (det := a * d - b * c):
        return False
    x, y = (d * (x - e) - c * (y - f)) / det, (a * (y - f) - b * (x - e)) / det
    winding = sum(
        1 if by > ay else -1
        for loop in polygons(other.op.outline)
        for (ax, ay), (bx, by) in pairwise(loop)
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
    )
    return bool(winding % 2 if other.op.even_odd else winding)


def _is_border(layer: Layer, ground: Layer) -> bool:
    is_line = isinstance(layer.op, Path) and not layer.op.fill
    return is_line and layer.box.width > 0.85 * ground.box.width and layer.box.height > 0.85 * ground.box.height
