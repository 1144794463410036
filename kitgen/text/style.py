"""How a text is set."""

from typing import Literal, NamedTuple

from kitgen.model.colors import BLACK, Color
from kitgen.model.lengths import POINT


class TextOutline(NamedTuple):
    width: float
    """How far it reaches outside the letters."""
    color: Color


class Shadow(NamedTuple):
    right: float
    down: float
    color: Color


class TextStyle(NamedTuple):
    font: str = "body"
    size: float = 9 * POINT
    bold: bool = False
    italic: bool = False
    color: Color = BLACK
    align: Literal["start", "left", "center", "right", "justify"] = "start"
    """`start` is left, or right for a paragraph that reads from the right."""
    line_height: float = 1.2
    """A multiple of the size."""
    letter_spacing: float = 0
    uppercase: bool = False
    hyphenate: bool = False
    """Whether any word may be hyphenated, and not only one that is wider than a line."""
    language: str = ""
    outline: TextOutline | None = None
    shadow: Shadow | None = None

    @property
    def tracking(self) -> float:
        """The letter spacing in ems. It is rounded, so that a text that shrinks need not be shaped again."""
        return round(self.letter_spacing / self.size, 5) if self.letter_spacing else 0.0
