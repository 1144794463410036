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
