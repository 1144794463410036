"""Boxes over one another, and boxes that are scaled or turned as a whole."""

from collections.abc import Sequence

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.node import Node
from kitgen.layout.boxes.overlap import check_overlap
from kitgen.layout.boxes.scaled import Scaled
from kitgen.layout.template.keys import ANCHORS
from kitgen.model.geometry import Rect, rotation
from kitgen.model.sizes import Size


class Stack(Node):
    def __init__(self, spec: Spec, children: Sequence[Node]) -> None:
        super().__init__(spec)
        self.children = children
        self.flows = any(child.flows for child in children)
        # Where the stack clips, anchored art is free to run over the edge, and asks for no room.
        self._sizing = [child for child in children if _fills(child)] if spec.keys.get("clip") else children

    def content_widths(self) -> tuple[float, float]:
        widths = [child.widths() for child in self._sizing] or [(0, 0)]
        return max(least for least, _ in widths), max(wanted for _, wanted in widths)

    def content_height(self, width: float, squeeze: float) -> float:
        return max(
            (child.height_at(child.width_in(width, _fills(child)), squeeze) for child in self._sizing), default=0
        )

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        _draw_layers(self.children, canvas, Rect(x, y, width, height))


class ViewedStack(Scaled):
    """A stack that is drawn for its `view`, and scaled to its box."""

    def __init__(self, spec: Spec, children: Sequence[Node]) -> None:
        super().__init__(spec, Size(*spec.keys["view"]))
        self.children = children

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if width and height:
            with canvas.group(self.fitting(Rect(x, y, width, height))):
                _draw_layers(self.children, canvas, Rect(0, 0, *self.natural))


class Turned(Node):
    """A box at a quarter turn: it is laid out with its width and height exchanged."""

    def __init__(self, spec: Spec, child: Node, degrees: float) -> None:
        super().__init__(spec)
        self.children = (child,)
        self._degrees = degrees

    def content_widths(self) -> tuple[float, float]:
        child = self.children[0]
        return (child.height_at(self.height if isinstance(self.height, float) else child.widths()[1]),) * 2

    def content_height(self, width: float, squeeze: float) -> float:
        least, wanted = self.children[0].widths()
        return wanted - (wanted - least) * squeeze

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
            if height > room.height and any(node.words for node in layer.family()):
                height = room.height
        across, down = ANCHORS[layer.keys.get("anchor", "top-left")]
        layer.place(
            canvas, room.x + (room.width - width) * across, room.y + (room.height - height) * down, width, height
        )
        drawn.append((layer, canvas.ops[start:]))
    if not canvas.overflows:
        check_overlap(drawn)
