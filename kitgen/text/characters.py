"""What kinds of character mean for setting: which are invisible, which hold together, and where a line may break."""

import re
import unicodedata
from functools import lru_cache

SOFT_HYPHEN = "\xad"
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)
_LATIN_BREAK = (
    r"(?<=[^\W\d_]{2}[-‐/])(?=[^\W\d_]{2})"  # well-known, and/or; never -1, 1/2 or e-mail
    r"|(?<=\w[–—])(?=[^\W\d])"
)
_ASCII_BREAK = re.compile(_LATIN_BREAK)
# Chinese and Japanese. Korean has spaces, and breaks at them.
_UNSPACED = "\u2e80-\u312f\u3190-\u31ff\u3300-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff01-\uff9f\U00020000-\U0003ffff"
_NEVER_FIRST = re.escape(
    "、。，．・：；？！゛゜ヽヾゝゞ々〻ー〜～゠）］｝〕〉》」』】〙〗〟｠｡｣､･ｰﾞﾟ％"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ"
    "’”»…‥—–‐·°℃%)]},.:;!?/\u3000\xa0\u2060\u200d"
)
_NEVER_LAST = re.escape("（［｛〔〈《「『【〘〖〝｟｢＄￥＃‘“«([{$£¥€#+\xa0\u2060\u200d")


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


def unbreakable_parts(word: str) -> list[str]:
    """A text without spaces, divided wherever a line may break."""
    if word.isalnum() and max(word) < "\u2e80":
        return [word]
    pattern = _ASCII_BREAK if word.isascii() else _any_break()
    starts = [0, *(match.start() for match in pattern.finditer(word) if not is_attached(word[match.start()]))]
    return [word[start:stop] for start, stop in zip(starts, [*starts[1:], len(word)], strict=True)]


def may_break_between(before: str, after: str) -> bool:
    """Whether a line may break where two texts meet with no space."""
    before, after = before[-3:], after[:2]
    pattern = _ASCII_BREAK if (before + after).isascii() else _any_break()
    return pattern.match(before + after, len(before)) is not None and not is_attached(after[0])


@lru_cache(maxsize=1)
def _any_break() -> re.Pattern[str]:
    """Compiled on demand: ranges this wide take several milliseconds."""
    return re.compile(
        f"{_LATIN_BREAK}|(?<=[{SOFT_HYPHEN}\u200b\u2002-\u2006\u2008-\u200a])(?=.)"
        f"|(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))(?<=[^{_NEVER_LAST}])(?=[^{_NEVER_FIRST}])"
    )
