"""Boxes over one another, and boxes that are scaled or turned as a whole."""

from collections.abc import Sequence

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.column import widest
from kitgen.layout.boxes.node import Node, Widths
from kitgen.layout.boxes.overlap import check_overlap
from kitgen.layout.boxes.scaled import Scaled
from kitgen.layout.boxes.squeeze import shrinkage
from kitgen.layout.element import Element
from kitgen.layout.template.keys import ANCHORS
from kitgen.model.geometry import Rect, rotation
from kitgen.model.sizes import Size


class Stack(Node):
    def __init__(self, element: Element, children: Sequence[Node]) -> None:
        super().__init__(element)
        self.children = children
        self.flows = any(child.flows for child in children)
        # Where the stack clips, anchored art is free to run over the edge, and asks for no room.
        self._sizing = [child for child in children if _fills(child)] if element.keys.get("clip") else children

    def content_widths(self) -> Widths:
        return widest(self._sizing)

    def content_height(self, width: float, squeeze: int) -> float:
        return max(
            (child.height_at(child.width_in(width, _fills(child)), squeeze) for child in self._sizing), default=0
        )

    def cells(self, width: float) -> list[tuple[Node, float]]:
        """Each child with its width."""
        return [(child, child.width_in(width, _fills(child))) for child in self.children]

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        _draw_layers(self.children, canvas, Rect(x, y, width, height))


class ViewedStack(Scaled):
    """A stack that is drawn for its `view`, and scaled to its box."""

    def __init__(self, element: Element, children: Sequence[Node]) -> None:
        super().__init__(element, Size(*element.keys["view"]))
        self.children = children

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if width and height:
            with canvas.group(self.fitting(Rect(x, y, width, height))):
                _draw_layers(self.children, canvas, Rect(0, 0, *self.natural))


class Turned(Node):
    """A box at a quarter turn: it is laid out with its width and height exchanged."""

    def __init__(self, element: Element, child: Node, degrees: float) -> None:
        super().__init__(element)
        self.children = (child,)
        self._degrees = degrees

    def content_widths(self) -> Widths:
        child = self.children[0]
        width = child.height_at(self.height if isinstance(self.height, float) else child.widths().wanted)
        return Widths(width, width)

    def content_height(self, width: float, squeeze: int) -> float:
        least, wanted = self.children[0].widths()
        return wanted - (wanted - least) * shrinkage(squeeze)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        x, y = x + width / 2, y + height / 2
        with canvas.group(rotation(self._degrees, x, y)):
            self.children[0].place(canvas, x - height / 2, y - width / 2, height, width)


def _fills(child: Node) -> bool:
    return "anchor" not in child.keys


def _draw_layers(layers: Sequence[Node], canvas: Canvas, room: Rect) -> None:
    drawn = []
    for layer in layers:
        start = len(canvas.ops)
        width = layer.width_in(room.width, _fills(layer))
        height = layer.set_height(room.height)
        if height is None:
            height = room.height if _fills(layer) else layer.height_at(width)
            if height > room.height and any(layer.texts()):
                height = room.height
        across, down = ANCHORS[layer.keys.get("anchor", "top-left")]
        layer.place(
            canvas, room.x + (room.width - width) * across, room.y + (room.height - height) * down, width, height
        )
        drawn.append((layer, canvas.ops[start:]))
    if not (canvas.overflows or canvas.is_trial):
        check_overlap(drawn, canvas.reporter)
