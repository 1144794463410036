"""Turns any face into line art that takes little ink and is clear in black and white.

Solid shapes become white ones with an outline, so they still hide what is behind them. Whatever stood out light
against them turns dark. Small marks stay solid, since being filled is what a pip means.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from kitgen.base.colors import BLACK, WHITE, Color
from kitgen.base.face import Bitmap, Face, FormField, Group, Image, Op, Path, Stroke
from kitgen.base.geometry import Matrix, Outline, Point, Rect, Segment
from kitgen.base.glyphs import GlyphRun
from kitgen.writers.layers import Layer, layers, polygons
from kitgen.writers.pixels import repainted

# Millimetres on paper.
_LINE = 0.22
_HAIRLINE = 0.12
_WIDEST_LINE = 1.3
_LARGEST_PIP = 4.6
_WIDEST_BAR = 12
# Contrast with white paper.
_PALE = 1.45
_SOLID = 1.85
_TEXT = 4.5
_PHOTO_INK = 0.3
_BAR_INK = 0.14


def low_ink(face: Face) -> Face:
    painter = _Painter(face)
    return Face(face.size, painter.redrawn(face.ops), face.bleed, face.key and f"{face.key}-low-ink")


class _Painter:
    def __init__(self, face: Face) -> None:
        self._edge = Rect(0, 0, *face.size).grown(face.bleed - 0.05)
        self._layers = iter(layers(face))
        self._inked: set[Layer] = set()

    def redrawn(self, ops: Iterable[Op]) -> tuple[Op, ...]:
        return tuple(new for op in ops for new in self._op(op))

    def _op(self, op: Op) -> Iterator[Op]:
        if isinstance(op, Group):
            yield op._replace(ops=self.redrawn(op.ops))
            return
        layer = next(self._layers)
        if isinstance(op, GlyphRun):
            yield op._replace(color=_legible(op.color, _ground(layer)))
        elif isinstance(op, Image):
            yield op._replace(bitmap=_lightened(op.bitmap))
        elif isinstance(op, FormField):
            color = _legible(op.color, _ground(layer))
            yield op._replace(color=color, appearance=_recolored(op.appearance, color))
        elif layer.matrix.scale:
            if op.fill:
                yield from self._fill(op, op.fill, layer)
            if op.stroke:
                yield from self._stroke(op, op.stroke, layer)

    def _fill(self, path: Path, fill: Color, layer: Layer) -> Iterator[Op]:
        ground, seen = _ground(layer), fill.mixed(WHITE, layer.opacity)
        depth, reversed_out = seen.contrast(WHITE), _is_reversed_out(fill, ground)
        narrow, long = (side * layer.matrix.scale for side in _largest_loop(path.outline))
        is_mark = not layer.carries and (long <= _LARGEST_PIP or narrow <= _WIDEST_LINE)
        shape = path._replace(stroke=None)
        if layer.ground in self._inked:
            yield shape._replace(fill=WHITE if reversed_out or fill.contrast(ground) > _SOLID else fill)
        elif is_mark and (reversed_out or depth >= _SOLID):
            self._inked.add(layer)
            yield shape._replace(fill=_darkened(ground if reversed_out else fill, 2.5))
        else:
            # A bar or a large pip keeps a trace of colour, to tell it from an empty one.
            is_bar = not layer.carries and narrow <= _WIDEST_BAR and (depth >= _SOLID or reversed_out)
            ink = ground if reversed_out else fill
            yield shape._replace(fill=ink.mixed(WHITE, _BAR_INK) if is_bar else WHITE)
            if path.stroke and path.stroke.color.contrast(WHITE) >= _SOLID:
                return
            if depth >= _SOLID or reversed_out:
                yield from self._outline(path, layer, _darkened(ink, 3), _LINE)
            elif fill != ground and (depth >= _PALE or (fill != WHITE and self._is_panel(path, layer))):
                yield from self._outline(path, layer, _darkened(fill, 1.9), _HAIRLINE)

    def _stroke(self, path: Path, stroke: Stroke, layer: Layer) -> Iterator[Op]:
        ground, scale = _ground(layer), layer.matrix.scale
        color, width = stroke.color, stroke.width
        if (
            path.fill
            and color.contrast(WHITE) < 1.1
            and not _is_reversed_out(path.fill, ground)
            and path.fill != ground
        ):
            return  # a halo that parts a shape from its ground would now cover the shape's outline
        if _is_reversed_out(color, ground):
            color, width = _darkened(ground, 3), width * 0.75
        elif color.contrast(WHITE) >= _SOLID:
            color = _darkened(color, 2.5)
        line = Path(path.outline, None, stroke._replace(color=color, width=width))
        if width * scale <= _WIDEST_LINE:
            yield line
            return
        # A river, a road or a frame becomes its two edges.
        if color.contrast(WHITE) >= _PALE:
            yield line
            width -= 2 * _LINE / scale
        yield Path(path.outline, None, stroke._replace(color=WHITE, width=width))

    def _outline(self, path: Path, layer: Layer, color: Color, width: float) -> Iterator[Op]:
        outline = _off_the_edge(path.outline, layer.matrix, self._edge) if self._at_edge(layer) else path.outline
        if outline.segments:
            yield Path(outline, None, Stroke(color, width / layer.matrix.scale, join="round"))

    def _at_edge(self, layer: Layer) -> bool:
        box, edge = layer.box, self._edge
        return box.x <= edge.x or box.y <= edge.y or box.right >= edge.right or box.bottom >= edge.bottom

    def _is_panel(self, path: Path, layer: Layer) -> bool:
        """A pale panel, track or empty pip keeps a hairline. Pale scenery goes."""
        bounds = path.outline.bounds
        loops = polygons(path.outline)
        area = abs(sum(a[0] * b[1] - b[0] * a[1] for loop in loops for a, b in pairwise(loop))) / 2
        is_small = max(layer.box.width, layer.box.height) <= _WIDEST_BAR and min(layer.box[2:]) > _WIDEST_LINE
        return not self._at_edge(layer) and (is_small or area > 0.82 * bounds.width * bounds.height)


def _ground(layer: Layer) -> Color:
    """The colour under it. A picture counts as dark, since anything light on one must turn dark."""
    under = layer.ground
    if not under:
        return WHITE
    if not isinstance(under.op, Path) or not under.op.fill:
        return Color(40, 40, 40)
    return under.op.fill.mixed(WHITE, under.opacity)


@lru_cache(maxsize=4096)
def _is_reversed_out(color: Color, ground: Color) -> bool:
    return color.contrast(WHITE) < 2.5 and color.luminance > ground.luminance and color.contrast(ground) >= _SOLID


@lru_cache(maxsize=4096)
def _darkened(color: Color, contrast: float) -> Color:
    """The colour, with as much black as it needs for that contrast with white."""
    shades = (color.mixed(BLACK, share / 20) for share in range(20, -1, -1))
    return next(shade for shade in shades if shade.contrast(WHITE) >= contrast)


def _legible(color: Color, ground: Color) -> Color:
    if color.contrast(WHITE) >= _TEXT:
        return color
    return _darkened(ground if color.luminance > ground.luminance else color, 7)


def _recolored(ops: Iterable[Op], color: Color) -> tuple[Op, ...]:
    """A form field's value or tick, in one colour."""

    def recolored(op: Op) -> Op:
        if isinstance(op, Group):
            return op._replace(ops=_recolored(op.ops, color))
        if isinstance(op, Path):
            return op._replace(fill=op.fill and color, stroke=op.stroke and op.stroke._replace(color=color))
        return op._replace(color=color) if isinstance(op, GlyphRun) else op

    return tuple(map(recolored, ops))


@lru_cache(maxsize=4096)
def _largest_loop(outline: Outline) -> tuple[float, float]:
    """The shorter and longer side of the largest part: one path may hold all six pips of a die."""
    sides = [sorted(max(axis) - min(axis) for axis in zip(*loop, strict=True)) for loop in polygons(outline)]
    narrow, long = max(sides, default=(0, 0))
    return narrow, long


@lru_cache(maxsize=1024)
def _off_the_edge(outline: Outline, matrix: Matrix, edge: Rect) -> Outline:
    """The outline without its lines along the face's edge, which would show as slivers after cutting."""

    def sides(point: Point) -> set[int]:
        x, y = matrix.point(*point)
        return {side for side, out in enumerate((x <= edge.x, y <= edge.y, x >= edge.right, y >= edge.bottom)) if out}

    kept: list[Segment] = []
    start = at = (0.0, 0.0)
    for segment in outline.segments:
        to = start if segment[0] == "Z" else (segment[-2], segment[-1])
        if segment[0] == "M":
            start = to
        if segment[0] in "LZ":
            segment = ("M" if sides(at) & sides(to) else "L", *to)
        kept.append(segment)
        at = to
    return Outline(tuple(kept) if any(segment[0] != "M" for segment in kept) else ())


@lru_cache(maxsize=256)
def _lightened(bitmap: Bitmap) -> Bitmap:
    paper = 0 if bitmap.mode == "CMYK" else 255
    levels = [round(paper + (level - paper) * _PHOTO_INK) for level in range(256)]
    return repainted(bitmap, "low-ink", lambda picture: picture.point(levels * len(bitmap.mode)))
