"""Carries what touches the trim on into the bleed, and changes nothing inside the trim."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.layout.boxes.canvas import Canvas
from kitgen.model.colors import Color
from kitgen.model.face import Group, Op, Path
from kitgen.model.geometry import SQUARE, Corners, Matrix, Outline, Rect, rectangle

_TOUCHING = 0.05
_SEAM = 0.1
"""Carried art starts this far inside the trim, beneath the art itself, so that no hairline shows between them.

That holds wherever a pixel is smaller than this. A wider seam would show through see-through art.
"""

Reach = tuple[float, float, float, float]


class _Copy(NamedTuple):
    """Along one axis: where a copy of some art goes, and the stretch of the face that shows it."""

    scale: float
    shift: float
    shown_from: float
    shown_length: float


def _reach(canvas: Canvas, rect: Rect) -> Reach:
    """How much further each side of a box, clockwise from the top, has to go to fill the bleed."""
    m = canvas.matrix
    if not canvas.bleed or not (m.b == m.c == 0 or m.a == m.d == 0):
        return SQUARE
    back = m.inverse()
    trim = back.rect(Rect(0, 0, *canvas.size))
    bleed = canvas.bleed * back.scale
    inside = (rect.y - trim.y, trim.right - rect.right, trim.bottom - rect.bottom, rect.x - trim.x)
    top, right, bottom, left = (max(0, bleed + room) if room < _TOUCHING else 0 for room in inside)
    return top, right, bottom, left


def outline(canvas: Canvas, rect: Rect, radii: Corners) -> Outline:
    """A box's edge, pushed out wherever it touches the trim."""
    top, right, bottom, left = reach = _reach(canvas, rect)
    if reach == SQUARE:
        return rectangle(rect, radii)
    pushed = Rect(rect.x - left, rect.y - top, rect.width + left + right, rect.height + top + bottom)
    a, b, c, d = (0 if reach[corner] or reach[corner - 1] else radii[corner] for corner in range(4))
    return rectangle(pushed, (a, b, c, d))


def carry_color(canvas: Canvas, rect: Rect, radii: Corners, color: Color) -> None:
    canvas.ops += [Path(rectangle(strip), color) for strip in strips(canvas, rect, radii)]


def strips(canvas: Canvas, rect: Rect, radii: Corners) -> list[Rect]:
    """The bleed beside the straight part of each side that touches the trim."""
    top, right, bottom, left = reach = _reach(canvas, rect)
    if reach == SQUARE:
        return []
    most = min(rect.width, rect.height) / 2
    a, b, c, d = (0 if reach[corner] and reach[corner - 1] else min(radii[corner], most) for corner in range(4))
    across, down = rect.width + left + right, rect.height + top + bottom
    beside = (
        Rect(rect.x - left + a, rect.y - top, across - a - b, top + _SEAM),
        Rect(rect.right - _SEAM, rect.y - top + b, right + _SEAM, down - b - c),
        Rect(rect.x - left + d, rect.bottom - _SEAM, across - c - d, bottom + _SEAM),
        Rect(rect.x - left, rect.y - top + a, left + _SEAM, down - a - d),
    )
    return [strip for strip, wanted in zip(beside, reach, strict=True) if wanted]


def draw_art(canvas: Canvas, ops: Sequence[Op], bounds: Rect) -> None:
    """Draws a picture or shape, and carries it into the bleed."""
    _carry_art(canvas, ops, bounds)
    canvas.ops += ops


def _carry_art(canvas: Canvas, ops: Sequence[Op], bounds: Rect) -> None:
    """Mirrors a picture or shape in each of its sides that reaches the trim but does not fill the bleed."""
    if not canvas.bleed:
        return
    from_face = canvas.matrix.inverse()
    seen = canvas.on_face(bounds)
    for across in _copies(seen.x, seen.right, canvas.size.width, canvas.bleed):
        for down in _copies(seen.y, seen.bottom, canvas.size.height, canvas.bleed):
            if min(across.scale, down.scale) < 0:
                mirror = Matrix(across.scale, 0, 0, down.scale, across.shift, down.shift)
                window = Rect(across.shown_from, down.shown_from, across.shown_length, down.shown_length)
                canvas.ops.append(Group((Group(tuple(ops), canvas.matrix.then(mirror)),), from_face, rectangle(window)))


def _copies(start: float, end: float, trim: float, bleed: float) -> list[_Copy]:
    """For art from `start` to `end` on a face that is `trim` long: the art itself, and then its mirror images."""
    copies = [_Copy(1, 0, -bleed, trim + 2 * bleed)]
    if -bleed < start < _TOUCHING < end:
        copies.append(_Copy(-1, 2 * (start + _SEAM), -bleed, bleed + start + _SEAM))
    if start < trim - _TOUCHING < end < trim + bleed:
        copies.append(_Copy(-1, 2 * (end - _SEAM), end - _SEAM, trim + bleed - end + _SEAM))
    return copies
