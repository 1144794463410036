"""An element being measured and drawn. This class is the empty box, and holds what every kind shares.

A parent asks a child for its `widths`, gives it one, asks for its `height_at` that width, and has it `place` itself.
A box that is placed in less height than it asked for finds the squeeze that it needs (see `squeeze.py`), and reports
an overflow if there is none.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from copy import copy
from typing import Any, NamedTuple, Self

from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas, Overflow
from kitgen.layout.boxes.decoration import SIDE_BORDERS, draw_background, draw_borders
from kitgen.layout.boxes.squeeze import CUT, NATURAL
from kitgen.layout.element import Element
from kitgen.layout.template.kinds import Share
from kitgen.model.cache import Cache
from kitgen.model.face import Op
from kitgen.model.geometry import IDENTITY, SQUARE, Outline, Rect, moved, rotation
from kitgen.model.lengths import millimetres

SLACK = 0.02
"""An excess smaller than this is rounding."""

_MOST_PLACES_KEPT = 64
_BORDERS = frozenset({"border", *SIDE_BORDERS})
_GROUPING = frozenset({"clip", "rotate", "opacity"})
_INSETS = frozenset({"padding", "margin", *_BORDERS})
_MORE_THAN_CONTENT = frozenset({"background", "offset", "target", *_GROUPING, *_INSETS})
"""A box with none of these keys only draws its content."""


class Widths(NamedTuple):
    least: float
    """What it can do with."""
    wanted: float


class Halves(NamedTuple):
    head: "Node | None"
    """The part that fits."""
    rest: "Node | None"


LeftOver = Mapping[Hashable, "Node"]
"""What a leaf could not hold, by the `flow` of each box that continues."""


class Node:
    children: Sequence["Node"] = ()
    inset: tuple[float, ...] = SQUARE
    """From the outside of the margin to the content, clockwise from the top."""
    inset_across = inset_down = 0.0
    flow: Hashable = None
    """If the box continues on further leaves, what it is known by from one to the next."""
    flows = False
    """It continues, or something inside it does."""
    words = ""
    """The text that it shows itself."""
    _drawn: Cache[Hashable, tuple[Op, ...]] | None = None
    """If it recurs: its operations, by where it was placed."""

    def __init__(self, element: Element) -> None:
        self.element = element
        self.keys = keys = element.keys
        size = keys.get("size")
        self.width: float | Share | None = keys.get("width", size)
        self.height: float | Share | None = keys.get("height", size)
        self.grow: float = keys.get("grow", 0)
        self.gives_way: bool = keys.get("give_way", False)
        self.gives_way_down = self.gives_way
        """In a row it gives way across, and downward only from a height that the layout has set."""
        self.margin: tuple[float, ...] = keys.get("margin", SQUARE)
        self._heights: dict[tuple[float, int], float] = {}
        self._widths: Widths | None = None
        if not _INSETS.isdisjoint(keys):
            self.inset = top, right, bottom, left = _inset(keys, self.margin)
            self.inset_across, self.inset_down = right + left, top + bottom

    # What each kind of box replaces. These know the content alone: no padding, border or margin.

    def content_widths(self) -> Widths:
        return Widths(0, 0)

    def content_height(self, width: float, squeeze: int) -> float:
        return 0

    def content_baseline(self, width: float, height: float) -> float | None:
        return None

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        """Draws the content."""

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        """The part that fits in a height, and the rest. `must`: a fresh leaf would have no more room than this."""
        return Halves(None, self)

    # What a parent asks. Lengths here include the margins.

    def set_width(self, room: float) -> float | None:
        """The width that the layout gives it, if it gives one."""
        if self.width is None:
            return None
        width = self.width.of * room if isinstance(self.width, Share) else self.width + self.margin[1] + self.margin[3]
        if self.gives_way:
            return max(min(width, room), min(width, self.widths().least))
        return max(width, self._min_width) if "min_width" in self.keys else width

    def set_height(self, room: float) -> float | None:
        """The height that the layout gives it, if it gives one."""
        if self.height is None:
            return None
        if isinstance(self.height, Share):
            height = self.height.of * room
        else:
            height = self.height + self.margin[0] + self.margin[2]
        return max(min(height, room), min(height, self._min_height)) if self.gives_way else height

    def widths(self) -> Widths:
        if self._widths is None:
            self._widths = self._measure_widths()
        return self._widths

    def width_in(self, room: float, stretch: bool) -> float:
        if self.width is not None:
            return self.set_width(room) or 0
        width = room if stretch else min(room, self.widths().wanted)
        return max(width, self._min_width) if "min_width" in self.keys else width

    def height_at(self, width: float, squeeze: int = NATURAL) -> float:
        if self.gives_way_down and squeeze != NATURAL:
            return min(self.least_height(width), self.height_at(width))
        if isinstance(self.height, (float, int)):
            return self.height + self.margin[0] + self.margin[2]
        return self._height_of_content(width, squeeze)

    def least_height(self, width: float) -> float:
        """What its content needs at the very least, whatever height the layout gives it."""
        return self._height_of_content(width, CUT)

    def baseline(self, width: float, height: float) -> float:
        found = self.content_baseline(max(0, width - self.inset_across), height - self.inset_down)
        return height if found is None else self.inset[0] + found

    def split(self, width: float, height: float, must: bool) -> Halves:
        if self.height is not None or (self.keys.get("keep") == "together" and not must):
            return Halves(None, self)
        return self.split_content(max(0, width - self.inset_across), height - self.inset_down, must)

    def place(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if self._drawn is None:
            self._place_anew(canvas, x, y, width, height)
            return
        key = x, y, width, height, canvas.surface, canvas.matrix, canvas.visible
        if (ops := self._drawn.get(key)) is not None:
            canvas.ops += ops
            return
        start, noted = len(canvas.ops), canvas.things_noted
        self._place_anew(canvas, x, y, width, height)
        if canvas.things_noted == noted and not canvas.has_faults:
            self._drawn.keep(key, tuple(canvas.ops[start:]))

    def expect_again(self) -> None:
        """From now on it remembers what it has drawn."""
        if self._drawn is None:
            self._drawn = Cache(_MOST_PLACES_KEPT)

    def _place_anew(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        keys = self.keys
        if self.flow is None and _MORE_THAN_CONTENT.isdisjoint(keys):  # as most boxes are
            self.draw(canvas, x, y, max(0, width), max(0, height))
            return
        if "offset" in keys:
            x, y = x + keys["offset"][0], y + keys["offset"][1]
        top, right, bottom, left = self.margin
        edge = Rect(x + left, y + top, max(0, width - left - right), max(0, height - top - bottom))
        inside = Rect(
            x + self.inset[3], y + self.inset[0], max(0, width - self.inset_across), max(0, height - self.inset_down)
        )
        if _GROUPING.isdisjoint(keys):
            self._paint(canvas, edge, inside)
            return
        turn = rotation(keys["rotate"], x + width / 2, y + height / 2) if keys.get("rotate") else IDENTITY
        with canvas.group(turn, opacity=keys.get("opacity", 1)):
            self._paint(canvas, edge, inside)

    @property
    def _min_width(self) -> float:
        return float(self.keys.get("min_width", 0) + self.margin[1] + self.margin[3])

    @property
    def _min_height(self) -> float:
        return float(self.keys.get("min_height", 0) + self.margin[0] + self.margin[2])

    def _measure_widths(self) -> Widths:
        fixed = self.width + self.margin[1] + self.margin[3] if isinstance(self.width, (float, int)) else None
        if fixed is not None and not self.gives_way:
            least = wanted = fixed
        else:
            content = self.content_widths()
            least, wanted = content.least + self.inset_across, content.wanted + self.inset_across
            if fixed is not None:
                least, wanted = min(least, fixed), fixed
        if "min_width" in self.keys:
            least, wanted = max(least, self._min_width), max(wanted, self._min_width)
        return Widths(least, wanted)

    def _height_of_content(self, width: float, squeeze: int) -> float:
        height = self._heights.get((width, squeeze))
        if height is None:
            height = self.content_height(max(0, width - self.inset_across), squeeze) + self.inset_down
            if "min_height" in self.keys:
                height = max(height, self._min_height)
            self._heights[width, squeeze] = height
        return height

    def _paint(self, canvas: Canvas, edge: Rect, inside: Rect) -> None:
        keys = self.keys
        if "target" in keys:
            canvas.targets.append(keys["target"])
        if keys.get("background"):
            draw_background(canvas, edge, keys)

        content = self if self.flow is None else self._first_part(canvas, inside.width, inside.height)
        clip = keys.get("clip")
        if not clip:
            content.draw(canvas, *inside)
        else:
            if isinstance(clip, Outline):
                outline = clip.transformed(moved(edge.x, edge.y))
            else:
                outline = bleed.outline(canvas, edge, keys.get("radius", SQUARE))
            with canvas.group(clip=outline):
                content.draw(canvas, *inside)

        if self.inset is not SQUARE and not _BORDERS.isdisjoint(keys):
            draw_borders(canvas, edge, keys)

    def _first_part(self, canvas: Canvas, width: float, height: float) -> "Node":
        """What this leaf holds of a box that continues. If that is nothing, the whole is drawn, and overflows."""
        head, rest = self.split_content(width, height, True)
        if head and rest:
            canvas.left_over[self.flow] = rest
        return head or self

    # For the kinds of box to use.

    def unmeasured_copy(self) -> Self:
        """To be given other content."""
        twin = copy(self)
        twin._heights, twin._widths, twin._drawn = {}, None, None
        return twin

    def texts(self) -> Iterator["Node"]:
        """It and all inside it that show words."""
        if self.words:
            yield self
        for child in self.children:
            yield from child.texts()

    def words_by_element(self) -> list[tuple[Element, str]]:
        return [(node.element, node.words) for node in self.texts()]

    def overflowed(self, canvas: Canvas, rect: Rect, excess: float, way: str = "tall", detail: str = "") -> None:
        """Reports that the content is too tall or too wide."""
        seen = canvas.crowded.rect if canvas.crowded else canvas.on_face(rect)
        if any(earlier.rect.grown(1).overlap(seen) for earlier in canvas.overflows):
            return  # one cause, already reported
        overflow = Overflow(seen)
        canvas.overflows.append(overflow)
        if canvas.is_trial:
            return
        texts = canvas.crowded.texts if canvas.crowded else self.words_by_element()
        how_much = f"{millimetres(max(0.1, round(excess, 1)))} mm too {way}{detail}{canvas.overflow_remark}"
        overflow.blamed = canvas.reporter.add_overflow(self.element, texts, how_much)
        if overflow.blamed is self.element:
            overflow.blamed_rect = canvas.on_face(rect)


def _inset(keys: Mapping[str, Any], margin: tuple[float, ...]) -> tuple[float, ...]:
    padding = keys.get("padding", SQUARE)
    if margin is SQUARE and _BORDERS.isdisjoint(keys):
        return (*padding,)
    strokes = [keys.get(side) or keys.get("border") for side in SIDE_BORDERS]
    return tuple(padding[side] + margin[side] + (stroke.width if stroke else 0) for side, stroke in enumerate(strokes))
