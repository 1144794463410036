"""Collects one face's operations, and knows where they land on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from kitgen.model.face import Group, Op
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Rect
from kitgen.model.sizes import Size

if TYPE_CHECKING:
    from kitgen.layout.boxes.node import Node


class Canvas:
    def __init__(self, size: Size, bleed: float, safe: float, live_fields: bool) -> None:
        self.size = size
        self.bleed = bleed
        self.safe = Rect(0, 0, *size).grown(-safe)
        self.live_fields = live_fields
        self.ops: list[Op] = []
        self.matrix = IDENTITY
        self.visible = Rect(0, 0, *size)
        """What the trim and the clips in force leave of the face."""
        self.shrunk: list[Rect] = []
        self.overflows: list[Rect] = []
        self.blamed: dict[Node, int] = {}
        """For each text that is to blame for one of `overflows`, which one."""
        self.blamed_at: dict[int, Rect] = {}
        """Where those texts have landed."""
        self.left_over: dict[object, Node] = {}
        """For each box that continues, what it could not hold."""
        self._field_names: set[str] = set()

    def on_face(self, rect: Rect) -> Rect:
        return rect if self.matrix is IDENTITY else self.matrix.rect(rect)

    @contextmanager
    def group(self, matrix: Matrix = IDENTITY, clip: Outline | None = None, opacity: float = 1) -> Iterator[None]:
        outer = self.ops, self.matrix, self.visible
        self.ops = []
        if matrix is not IDENTITY:
            self.matrix = matrix.then(self.matrix)
        if clip:
            kept, was = self.on_face(clip.bounds), self.visible
            x, y = max(kept.x, was.x), max(kept.y, was.y)
            self.visible = Rect(x, y, min(kept.right, was.right) - x, min(kept.bottom, was.bottom) - y)
        yield
        group = Group(tuple(self.ops), matrix, clip, opacity)
        self.ops, self.matrix, self.visible = outer
        self.ops.append(group)

    def field_name(self, wanted: str) -> str:
        """A name that no other field of this face has."""
        name, count = wanted, 1
        while name in self._field_names:
            count += 1
            name = f"{wanted}_{count}"
        self._field_names.add(name)
        return name
