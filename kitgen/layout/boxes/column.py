"""Boxes one below another."""

from collections.abc import Sequence

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.node import SLACK, SQUEEZES, Halves, Node
from kitgen.layout.boxes.spacing import ALONG, spread
from kitgen.model.geometry import Rect


class Column(Node):
    repeated = 0
    """How many of the first children are repeated after a split."""

    def __init__(self, spec: Spec, children: Sequence[Node]) -> None:
        super().__init__(spec)
        self.children = children
        self.flows = any(child.flows for child in children)
        self.gap: float = spec.keys.get("gap", 0)
        self.align: str = spec.keys.get("align", "stretch")
        self.justify: str = spec.keys.get("justify", "start")

    def parts(self, width: float) -> Sequence[Node]:
        """What is stacked, at a width."""
        return self.children

    def content_widths(self) -> tuple[float, float]:
        widths = [child.widths() for child in self.children] or [(0, 0)]
        return max(least for least, _ in widths), max(wanted for _, wanted in widths)

    def content_height(self, width: float, squeeze: float) -> float:
        parts = self.parts(width)
        heights = (part.height_at(self._width_of(part, width), squeeze) for part in parts)
        return sum(heights) + self.gap * max(0, len(parts) - 1)

    def content_baseline(self, width: float, height: float) -> float | None:
        for first in self.parts(width):
            across = self._width_of(first, width)
            return first.baseline(across, first.height_at(across))
        return None

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        parts = self.parts(width)
        widths = [self._width_of(part, width) for part in parts]
        room = height - self.gap * max(0, len(parts) - 1)
        heights = _fitted(parts, widths, room, height)
        spare = room - sum(heights)
        if spare < -SLACK:
            self.overflowed(canvas, Rect(x, y, width, height), -spare)
        elif growth := sum(part.grow for part in parts):
            heights = [tall + spare * part.grow / growth for tall, part in zip(heights, parts, strict=True)]
            spare = 0
        before, between = spread(self.justify, spare, len(parts))
        y += before
        for part, wide, tall in zip(parts, widths, heights, strict=True):
            left = x if wide == width else x + (width - wide) * ALONG[part.keys.get("align_self", self.align)]
            part.place(canvas, left, y, wide, tall)
            y += tall + self.gap + between

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        parts = list(self.parts(width))
        breaks = any(part.keys.get("new_page") for part in parts[1:])
        if not breaks and self.content_height(width, 1 if must else 0) <= height + SLACK:
            return self, None
        head: list[Node] = []
        while parts and not (head and parts[0].keys.get("new_page")):
            part = parts[0]
            across = self._width_of(part, width)
            if (tall := part.height_at(across)) > height + SLACK:
                only_headings = all(each.keys.get("keep") == "with-next" for each in head[self.repeated :])
                start, rest = part.split(across, height, must and only_headings)
                if start:
                    head.append(start)
                    parts[:1] = [rest] if rest else []
                else:
                    while head and head[-1].keys.get("keep") == "with-next":
                        parts.insert(0, head.pop())
                break
            head.append(parts.pop(0))
            height -= tall + self.gap
        if len(head) <= self.repeated:
            return None, self
        return self._holding(head), self._holding(head[: self.repeated] + parts) if parts else None

    def _holding(self, parts: list[Node]) -> "Column":
        twin = Column(self.spec, parts)
        twin.gap, twin.align, twin.justify, twin.repeated = self.gap, self.align, self.justify, self.repeated
        return twin

    def _width_of(self, part: Node, room: float) -> float:
        return part.width_in(room, part.keys.get("align_self", self.align) == "stretch")


def _fitted(parts: Sequence[Node], widths: list[float], room: float, whole: float) -> list[float]:
    """The children's heights. If room is short, those that continue give way, or those that grow, or else all."""

    def at(squeeze: float) -> list[float]:
        return [
            part.height_at(width, squeeze) if part.height is None else part.set_height(whole) or 0
            for part, width in zip(parts, widths, strict=True)
        ]

    heights = at(0)
    excess = sum(heights) - room
    if excess <= SLACK:
        return heights
    give = [tall if part.flows and part.height is None else 0 for part, tall in zip(parts, heights, strict=True)]
    if sum(give) <= excess:
        give = [tall - least if part.grow else 0 for part, tall, least in zip(parts, heights, at(1), strict=True)]
    if sum(give) >= excess:
        return [tall - excess * gives / sum(give) for tall, gives in zip(heights, give, strict=True)]
    for squeeze in SQUEEZES[1:]:
        if sum(heights := at(squeeze)) <= room + SLACK:
            break
    return heights
