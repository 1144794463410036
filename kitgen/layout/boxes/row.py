"""Boxes side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from kitgen.layout.boxes.canvas import Canvas, Crowded
from kitgen.layout.boxes.node import SLACK, Halves, Node, Widths
from kitgen.layout.boxes.spacing import ALONG, share_out, spread
from kitgen.layout.boxes.squeeze import NATURAL, SHRUNK
from kitgen.layout.element import Element
from kitgen.model.geometry import Rect

_ROOM_FOR_WORDS = 10
"""Words are broken to make a row fit only if this much width is left to them, or one keeps half of its own."""


class _Cell(NamedTuple):
    node: Node
    width: float


class Row(Node):
    tracks: Sequence[float] | None = None
    """The children's widths, where a table or grid sets them."""

    def __init__(self, element: Element, children: Sequence[Node]) -> None:
        super().__init__(element)
        self.children = children
        for child in children:
            child.gives_way_down = child.gives_way and child.height is not None
        self.flows = any(child.flows for child in children)
        self.gap: float = self.keys.get("gap", 0)
        self.align: str = self.keys.get("align", "stretch")
        self._cells_by_width: dict[float, list[_Cell]] = {}

    def with_tracks(self, tracks: Sequence[float], children: Sequence[Node] | None = None) -> "Row":
        twin = self.unmeasured_copy()
        twin.tracks, twin._cells_by_width = tracks, {}
        twin.children = self.children if children is None else children
        return twin

    def content_widths(self) -> Widths:
        widths = [child.widths() for child in self.children]
        gaps = self.gap * max(0, len(widths) - 1)
        return Widths(sum(each.least for each in widths) + gaps, sum(each.wanted for each in widths) + gaps)

    def content_height(self, width: float, squeeze: int) -> float:
        cells = self.cells(width)
        heights = [child.height_at(wide, squeeze) for child, wide in cells]
        drops = self._drops(cells, heights)
        return max((tall + drop for tall, drop in zip(heights, drops, strict=True)), default=0)

    def content_baseline(self, width: float, height: float) -> float | None:
        return max((child.baseline(wide, child.height_at(wide)) for child, wide in self.cells(width)), default=None)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        cells = self.cells(width)
        spare = width - sum(cell.width for cell in cells) - self.gap * max(0, len(cells) - 1)
        if spare < -SLACK:
            self.overflowed(canvas, Rect(x, y, width, height), -spare, "wide")
        heights = [self._height_of(child, wide, height) for child, wide in cells]
        if (excess := max(heights, default=0) - height) > SLACK:
            self.overflowed(canvas, Rect(x, y, width, height), excess)

        outer = canvas.crowded
        if not outer and self._is_crowded(cells):
            canvas.crowded = Crowded(canvas.on_face(Rect(x, y, width, height)), self.words_by_element())
        before, between = spread(self.keys.get("justify", "start"), spare, len(cells))
        x += before
        for (child, wide), tall, drop in zip(cells, heights, self._drops(cells, heights), strict=True):
            top = y + drop + (height - tall) * ALONG[child.keys.get("align_self", self.align)]
            child.place(canvas, x, top, wide, tall)
            x += wide + self.gap + between
        canvas.crowded = outer

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        if not must and self.keys.get("keep") != "two-lines":
            return Halves(None, self)
        if self.content_height(width, SHRUNK if must else NATURAL) <= height + SLACK:
            return Halves(self, None)

        cells = self.cells(width)
        heads: list[Node] = []
        rests: list[Node | None] = []
        for child, wide in cells:
            is_whole = child.height_at(wide) <= height + SLACK
            head, rest = Halves(child, None) if is_whole else child.split(wide, height, must)
            if head is None:
                return Halves(None, self)
            heads.append(head)
            rests.append(rest)

        tracks = [cell.width for cell in cells]
        if not any(rests):
            return Halves(self.with_tracks(tracks, heads), None)
        empty = Node(self.element.part(None, {}))
        return Halves(self.with_tracks(tracks, heads), self.with_tracks(tracks, [rest or empty for rest in rests]))

    def _is_crowded(self, cells: list[_Cell]) -> bool:
        if self.tracks is not None:
            return False
        return any(child.width is None and wide < child.widths().least - SLACK for child, wide in cells)

    def cells(self, width: float) -> list[_Cell]:
        """Each child with its width."""
        if width not in self._cells_by_width:
            widths = self._own_tracks(width) if self.tracks is None else self.tracks
            self._cells_by_width[width] = list(map(_Cell, self.children, widths))
        return self._cells_by_width[width]

    def _own_tracks(self, width: float) -> list[float]:
        children = self.children
        room = width - self.gap * max(0, len(children) - 1)
        least, wanted = [], []
        for child in children:
            if child.width is None:
                low, high = child.widths()
            else:
                high = child.set_width(room) or 0
                low = min(high, child.widths().least) if child.gives_way else high
            least.append(low)
            wanted.append(high)
        if any(child.gives_way for child in children):
            wanted = _after_giving_way(children, least, wanted, room)
        widths = share_out(room, wanted, least, [child.grow for child in children])

        excess = sum(widths) - room
        if excess <= 0:
            return widths
        # Words have to break.
        loose = [
            wide if child.width is None and any(child.texts()) else 0
            for child, wide in zip(children, widths, strict=True)
        ]
        if max(loose) > 2 * excess or sum(loose) > excess + _ROOM_FOR_WORDS:
            return [wide - excess * gives / sum(loose) for wide, gives in zip(widths, loose, strict=True)]
        return widths

    def _height_of(self, child: Node, width: float, room: float) -> float:
        if child.height is not None:
            return child.set_height(room) or 0
        if child.keys.get("align_self", self.align) == "stretch":
            return room
        return min(room, child.height_at(width))

    def _drops(self, cells: list[_Cell], heights: list[float]) -> list[float]:
        """How far each child is moved down to stand on the common baseline."""
        if self.align != "baseline":
            return [0.0] * len(cells)
        baselines = [child.baseline(wide, tall) for (child, wide), tall in zip(cells, heights, strict=True)]
        return [max(baselines) - baseline for baseline in baselines]


def _after_giving_way(children: Sequence[Node], least: list[float], wanted: list[float], room: float) -> list[float]:
    """What each child wants, once those that give way have made what room they can for the others."""
    asked = [low if child.grow else high for child, low, high in zip(children, least, wanted, strict=True)]
    spare = [high - low if child.gives_way else 0 for child, low, high in zip(children, least, asked, strict=True)]
    excess = sum(asked) - room
    if excess <= 0 or sum(spare) <= 0:
        return wanted
    share = min(1, excess / sum(spare))
    return [high - gives * share for high, gives in zip(wanted, spare, strict=True)]
