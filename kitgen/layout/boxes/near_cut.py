"""Checks a text against a shaped die, line by line: the corners of a round token's text are mostly empty."""

from collections.abc import Iterator, Sequence

from kitgen.layout.boxes.canvas import Canvas, Overflow
from kitgen.layout.element import Element
from kitgen.model.die import Die
from kitgen.model.face import Image, Op, Path, flattened
from kitgen.model.geometry import Rect
from kitgen.model.glyphs import GlyphRun
from kitgen.model.lengths import millimetres
from kitgen.model.polygons import Line, clearance, lines_of
from kitgen.model.problems import error, warning

_ABOVE_BASELINE, _BELOW_BASELINE = 0.7, 0.2  # ems
_EMPTY_CORNER = 0.3
"""A line's box may cross the cut by this much before a letter is likely to."""


def check_against_die(canvas: Canvas, die: Die, element: Element, what: str, ops: Sequence[Op], ink: Rect) -> None:
    """`ops` draw the text, and `ink` is the box round them, both in the canvas's present coordinates."""
    cut = lines_of(die.cut)[0]
    gap = min((clearance(corners, cut) for corners in _inked(canvas, ops, ink)), default=canvas.safe.x)
    if gap < -_EMPTY_CORNER:
        canvas.overflows.append(Overflow(canvas.on_face(ink)))
        message = f"{what} would be cut off by {millimetres(round(-gap, 1))} mm"
        problem = error("overflow", message, hint="shorten it, or move its box inside the layout's cut")
        canvas.reporter.add_for_key(element, element.text_key, problem)
    elif (beyond := canvas.safe.x - gap) > 0.05:
        message = f"{what} is {beyond:.1f} mm inside the safe margin, where a cut may take it"
        hint = f'keep text {millimetres(canvas.safe.x)} mm from the cut, with padding, or set a smaller "safe"'
        canvas.reporter.add(warning("unsafe-text", message, element.box.location, hint))


def _inked(canvas: Canvas, ops: Sequence[Op], ink: Rect) -> Iterator[Line]:
    """The corners, on the face, of each run of letters and each part of a symbol."""
    for op, matrix in flattened(ops):
        if isinstance(op, GlyphRun):
            box = Rect(op.x, op.y - _ABOVE_BASELINE * op.size, op.width, (_ABOVE_BASELINE + _BELOW_BASELINE) * op.size)
        elif isinstance(op, Path):
            box = op.outline.bounds
        elif isinstance(op, Image):
            box = op.rect
        else:
            continue
        if shown := matrix.rect(box).common(ink):
            corners = (shown.x, shown.y), (shown.right, shown.y), (shown.right, shown.bottom), (shown.x, shown.bottom)
            yield tuple(canvas.matrix.point(*corner) for corner in corners)
