"""Carries what touches the trim on into the bleed, and changes nothing inside the trim."""

from collections.abc import Sequence

from kitgen.layout.boxes.canvas import Canvas
from kitgen.model.colors import Color
from kitgen.model.face import Group, Op, Path
from kitgen.model.geometry import SQUARE, Corners, Matrix, Outline, Rect, rectangle

_TOUCHING = 0.05
_SEAM = 0.1
"""Carried art starts this far inside the trim, beneath the art itself, so that no hairline shows between them."""

Reach = tuple[float, float, float, float]


def _inverse(m: Matrix) -> Matrix:
    scale = m.a * m.d - m.b * m.c or 1e-9
    a, b, c, d = m.d / scale, -m.b / scale, -m.c / scale, m.a / scale
    return Matrix(a, b, c, d, -a * m.e - c * m.f, -b * m.e - d * m.f)


def _reach(canvas: Canvas, rect: Rect) -> Reach:
    """How much further each side of a box, clockwise from the top, has to go to fill the bleed."""
    m = canvas.matrix
    if not canvas.bleed or not (m.b == m.c == 0 or m.a == m.d == 0):
        return SQUARE
    back = _inverse(m)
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
    """Fills the bleed beside the straight part of each side that touches the trim."""
    top, right, bottom, left = reach = _reach(canvas, rect)
    if reach == SQUARE:
        return
    most = min(rect.width, rect.height) / 2
    a, b, c, d = (0 if reach[corner] and reach[corner - 1] else min(radii[corner], most) for corner in range(4))
    across, down = rect.width + left + right, rect.height + top + bottom
    strips = (
        Rect(rect.x - left + a, rect.y - top, across - a - b, top + _SEAM),
        Rect(rect.right - _SEAM, rect.y - top + b, right + _SEAM, down - b - c),
        Rect(rect.x - left + d, rect.bottom - _SEAM, across - c - d, bottom + _SEAM),
        Rect(rect.x - left, rect.y - top + a, left + _SEAM, down - a - d),
    )
    canvas.ops += [Path(rectangle(strip), color) for strip, wanted in zip(strips, reach, strict=True) if wanted]


def draw_art(canvas: Canvas, ops: Sequence[Op], bounds: Rect) -> None:
    """Draws a picture or shape, and carries it into the bleed."""
    _carry_art(canvas, ops, bounds)
    canvas.ops += ops


def _carry_art(canvas: Canvas, ops: Sequence[Op], bounds: Rect) -> None:
    """Mirrors a picture or shape in each of its sides that reaches the trim but does not fill the bleed."""
    if not canvas.bleed:
        return
    seen, bleed = canvas.on_face(bounds), canvas.bleed

    def spans(start: float, end: float, length: float) -> list[tuple[float, float, float, float]]:
        """Along one axis: the scale and shift of each copy, and the stretch of the face that shows it."""
        found = [(1.0, 0.0, -bleed, length + 2 * bleed)]
        if -bleed < start < _TOUCHING < end:
            found.append((-1, 2 * (start + _SEAM), -bleed, bleed + start + _SEAM))
        if start < length - _TOUCHING < end < length + bleed:
            found.append((-1, 2 * (end - _SEAM), end - _SEAM, length + bleed - end + _SEAM))
        return found

    for sx, dx, x, width in spans(seen.x, seen.right, canvas.size.width):
        for sy, dy, y, height in spans(seen.y, seen.bottom, canvas.size.height):
            if min(sx, sy) < 0:
                mirrored = Group(tuple(ops), canvas.matrix.then(Matrix(sx, 0, 0, sy, dx, dy)))
                canvas.ops.append(Group((mirrored,), _inverse(canvas.matrix), rectangle(Rect(x, y, width, height))))
