"""`first_fit`: the first of several boxes that fits, found by trying them."""

from collections.abc import Iterator, Sequence

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.node import SLACK, Halves, Node, Widths
from kitgen.layout.boxes.squeeze import CUT
from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter


class FirstFit(Node):
    """If none of its boxes fits, the last is drawn, and its overflow is the error."""

    def __init__(self, element: Element, children: Sequence[Node], reporter: Reporter) -> None:
        super().__init__(element)
        self.children = children or [Node(element.part(None, {}))]
        self.flows = self.children[-1].flows
        self._reporter = reporter
        self._chosen: dict[tuple[float, float], Node] = {}
        self._narrow_enough: dict[float, Sequence[Node]] = {}

    def content_widths(self) -> Widths:
        return Widths(min(child.widths().least for child in self.children), self.children[0].widths().wanted)

    def content_height(self, width: float, squeeze: int) -> float:
        candidates = self._candidates(width)
        if squeeze != CUT:
            candidates = candidates[:1]
        return min(child.height_at(child.width_in(width, stretch=True), squeeze) for child in candidates)

    def content_baseline(self, width: float, height: float) -> float | None:
        child = self._choice(width, height)
        return child.baseline(child.width_in(width, stretch=True), height)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        choice = self._choice(width, height)
        if self._leaves_room_unused(choice, width):
            canvas.fallbacks[id(self.element)] = self.children.index(choice)
        self._place(choice, canvas, x, y, width, height)

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        first = self._candidates(width)[0]
        if self._fits(first, width, height):
            return Halves(self, None)
        # Further leaves have room, so there is no need to make do with a later box.
        head, rest = first.split(first.width_in(width, stretch=True), height, must)
        if head:
            return Halves(self._holding(head), rest and self._holding(rest))
        if must and self._fits(self._choice(width, height), width, height):
            return Halves(self, None)
        return Halves(None, self)

    def texts(self) -> Iterator[Node]:
        """Only the last box can be the one that overflows."""
        return self.children[-1].texts()

    def _leaves_room_unused(self, choice: Node, width: float) -> bool:
        """Whether its parent made room for an earlier box than the one that is drawn."""
        if choice in self._candidates(width)[1:]:
            return True
        was_asked_for_widths = self._widths is not None and self.width is None
        return was_asked_for_widths and choice is not self.children[0] and choice.widths().wanted < width - SLACK

    def _holding(self, child: Node) -> "FirstFit":
        return FirstFit(self.element.part("first_fit", self.keys), [child], self._reporter)

    def _candidates(self, width: float) -> Sequence[Node]:
        """Its boxes from the first that fits in a width, given all the height that it wants."""
        if width not in self._narrow_enough:
            start = 0
            for child in self.children[:-1]:
                if self._fits(child, width, child.height_at(child.width_in(width, stretch=True))):
                    break
                start += 1
            self._narrow_enough[width] = self.children[start:]
        return self._narrow_enough[width]

    def _choice(self, width: float, height: float) -> Node:
        if (width, height) not in self._chosen:
            fitting = (child for child in self.children[:-1] if self._fits(child, width, height))
            self._chosen[width, height] = next(fitting, self.children[-1])
        return self._chosen[width, height]

    def _fits(self, child: Node, width: float, height: float) -> bool:
        """Text may shrink as it is allowed to, but no word is hyphenated unasked, and nothing is cut or continued."""
        across = child.width_in(width, stretch=True)
        if across > width + SLACK or child.height_at(across, CUT) > height + SLACK:
            return False
        trial = Canvas.for_trial(self._reporter)
        self._place(child, trial, 0, 0, width, height)
        return not (trial.overflows or trial.left_over or trial.has_cut_text)

    def _place(self, child: Node, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        set_height = child.set_height(height)
        child.place(canvas, x, y, child.width_in(width, stretch=True), height if set_height is None else set_height)
