"""Turns any face into line art that takes little ink and is clear in black and white.

Solid shapes become white ones with an outline, so they still hide what is behind them. Whatever stood out light
against them turns dark. Small marks stay solid, since being filled is what a pip means.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from kitgen.model.colors import BLACK, WHITE, Color
from kitgen.model.face import Bitmap, Face, FormField, Group, Image, Op, Path, Shading, Stroke
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Point, Rect, Segment
from kitgen.model.glyphs import GlyphRun
from kitgen.writers.layers import Layer, layers, polygons
from kitgen.writers.pixels import repainted

# Millimetres on paper.
_LINE = 0.18
_HAIRLINE = 0.12
_WIDEST_LINE = 1.1
_LARGEST_PIP = 4.6
_WIDEST_BAR = 12
_HEADING = 3.5
# Contrast ratios.
_PALE = 1.45
_SHADING = 1.5
_SOLID = 1.85
_TEXT = 4.5
_DARK = 7
_DARKEST = 9.5
# Shares of the ink that was there.
_PHOTO_INK = 0.3
_BAR_INK = 0.14
_LINE_INK = 0.7


def low_ink(face: Face) -> Face:
    painter = _Painter(face)
    return Face(face.size, painter.redrawn(face.ops), face.bleed, face.key and f"{face.key}-low-ink")


class _Painter:
    def __init__(self, face: Face) -> None:
        self._edge = Rect(0, 0, *face.size).grown(face.bleed - 0.05)
        self._layers = iter(layers(face))
        self._inked: set[Layer] = set()
        self._lined: list[Rect] = []

    def redrawn(self, ops: Iterable[Op], matrix: Matrix = IDENTITY) -> tuple[Op, ...]:
        return tuple(new for op in ops for new in self._op(op, matrix))

    def _op(self, op: Op, matrix: Matrix) -> Iterator[Op]:
        if isinstance(op, Group):
            yield from self._group(op, op.matrix.then(matrix))
            return
        layer = next(self._layers)
        if isinstance(op, GlyphRun):
            yield op._replace(color=_legible(op.color, _ground(layer), op.size * matrix.scale))
        elif isinstance(op, Image):
            yield op._replace(bitmap=_lightened(op.bitmap))
        elif isinstance(op, Shading):
            stops = tuple(stop._replace(color=stop.color.mixed(WHITE, _PHOTO_INK)) for stop in op.stops)
            yield op._replace(stops=stops)
        elif isinstance(op, FormField):
            color = _legible(op.color, _ground(layer), op.size * matrix.scale)
            yield op._replace(color=color, appearance=_recolored(op.appearance, color))
        elif layer.matrix.scale:
            if op.fill:
                yield from self._fill(op, op.fill, layer)
            if op.stroke:
                yield from self._stroke(op, op.stroke, layer)

    def _group(self, group: Group, matrix: Matrix) -> Iterator[Op]:
        """A rounded clip cuts the corners off a band's outline, so there the clip itself is drawn."""
        before = len(self._lined)
        yield group._replace(ops=self.redrawn(group.ops, matrix))
        if not (group.clip and matrix.scale) or self._at_edge(frame := matrix.rect(group.clip.bounds)):
            return
        is_rounded = any(segment[0] == "C" for segment in group.clip.segments)
        if is_rounded and any(len(_sides_reached(box, frame.grown(-0.05))) >= 3 for box in self._lined[before:]):
            pen = Stroke(_toned(WHITE, 1.9), _HAIRLINE / matrix.scale)
            yield group._replace(ops=(Path(group.clip, None, pen),), clip=None)

    def _fill(self, path: Path, fill: Color, layer: Layer) -> Iterator[Op]:
        ground, seen = _ground(layer), fill.mixed(WHITE, layer.opacity)
        depth, reversed_out = seen.contrast(WHITE), _is_reversed_out(fill, ground)
        narrow, long = (side * layer.matrix.scale for side in _largest_loop(path.outline))
        is_mark = not layer.carries and (long <= _LARGEST_PIP or narrow <= _WIDEST_LINE)
        shape = path._replace(stroke=None)
        if layer.ground in self._inked:
            yield shape._replace(fill=WHITE if reversed_out or fill.contrast(ground) > _SOLID else fill)
        elif is_mark and ground.contrast(WHITE) >= _PALE and fill.contrast(ground) < _SHADING:
            return  # a touch of shading, which would be a blot on white
        elif is_mark and (reversed_out or depth >= _SOLID):
            self._inked.add(layer)
            yield shape._replace(fill=_toned(ground if reversed_out else fill, 2.5))
        elif depth >= _SOLID or (reversed_out and not self._at_edge(layer.box)):
            # A bar or a large pip keeps a trace of color, to tell it from an empty one.
            ink = ground if reversed_out else fill
            inside = ink.mixed(WHITE, _BAR_INK) if not layer.carries and narrow <= _WIDEST_BAR else WHITE
            yield from self._outlined(path._replace(fill=inside), layer, _toned(ink, 3), _LINE)
        elif fill != ground and (depth >= _PALE or self._is_panel(path, layer)):
            yield from self._outlined(path._replace(fill=WHITE), layer, _toned(fill, 1.9), _HAIRLINE)
        else:
            yield shape._replace(fill=WHITE)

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
            color = _toned(ground, 3)
        elif color.contrast(WHITE) >= _SOLID:
            color = _toned(color, 2.5)
        elif color == WHITE != ground and not path.fill and width * scale <= 3 * _LINE:
            color = _toned(ground, 1.9)  # a line to write on, in a pale panel
        if min((width, *filter(None, stroke.dash[:1]))) * scale * _LINE_INK <= _WIDEST_LINE:
            width = max(width * _LINE_INK, min(width, _LINE / scale))
            yield Path(path.outline, None, stroke._replace(color=color, width=width))
            return
        # A river, a road or a frame becomes its two edges.
        if color.contrast(WHITE) >= _PALE:
            yield Path(path.outline, None, stroke._replace(color=color))
            width -= 2 * _LINE / scale
        yield Path(path.outline, None, stroke._replace(color=WHITE, width=width))

    def _outlined(self, path: Path, layer: Layer, color: Color, width: float) -> list[Op]:
        shape = path._replace(stroke=None)
        outline = _off_the_edge(path.outline, layer.matrix, self._edge) if self._at_edge(layer.box) else path.outline
        if not outline.segments or (path.stroke and path.stroke.color.contrast(WHITE) >= _SOLID):
            return [shape]
        self._lined.append(layer.box)
        pen = Stroke(color, width / layer.matrix.scale, join="round")
        if len(polygons(path.outline)) == 1 and _fullness(path.outline) > 0.65:
            return [shape, Path(outline, None, pen)]
        # Drawn under the shape, only the line around the whole shows, and none between its overlapping parts.
        return [Path(outline, None, pen._replace(width=2 * pen.width)), shape]

    def _at_edge(self, box: Rect) -> bool:
        return bool(_sides_reached(box, self._edge))

    def _is_panel(self, path: Path, layer: Layer) -> bool:
        """A pale panel, track or empty pip keeps a hairline. Pale scenery goes."""
        is_small = max(layer.box.width, layer.box.height) <= _WIDEST_BAR and min(layer.box[2:]) > _WIDEST_LINE
        return not self._at_edge(layer.box) and ((is_small and path.fill != WHITE) or _fullness(path.outline) > 0.82)


def _sides_reached(box: Rect, edge: Rect) -> set[int]:
    reached = box.x <= edge.x, box.y <= edge.y, box.right >= edge.right, box.bottom >= edge.bottom
    return {side for side in range(4) if reached[side]}


def _ground(layer: Layer) -> Color:
    """The color under it. A picture counts as dark, since anything light on one must turn dark."""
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
def _toned(color: Color, least: float, most: float = _DARK) -> Color:
    """The color, with black or white mixed in until its contrast with white paper is in that range."""
    other = BLACK if color.contrast(WHITE) < least else WHITE
    mixes = (color.mixed(other, share / 50) for share in range(50, -1, -1))
    if other == BLACK:
        return next(mix for mix in mixes if mix.contrast(WHITE) >= least)
    # Black stays black: as grey it would be a screen of dots, and blur.
    return color if color == BLACK else next(mix for mix in mixes if mix.contrast(WHITE) <= most)


def _legible(color: Color, ground: Color, size: float) -> Color:
    if color.contrast(WHITE) < _TEXT:
        color = _toned(ground if color.luminance > ground.luminance else color, _DARK, math.inf)
    return _toned(color, _TEXT, _DARK if size >= _HEADING else _DARKEST)


def _recolored(ops: Iterable[Op], color: Color) -> tuple[Op, ...]:
    """A form field's value or tick, in one color."""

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


@lru_cache(maxsize=4096)
def _fullness(outline: Outline) -> float:
    """How much of its bounds it covers."""
    area = abs(sum(a[0] * b[1] - b[0] * a[1] for loop in polygons(outline) for a, b in pairwise(loop))) / 2
    return area / (outline.bounds.width * outline.bounds.height or 1)


@lru_cache(maxsize=1024)
def _off_the_edge(outline: Outline, matrix: Matrix, edge: Rect) -> Outline:
    """The outline without its lines along the face's edge, which would show as slivers after cutting."""

    def sides(point: Point) -> set[int]:
        return _sides_reached(Rect(*matrix.point(*point), 0, 0), edge)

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
