"""A line or box to write in, which on a fillable piece is a form field."""

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.node import Halves, Widths
from kitgen.layout.boxes.text import TextNode
from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.model.colors import Color
from kitgen.model.face import FormField, Path, Stroke
from kitgen.model.geometry import Rect, polyline
from kitgen.model.problems import KitError
from kitgen.text.capitals import capitals
from kitgen.text.markup import plain

_RULE = Color(150, 150, 150)
_USUAL_WIDTH = 30.0


class Field(TextNode):
    def __init__(self, element: Element, context: Context, reporter: Reporter) -> None:
        self._lines: int = element.keys.get("lines", 1)
        keys = {"justify": "center" if self._lines == 1 else "start", **element.keys}
        super().__init__(element._replace(keys=keys), context, reporter)
        self._pitch: float = self.size * element.style.line_height

    def content_widths(self) -> Widths:
        least, wanted = super().content_widths()
        return Widths(least, wanted or _USUAL_WIDTH)

    def content_height(self, width: float, squeeze: int) -> float:
        return max(self._lines * self._pitch, super().content_height(width, squeeze))

    def content_baseline(self, width: float, height: float) -> float | None:
        if self.words:
            return super().content_baseline(width, height)
        return (height if self._lines == 1 else self._pitch) / 2 + self.size / 3

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        return Halves(None, self)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        keys, style = self.keys, self.element.style
        if color := keys.get("stroke", None if "border" in keys or "background" in keys else _RULE):
            rule = Stroke(color, keys.get("stroke_width", 0.2))
            downs = [height] if self._lines == 1 else [self._pitch * (line + 1) for line in range(self._lines)]
            canvas.ops += [Path(polyline([(x, y + down), (x + width, y + down)]), None, rule) for down in downs]
        start = len(canvas.ops)
        super().draw(canvas, x, y, width, height)
        if not canvas.live_fields:
            return
        block, size, _ = self.fitted(width, height)
        try:
            font = self.context.typesetter.font(self.text_style(size))
        except KitError:
            return  # reported when the value was set
        value = plain(self.words)
        field = FormField(
            canvas.field_name(keys.get("field") or "field"),
            "text",
            Rect(x, y, width, height),
            tuple(canvas.ops[start:]),
            font,
            size,
            style.color,
            capitals(value, style.language) if style.uppercase else value,
            align=style.text_align if style.text_align in ("center", "right") else "left",
            multiline=max(self._lines, block.line_count) > 1,
        )
        canvas.ops[start:] = [field]
