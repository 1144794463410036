"""Another piece's face, scaled to its box and cut as that piece is."""

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.scaled import Scaled
from kitgen.layout.element import Element
from kitgen.layout.shown import PieceDrawing
from kitgen.model.colors import WHITE
from kitgen.model.face import Group, Path, Stroke
from kitgen.model.geometry import SQUARE, Rect, rectangle
from kitgen.model.sizes import Size

_EDGE_WIDTH = 0.2


class ShownPiece(Scaled):
    """With no size given, it is as large as the piece."""

    def __init__(self, element: Element) -> None:
        drawing = element.pictures.get(element.keys.get("piece", ""))
        self._drawing = drawing if isinstance(drawing, PieceDrawing) else None
        super().__init__(element, drawing.size if drawing else Size(1e-3, 1e-9))

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if not (self._drawing and width and height):
            return
        box = Rect(x, y, width, height)
        matrix = self.fitting(box)
        seen = matrix.rect(Rect(0, 0, *self.natural))
        die = self._drawing.face.die
        edge = (
            die.cut.transformed(matrix) if die and die.is_shaped else rectangle(seen, self.keys.get("radius", SQUARE))
        )
        canvas.note_place(self.element, seen)

        paper = Path(edge, WHITE)  # a face leaves its white unpainted
        picture = Group((paper, Group(self._drawing.ops, matrix)), clip=edge)
        drawn: list[Group | Path] = [picture]
        if color := self.keys.get("stroke"):
            drawn.append(Path(edge, stroke=Stroke(color, self.keys.get("stroke_width", _EDGE_WIDTH), join="round")))
        is_cropped = self.keys.get("fit") == "cover"
        canvas.ops.append(Group(tuple(drawn), clip=rectangle(box) if is_cropped else None))
