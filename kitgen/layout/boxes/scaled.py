"""What a box shares whose content has proportions of its own, and is scaled to fit."""

from kitgen.layout.boxes.node import Node, Widths
from kitgen.layout.boxes.squeeze import NATURAL, shrinkage
from kitgen.layout.element import Element
from kitgen.layout.template.keys import ANCHORS
from kitgen.layout.template.kinds import Share
from kitgen.model.geometry import Matrix, Rect
from kitgen.model.sizes import Size


class Scaled(Node):
    unit = 1.0
    """The millimeters in one of the content's own units, where the layout gives it no size."""

    def __init__(self, element: Element, natural: Size) -> None:
        super().__init__(element)
        self.natural = natural

    def content_widths(self) -> Widths:
        if not isinstance(self.height, float):
            return Widths(0, 0 if isinstance(self.width, Share) else self._wanted_width())
        inside = max(0, self.height_at(0) - self.inset_down)
        width = inside * self.natural.width / self.natural.height
        return Widths(0 if self.gives_way else width, width)

    def content_height(self, width: float, squeeze: int) -> float:
        """One that grows takes what the others leave. Without a set width, it gives way when room is short."""
        if isinstance(self.height, Share) or (self.width is None and self.grow):
            return 0
        if self.gives_way_down and squeeze != NATURAL:
            return 0
        height = width * self.natural.height / self.natural.width
        if "max_height" in self.keys:
            height = min(height, float(self.keys["max_height"]))
            return height * (1 - shrinkage(squeeze) / 4) if self.width is None else height
        return height * (1 - shrinkage(squeeze) / 2) if self.width is None else height

    def _wanted_width(self) -> float:
        width = self.natural.width * self.unit
        if "max_height" in self.keys:
            return min(width, float(self.keys["max_height"]) * self.natural.width / self.natural.height)
        return width

    def fitting(self, rect: Rect) -> Matrix:
        across, down = rect.width / self.natural.width, rect.height / self.natural.height
        fit = self.keys.get("fit", "contain")
        if fit != "stretch":
            across = down = (max if fit == "cover" else min)(across, down)
        left, top = ANCHORS[self.keys.get("focus", "center")]
        x = rect.x + (rect.width - self.natural.width * across) * left
        return Matrix(across, 0, 0, down, x, rect.y + (rect.height - self.natural.height * down) * top)
