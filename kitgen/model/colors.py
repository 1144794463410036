"""Colors: reading, mixing and choosing legible text for them."""

import re
from functools import lru_cache
from typing import NamedTuple

from kitgen.model.problems import BadValue, quoted


class Color(NamedTuple):
    """sRGB, each channel from 0 to 255."""

    red: int
    green: int
    blue: int

    def __str__(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    @property
    def luminance(self) -> float:
        """Relative luminance as WCAG defines it: 0 for black, 1 for white."""
        red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in self)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def mixed(self, other: "Color", share: float) -> "Color":
        """`share` of this color, and the rest of the other."""
        share = min(1.0, max(0.0, share))
        return Color(*(round(ours * share + theirs * (1 - share)) for ours, theirs in zip(self, other, strict=True)))

    def contrast(self, other: "Color") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)


BLACK = Color(0, 0, 0)
WHITE = Color(255, 255, 255)
_HEX = re.compile(r"#?([0-9a-f]{6})|#([0-9a-f]{3})")


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """The color for `#rgb`, `#rrggbb` or a CSS name. Raises BadValue."""
    word = text.strip().lower()
    if match := _HEX.fullmatch(word):
        return Color(*bytes.fromhex(match[1] or "".join(digit * 2 for digit in match[2])))
    if word in ("white", "black"):  # by far the commonest names, and Pillow is slow to import
        return WHITE if word == "white" else BLACK
    from PIL import ImageColor

    if word not in ImageColor.colormap:
        raise BadValue(f'{quoted(text)} is not a color such as "#0b6bb5" or navy')
    return Color(*ImageColor.getrgb(word)[:3])
