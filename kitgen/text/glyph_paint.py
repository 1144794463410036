"""A glyph of a color font (COLR, CBDT or sbix) as drawing operations, in ems with y running up."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import uharfbuzz as hb

from kitgen.model.colors import Color
from kitgen.model.face import ColorStop, Group, Image, Op, Path, SharedOps
from kitgen.model.geometry import Matrix, Outline, Rect, Segment, moved, rectangle
from kitgen.model.glyphs import Font
from kitgen.model.problems import KitError
from kitgen.text.glyph_gradients import ColorLine, linear_gradient, radial_gradient, sweep_gradient
from kitgen.text.glyph_shapes import glyph_outline, harfbuzz_font

_ANY_GLYPH = rectangle(Rect(-2, -2, 6, 6))
_MODE = hb.PaintCompositeMode
_GRADIENTS: dict[str, Callable[..., Op | None]] = {
    "linear_gradient": linear_gradient,
    "radial_gradient": radial_gradient,
    "sweep_gradient": sweep_gradient,
}
_STEPS = (
    *("push_transform", "pop_transform", "push_clip_glyph", "push_clip_rectangle", "pop_clip"),
    *("push_group", "pop_group", "color", *_GRADIENTS),
)


@lru_cache(maxsize=4096)
def is_colored(font: Font, glyph: int) -> bool:
    shaper = _shaper(font)
    return _has_paint(shaper, glyph) or bool(shaper.face.has_color_png and len(shaper.get_glyph_color_png(glyph)))


@lru_cache(maxsize=4096)
def painted_glyph(font: Font, glyph: int, text_color: Color) -> tuple[Op, ...]:
    """Empty for a glyph that draws nothing, or whose bitmap is damaged."""
    shaper = _shaper(font)
    if not _has_paint(shaper, glyph):
        return _bitmap_glyph(shaper, glyph)
    painter = _GlyphPainter(shaper)
    for step, values in _paint_steps(shaper, glyph, text_color):
        painter.take(step, values)
    return SharedOps(painter.layers[0])


def _has_paint(shaper: hb.Font, glyph: int) -> bool:
    return bool(shaper.face.glyph_has_color_paint(glyph) or shaper.face.get_glyph_color_layers(glyph))


def _bitmap_glyph(shaper: hb.Font, glyph: int) -> tuple[Op, ...]:
    """Not through `paint_glyph`, which in uharfbuzz 0.57 crashes the process when it hands over an image."""
    from kitgen.art.bitmaps import read_bitmap

    extents = shaper.get_glyph_extents(glyph)
    if not (extents and extents.width and extents.height):
        return ()
    try:
        bitmap = read_bitmap(shaper.get_glyph_color_png(glyph).data, "glyph.png", None)
    except KitError:
        return ()
    image = Image(bitmap, Rect(extents.x_bearing, -extents.y_bearing, extents.width, -extents.height))
    return (Group((image,), Matrix(a=1 / shaper.face.upem, d=-1 / shaper.face.upem)),)


@lru_cache(maxsize=16)
def _shaper(font: Font) -> hb.Font:
    return harfbuzz_font(font)


def _paint_steps(shaper: hb.Font, glyph: int, text_color: Color) -> list[tuple[str, tuple[Any, ...]]]:
    """They are only noted here, since HarfBuzz would swallow any exception of a function that it calls."""
    steps: list[tuple[str, tuple[Any, ...]]] = []

    def noting(step: str) -> Callable[..., None]:
        def note(*values: Any) -> None:
            if step in _GRADIENTS:  # its color line lasts no longer than this call
                values = _color_line(values[0]), *values[1:]
            steps.append((step, values[:-1]))

        return note

    functions = hb.PaintFuncs()
    for step in _STEPS:
        getattr(functions, f"set_{step}_func")(noting(step))
    shaper.paint_glyph(glyph, functions, None, 0, hb.Color(*text_color, 255))
    return steps


def _color_line(line: hb.ColorLine) -> ColorLine:
    stops = [ColorStop(stop.offset, _rgb(stop.color), stop.color.alpha / 255) for stop in line.color_stops]
    stops.sort(key=lambda stop: stop.offset)
    return ColorLine(stops, line.extend != hb.PaintExtend.PAD, line.extend == hb.PaintExtend.REFLECT)


def _rgb(color: hb.Color) -> Color:
    return Color(color.red, color.green, color.blue)


class _Clip(NamedTuple):
    outline: Outline
    is_frame: bool
    """The box round a whole glyph, which cuts nothing off."""


class _GlyphPainter:
    """Follows HarfBuzz's steps, each of which pushes on a stack, pops one, or paints all that the clips leave."""

    def __init__(self, shaper: hb.Font) -> None:
        self.layers: list[list[Op]] = [[]]
        self._shaper = shaper
        self._to_ems = [moved(0, 0, 1 / shaper.face.upem)]
        self._clips = [_Clip(_ANY_GLYPH, is_frame=True)]

    def take(self, step: str, values: tuple[Any, ...]) -> None:
        to_ems = self._to_ems[-1]
        match step:
            case "push_transform":
                self._to_ems.append(Matrix(*values).then(to_ems))
            case "pop_transform":
                self._to_ems.pop()
            case "push_clip_glyph":
                placing = moved(0, 0, self._shaper.face.upem).then(to_ems)
                self._clips.append(_Clip(glyph_outline(self._shaper, values[0]).transformed(placing), is_frame=False))
            case "push_clip_rectangle":
                left, foot, right, top = values
                frame = rectangle(Rect(left, foot, right - left, top - foot)).transformed(to_ems)
                self._clips.append(_Clip(frame, is_frame=True))
            case "pop_clip":
                self._clips.pop()
            case "push_group":
                self.layers.append([])
            case "pop_group":
                source = self.layers.pop()
                self.layers[-1] = _composed(source, self.layers[-1], values[0])
            case "color":
                self._paint_color(values[0])
            case _:
                self._paint_gradient(_GRADIENTS[step], values)

    def _shapes(self) -> list[Outline]:
        """The clips that count, the innermost last."""
        return [clip.outline for clip in self._clips if not clip.is_frame] or [self._clips[-1].outline]

    def _paint_color(self, color: hb.Color) -> None:
        *outer, shape = self._shapes()
        if color.alpha and shape.segments:
            path = Path(shape, _rgb(color))
            self._add(path if color.alpha == 255 else Group((path,), opacity=color.alpha / 255), outer)

    def _paint_gradient(self, gradient: Callable[..., Op | None], values: tuple[Any, ...]) -> None:
        shapes = self._shapes()
        if values[0].stops and (op := gradient(self._to_ems[-1], shapes[-1].bounds, *values)):
            self._add(op, shapes)

    def _add(self, op: Op, clips: list[Outline]) -> None:
        if all(clip.segments for clip in clips):
            for clip in reversed(clips):
                op = Group((op,), clip=clip)
            self.layers[-1].append(op)


def _composed(source: list[Op], backdrop: list[Op], mode: hb.PaintCompositeMode) -> list[Op]:
    """A face can only paint over and clip. Any other way of blending is for highlights, which are left out."""
    match mode:
        case _MODE.SRC_OVER:
            return backdrop + source
        case _MODE.DEST_OVER:
            return source + backdrop
        case _MODE.CLEAR:
            return []
        case _MODE.SRC | _MODE.SRC_OUT:
            return source
        case _MODE.SRC_IN:
            return _inside(source, backdrop)
        case _MODE.DEST_IN:
            return _inside(backdrop, source)
        case _MODE.SRC_ATOP:
            return backdrop + _inside(source, backdrop)
        case _MODE.DEST_ATOP:
            return source + _inside(backdrop, source)
    return backdrop or source


def _inside(ops: list[Op], mask: list[Op]) -> list[Op]:
    """The operations, clipped to the mask's shapes. A mask that is one faint shape makes them as faint."""
    segments = tuple(segment for shape in mask for segment in _silhouette(shape))
    if not ops or not segments:
        return []
    opacity = mask[0].opacity if len(mask) == 1 and isinstance(mask[0], Group) else 1
    return [Group(tuple(ops), clip=Outline(segments), opacity=opacity)]


def _silhouette(op: Op) -> tuple[Segment, ...]:
    if isinstance(op, Path):
        return op.outline.segments
    if not isinstance(op, Group):
        return ()
    return op.clip.segments if op.clip else tuple(segment for each in op.ops for segment in _silhouette(each))
