"""Names in any script: slugs for ids, variables for headers, and what is safe as a file's name on every system."""

import re
import unicodedata
from functools import lru_cache

LONGEST_ID = 60
"""Characters. Even at three bytes each, an id with a suffix fits in a file's name."""

_APOSTROPHES = re.compile(r"['’ʼ]")
_ASCII_WORDS = re.compile(r"[a-z0-9]+")
_ASCII_ID = re.compile(r"[A-Za-z0-9](?:[\w.-]*[\w-])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])(\..*)?", re.IGNORECASE)


def _is_letter(character: str) -> bool:
    """Marks count, because Devanagari and Thai write vowels with them."""
    return unicodedata.category(character)[0] in "LNM"


def _words(text: str) -> list[str]:
    text = _APOSTROPHES.sub("", text).lower()
    if text.isascii():
        return _ASCII_WORDS.findall(text)
    spaced = "".join(character if _is_letter(character) else " " for character in unicodedata.normalize("NFC", text))
    return [word for word in spaced.split() if any(map(str.isalnum, word))]


def slug(name: str) -> str:
    """`Bridge Out!` gives `bridge-out`, and `Żółw` gives `żółw`. Empty if the name has no letter or digit."""
    return "-".join(_words(name[: LONGEST_ID * 4]))[:LONGEST_ID].rstrip("-")


@lru_cache(maxsize=4096)
def variable(header: str) -> str:
    """`Mana Cost` gives `mana_cost`. A header with no letter or digit stays as it is."""
    return "_".join(_words(header)) or header.strip()


def folded(name: str) -> str:
    """Names that fold alike would be one file on a disk that ignores letter case."""
    return name.lower() if name.isascii() else unicodedata.normalize("NFC", name).casefold()


def is_id(name: str) -> bool:
    """Whether it is letters and digits with only `-`, `_` and `.` among them, and so can steer no path."""
    if not 0 < len(name) <= LONGEST_ID or ".." in name:
        return False
    if name.isascii():
        return bool(_ASCII_ID.fullmatch(name))
    return _is_letter(name[0]) and name[-1] != "." and all(_is_letter(each) or each in "-_." for each in name)


def is_device(name: str) -> bool:
    """Whether Windows would take a file of this name for a device."""
    return bool(_WINDOWS_DEVICE.fullmatch(name))


def file_name(name: str, otherwise: str) -> str:
    """A slug that can name a file on every system."""
    made = slug(name) or otherwise
    return f"{made}-{otherwise}" if is_device(made) else made
