"""Shaped text, as a face holds it."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from kitgen.model.colors import Color


@dataclass(frozen=True, eq=False)
class Font:
    """One face of a typeface, ready to embed."""

    name: str
    data: bytes = field(repr=False)
    index: int = 0
    """Which font of a collection."""
    axes: tuple[tuple[str, float], ...] = ()
    """Which instance of a variable font."""
    slanted: bool = False
    """Leaned over when drawn, for want of an italic."""
    thickened: bool = False
    """Outlined when drawn, for want of a bold."""
    has_colors: bool = False
    """Whether it has colored glyphs. A face holds those as pictures, and not in a run."""
    invisible: bool = False
    """Searched and copied, but not printed: the text behind a colored glyph."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A worker sends its fonts again and again."""
        vars(self).update(state, data=_one_copy_of(state["data"]))


@lru_cache(maxsize=32)
def _one_copy_of(data: bytes) -> bytes:
    return data


class Glyph(NamedTuple):
    """Lengths are in ems. `text` is what the glyph stands for when the page is searched or copied."""

    id: int
    text: str
    advance: float
    x_offset: float = 0
    y_offset: float = 0


@dataclass(frozen=True, eq=False)
class Word:
    """Glyphs from left to right, shaped once and shared by every run that shows them."""

    glyphs: tuple[Glyph, ...]
    width: float
    tracking: float = 0
    """The letter spacing that is part of each advance."""


class GlyphRun(NamedTuple):
    """Words side by side in one font, from (x, y) on the baseline."""

    words: tuple[Word, ...]
    font: Font
    size: float
    color: Color
    x: float
    y: float
    width: float
