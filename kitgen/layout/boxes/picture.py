"""Icons and images."""

from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.node import Widths
from kitgen.layout.boxes.scaled import Scaled
from kitgen.layout.element import Element
from kitgen.model.face import Group
from kitgen.model.geometry import SQUARE, Rect, rectangle
from kitgen.model.sizes import Size

_ICON_GRID = 24


class Icon(Scaled):
    """With no size given, it is a little taller than the text around it."""

    def __init__(self, element: Element) -> None:
        self._drawing = element.pictures.get(element.keys.get("icon", ""))
        super().__init__(element, self._drawing.size if self._drawing else Size(1, 1))
        self._usual: float = element.style.font_size * 1.2

    def content_widths(self) -> Widths:
        if isinstance(self.height, float):
            return super().content_widths()
        width = self._usual * self.natural.width / self.natural.height
        return Widths(0 if self.gives_way else width, width)

    def content_height(self, width: float, squeeze: int) -> float:
        return self._usual if self.width is None else super().content_height(width, squeeze)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if self._drawing and width and height:
            line = self.keys.get("stroke_width")
            line = line and line * self.natural.height / _ICON_GRID
            ops = self._drawing.tinted(self.element.style.color, line, self.keys.get("fill"))
            canvas.note_place(self.element, Rect(x, y, width, height))
            canvas.ops.append(Group(ops, self.fitting(Rect(x, y, width, height))))


class Picture(Scaled):
    def __init__(self, element: Element) -> None:
        self._drawing = element.pictures.get(element.keys.get("image", ""))
        super().__init__(element, self._drawing.size if self._drawing else Size(1, 1e-6))

    def content_widths(self) -> Widths:
        return super().content_widths() if self._drawing else Widths(0, 0)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if not (self._drawing and width and height):
            return
        rect = Rect(x, y, width, height)
        matrix = self.fitting(rect)
        seen = rect if self.keys.get("fit") == "cover" else matrix.rect(Rect(0, 0, *self.natural))
        edge = rectangle(seen, self.keys.get("radius", SQUARE))
        canvas.note_place(self.element, seen)
        bleed.draw_art(canvas, [Group((Group(self._drawing.ops, matrix),), clip=edge)], seen)
