"""A box with its values filled in. This class is the empty box, and holds what every kind shares.

A parent asks a child for its `widths`, gives it one, asks for its `height_at` that width, and has it `place` itself.
A `squeeze` from 0 to 1 says how far text may shrink toward its least size. A box that is placed in less height than it
asked for finds the squeeze that it needs, and reports an overflow if there is none.
"""

from collections.abc import Iterator, Sequence
from copy import copy
from typing import Any, Self

from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.decoration import SIDE_BORDERS, draw_background, draw_borders
from kitgen.layout.template.kinds import Share
from kitgen.model.face import Op
from kitgen.model.geometry import IDENTITY, SQUARE, Outline, Rect, moved, rotation
from kitgen.model.lengths import millimetres
from kitgen.model.problems import quoted

SQUEEZES = tuple(step / 8 for step in range(9))
SLACK = 0.02
"""An excess smaller than this is rounding."""

_BORDERS = frozenset({"border", *SIDE_BORDERS})
_GROUPING = frozenset({"clip", "rotate", "opacity"})
_INSETS = frozenset({"padding", "margin", *_BORDERS})

Halves = tuple["Node | None", "Node | None"]


class Node:
    children: Sequence["Node"] = ()
    inset: tuple[float, ...] = SQUARE
    """From the outside of the margin to the content, clockwise from the top."""
    across = down = 0.0
    flow: object = None
    """If the box continues on further leaves, what it is known by from one to the next."""
    flows = False
    """It continues, or something inside it does."""
    words = ""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.keys = keys = spec.keys
        size = keys.get("size")
        self.width: float | Share | None = keys.get("width", size)
        self.height: float | Share | None = keys.get("height", size)
        self.grow: float = keys.get("grow", 0)
        self.margin: tuple[float, ...] = keys.get("margin", SQUARE)
        self._heights: dict[tuple[float, float], float] = {}
        self._widths: tuple[float, float] | None = None
        if not _INSETS.isdisjoint(keys):
            self.inset = inset = _inset(keys, self.margin)
            self.across, self.down = inset[1] + inset[3], inset[0] + inset[2]

    # What each kind of box replaces. These know the content alone: no padding, border or margin.

    def content_widths(self) -> tuple[float, float]:
        """The least width that it can do with, and the width that it would like."""
        return 0, 0

    def content_height(self, width: float, squeeze: float) -> float:
        return 0

    def content_baseline(self, width: float, height: float) -> float | None:
        return None

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        """Draws the content."""

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        """The part that fits in a height, and the rest. `must`: a fresh leaf would have no more room than this."""
        return None, self

    # What a parent asks.

    def set_width(self, room: float) -> float | None:
        """The width that the layout gives it, margins included, if it gives one."""
        if isinstance(self.width, Share):
            return self.width.of * room
        return None if self.width is None else self.width + self.margin[1] + self.margin[3]

    def set_height(self, room: float) -> float | None:
        if isinstance(self.height, Share):
            return self.height.of * room
        return None if self.height is None else self.height + self.margin[0] + self.margin[2]

    def widths(self) -> tuple[float, float]:
        if self._widths is None:
            if isinstance(self.width, float | int):
                self._widths = (self.width + self.margin[1] + self.margin[3],) * 2
            else:
                least, wanted = self.content_widths()
                self._widths = least + self.across, wanted + self.across
        return self._widths

    def width_in(self, room: float, stretch: bool) -> float:
        if self.width is not None:
            return self.set_width(room) or 0
        return room if stretch else min(room, self.widths()[1])

    def height_at(self, width: float, squeeze: float = 0) -> float:
        if isinstance(self.height, float | int):
            return self.height + self.margin[0] + self.margin[2]
        height = self._heights.get((width, squeeze))
        if height is None:
            height = self.content_height(max(0, width - self.across), squeeze) + self.down
            if "min_height" in self.keys:
                height = max(height, self.keys["min_height"] + self.margin[0] + self.margin[2])
            self._heights[width, squeeze] = height
        return height

    def baseline(self, width: float, height: float) -> float:
        found = self.content_baseline(max(0, width - self.across), height - self.down)
        return height if found is None else self.inset[0] + found

    def split(self, width: float, height: float, must: bool) -> Halves:
        if self.height is not None or (self.keys.get("keep") == "together" and not must):
            return None, self
        return self.split_content(max(0, width - self.across), height - self.down, must)

    def place(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        keys = self.keys
        if "offset" in keys:
            x, y = x + keys["offset"][0], y + keys["offset"][1]
        top, right, bottom, left = self.margin
        rect = Rect(x + left, y + top, max(0, width - left - right), max(0, height - top - bottom))
        inside = x + self.inset[3], y + self.inset[0], max(0, width - self.across), max(0, height - self.down)
        if _GROUPING.isdisjoint(keys):
            self._paint(canvas, rect, inside)
            return
        turn = rotation(keys["rotate"], x + width / 2, y + height / 2) if keys.get("rotate") else IDENTITY
        with canvas.group(turn, opacity=keys.get("opacity", 1)):
            self._paint(canvas, rect, inside)

    def _paint(self, canvas: Canvas, rect: Rect, inside: tuple[float, float, float, float]) -> None:
        keys = self.keys
        if keys.get("background"):
            draw_background(canvas, rect, keys)
        content = self if self.flow is None else self._first_part(canvas, inside[2], inside[3])
        if clip := keys.get("clip"):
            own = isinstance(clip, Outline)
            edge = (
                clip.transformed(moved(rect.x, rect.y))
                if own
                else bleed.outline(canvas, rect, keys.get("radius", SQUARE))
            )
            with canvas.group(clip=edge):
                content.draw(canvas, *inside)
        else:
            content.draw(canvas, *inside)
        if self.inset is not SQUARE and not _BORDERS.isdisjoint(keys):
            draw_borders(canvas, rect, keys)

    def _first_part(self, canvas: Canvas, width: float, height: float) -> "Node":
        """What this leaf holds of a box that continues. If that is nothing, the whole is drawn, and overflows."""
        head, rest = self.split_content(width, height, True)
        if head and rest:
            canvas.left_over[self.flow] = rest
        return head or self

    # For the kinds of box to use.

    def but(self, **changes: Any) -> Self:
        """A copy with other content."""
        twin = copy(self)
        twin._heights, twin._widths = {}, None
        vars(twin).update(changes)
        return twin

    def family(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.family()

    def stamp(self, canvas: Canvas, ops: Sequence[Op], bounds: Rect) -> None:
        """Draws art, carrying it into the bleed."""
        bleed.carry_art(canvas, ops, bounds)
        canvas.ops += ops

    def overflowed(self, canvas: Canvas, rect: Rect, excess: float, way: str = "tall", detail: str = "") -> None:
        """Reports that the content is too tall or too wide, and blames the longest text in it."""
        seen = canvas.on_face(rect)
        if any(earlier.grown(1).overlap(seen) for earlier in canvas.overflows):
            return  # one cause, already reported
        canvas.overflows.append(seen)
        texts = [(node.spec.blame(node.words_key), node) for node in self.family() if node.words]
        blamed, node = max(
            texts, key=lambda each: (each[0].weight[0] if each[0] else -1, len(each[1].words)), default=(None, self)
        )
        canvas.blamed[node] = len(canvas.overflows) - 1
        what = blamed.field if blamed else f"the text {quoted(node.words, 30)}" if texts else "a box's content"
        hint = "shorten it, or give it more room in the layout" if blamed else "give it more room, or a min_font_size"
        message = f"{what} does not fit: it is {millimetres(max(0.1, round(excess, 1)))} mm too {way}{detail}"
        self.spec.context.report("error", "overflow", message, hint, node.spec.box.location, blamed)

    @property
    def words_key(self) -> str:
        return "value" if self.spec.box.content == "field" else self.spec.box.content or ""


def _inset(keys: Any, margin: tuple[float, ...]) -> tuple[float, ...]:
    padding = keys.get("padding", SQUARE)
    if margin is SQUARE and _BORDERS.isdisjoint(keys):
        return (*padding,)
    strokes = [keys.get(side) or keys.get("border") for side in SIDE_BORDERS]
    return tuple(padding[side] + margin[side] + (stroke.width if stroke else 0) for side, stroke in enumerate(strokes))
