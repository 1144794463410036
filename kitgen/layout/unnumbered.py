"""What a piece's layout shares with the second one, for its hash: most boxes come out the same with any number."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from kitgen.layout.element import Element
from kitgen.model.cache import Cache
from kitgen.model.limits import BOXES


@dataclass(frozen=True)
class Unnumbered:
    """The boxes of one piece's first leaf that read no running fact, and lie in and hold none that does."""

    elements: Cache[Hashable, list[Element]] = field(default_factory=lambda: Cache(2 * BOXES))
    """By the piece's size and the way down to the box."""
    nodes: Cache[int, Any] = field(default_factory=lambda: Cache(2 * BOXES))
    """With all that they have measured, by the id of their element."""
