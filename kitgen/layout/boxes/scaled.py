"""What a box shares whose content has proportions of its own, and is scaled to fit."""

from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.node import Node
from kitgen.layout.template.keys import ANCHORS
from kitgen.layout.template.kinds import Share
from kitgen.model.geometry import Matrix, Rect
from kitgen.model.sizes import Size


class Scaled(Node):
    def __init__(self, spec: Spec, natural: Size) -> None:
        super().__init__(spec)
        self.natural = natural

    def content_widths(self) -> tuple[float, float]:
        if not isinstance(self.height, float):
            return 0, 0 if isinstance(self.width, Share) else self.natural.width
        inside = max(0, self.height_at(0) - self.down)
        return (inside * self.natural.width / self.natural.height,) * 2

    def content_height(self, width: float, squeeze: float) -> float:
        """One that grows takes what the others leave. Without a set width, it gives way when room is short."""
        if isinstance(self.height, Share) or (self.width is None and self.grow):
            return 0
        return width * self.natural.height / self.natural.width * (1 - squeeze / 2 if self.width is None else 1)

    def fitting(self, rect: Rect) -> Matrix:
        across, down = rect.width / self.natural.width, rect.height / self.natural.height
        fit = self.keys.get("fit", "contain")
        if fit != "stretch":
            across = down = (max if fit == "cover" else min)(across, down)
        left, top = ANCHORS[self.keys.get("focus", "center")]
        x = rect.x + (rect.width - self.natural.width * across) * left
        return Matrix(across, 0, 0, down, x, rect.y + (rect.height - self.natural.height * down) * top)
