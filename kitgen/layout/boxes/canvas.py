"""Collects one face's operations, and knows where they land on it."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.model.die import Die
from kitgen.model.face import Group, Op
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Rect
from kitgen.model.limits import LENGTH_MM
from kitgen.model.sizes import Size


class Surface(NamedTuple):
    """All that decides a face besides its elements and the fonts."""

    size: Size
    is_page: bool = False
    bleed: float = 0
    safe: float = 0
    enlarged: float = 1
    live_fields: bool = False
    with_regions: bool = False
    back_is_free: bool = True
    """Whether a box with `overflow: back` may go on to it."""
    die: Die | None = None
    """As seen from the side that is drawn."""

    def from_behind(self) -> "Surface":
        return self._replace(die=self.die.from_behind(self.size)) if self.die else self


@dataclass
class Overflow:
    rect: Rect
    """Of the box that is too full."""
    blamed: Element | None = None
    blamed_rect: Rect | None = None
    """Where the text that is to blame has landed."""


class Crowded(NamedTuple):
    """A row with too little width for its boxes. If one of them overflows, any of the row's texts may be the cause."""

    rect: Rect
    texts: list[tuple[Element, str]]


class Canvas:
    def __init__(self, surface: Surface, reporter: Reporter) -> None:
        self.surface = surface
        self.size = surface.size
        self.shaped_die = surface.die if surface.die and surface.die.is_shaped else None
        self.bleed = 0 if self.shaped_die else surface.bleed
        """What the boxes draw themselves. A shaped die's bleed is added to the finished face."""
        self.safe = Rect(0, 0, *surface.size).grown(-surface.safe)
        self.live_fields = surface.live_fields
        self.with_regions = surface.with_regions
        self.reporter = reporter
        self.is_trial = False

        self.ops: list[Op] = []
        self.matrix = IDENTITY
        self.visible = Rect(0, 0, *surface.size)
        """What the trim and the clips in force leave of the face."""
        self.shrunk: list[Rect] = []
        self.has_cut_text = False
        self.overflows: list[Overflow] = []
        self.overflow_remark = ""
        """Ends the message about any box that is too full."""
        self.crowded: Crowded | None = None
        self.places: list[tuple[Element, Rect]] = []
        self.targets: list[str] = []
        self.fallbacks: dict[int, int] = {}
        """By the id of each `first_fit` element that was given room for an earlier box: which box it drew."""
        self.left_over: dict[Hashable, Any] = {}
        """For each box that continues, the node that holds what this leaf could not."""
        self._field_names: set[str] = set()

    @classmethod
    def for_trial(cls, reporter: Reporter) -> "Canvas":
        """One without edges, to find out whether a box fits. Nothing that is drawn or reported on it counts."""
        canvas = cls(Surface(Size(0, 0)), Reporter.beside(reporter))
        canvas.safe = canvas.visible = Rect(0, 0, 0, 0).grown(2 * LENGTH_MM)
        canvas.is_trial = True
        return canvas

    @property
    def things_noted(self) -> int:
        """It rises whenever a box that may recur leaves more behind than its operations and its faults."""
        return len(self.shrunk) + len(self.targets) + len(self._field_names)

    @property
    def has_faults(self) -> bool:
        return bool(self.overflows) or self.has_cut_text or self.reporter.has_problems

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

    def note_place(self, element: Element, rect: Rect) -> None:
        """Notes where a text or picture lands, for a preview to point at."""
        if self.with_regions:
            self.places.append((element, self.on_face(rect)))
        for overflow in self.overflows:
            if overflow.blamed is element:
                overflow.blamed_rect = self.on_face(rect)

    def overflow_marks(self) -> tuple[Rect, ...]:
        return tuple(overflow.blamed_rect or overflow.rect for overflow in self.overflows)

    def field_name(self, wanted: str) -> str:
        """A name that no other field of this face has."""
        name, count = wanted, 1
        while name in self._field_names:
            count += 1
            name = f"{wanted}_{count}"
        self._field_names.add(name)
        return name
