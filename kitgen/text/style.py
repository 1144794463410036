"""How a text is set."""

from typing import Literal, NamedTuple

from kitgen.model.colors import BLACK, Color
from kitgen.model.lengths import POINT


class TextStyle(NamedTuple):
    font: str = "body"
    size: float = 9 * POINT
    bold: bool = False
    italic: bool = False
    color: Color = BLACK
    align: Literal["start", "left", "center", "right"] = "start"
    """`start` is left, or right for a paragraph that reads from the right."""
    line_height: float = 1.2
    """A multiple of the size."""
    letter_spacing: float = 0

    @property
    def tracking(self) -> float:
        """The letter spacing in ems. It is rounded, so that a text that shrinks need not be shaped again."""
        return round(self.letter_spacing / self.size, 5) if self.letter_spacing else 0.0
