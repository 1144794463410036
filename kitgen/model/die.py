"""A die: where a face is cut out and folded, in millimetres from the top left of the box round it."""

from typing import Literal, NamedTuple

from kitgen.model.geometry import Matrix, Outline, Point, Rect, bounding, circle, polyline, rectangle
from kitgen.model.polygons import Line, grown, lines_of
from kitgen.model.sizes import Size

DieShape = Literal["rectangle", "rounded", "circle", "hexagon", "path"]
CARD_SHAPES: tuple[DieShape, ...] = ("rectangle", "rounded")
"""Straight cuts make these, and they fit a sleeve."""


class Die(NamedTuple):
    """A face has none if its layout has neither `cut` nor `folds`."""

    shape: DieShape
    cut: Outline
    """One closed outline. It may run along a slit and back."""
    folds: tuple[Outline, ...] = ()

    @property
    def is_shaped(self) -> bool:
        return self.shape != "rectangle"

    def transformed(self, matrix: Matrix) -> "Die":
        return Die(self.shape, self.cut.transformed(matrix), tuple(fold.transformed(matrix) for fold in self.folds))

    def with_bleed(self, bleed: float) -> list[Line]:
        """All that is printed. A card with rounded corners is cut square first, so its bleed is square too."""
        cut = lines_of(self.cut)
        if self.shape == "rounded" and bleed:
            return list(lines_of(rectangle(bounding(cut[0]).grown(bleed))))
        return grown(cut, bleed)

    def from_behind(self, size: Size) -> "Die":
        """The die of the same piece's back."""
        return self.transformed(Matrix(-1, 0, 0, 1, size.width, 0))


def named_outline(shape: DieShape, size: Size, radius: float = 0) -> Outline:
    """It fills the size."""
    width, height = size
    if shape == "circle":
        return circle(0.5, 0.5, 0.5).transformed(Matrix(width, 0, 0, height))
    if shape != "hexagon":
        return rectangle(Rect(0, 0, width, height), (radius, radius, radius, radius))
    return polyline(hexagon_corners(Rect(0, 0, width, height)), closed=True)


def hexagon_corners(box: Rect) -> list[Point]:
    """Clockwise. It fills the box, with its points along the longer side."""
    shares = [(0.5, 0.0), (1.0, 0.25), (1.0, 0.75), (0.5, 1.0), (0.0, 0.75), (0.0, 0.25)]
    if box.width > box.height:
        shares = [(down, across) for across, down in reversed(shares)]
    return [(box.x + across * box.width, box.y + down * box.height) for across, down in shares]
