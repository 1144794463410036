"""Works out which size of card a picture was made for, and how it lies on a card of any size."""

from typing import NamedTuple

from kitgen.art.own_bleed import made_for
from kitgen.model.lengths import millimetres
from kitgen.model.sizes import CARDS, PAPERS, Size, parse_size

_NAMES = [name + turn for name in CARDS | PAPERS for turn in ("", "-landscape")]
_TOLD_BY_PROPORTIONS = [
    name + turn for name in ("poker", "bridge", "tarot", "square", "index") for turn in ("", "-landscape")
]
"""The other sizes have much the same proportions as one of these."""
_NEAR_ENOUGH = 0.02
_MOST_OBLONG = 8


class Fit(NamedTuple):
    """How a picture lies on a card."""

    is_turned: bool = False
    bleed: float = 0
    cropped: float = 0
    """The share of its width or height that is cut off, besides its bleed."""


def suggested_size(pixels: Size) -> str:
    """By its pixels at a usual resolution, or by its proportions; or else those proportions, as long as poker."""
    if exact := _exact_size(pixels):
        return exact[0]
    nearest = min(_TOLD_BY_PROPORTIONS, key=lambda name: _cropped(pixels, parse_size(name)))
    if _cropped(pixels, parse_size(nearest)) <= _NEAR_ENOUGH:
        return nearest
    longest = CARDS["poker"].height
    width, height = (millimetres(round(longest * max(side / max(pixels), 1 / _MOST_OBLONG), 1)) for side in pixels)
    return f"{width}x{height}mm"


def fit_on(card: Size, pixels: Size) -> Fit:
    is_turned = _cropped(pixels, card.turned()) < _cropped(pixels, card) - _NEAR_ENOUGH
    trim = card.turned() if is_turned else card
    bleed = 0.0
    if made := made_for(pixels, trim):
        bleed = made.bleed
    elif exact := _exact_size(pixels):  # made for another size, so its bleed is scaled with it
        name, own_bleed = exact
        own_trim = parse_size(name)
        bleed = own_bleed * max(trim.width / own_trim.width, trim.height / own_trim.height)
    return Fit(is_turned, bleed, _cropped(pixels, Size(trim.width + 2 * bleed, trim.height + 2 * bleed)))


def _exact_size(pixels: Size) -> tuple[str, float] | None:
    """The size that gives just these pixels, and with what bleed."""
    matches = [(made, name) for name in _NAMES if (made := made_for(pixels, parse_size(name)))]
    if not matches:
        return None
    made, name = min(matches, key=lambda match: match[0].pixels_off)
    return name, made.bleed


def _cropped(picture: Size, box: Size) -> float:
    ratio = picture.width / picture.height * box.height / box.width
    return 1 - min(ratio, 1 / ratio)
