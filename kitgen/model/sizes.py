"""Card and paper sizes."""

import re
from functools import lru_cache
from typing import NamedTuple

from kitgen.model.lengths import TOLERANCE, UNITS, millimetres, parse_length
from kitgen.model.problems import BadValue, did_you_mean, nearest, quoted


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def holds(self, other: "Size") -> bool:
        return other.width <= self.width + TOLERANCE and other.height <= self.height + TOLERANCE

    def __str__(self) -> str:
        return f"{millimetres(self.width)} x {millimetres(self.height)} mm"


CARDS = {
    "poker": Size(63.5, 88.9),
    "standard": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "euro": Size(59, 92),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "tarot": Size(69.85, 120.65),
    "square": Size(70, 70),
    "jumbo": Size(88.9, 139.7),
    "index": Size(76.2, 127),
}
SLEEVES = {
    "poker": Size(66, 91),
    "standard": Size(66, 91),
    "bridge": Size(59, 91),
    "euro": Size(62, 94),
    "mini-us": Size(44, 67),
    "mini-euro": Size(46, 71),
    "tarot": Size(73, 122),
    "square": Size(73, 73),
}
PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
    "legal": Size(215.9, 355.6),
    "a2": Size(420, 594),
    "a5": Size(148, 210),
    "a6": Size(105, 148),
}
_NAMED = CARDS | PAPERS
_ONE_LENGTH = re.compile(r"(\d+(?:\.\d+)?) ?(mm|cm|in)?")
_WIDTH_BY_HEIGHT = re.compile(r"([0-9.]+ ?[a-z]{0,2}) ?[x×] ?([0-9.]+ ?([a-z]{2})?)")


def parse_size(value: object) -> Size:
    """The size for a name (`poker`, `a3-landscape`) or `WxH` (`63x88`, `2.5x3.5in`). Raises BadValue."""
    return _size_for(str(value)[:100])


@lru_cache(maxsize=256)
def _size_for(value: str) -> Size:
    text = value.strip().lower()
    name = text.removesuffix("-landscape").removesuffix("-portrait")
    if name in _NAMED:
        return _NAMED[name].turned() if text.endswith("-landscape") else _NAMED[name]
    match = _WIDTH_BY_HEIGHT.fullmatch(text)
    if not match:
        message = f"{quoted(value)} is not a size name or WxH such as 63x88mm"
        if length := _ONE_LENGTH.fullmatch(text):
            both = f"{length[1]}x{length[1]}{length[2] or 'mm'}"
            raise BadValue(message, f"give the width and the height, as in {both}", both)
        raise BadValue(message, did_you_mean(name, _NAMED), nearest(name, _NAMED))
    unit = match[3] if match[3] in UNITS else "mm"
    size = Size(parse_length(match[1], unit), parse_length(match[2]))
    if min(size) < 5:
        raise BadValue(f"{quoted(value)} is {size}, too small to cut", "add a unit, as in 2.5x3.5in")
    return size


def size_name(size: Size) -> str | None:
    """The name of a card or paper size, whichever way up it is."""
    for name, named in _NAMED.items():
        if any(each.holds(size) and size.holds(each) for each in (named, named.turned())):
            return name
    return None
