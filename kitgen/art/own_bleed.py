"""Tells from a picture's pixels whether it was made for a piece of some size, with bleed or without."""

from typing import NamedTuple

from kitgen.model.lengths import INCH
from kitgen.model.sizes import Size

_BLEEDS = (0, 3, 0.12 * INCH, INCH / 8)
_RESOLUTIONS = (300, 600, 1200)
_MOST_PIXELS_OFF = 2.001


class MadeFor(NamedTuple):
    pixels_off: float
    dpi: int
    bleed: float


def made_for(pixels: Size, trim: Size) -> MadeFor | None:
    """The usual resolution and bleed that come nearest to giving so many pixels. None if none does."""
    candidates = []
    for dpi in _RESOLUTIONS:
        for bleed in _BLEEDS:
            width, height = ((side + 2 * bleed) / INCH * dpi for side in trim)
            candidates.append(MadeFor(max(abs(pixels.width - width), abs(pixels.height - height)), dpi, bleed))
    nearest = min(candidates)
    return nearest if nearest.pixels_off <= _MOST_PIXELS_OFF else None
