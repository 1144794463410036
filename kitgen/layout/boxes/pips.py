"""So many filled marks out of so many, wrapping like words."""

from kitgen.art.drawing import Drawing
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.node import SLACK, Node, Widths
from kitgen.layout.boxes.spacing import spread
from kitgen.layout.boxes.squeeze import NATURAL
from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.model.colors import WHITE
from kitgen.model.face import FormField, Group, Op, Path, Stroke
from kitgen.model.geometry import Rect, moved, rectangle
from kitgen.model.problems import error
from kitgen.text.style import TextStyle

_ROUNDING = {"circle": 0.5, "square": 0.18}
_FADED = 0.25


class Pips(Node):
    def __init__(self, element: Element, context: Context, reporter: Reporter) -> None:
        super().__init__(element)
        self._context = context
        keys = element.keys
        self._filled: int = keys.get("pips", 0)
        self._count: int = keys.get("of", self._filled)
        self._size: float = max(0.1, keys.get("mark_size", 3))
        self._gap: float = keys.get("gap", self._size / 4)
        self._mark: str = keys.get("mark", "circle")
        self._icon = element.pictures.get(self._mark)
        if self._filled > self._count:
            message = f"{self._filled} marks are to be filled, but there are only {self._count}"
            hint = "lower it, or raise the layout's of"
            reporter.add_for_key(element, "pips", error("overflow", message, hint=hint))

    def content_widths(self) -> Widths:
        return Widths(min(self._size, self._length_of(self._count)), self._length_of(self._count))

    def content_height(self, width: float, squeeze: int) -> float:
        return self._length_of(-(-self._count // self._per_line(width)))

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        spare = height - self.content_height(width, NATURAL)
        if spare < -SLACK:
            self.overflowed(canvas, Rect(x, y, width, height), -spare)
        per_line = self._per_line(width)
        before, between = spread(self.keys.get("justify", "start"), width - self._length_of(per_line), per_line)
        empty, filled = self._ops(False), self._ops(True)
        live = canvas.live_fields and "name" in self.keys
        for index in range(self._count):
            line, place = divmod(index, per_line)
            left = x + before + place * (self._size + self._gap + between)
            top = y + max(0, spare) / 2 + line * (self._size + self._gap)
            canvas.ops.append(Group(filled if index < self._filled and not live else empty, moved(left, top)))
            if live:
                canvas.ops.append(self._check_box(canvas, index, Rect(left, top, self._size, self._size), filled))

    def _length_of(self, count: int) -> float:
        return max(0, count * (self._size + self._gap) - self._gap)

    def _per_line(self, width: float) -> int:
        """As even a share of the marks as the fewest lines allow."""
        most = max(1, int((width + self._gap + SLACK) / (self._size + self._gap)))
        return max(1, -(-self._count // max(1, -(-self._count // most))))

    def _ops(self, filled: bool) -> tuple[Op, ...]:
        keys, color = self.keys, self.element.style.color
        if self._icon:
            return (Group(self._icon_ops(self._icon, filled), moved(0, 0, self._size / max(self._icon.size))),)
        line = keys.get("stroke_width", 0.25)
        radius = self._size * _ROUNDING.get(self._mark, 0.5)
        outline = rectangle(Rect(0, 0, self._size, self._size).grown(-line / 2), (radius, radius, radius, radius))
        edge = color if filled else keys.get("stroke", color)
        return (Path(outline, keys.get("fill", color) if filled else WHITE, Stroke(edge, line) if edge else None),)

    def _icon_ops(self, icon: Drawing, filled: bool) -> tuple[Op, ...]:
        keys, color = self.keys, self.element.style.color
        keeps_colors = icon.has_own_colors and "color" not in keys
        if filled:
            return icon.as_icon(color) if keeps_colors else icon.tinted(color, None, keys.get("fill"))
        if keeps_colors and not keys.get("stroke"):
            return (Group(icon.as_icon(color), opacity=_FADED),)
        return icon.tinted(keys.get("stroke") or color.mixed(WHITE, 0.35))

    def _check_box(self, canvas: Canvas, index: int, rect: Rect, filled: tuple[Op, ...]) -> FormField:
        color = self.element.style.color
        font = self._context.typesetter.font(TextStyle("body", self._size, False, False, color, "left", 1, 0))
        name = canvas.field_name(f"{self.keys['name']}_{index + 1}")
        ticked = (Group(filled, moved(rect.x, rect.y)),)
        return FormField(name, "check", rect, ticked, font, self._size, color, checked=index < self._filled)
