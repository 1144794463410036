"""The kinds of value that a layout's keys take. Each reads a value, or raises BadValue in a designer's words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from kitgen.art.outlines import parse_outline
from kitgen.expressions.fault import past_limit
from kitgen.expressions.run import Palette
from kitgen.expressions.scalars import is_true, printed
from kitgen.model.colors import BLACK, Color
from kitgen.model.face import Stroke
from kitgen.model.geometry import Outline, Point
from kitgen.model.lengths import parse_length
from kitgen.model.limits import VALUE_CHARACTERS
from kitgen.model.problems import BadValue, did_you_mean, quoted
from kitgen.model.sizes import parse_size
from kitgen.model.spans import SpannedText


class Kind(NamedTuple):
    read: Callable[[Any, Palette], Any]
    choices: tuple[str, ...] = ()
    """Words that an editor can offer."""
    compound: bool = False
    """It may be a list or a mapping."""


@dataclass(frozen=True)
class Share:
    """A percentage of the room that there is, from 0 to 1."""

    of: float


@dataclass(frozen=True)
class Fraction:
    """A table column's share of the width that is left: `2fr`."""

    weight: float


class Veil(NamedTuple):
    """A background that what lies beneath shows through: `#ffffffcc`."""

    color: Color
    opacity: float


def _words(value: Any, counts: range, example: str) -> list[Any]:
    words = list(value) if isinstance(value, list | tuple) else printed(value).replace(",", " ").split()
    if len(words) not in counts:
        raise BadValue(f"{quoted(printed(value))} should be like {example}")
    return words


def _number(value: Any, low: float, high: float) -> float:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        raise BadValue(f"{quoted(printed(value))} is not a number") from None
    if not low <= number <= high:
        raise BadValue(f"{quoted(printed(value))} is not from {low:g} to {high:,g}")
    return number


def number(low: float, high: float) -> Kind:
    return Kind(lambda value, _: _number(value, low, high))


def whole(low: int, high: int) -> Kind:
    def read(value: Any, _: Palette) -> int:
        if (figure := _number(value, low, high)) % 1:
            raise BadValue(f"{quoted(value)} is not a whole number")
        return int(figure)

    return Kind(read)


def choice(*choices: str) -> Kind:
    def read(value: Any, _: Palette) -> str:
        if (word := printed(value).strip().lower()) not in choices:
            raise BadValue(f"{quoted(word)} is not one of its choices", did_you_mean(word, choices))
        return word

    return Kind(read, choices)


def _positive(value: Any, unit: str = "mm") -> float:
    if (length := parse_length(value, unit)) < 0:
        raise BadValue(f"{quoted(value)} is less than nothing", "give a length of 0 or more")
    return length


def _extent(value: Any) -> float | Share:
    text = printed(value).strip()
    return Share(_number(text[:-1], 0, 1000) / 100) if text.endswith("%") else _positive(value)


def _font_size(value: Any, _: Palette) -> float:
    if not 0.3 <= (size := parse_length(value, "pt")) <= 500:
        raise BadValue(f"{quoted(value)} is not a type size from 1pt to 1400pt")
    return size


def _spacing(value: Any, _: Palette) -> float | Share:
    text = printed(value).strip()
    return Share(_number(text[:-2], -0.5, 5)) if text.endswith("em") else parse_length(value)


def _four(read: Callable[[Any], float]) -> Kind:
    def sides(value: Any, _: Palette) -> tuple[float, ...]:
        found = [read(word) for word in _words(value, range(1, 5), '4mm, or "2mm 4mm", or four lengths')]
        return tuple(found[index] for index in ((0, 0, 0, 0), (0, 1, 0, 1), (0, 1, 2, 1), (0, 1, 2, 3))[len(found) - 1])

    return Kind(sides, compound=True)


def _pair(value: Any) -> Point:
    across, down = _words(value, range(2, 3), "[2mm, 3mm]")
    return parse_length(across), parse_length(down)


def _view(value: Any, _: Palette) -> Point:
    if min(view := _pair(value)) < 0.01:
        raise BadValue("a view needs a width and a height above 0")
    return view


def _color(value: Any, palette: Palette) -> Color | None:
    return None if value in ("none", "transparent") else palette.color(printed(value))


def _background(value: Any, palette: Palette) -> Color | Veil | None:
    if re.fullmatch("#[0-9a-fA-F]{8}", text := printed(value).strip()):
        return Veil(palette.color(text[:7]), int(text[7:], 16) / 255)
    return _color(value, palette)


def _border(value: Any, palette: Palette) -> Stroke | None:
    if isinstance(value, dict):
        if unknown := [key for key in value if key not in ("width", "color", "style")]:
            raise BadValue(f"a border has width, color and style, but no {quoted(unknown[0])}")
        value = [value.get("width", 0.25), value.get("style", "solid"), value.get("color", "black")]
    words = [printed(word) for word in _words(value, range(1, 5), '"0.3mm black" or "0.3mm dashed #888"')]
    if words == ["none"]:
        return None
    width = _positive(words.pop(0)) if re.match(r"[-0-9.]", words[0]) else 0.25
    color = " ".join(word for word in words if word not in ("solid", "dashed", "dotted"))
    dash = (width * 4, width * 2.5) if "dashed" in words else (width, width * 2) if "dotted" in words else ()
    return Stroke(palette.color(color) if color else BLACK, width, dash) if width else None


def _dash(value: Any, _: Palette) -> tuple[float, ...]:
    lengths = tuple(_positive(word) for word in _words(value, range(1, 9), '"2mm 1mm"'))
    return lengths if sum(lengths) > 0.05 else ()


def _flag(value: Any, _: Palette) -> bool:
    word = printed(value).strip().lower()
    if type(value) in (str, SpannedText) and word not in ("true", "false", "yes", "no", "0", "1", ""):
        raise BadValue(f"{quoted(value)} is neither true nor false")
    return is_true(value)


def _clip(value: Any, palette: Palette) -> bool | Outline:
    return parse_outline(value) if isinstance(value, str) and value[:1] in ("M", "m") else _flag(value, palette)


def _text(value: Any, _: Palette) -> str:
    if len(text := printed(value)) > VALUE_CHARACTERS:
        raise past_limit("characters in one value", VALUE_CHARACTERS)
    return text


_SHAPES = ("circle", "rectangle", "polygon", "star")


def _shape(value: Any, _: Palette) -> str | Outline:
    text = printed(value).strip()
    if text.isalpha() and text not in _SHAPES:
        raise BadValue(f"{quoted(text)} is neither a shape nor an SVG path", did_you_mean(text, _SHAPES))
    return text if text in _SHAPES else parse_outline(text)


def _track(word: Any) -> float | Share | Fraction | None:
    text = printed(word).strip()
    return (
        None if text == "auto" else Fraction(_number(text[:-2], 0.01, 1000)) if text.endswith("fr") else _extent(word)
    )


def _entries(value: Any) -> list[Any]:
    if not isinstance(value, list | tuple):
        raise BadValue(f"{quoted(printed(value))} is not a list")
    return list(value)


TEXT = Kind(_text, compound=True)
NAME = Kind(lambda value, palette: _text(value, palette).strip())
FLAG = Kind(_flag, ("true", "false"))
LENGTH = Kind(lambda value, _: _positive(value))
EXTENT = Kind(lambda value, _: _extent(value))
FONT_SIZE = Kind(_font_size)
SPACING = Kind(_spacing)
SIDES = _four(_positive)
SIGNED_SIDES = _four(parse_length)
PAIR = Kind(lambda value, _: _pair(value), compound=True)
VIEW = Kind(_view, compound=True)
POINTS = Kind(lambda value, _: tuple(map(_pair, _entries(value))), compound=True)
COLOR = Kind(_color)
BACKGROUND = Kind(_background)
INK = Kind(lambda value, palette: palette.color(printed(value)))
BORDER = Kind(_border, compound=True)
DASH = Kind(_dash, compound=True)
CLIP = Kind(_clip, ("true", "false"))
SHAPE = Kind(_shape, _SHAPES)
TRACKS = Kind(lambda value, _: tuple(map(_track, _words(value, range(1, 100), "[auto, 1fr, 20mm]"))), compound=True)
ROWS = Kind(lambda value, _: tuple(tuple(map(printed, _entries(row))) for row in _entries(value)), compound=True)
DATA = Kind(lambda value, _: value, compound=True)
SIZE = Kind(lambda value, _: parse_size(value))
