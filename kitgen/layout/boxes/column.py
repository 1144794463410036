"""Boxes one below another."""

from collections.abc import Sequence
from functools import partial

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.node import SLACK, Halves, Node, Widths
from kitgen.layout.boxes.spacing import ALONG, spread
from kitgen.layout.boxes.squeeze import CUT, GIVEN_WAY, NATURAL, SHRINKING, SHRUNK
from kitgen.layout.boxes.two_lines import without_single_lines
from kitgen.layout.element import Element
from kitgen.model.geometry import Rect


class Column(Node):
    repeated = 0
    """How many of the first children are repeated after a split."""

    def __init__(self, element: Element, children: Sequence[Node]) -> None:
        super().__init__(element)
        self.children = children
        self.flows = any(child.flows for child in children)
        self.gap: float = self.keys.get("gap", 0)
        self.align: str = self.keys.get("align", "stretch")
        self.justify: str = self.keys.get("justify", "start")

    def parts(self, width: float) -> Sequence[Node]:
        """What is stacked, at a width."""
        return self.children

    def content_widths(self) -> Widths:
        return widest(self.children)

    def content_height(self, width: float, squeeze: int) -> float:
        parts = self.parts(width)
        heights = (part.height_at(self.width_of(part, width), squeeze) for part in parts)
        return sum(heights) + self._all_gaps(parts)

    def content_baseline(self, width: float, height: float) -> float | None:
        parts = self.parts(width)
        if not parts:
            return None
        across = self.width_of(parts[0], width)
        return parts[0].baseline(across, parts[0].height_at(across))

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        parts = self.parts(width)
        widths = [self.width_of(part, width) for part in parts]
        room = height - self._all_gaps(parts)
        heights = _fitted_heights(parts, widths, room, height)

        spare = room - sum(heights)
        if spare < -SLACK:
            self.overflowed(canvas, Rect(x, y, width, height), -spare)
        elif growth := sum(part.grow for part in parts):
            heights = [tall + spare * part.grow / growth for tall, part in zip(heights, parts, strict=True)]
            spare = 0

        before, between = spread(self.justify, spare, len(parts))
        y += before
        for index, (part, wide, tall) in enumerate(zip(parts, widths, heights, strict=True)):
            if index and "space_before" in part.keys:
                y += part.keys["space_before"] - self.gap
            left = x if wide == width else x + (width - wide) * ALONG[part.keys.get("align_self", self.align)]
            part.place(canvas, left, y, wide, tall)
            y += tall + self.gap + between

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        if self.keys.get("keep") != "two-lines":
            return self._split(width, height, must)
        if halves := without_single_lines(self, self.repeated, width, height, partial(self._split, width, must=must)):
            return halves
        return self._split(width, height, must) if must else Halves(None, self)

    def _split(self, width: float, height: float, must: bool) -> Halves:
        parts = list(self.parts(width))
        has_page_break = any(part.keys.get("new_page") for part in parts[1:])
        if not has_page_break and self.content_height(width, SHRUNK if must else NATURAL) <= height + SLACK:
            return Halves(self, None)

        head: list[Node] = []
        while parts and not (head and parts[0].keys.get("new_page")):
            part = parts[0]
            across = self.width_of(part, width)
            tall = part.height_at(across)
            if head and "space_before" in part.keys:
                height -= part.keys["space_before"] - self.gap
            if tall <= height + SLACK or self._fits_by_giving_way(part, across, height):
                head.append(parts.pop(0))
                height -= tall + self.gap
                continue
            only_headings = all(each.keys.get("keep") == "with-next" for each in head[self.repeated :])
            start, rest = part.split(across, height, must and only_headings)
            if start:
                head.append(start)
                parts[:1] = [rest] if rest else []
            elif not (must and only_headings and self.keys.get("keep") == "two-lines"):  # or no page would hold it
                while head and head[-1].keys.get("keep") == "with-next":
                    parts.insert(0, head.pop())
            break

        if len(head) <= self.repeated:
            return Halves(None, self)
        return Halves(self._holding(head), self._holding(head[: self.repeated] + parts) if parts else None)

    def _fits_by_giving_way(self, part: Node, width: float, height: float) -> bool:
        """In running text, a smaller picture is better than a hole at the foot of the page."""
        return part.gives_way and self.keys.get("keep") == "two-lines" and part.least_height(width) <= height + SLACK

    def _all_gaps(self, parts: Sequence[Node]) -> float:
        gaps = self.gap * max(0, len(parts) - 1)
        for part in parts[1:]:
            if "space_before" in part.keys:
                gaps += part.keys["space_before"] - self.gap
        return gaps

    def _holding(self, parts: list[Node]) -> "Column":
        twin = Column(self.element, parts)
        twin.gap, twin.align, twin.justify, twin.repeated = self.gap, self.align, self.justify, self.repeated
        return twin

    def width_of(self, part: Node, room: float) -> float:
        return part.width_in(room, part.keys.get("align_self", self.align) == "stretch")


def widest(nodes: Sequence[Node]) -> Widths:
    widths = [node.widths() for node in nodes] or [Widths(0, 0)]
    return Widths(max(each.least for each in widths), max(each.wanted for each in widths))


def _fitted_heights(parts: Sequence[Node], widths: list[float], room: float, whole: float) -> list[float]:
    """The children's heights. If room is short, each way of making some is tried in turn."""

    def heights_at(squeeze: int) -> list[float]:
        heights = []
        for part, width in zip(parts, widths, strict=True):
            if part.height is None:
                heights.append(part.height_at(width, squeeze))
            elif part.gives_way and squeeze != NATURAL:
                heights.append(min(part.set_height(whole) or 0, part.least_height(width)))
            else:
                heights.append(part.set_height(whole) or 0)
        return heights

    natural = heights_at(NATURAL)
    if sum(natural) <= room + SLACK:
        return natural

    # Boxes that give way do so.
    heights = heights_at(GIVEN_WAY)
    if sum(heights) <= room + SLACK:
        return _reduced(natural, heights, room)
    excess = sum(heights) - room

    # Boxes that continue hold less.
    least = [0 if part.flows and part.height is None else tall for part, tall in zip(parts, heights, strict=True)]
    if _room_made(heights, least) > excess:
        return _reduced(heights, least, room)

    # The text in boxes that grow shrinks.
    shrunk = heights_at(SHRUNK)
    least = [low if part.grow else tall for part, tall, low in zip(parts, heights, shrunk, strict=True)]
    if _room_made(heights, least) >= excess:
        return _reduced(heights, least, room)

    # All text shrinks together.
    for squeeze in SHRINKING:
        heights = heights_at(squeeze)
        if sum(heights) <= room + SLACK:
            return heights

    # Text is cut short where the layout allows that.
    cut = heights_at(CUT)
    return _reduced(shrunk, cut, room) if sum(cut) <= room + SLACK else cut


def _room_made(heights: list[float], least: list[float]) -> float:
    return sum(tall - low for tall, low in zip(heights, least, strict=True))


def _reduced(heights: list[float], least: list[float], room: float) -> list[float]:
    """Takes what is too much from the heights, from each in proportion to what it can give."""
    excess, can_give = sum(heights) - room, _room_made(heights, least)
    if excess >= can_give:
        return least
    return [tall - excess * (tall - low) / can_give for tall, low in zip(heights, least, strict=True)]
