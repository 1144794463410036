"""A board of hexagons or squares, each drawn by the layout's `cell`."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kitgen.layout.boxes.canvas import Canvas, Overflow
from kitgen.layout.boxes.node import SLACK, Node, Widths
from kitgen.layout.element import Element
from kitgen.layout.template.cell_grid import USUAL_CELL_SIZE, cell_corners, cell_size
from kitgen.model.colors import WHITE
from kitgen.model.face import Op, Path, Stroke, flattened
from kitgen.model.geometry import Outline, Point, Rect, polyline
from kitgen.model.glyphs import GlyphRun
from kitgen.model.problems import Problem, error
from kitgen.model.sizes import Size

_CAPITALS = 0.65
"""Their height, in ems."""
_THIN_LINE = 0.4


class Cells(Node):
    """Each child holds one cell's box, and has its place in `at`. Pieces must fit the cells, so these never shrink."""

    def __init__(self, element: Element, children: Sequence[Node]) -> None:
        super().__init__(element)
        self.children = children
        self._shape: str = self.keys["cells"]
        self._cell = cell_size(self._shape, self.keys.get("cell_size", USUAL_CELL_SIZE))
        self._across: float = max(child.keys["at"][0] for child in children) + self._cell.width
        self._down: float = max(child.keys["at"][1] for child in children) + self._cell.height

    def content_widths(self) -> Widths:
        return Widths(self._across, self._across)

    def content_height(self, width: float, squeeze: int) -> float:
        return self._down

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        room = Rect(x, y, width, height)
        if self._across > width + SLACK or self._down > height + SLACK:
            canvas.overflows.append(Overflow(canvas.on_face(room)))
            canvas.reporter.add(self._too_large(room))
        left, top = x + (width - self._across) / 2, y + (height - self._down) / 2
        outlines = []
        for holder in self.children:
            box = Rect(left + holder.keys["at"][0], top + holder.keys["at"][1], *self._cell)
            corners = cell_corners(self._shape, box)
            outlines.append(polyline(corners, closed=True))
            with canvas.group(clip=outlines[-1]):
                for content in holder.children:
                    _draw_cell(content, canvas, box, corners)
        self._draw_lines(canvas, outlines)

    def _draw_lines(self, canvas: Canvas, outlines: Sequence[Outline]) -> None:
        if color := self.keys.get("stroke", self.element.style.color):
            stroke = Stroke(color, self.keys.get("stroke_width", 0.25), join="round")
            canvas.ops += [Path(outline, None, stroke) for outline in outlines]
            if color == WHITE and stroke.width > _THIN_LINE:
                # Unseen in color. Low ink takes a wide white line for a gap, and darkens only a thin one.
                canvas.ops += [Path(outline, None, stroke._replace(width=_THIN_LINE)) for outline in outlines]

    def _too_large(self, room: Rect) -> Problem:
        needed = Size(math.ceil(self._across * 10 - SLACK) / 10, math.ceil(self._down * 10 - SLACK) / 10)
        message = f"the cells need {needed}, and have room for {Size(room.width, room.height)}"
        hint = "lower cell_size or gap, or give the layout a larger size"
        return error("overflow", message, self.element.location_of("cell_size"), hint)


def _draw_cell(content: Node, canvas: Canvas, box: Rect, corners: Sequence[Point]) -> None:
    content.place(canvas, *box)
    excess = max((_beyond(point, corners) for point in _corners_of_text(canvas.ops)), default=0)
    if excess > SLACK:
        content.overflowed(canvas, box, excess, "wide", " for its cell")


def _corners_of_text(ops: Sequence[Op]) -> Iterator[Point]:
    for op, matrix in flattened(ops, with_shared=False):
        if isinstance(op, GlyphRun):
            for x in (op.x, op.x + op.width):
                yield matrix.point(x, op.y)
                yield matrix.point(x, op.y - op.size * _CAPITALS)


def _beyond(point: Point, corners: Sequence[Point]) -> float:
    """How far a point lies outside a cell. It is negative inside."""
    x, y = point
    return max(
        ((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) / math.dist((x1, y1), (x2, y2))
        for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]])
    )
