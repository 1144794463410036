"""Boxes side by side."""

from collections.abc import Sequence

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.node import SLACK, Halves, Node
from kitgen.layout.boxes.spacing import ALONG, share_out, spread
from kitgen.model.geometry import Rect


class Row(Node):
    tracks: Sequence[float] | None = None
    """The children's widths, where a table or grid sets them."""

    def __init__(self, spec: Spec, children: Sequence[Node]) -> None:
        super().__init__(spec)
        self.children = children
        self.flows = any(child.flows for child in children)
        self.gap: float = spec.keys.get("gap", 0)
        self.align: str = spec.keys.get("align", "stretch")

    def content_widths(self) -> tuple[float, float]:
        widths = [child.widths() for child in self.children]
        gaps = self.gap * max(0, len(widths) - 1)
        return sum(least for least, _ in widths) + gaps, sum(wanted for _, wanted in widths) + gaps

    def content_height(self, width: float, squeeze: float) -> float:
        cells = self._cells(width)
        heights = [child.height_at(wide, squeeze) for child, wide in cells]
        drops = self._drops(cells, heights)
        return max((tall + drop for tall, drop in zip(heights, drops, strict=True)), default=0)

    def content_baseline(self, width: float, height: float) -> float | None:
        return max((child.baseline(wide, child.height_at(wide)) for child, wide in self._cells(width)), default=None)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        cells = self._cells(width)
        spare = width - sum(wide for _, wide in cells) - self.gap * max(0, len(cells) - 1)
        if spare < -SLACK:
            self.overflowed(canvas, Rect(x, y, width, height), -spare, "wide")
        heights = [self._height_of(child, wide, height) for child, wide in cells]
        if (excess := max(heights, default=0) - height) > SLACK:
            self.overflowed(canvas, Rect(x, y, width, height), excess)
        before, between = spread(self.keys.get("justify", "start"), spare, len(cells))
        x += before
        for (child, wide), tall, drop in zip(cells, heights, self._drops(cells, heights), strict=True):
            top = y + drop + (height - tall) * ALONG[child.keys.get("align_self", self.align)]
            child.place(canvas, x, top, wide, tall)
            x += wide + self.gap + between

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        if not must:
            return None, self
        if self.content_height(width, 1) <= height + SLACK:
            return self, None
        cells = self._cells(width)
        halves = [
            (child, None) if child.height_at(wide) <= height + SLACK else child.split(wide, height, must)
            for child, wide in cells
        ]
        heads = [head for head, _ in halves if head]
        if len(heads) < len(cells):
            return None, self
        tracks, nothing = [wide for _, wide in cells], Node(self.spec._replace(keys={}))
        rests = [rest or nothing for _, rest in halves]
        rest = self.but(children=rests, tracks=tracks) if any(rest for _, rest in halves) else None
        return self.but(children=heads, tracks=tracks), rest

    def _cells(self, width: float) -> list[tuple[Node, float]]:
        children = self.children
        if self.tracks is not None:
            return list(zip(children, self.tracks, strict=False))
        room = width - self.gap * max(0, len(children) - 1)
        least, wanted, grow = [], [], []
        for child in children:
            low, high = child.widths() if child.width is None else (child.set_width(room) or 0,) * 2
            least.append(low)
            wanted.append(high)
            grow.append(child.grow)
        widths = share_out(room, wanted, least, grow)
        if (excess := sum(widths) - room) > 0:  # words have to break
            loose = [
                wide if child.width is None and _has_words(child) else 0
                for child, wide in zip(children, widths, strict=True)
            ]
            if max(loose) > 2 * excess or sum(loose) > excess + 10:
                widths = [wide - excess * gives / sum(loose) for wide, gives in zip(widths, loose, strict=True)]
        return list(zip(children, widths, strict=True))

    def _height_of(self, child: Node, width: float, room: float) -> float:
        if child.height is not None:
            return child.set_height(room) or 0
        if child.keys.get("align_self", self.align) == "stretch":
            return room
        return min(room, child.height_at(width))

    def _drops(self, cells: list[tuple[Node, float]], heights: list[float]) -> list[float]:
        """How far each child is moved down to stand on the common baseline."""
        if self.align != "baseline":
            return [0.0] * len(cells)
        baselines = [child.baseline(wide, tall) for (child, wide), tall in zip(cells, heights, strict=True)]
        return [max(baselines) - baseline for baseline in baselines]


def _has_words(node: Node) -> bool:
    return any(each.words for each in node.family())
