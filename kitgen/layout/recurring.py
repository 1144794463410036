"""Boxes that come out alike on piece after piece, such as a card's header, are filled in, measured and drawn once.

A reused element has the scope that it was first filled in with, which may be another piece's or another box's. So it
cannot tell where its values were typed. As soon as anyone asks that, or meets a problem, `Job` starts the piece again
with boxes of its own.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NoReturn

from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.layout.template.box import Box
from kitgen.model.cache import Cache
from kitgen.model.problems import Problem
from kitgen.model.spans import Span

_MOST_KEPT = 4_000
"""A few times the boxes of a full page."""
_MOST_MISSES = 200


class Cost(NamedTuple):
    """What counts against the limits for one side of a piece."""

    boxes: int
    characters: int
    marks: int
    steps: float


class FilledIn(NamedTuple):
    elements: list[Element]
    cost: Cost
    inputs: list[Any]
    """Kept, so that the id of none of them ever becomes another value's."""


@dataclass(frozen=True)
class Recurring:
    """Serves all the pieces of one kit."""

    elements: Cache[Hashable, FilledIn] = field(default_factory=lambda: Cache(_MOST_KEPT))
    """By the box, what it inherits, and each value that it or a box inside it reads."""
    nodes: Cache[tuple[int, str | None], Any] = field(default_factory=lambda: Cache(_MOST_KEPT))
    """With all that they have measured and drawn, by the id of their element and the kind of its parent."""
    misses: Counter[Box] = field(default_factory=Counter)
    """How often in a row each box has come out as none that is kept."""
    layouts_with_problems: set[str] = field(default_factory=set)
    """Their last piece had one. The next one likely has too, so it reuses nothing."""

    def may_recur(self, box: Box) -> bool:
        """Looking for a card's own text among those of the others, and keeping it, would only take time."""
        return self.misses.get(box, 0) < _MOST_MISSES


class NeedsOwnBoxes(Exception):
    """The piece cannot be finished with reused boxes."""


class RaisingReporter(Reporter):
    """Serves while boxes are reused. Every way from an element to its scope leads through a reporter."""

    def add(self, problem: Problem, blamed: Span | None = None) -> NoReturn:
        raise NeedsOwnBoxes

    def suspects(self, element: Element, key: str) -> NoReturn:
        raise NeedsOwnBoxes
