"""Tells an icon with colors of its own from one that is only a shape, and so takes the color of the text."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kitgen.art.tint import LEAST_WHITE
from kitgen.model.colors import BLACK, WHITE, Color
from kitgen.model.face import Bitmap, Group, Image, Op, Path, PixelBox, Shading, flattened
from kitgen.model.geometry import Rect
from kitgen.model.sizes import Size

_TEXT_COLOR = Color(0, 0, 1)
"""Stands for `currentColor` until the icon is drawn."""
_CURRENT_COLOR = re.compile(rb"currentcolor", re.IGNORECASE)
_SETS_COLOR = re.compile(rb"(?<![\w-])color\s*[=:]")
_MOST_BLACK = 60  # levels: drawing programs save #231f20 or #1d1d1b for black
_MOST_GREY = 12  # levels between a color's channels
_GAME_ICONS_BOARD = Size(512, 512)
_SAMPLE = (48, 48)


class IconColors(NamedTuple):
    has_own: bool
    has_cut_outs: bool
    """Whether it has white details on something darker."""
    only_color: Color | None
    """The one color that it is drawn in, if that is no grey. The text's takes its place."""


def icon_colors(ops: tuple[Op, ...]) -> IconColors:
    """One color is no color of its own, and nor is black with white."""
    paints: set[Color] = set()
    has_colored_bitmap = False
    for op, _ in flattened(ops):
        if isinstance(op, Path):
            paints.update(_rounded(paint) for paint in (op.fill, op.stroke and op.stroke.color) if paint)
        elif isinstance(op, Shading):
            paints.update(_rounded(stop.color) for stop in op.stops)
        elif isinstance(op, Image):
            sampled = set(_sampled_colors(op.bitmap))
            has_colored_bitmap |= not all(map(_is_grey, sampled))
            paints |= sampled
    inks = paints - {WHITE}
    has_cut_outs = WHITE in paints and bool(inks)
    has_own = has_colored_bitmap or len(inks) > 1 or (has_cut_outs and not all(map(_is_grey, inks)))
    only_color = None if has_own else next((ink for ink in inks if not _is_grey(ink)), None)
    return IconColors(has_own, has_cut_outs, only_color)


def with_text_color_marked(svg: bytes) -> bytes:
    """The marker is as long as the word, so that a fault keeps its column."""
    if _SETS_COLOR.search(svg):  # then `currentColor` means the file's own
        return svg
    return _CURRENT_COLOR.sub(b"rgb(0, 0, 1)", svg)


def with_text_color(ops: tuple[Op, ...], color: Color) -> tuple[Op, ...]:
    """The operations, with `color` wherever the file said `currentColor`."""
    painted: list[Op] = []
    for op in ops:
        if isinstance(op, Group):
            inner = with_text_color(op.ops, color)
            if inner != op.ops:
                op = op._replace(ops=inner)
        elif isinstance(op, Path):
            if op.fill == _TEXT_COLOR:
                op = op._replace(fill=color)
            if op.stroke and op.stroke.color == _TEXT_COLOR:
                op = op._replace(stroke=op.stroke._replace(color=color))
        elif isinstance(op, Shading):
            stops = (stop._replace(color=color) if stop.color == _TEXT_COLOR else stop for stop in op.stops)
            op = op._replace(stops=tuple(stops))
        elif isinstance(op, Image) and op.bitmap.is_vector:
            op = op._replace(bitmap=_rasterized_with_text_color(op.bitmap, color))
        painted.append(op)
    return tuple(painted)


def _rasterized_with_text_color(bitmap: Bitmap, color: Color) -> Bitmap:
    from kitgen.art.svg.resvg import ResvgPixels

    if not isinstance(bitmap.pixels, ResvgPixels):
        return bitmap
    return replace(bitmap.pixels, copy=bitmap.pixels.copy.recolored(_TEXT_COLOR, color)).bitmap()


def without_backdrop(ops: tuple[Op, ...], size: Size) -> tuple[Op, ...]:
    """game-icons.net saves a white symbol on a black square of 512 units, or a black one on white."""
    first = ops[0]
    if size != _GAME_ICONS_BOARD:
        return ops
    if len(ops) == 1 and isinstance(first, Group):
        return (first._replace(ops=without_backdrop(first.ops, size)),)
    if not isinstance(first, Path) or not first.fill or first.outline.bounds != Rect(0, 0, *size):
        return ops
    is_square = len(first.outline.segments) <= 6 and all(segment[0] != "C" for segment in first.outline.segments)
    is_square &= all(figure in (0, size.width) for segment in first.outline.segments for figure in segment[1:])
    symbol = {_rounded(op.fill) if isinstance(op, Path) and op.fill else None for op, _ in flattened(ops[1:])}
    if is_square and len(symbol) == 1 and {_rounded(first.fill), *symbol} == {BLACK, WHITE}:
        return ops[1:]
    return ops


def _is_grey(color: Color) -> bool:
    return max(color) - min(color) <= _MOST_GREY


def _rounded(color: Color) -> Color:
    if min(color) >= LEAST_WHITE:
        return WHITE
    return BLACK if max(color) <= _MOST_BLACK and _is_grey(color) else color


def _sampled_colors(bitmap: Bitmap) -> Iterator[Color]:
    """Roughly, and only those that cover some of it: the soft edge between black and white is no third color."""
    size = min(bitmap.width, _SAMPLE[0]), min(bitmap.height, _SAMPLE[1])
    picture = bitmap.pixels.read(PixelBox(0, 0, bitmap.width, bitmap.height), size).convert("RGBA")
    levels = picture.tobytes()
    opaque = [Color(*levels[at : at + 3]) for at in range(0, len(levels), 4) if levels[at + 3] >= 128]
    colored = [color for color in opaque if not _is_grey(color)]
    if len(colored) > len(opaque) / 100:
        yield colored[0]
    lightness = [color.green for color in opaque if _is_grey(color)]
    if any(level >= LEAST_WHITE for level in lightness):
        yield WHITE
    if any(level <= _MOST_BLACK for level in lightness):
        yield BLACK
    greys = [level for level in lightness if _MOST_BLACK < level < LEAST_WHITE]
    if len(greys) > len(opaque) / 3:
        yield Color(128, 128, 128)
