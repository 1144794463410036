"""Turns any face into line art that takes little ink and is clear in black and white.

Solid shapes become white ones with an outline, so they still hide what is behind them. Whatever stood out light
against them turns dark. Small marks stay solid, since being filled is what a pip means, and small symbols keep
their colors.
"""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from kitgen.art.tint import TintedPixels, tinted_bitmap
from kitgen.model.colors import BLACK, WHITE, Color
from kitgen.model.face import Bitmap, Face, FormField, Group, Image, Op, Path, Shading, SharedOps, Stroke
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Point, Rect, Segment, moved, rectangle
from kitgen.model.glyphs import GlyphRun
from kitgen.model.limits import LENGTH_MM
from kitgen.model.sizes import Size
from kitgen.writers.layers import Layer, layers_in, polygons, stacked_layers
from kitgen.writers.paled_pixels import PHOTO_INK, paled_bitmap

# Millimetres on paper.
_LINE = 0.18
_HAIRLINE = 0.12
_WIDEST_LINE = 1.1
_LARGEST_PIP = 4.6
_LARGEST_SYMBOL = 10
_WIDEST_BAR = 12
_HEADING = 3.5
# Contrast ratios, with white paper unless two colors are compared.
_NEARLY_WHITE = 1.1
_PALE = 1.45
_FAINT = 1.5
_SOLID = 1.85
_HAIRLINE_CONTRAST = 1.9
_MARK_CONTRAST = 2.5
_LINE_CONTRAST = 3
_TEXT_CONTRAST = 4.5
_DARK = 7
_DARKEST = 9.5
# Shares of the ink that was there.
_BAR_INK = 0.14
_LINE_INK = 0.7

_EVERYWHERE = Rect(0, 0, 0, 0).grown(2 * LENGTH_MM)


def low_ink(face: Face) -> Face:
    # Line art has no color to carry past a shaped cut.
    art = face if face.shape == "rectangle" else Face(face.size, face.art)
    ops = _LineArt(art).redrawn(art.ops)
    return Face(face.size, ops, face.bleed, f"{face.key}-low-ink" if face.key else "", die=face.die)


class _LineArt:
    """Walks a face's operations in step with its layers, which are in the same order."""

    def __init__(self, face: Face, all_carry: bool = False) -> None:
        self._edge = Rect(0, 0, *face.size).grown(face.bleed - 0.05)
        self._inside_trim = Rect(0, 0, *face.size).grown(-0.2)
        layers = stacked_layers(face)
        for layer in layers:
            layer.carries |= all_carry
        self._layers = iter(layers)
        self._solid_marks: set[Layer] = set()
        self._outlined_boxes: list[Rect] = []

    def redrawn(self, ops: Iterable[Op], matrix: Matrix = IDENTITY) -> tuple[Op, ...]:
        return tuple(new for op in ops for new in self._redraw(op, matrix))

    def _redraw(self, op: Op, matrix: Matrix) -> Iterator[Op]:
        if isinstance(op, Group) and op.backing:
            # An outline turns white, and so keeps the art clear of the letters. A shadow would only blur them.
            if op.backing.kind == "outline":
                yield op._replace(ops=_recolored(op.ops, WHITE))
            return
        if isinstance(op, Group) and op.is_colored_symbol and _is_small(op, matrix):
            yield self._kept_in_color(op, set())
            return
        if isinstance(op, Group) and isinstance(op.ops, SharedOps):
            yield op._replace(ops=self._redraw_shared(op.ops, next(self._layers)))
            return
        if isinstance(op, Group):
            yield from self._redraw_group(op, op.matrix.then(matrix))
            return
        layer = next(self._layers)
        if isinstance(op, GlyphRun):
            yield op._replace(color=_legible(op.color, _ground_color(layer), op.size * matrix.scale))
        elif isinstance(op, Image) and isinstance(op.bitmap.pixels, TintedPixels):
            color = _legible(op.bitmap.pixels.color, _ground_color(layer), layer.box.height)
            if layer.box.height > _LARGEST_SYMBOL:
                color = color.mixed(WHITE, PHOTO_INK)
            yield op._replace(bitmap=_retinted(op.bitmap.pixels, color))
        elif isinstance(op, Image):
            yield op._replace(bitmap=paled_bitmap(op.bitmap))
        elif isinstance(op, Shading):
            stops = tuple(stop._replace(color=stop.color.mixed(WHITE, PHOTO_INK)) for stop in op.stops)
            yield op._replace(stops=stops)
        elif isinstance(op, FormField):
            color = _legible(op.color, _ground_color(layer), op.size * matrix.scale)
            yield op._replace(color=color, appearance=_recolored(op.appearance, color))
        elif layer.matrix.scale:
            if op.fill:
                yield from self._redraw_fill(op, op.fill, layer)
            if op.stroke:
                yield from self._redraw_stroke(op, op.stroke, layer)

    def _kept_in_color(self, op: Op, symbol_layers: set[Layer]) -> Op:
        """A part of a symbol, as it was. But a white shape that stood right on a dark ground would be lost."""
        if isinstance(op, Group) and not isinstance(op.ops, SharedOps):
            return op._replace(ops=tuple(self._kept_in_color(each, symbol_layers) for each in op.ops))
        layer = next(self._layers)
        symbol_layers.add(layer)
        if not isinstance(op, Path) or layer.ground in symbol_layers or not layer.matrix.scale:
            return op
        ground, edge_color = _ground_color(layer), op.stroke.color if op.stroke else op.fill
        if not edge_color or edge_color.contrast(WHITE) >= _NEARLY_WHITE or not _is_reversed_out(edge_color, ground):
            return op
        dark = _with_contrast(ground, _LINE_CONTRAST)
        if op.stroke:
            return op._replace(stroke=op.stroke._replace(color=dark))
        return op._replace(stroke=Stroke(dark, _LINE / layer.matrix.scale, join="round"))

    def _redraw_shared(self, ops: SharedOps, layer: Layer) -> tuple[Op, ...]:
        scale = float(f"{layer.matrix.scale:.4g}")  # or the last bit of a float would make two drawings of one
        if not scale:
            return ()
        at_trim = bool(_sides_reached(layer.box, self._inside_trim))
        is_badge = layer.carries and max(ops.bounds.width, ops.bounds.height) * scale <= _WIDEST_BAR
        return _shared_line_art(ops, scale, _ground_color(layer), at_trim, is_badge)

    def _redraw_group(self, group: Group, matrix: Matrix) -> Iterator[Op]:
        """A rounded clip cuts the corners off a band's outline, so there the clip itself is drawn."""
        before = len(self._outlined_boxes)
        yield group._replace(ops=self.redrawn(group.ops, matrix))
        if not group.clip or not matrix.scale:
            return
        frame = matrix.rect(group.clip.bounds)
        is_rounded = any(segment[0] == "C" for segment in group.clip.segments)
        if self._at_edge(frame) or not is_rounded:
            return
        has_band = any(len(_sides_reached(box, frame.grown(-0.05))) >= 3 for box in self._outlined_boxes[before:])
        if has_band:
            pen = Stroke(_with_contrast(WHITE, _HAIRLINE_CONTRAST), _HAIRLINE / matrix.scale)
            yield group._replace(ops=(Path(group.clip, None, pen),), clip=None)

    def _redraw_fill(self, path: Path, fill: Color, layer: Layer) -> Iterator[Op]:
        ground = _ground_color(layer)
        darkness = fill.mixed(WHITE, layer.opacity).contrast(WHITE)
        is_reversed_out = _is_reversed_out(fill, ground)
        ink = ground if is_reversed_out else fill
        narrow, long = (side * layer.matrix.scale for side in _largest_loop(path.outline))
        is_mark = not layer.carries and (long <= _LARGEST_PIP or narrow <= _WIDEST_LINE)
        is_on_color = layer.ground is not None and isinstance(layer.ground.op, Path) and ground.contrast(WHITE) >= _PALE
        shape = path._replace(stroke=None)

        if layer.ground in self._solid_marks:
            stands_out = is_reversed_out or fill.contrast(ground) > _SOLID
            yield shape._replace(fill=WHITE if stands_out else fill)
        elif is_mark and is_on_color and fill.contrast(ground) < _FAINT:
            return  # a touch of shadow, which would be a blot on white
        elif is_mark and (is_reversed_out or darkness >= _SOLID):
            self._solid_marks.add(layer)
            yield shape._replace(fill=_with_contrast(ink, _MARK_CONTRAST))
        elif darkness >= _SOLID or (is_reversed_out and not self._at_edge(layer.box)):
            # A bar or a large pip keeps a trace of color, to tell it from an empty one.
            is_bar = not layer.carries and narrow <= _WIDEST_BAR
            inside = ink.mixed(WHITE, _BAR_INK) if is_bar else WHITE
            yield from self._outlined(path._replace(fill=inside), layer, _with_contrast(ink, _LINE_CONTRAST), _LINE)
        elif fill != ground and (darkness >= _PALE or self._is_panel(path, layer)):
            color = _with_contrast(fill, _HAIRLINE_CONTRAST)
            yield from self._outlined(path._replace(fill=WHITE), layer, color, _HAIRLINE)
        else:
            yield shape._replace(fill=WHITE)

    def _redraw_stroke(self, path: Path, stroke: Stroke, layer: Layer) -> Iterator[Op]:
        ground, scale = _ground_color(layer), layer.matrix.scale
        color, width = stroke.color, stroke.width
        if _is_halo(path, stroke, ground):
            return  # it would now cover the shape's outline
        if _is_reversed_out(color, ground):
            color = _with_contrast(ground, _LINE_CONTRAST)
        elif color.contrast(WHITE) >= _SOLID:
            color = _with_contrast(color, _MARK_CONTRAST)
        elif color == WHITE and ground != WHITE and not path.fill and width * scale <= 3 * _LINE:
            color = _with_contrast(ground, _HAIRLINE_CONTRAST)  # a line to write on, in a pale panel

        thickness = width
        if stroke.dash and stroke.dash[0]:
            thickness = min(width, stroke.dash[0])  # short dashes on a wide line are thin ticks
        if thickness * scale * _LINE_INK <= _WIDEST_LINE:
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
        outline = path.outline
        if self._at_edge(layer.box):
            outline = _without_edge_lines(outline, layer.matrix, self._edge)
        has_own_line = path.stroke and path.stroke.color.contrast(WHITE) >= _SOLID
        if has_own_line or not outline.segments:
            return [shape]
        self._outlined_boxes.append(layer.box)
        pen = Stroke(color, width / layer.matrix.scale, join="round")
        if len(polygons(path.outline)) == 1 and _share_of_bounds(path.outline) > 0.65:
            return [shape, Path(outline, None, pen)]
        # Drawn under the shape, only the line around the whole shows, and none between its overlapping parts.
        return [Path(outline, None, pen._replace(width=2 * pen.width)), shape]

    def _at_edge(self, box: Rect) -> bool:
        return bool(_sides_reached(box, self._edge))

    def _is_panel(self, path: Path, layer: Layer) -> bool:
        """A pale panel, track or empty pip keeps a hairline. Pale scenery goes."""
        if self._at_edge(layer.box):
            return False
        narrow, long = sorted((layer.box.width, layer.box.height))
        is_small = narrow > _WIDEST_LINE and long <= _WIDEST_BAR
        return (is_small and path.fill != WHITE) or _share_of_bounds(path.outline) > 0.82


@lru_cache(maxsize=256)
def _shared_line_art(ops: SharedOps, scale: float, ground: Color, at_trim: bool, is_badge: bool) -> SharedOps:
    """Redrawn as a face of its own, so that it comes out the same whatever each card puts on it.

    A badge is a small drawing with something on it, so none of its shapes may stay solid.
    """
    x, y, width, height = ops.bounds
    size = Size(width * scale, height * scale)
    beneath = Path(rectangle(Rect(0, 0, *size).grown(1)), ground)
    drawing = Group(tuple(ops), moved(-x * scale, -y * scale, scale))
    # With no bleed, lines along its edge are left out, as they are along a card's.
    alone = Face(size, (beneath, drawing), bleed=0 if at_trim else 1)
    redrawn = next(op for op in _LineArt(alone, all_carry=is_badge).redrawn(alone.ops) if isinstance(op, Group))
    return SharedOps(redrawn.ops)


def _is_small(symbol: Group, matrix: Matrix) -> bool:
    boxes = [layer.box for layer in layers_in([symbol], _EVERYWHERE, matrix)]
    return all(max(box.width, box.height) <= _LARGEST_SYMBOL for box in boxes)


def _retinted(pixels: TintedPixels, color: Color) -> Bitmap:
    return tinted_bitmap(pixels.original, color, color if pixels.cut_out == pixels.color else WHITE)


def _is_halo(path: Path, stroke: Stroke, ground: Color) -> bool:
    """Whether the stroke is a white line that parts a darker shape from its ground."""
    if not path.fill or stroke.color.contrast(WHITE) >= _NEARLY_WHITE:
        return False
    return path.fill != ground and not _is_reversed_out(path.fill, ground)


def _sides_reached(box: Rect, edge: Rect) -> set[int]:
    """Numbered clockwise from the left."""
    reached = box.x <= edge.x, box.y <= edge.y, box.right >= edge.right, box.bottom >= edge.bottom
    return {side for side in range(4) if reached[side]}


def _ground_color(layer: Layer) -> Color:
    """The color under it. A picture counts as dark, since anything light on one must turn dark."""
    if layer.backing and layer.backing.contrast(WHITE) >= _MARK_CONTRAST:
        return layer.backing
    under = layer.ground
    if not under:
        return WHITE
    if not isinstance(under.op, Path) or not under.op.fill:
        return Color(40, 40, 40)
    return under.op.fill.mixed(WHITE, under.opacity)


@lru_cache(maxsize=4096)
def _is_reversed_out(color: Color, ground: Color) -> bool:
    """Whether it is light on a dark ground."""
    is_light = color.contrast(WHITE) < _MARK_CONTRAST
    return is_light and color.luminance > ground.luminance and color.contrast(ground) >= _SOLID


@lru_cache(maxsize=4096)
def _with_contrast(color: Color, least: float, most: float = _DARK) -> Color:
    """The color, with black or white mixed in until its contrast with white paper is in that range."""
    shares = [step / 50 for step in range(50, -1, -1)]
    if color.contrast(WHITE) < least:
        darker = (color.mixed(BLACK, share) for share in shares)
        return next(mix for mix in darker if mix.contrast(WHITE) >= least)
    if color == BLACK:
        return color  # as grey it would be a screen of dots, and blur
    lighter = (color.mixed(WHITE, share) for share in shares)
    return next(mix for mix in lighter if mix.contrast(WHITE) <= most)


def _legible(color: Color, ground: Color, size: float) -> Color:
    """The color for text of this size, once its ground is white."""
    if color.contrast(WHITE) < _TEXT_CONTRAST:
        darker = ground if color.luminance > ground.luminance else color
        color = _with_contrast(darker, _DARK, math.inf)
    return _with_contrast(color, _TEXT_CONTRAST, _DARK if size >= _HEADING else _DARKEST)


def _recolored(ops: Iterable[Op], color: Color) -> tuple[Op, ...]:
    """A form field's value or tick, or a text's outline, in one color."""
    recolored: list[Op] = []
    for op in ops:
        if isinstance(op, Group) and op.backing:
            continue
        if isinstance(op, Group) and isinstance(op.ops, SharedOps) and not op.is_colored_symbol:
            op = op._replace(ops=_shared_recolored(op.ops, color))
        elif isinstance(op, Group) and not op.is_colored_symbol:
            op = op._replace(ops=_recolored(op.ops, color))
        elif isinstance(op, Image) and isinstance(op.bitmap.pixels, TintedPixels):
            op = op._replace(bitmap=_retinted(op.bitmap.pixels, color))
        elif isinstance(op, GlyphRun):
            op = op._replace(color=color)
        elif isinstance(op, Path):
            if op.fill:
                op = op._replace(fill=color)
            if op.stroke:
                op = op._replace(stroke=op.stroke._replace(color=color))
        recolored.append(op)
    return tuple(recolored)


@lru_cache(maxsize=256)
def _shared_recolored(ops: SharedOps, color: Color) -> SharedOps:
    return SharedOps(_recolored(ops, color))


@lru_cache(maxsize=4096)
def _largest_loop(outline: Outline) -> tuple[float, float]:
    """The shorter and longer side of the largest part: one path may hold all six pips of a die."""
    sides = [sorted(max(axis) - min(axis) for axis in zip(*loop, strict=True)) for loop in polygons(outline)]
    narrow, long = max(sides, default=(0, 0))
    return narrow, long


@lru_cache(maxsize=4096)
def _share_of_bounds(outline: Outline) -> float:
    area = abs(sum(a[0] * b[1] - b[0] * a[1] for loop in polygons(outline) for a, b in pairwise(loop))) / 2
    return area / (outline.bounds.width * outline.bounds.height or 1)


@lru_cache(maxsize=1024)
def _without_edge_lines(outline: Outline, matrix: Matrix, edge: Rect) -> Outline:
    """The outline without its lines along the face's edge, which would show as slivers after cutting."""
    kept: list[Segment] = []
    loop_start = at = (0.0, 0.0)
    for segment in outline.segments:
        command = segment[0]
        to = loop_start if command == "Z" else (segment[-2], segment[-1])
        if command == "M":
            loop_start = to
        elif command in ("L", "Z"):
            is_along_edge = _sides_touched(at, matrix, edge) & _sides_touched(to, matrix, edge)
            segment = ("M" if is_along_edge else "L", *to)
        kept.append(segment)
        at = to
    if all(segment[0] == "M" for segment in kept):
        return Outline(())
    return Outline(tuple(kept))


def _sides_touched(point: Point, matrix: Matrix, edge: Rect) -> set[int]:
    return _sides_reached(Rect(*matrix.point(*point), 0, 0), edge)
