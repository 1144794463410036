"""Finds the emoji in a text, each with the selectors, skin tones, tags and joiners that make it one picture."""

import re
import unicodedata
from functools import lru_cache

AS_TEXT, AS_EMOJI, JOINER = "\ufe0e", "\ufe0f", "\u200d"

_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_KEYCAP = "[0-9#*]\ufe0f?\u20e3"
_PICTURE = (
    "[©®‼⁉™ℹ\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u27bf\u2934\u2935\u2b05-\u2b55\u3030\u303d\u3297\u3299"
    "\U0001f000-\U0001faff]"
    "[\ufe0e\ufe0f]?[\U0001f3fb-\U0001f3ff]?[\U000e0020-\U000e007f]*"
)


def split_at_emoji(text: str) -> list[str]:
    """The emoji are at the odd places, and what stands between them at the even ones."""
    return [text] if text.isascii() else _emoji().split(text)


def is_meant_as_picture(emoji: str) -> bool:
    """As against a sign such as ♥ or ©, which is a picture only if a selector says so."""
    if AS_TEXT in emoji:
        return False
    return len(emoji) > 1 or unicodedata.east_asian_width(emoji) == "W"


@lru_cache(maxsize=1)
def _emoji() -> re.Pattern[str]:
    return re.compile(f"({_FLAG}|{_KEYCAP}|{_PICTURE}(?:{JOINER}{_PICTURE}){{0,9}})")
