"""Finds where a line may break, by the Unicode line breaking algorithm (UAX 14), which uniseg implements.

uniseg is slow to import and to run, so it is asked as little as possible. Plain words break at their spaces. In other
text, letters that the rules treat alike are replaced by one stand-in. No rule looks past a letter, so each stretch
from one letter to the next can be decided by itself, and a deck has few different ones.

Five things are kept together that the algorithm would part: the syllables of a Korean word, an icon and what touches
it, a single letter and its hyphen or slash (e-mail, w/o), a range (2–4), and a command's flag (--changed).
"""

import re
import unicodedata
from functools import lru_cache

_LETTER, _HEBREW_LETTER, _IDEOGRAPH, _DIGIT, _ACCENT = "a", "א", "一", "0", "\u0301"
_SIGNS_LIKE_LETTERS = "&*=#@_<>·×•\ufffc"  # the last stands for an icon

# A group before *+, ++ or ?+ must be atomic, (?>...), or Python before 3.11.5 can keep a half-matched repeat.
_WORD_CHARACTERS = f"[0-9A-Za-zÀ-ÖØ-öø-ɏΑ-ΡΣ-ώЀ-џ{_SIGNS_LIKE_LETTERS}]++"
_PLAIN_WORD = (
    r"""(?:--(?=[a-z])|[("'“‘]*+(?>[-+−$](?=[0-9]))?+)"""
    rf"{_WORD_CHARACTERS}(?>(?:[.,:'’]|(?<=[0-9])[-/](?=[0-9])){_WORD_CHARACTERS})*+"
    r"""%?+[)"'”’.,:;!?…]*+|[-+–]"""
)
_PLAIN_TEXT = re.compile(f"(?>(?:{_PLAIN_WORD})(?: ++|$))*+")
_AFTER_SPACES = re.compile(" (?=[^ ])")

_LETTERS = _LETTER + _HEBREW_LETTER + _IDEOGRAPH
_NO_LETTERS = re.compile(f"[^{_LETTERS}]+")
_BESIDE_IDEOGRAPH = re.compile(f"(?<={_IDEOGRAPH})(?=[{_LETTERS}])|(?<=[{_LETTERS}])(?={_IDEOGRAPH})")
_KEPT_TOGETHER = re.compile("(?<![a\u0301])a[-‐/](?=a)|(?<=a)[-‐/](?=a(?![a\u0301]))|–(?=0)|(?<![^ ])--(?=a)")
"""A line does not break at the end of this."""

# uniseg's time grows with the square of a row of digits or spaces, so a long stretch is taken in portions.
_PORTION = 60
_CONTEXT = 10

_ALPHABETS = (
    range(0x0041, 0x02B0),  # Latin
    range(0x0370, 0x0590),  # Greek, Cyrillic, Armenian
    range(0x0620, 0x0700),  # Arabic
    range(0x0900, 0x0F00),  # India, Thai, Lao
    range(0x1000, 0x1200),  # Burmese, Georgian, Korean
    range(0x1780, 0x17D4),  # Khmer
    range(0x1E00, 0x2000),  # more Latin and Greek
    range(0x3131, 0x318F),  # Korean
    range(0xAC00, 0xD7FC),
)
_IDEOGRAPHS = (range(0x3041, 0x3100), range(0x3400, 0xA000), range(0x20000, 0x30000))


def breaks_only_at_spaces(text: str) -> bool:
    """A quick test, which plain words with their usual punctuation pass."""
    return _PLAIN_TEXT.fullmatch(text) is not None


def break_places(text: str) -> list[int]:
    """The index of each character that a new line may start with, in rising order."""
    simplified = "".join(map(_stand_in, text))
    places = {match.start() for match in _BESIDE_IDEOGRAPH.finditer(simplified)}
    for match in _NO_LETTERS.finditer(simplified):
        start = max(match.start() - 1, 0)
        stretch = simplified[start : match.end() + 1]
        places.update([start + place for place in _places_in(stretch)])
    places.difference_update([match.end() for match in _KEPT_TOGETHER.finditer(simplified)])
    return sorted(places)


@lru_cache(maxsize=16384)
def _stand_in(character: str) -> str:
    code, category = ord(character), unicodedata.category(character)
    if character in "0123456789":
        return _DIGIT
    if character in _SIGNS_LIKE_LETTERS:
        return _LETTER
    if "א" <= character <= "ת":
        return _HEBREW_LETTER
    if any(code in alphabet for alphabet in _ALPHABETS):
        if category.startswith("L"):
            return _LETTER
        if category in ("Mn", "Mc"):
            return _ACCENT
    is_ideograph = category == "Lo" and any(code in ideographs for ideographs in _IDEOGRAPHS)
    if is_ideograph and not unicodedata.name(character, "").startswith(("HIRAGANA LETTER SM", "KATAKANA LETTER SM")):
        return _IDEOGRAPH
    return character


def _places_in(stretch: str) -> list[int] | tuple[int, ...]:
    if len(stretch) <= _PORTION:
        return _places_in_portion(stretch)
    places = []
    for start in range(0, len(stretch), _PORTION):
        first = max(start - _CONTEXT, 0)
        found = _places_in_portion(stretch[first : start + _PORTION + _CONTEXT])
        places += [first + place for place in found if start <= first + place < start + _PORTION]
    return places


@lru_cache(maxsize=4096)
def _places_in_portion(text: str) -> tuple[int, ...]:
    if breaks_only_at_spaces(text):
        return tuple(space.end() for space in _AFTER_SPACES.finditer(text))
    if text in ("a-a", "a/a", "a\xada", "a/0"):
        return (2,)
    if text == "a-0":
        return ()
    from uniseg.linebreak import line_break_breakables

    return tuple(place for place, may_break in enumerate(line_break_breakables(text)) if may_break)
