"""What kinds of character mean for setting: which are invisible, and which hold together."""

import re
import unicodedata

SOFT_HYPHEN = "\xad"
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
_JOINING = re.compile("[\u0620-\u08ff]")  # Arabic and its kin
_UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")  # Thai, Lao, Burmese, Khmer


def is_invisible(character: str) -> bool:
    """Joiners, direction marks and the like, which steer their neighbours and need no glyph."""
    return _INVISIBLE.match(character) is not None


def is_attached(character: str) -> bool:
    """Whether a character belongs to the one before it, as an accent does."""
    return unicodedata.category(character)[0] == "M" or is_invisible(character)


def clusters(text: str) -> list[str]:
    """Each letter together with its accents."""
    starts = [place for place, character in enumerate(text) if not place or not is_attached(character)]
    return [text[start:stop] for start, stop in zip(starts, [*starts[1:], len(text)], strict=False)]


def joins_neighbours(character: str) -> bool:
    """Whether it is of a script in which a letter's form depends on the letters beside it."""
    return _JOINING.match(character) is not None


def hides_word_ends(text: str) -> bool:
    """Whether it is in a script with no spaces, whose words only a dictionary could tell apart."""
    return _UNSPACED.search(text) is not None
