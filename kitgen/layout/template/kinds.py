"""The kinds of value that a layout's keys take, whether typed there or given by a template.

Each raises BadValue in a designer's words. What they return is immutable, as it becomes part of a piece's identity.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from kitgen.art.outlines import parse_outline
from kitgen.expressions.fault import past_limit
from kitgen.expressions.scalars import is_true, printed
from kitgen.model.colors import BLACK, Color
from kitgen.model.face import ColorStop, Stroke
from kitgen.model.geometry import Outline, Point
from kitgen.model.lengths import parse_length
from kitgen.model.limits import GRADIENT_COLORS, VALUE_CHARACTERS
from kitgen.model.problems import BadValue, did_you_mean, nearest, quoted
from kitgen.model.sizes import parse_size
from kitgen.model.spans import SpannedText
from kitgen.schema.kinds import (
    ANYTHING,
    FALSE_WORDS,
    SCALAR_TYPES,
    TRUE_WORDS,
    JsonSchema,
    Kind,
    OneOf,
    Parsed,
    ParsedWithColors,
)
from kitgen.schema.places import ColorReader, Place
from kitgen.text.style import Shadow, TextOutline

# Any value may be a template, so an editor is told no more than whether a list or a mapping may stand there.
ONE_VALUE: JsonSchema = {"type": list(SCALAR_TYPES)}
ANY_SHAPE: JsonSchema = {}

_SHAPES = ("circle", "rectangle", "polygon", "star")
_BORDER_STYLES = ("solid", "dashed", "dotted")
_BORDER_WIDTH = 0.25
_GRADIENT_KEYS = ("gradient", "angle")
_GRADIENT_EXAMPLE = "write it as {gradient: [navy, teal], angle: 90}"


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


@dataclass(frozen=True)
class Gradient:
    """A background whose colors blend along a line."""

    stops: tuple[ColorStop, ...]
    angle: float
    """Where it runs to, in degrees clockwise from the top: at 90, from left to right."""


def takes_one_value(kind: Kind[object]) -> bool:
    """Whether a list or a mapping is a mistake there."""
    return "type" in kind.json_schema()


def _offering(*words: str) -> JsonSchema:
    return {**ONE_VALUE, "examples": list(words)}


def _words(value: object, least: int, most: int, example: str) -> list[object]:
    """The entries of a list, or the words of a text."""
    words: list[object] = list(value if isinstance(value, list | tuple) else printed(value).replace(",", " ").split())
    if not least <= len(words) <= most:
        raise BadValue(f"{quoted(printed(value))} should be like {example}")
    return words


def _entries(value: object) -> list[object]:
    if not isinstance(value, list | tuple):
        raise BadValue(f"{quoted(printed(value))} is not a list")
    return list(value)


# Words and figures


def _text(value: object) -> str:
    text = printed(value)
    if len(text) > VALUE_CHARACTERS:
        raise past_limit("characters in one value", VALUE_CHARACTERS)
    return text


def _name(value: object) -> str:
    return _text(value).strip()


def _rows(value: object) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(printed(cell) for cell in _entries(row)) for row in _entries(value))


def _flag(value: object) -> bool:
    """Words are read as in any setting. Whatever else a template gives, such as a number, counts as for `when`."""
    word = printed(value).strip().lower()
    if type(value) not in (str, SpannedText) or not word:
        return is_true(value)
    if word not in TRUE_WORDS + FALSE_WORDS:
        raise BadValue(f"{quoted(value)} is neither true nor false")
    return word in TRUE_WORDS


class _PrintedOneOf(OneOf[str]):
    def read(self, value: object, place: Place) -> str:
        return super().read(printed(value), place)

    def json_schema(self) -> JsonSchema:
        return _offering(*self.words)


def choice(*words: str) -> Kind[str]:
    return _PrintedOneOf(words)


def _number(value: Any, low: float, high: float) -> float:
    try:
        figure = float(value)
    except (TypeError, ValueError, OverflowError):
        raise BadValue(f"{quoted(printed(value))} is not a number") from None
    if not low <= figure <= high:
        raise BadValue(f"{quoted(printed(value))} is not from {low:g} to {high:,g}")
    return figure


def _whole(value: object, low: int, high: int) -> int:
    figure = _number(value, low, high)
    if not figure.is_integer():
        raise BadValue(f"{quoted(value)} is not a whole number")
    return int(figure)


def number(low: float, high: float) -> Kind[float]:
    return Parsed(partial(_number, low=low, high=high), ONE_VALUE)


def whole(low: int, high: int) -> Kind[int]:
    return Parsed(partial(_whole, low=low, high=high), ONE_VALUE)


# Lengths


def _length(value: object) -> float:
    length = parse_length(value)
    if length < 0:
        raise BadValue(f"{quoted(value)} is less than nothing", "give a length of 0 or more")
    return length


def _extent(value: object) -> float | Share:
    text = printed(value).strip()
    if text.endswith("%"):
        return Share(_number(text.removesuffix("%"), 0, 1000) / 100)
    return _length(value)


def _font_size(value: object) -> float:
    size = parse_length(value, "pt")
    if not 0.3 <= size <= 500:
        raise BadValue(f"{quoted(value)} is not a type size from 1pt to 1400pt")
    return size


def _spacing(value: object) -> float | Share:
    text = printed(value).strip()
    if text.endswith("em"):
        return Share(_number(text.removesuffix("em"), -0.5, 5))
    return parse_length(value)


def _sides(value: object, read_length: Callable[[object], float] = _length) -> tuple[float, float, float, float]:
    """Clockwise from the top. A side that is left out is like the one across from it."""
    lengths = [read_length(word) for word in _words(value, 1, 4, '4mm, or "2mm 4mm", or four lengths')]
    top = lengths[0]
    right = lengths[1] if len(lengths) > 1 else top
    bottom = lengths[2] if len(lengths) > 2 else top
    left = lengths[3] if len(lengths) > 3 else right
    return top, right, bottom, left


def _pair(value: object) -> Point:
    across, down = _words(value, 2, 2, "[2mm, 3mm]")
    return parse_length(across), parse_length(down)


def _points(value: object) -> tuple[Point, ...]:
    return tuple(_pair(entry) for entry in _entries(value))


def _view(value: object) -> Point:
    view = _pair(value)
    if min(view) < 0.01:
        raise BadValue("a view needs a width and a height above 0")
    return view


def _dash(value: object) -> tuple[float, ...]:
    lengths = tuple(_length(word) for word in _words(value, 1, 8, '"2mm 1mm"'))
    return lengths if any(lengths) else ()


def _column_width(value: object) -> float | Share | Fraction | None:
    text = printed(value).strip()
    if text == "auto":
        return None
    if text.endswith("fr"):
        return Fraction(_number(text.removesuffix("fr"), 0.01, 1000))
    return _extent(value)


def _column_widths(value: object) -> tuple[float | Share | Fraction | None, ...]:
    return tuple(_column_width(word) for word in _words(value, 1, 99, "[auto, 1fr, 20mm]"))


# Outlines


def _clip(value: object) -> bool | Outline:
    if isinstance(value, str) and value.startswith(("M", "m")):
        return parse_outline(value)
    return _flag(value)


def _shape(value: object) -> str | Outline:
    text = printed(value).strip()
    if text in _SHAPES:
        return text
    if text.isalpha():
        message = f"{quoted(text)} is neither a shape nor an SVG path"
        raise BadValue(message, did_you_mean(text, _SHAPES), nearest(text, _SHAPES))
    return parse_outline(text)


# Colors


def _ink(value: object, read_color: ColorReader) -> Color:
    return read_color(printed(value))


def _color(value: object, read_color: ColorReader) -> Color | None:
    if value in ("none", "transparent"):
        return None
    return read_color(printed(value))


def _background(value: object, read_color: ColorReader) -> Color | Veil | Gradient | None:
    if isinstance(value, dict):
        return _gradient(value, read_color)
    if isinstance(value, list | tuple):
        raise BadValue("a background is one color or a gradient, and not a list", _GRADIENT_EXAMPLE)
    return _flat_background(value, read_color)


def _gradient(keys: dict[str, object], read_color: ColorReader) -> Gradient:
    for key in keys:
        if key not in _GRADIENT_KEYS:
            message = f"a background has gradient and angle, but no {quoted(key)}"
            raise BadValue(message, _GRADIENT_EXAMPLE, nearest(key, _GRADIENT_KEYS))
    colors = keys.get("gradient")
    if not isinstance(colors, list | tuple) or not 2 <= len(colors) <= GRADIENT_COLORS:
        raise BadValue(f"a gradient is a list of 2 to {GRADIENT_COLORS} colors", _GRADIENT_EXAMPLE)
    if not all(printed(color).strip() for color in colors):
        raise BadValue("a color of the gradient is blank", 'give a color, or "none"; one with # needs quotes')
    paints = [_flat_background(color, read_color) for color in colors]
    veils = [Veil(paint, 1.0) if isinstance(paint, Color) else paint for paint in paints]

    stops: list[ColorStop] = []
    for index, veil in enumerate(veils):
        offset = index / (len(veils) - 1)
        if veil:
            stops.append(ColorStop(offset, veil.color, veil.opacity))
            continue
        # `none` has no color of its own: each neighbor fades out in its own, with no grey on the way.
        if index > 0 and (before := veils[index - 1]):
            stops.append(ColorStop(offset - 1e-4, before.color, 0))
        if index + 1 < len(veils) and (after := veils[index + 1]):
            stops.append(ColorStop(offset, after.color, 0))
    if not stops:
        raise BadValue("a gradient needs a color that is not none", _GRADIENT_EXAMPLE)
    angle = printed(keys.get("angle", "")).strip()
    return Gradient(tuple(stops), _number(angle, -360, 360) if angle else 180)


def _flat_background(value: object, read_color: ColorReader) -> Color | Veil | None:
    text = printed(value).strip()
    if re.fullmatch("#[0-9a-fA-F]{8}", text):
        return Veil(read_color(text[:7]), int(text[7:], 16) / 255)
    return _color(value, read_color)


def _border(value: object, read_color: ColorReader) -> Stroke | None:
    if isinstance(value, dict):
        if unknown := [key for key in value if key not in ("width", "color", "style")]:
            raise BadValue(f"a border has width, color and style, but no {quoted(unknown[0])}")
        value = [value.get("width", _BORDER_WIDTH), value.get("style", "solid"), value.get("color", "black")]
    words = [printed(word) for word in _words(value, 1, 4, '"0.3mm black" or "0.3mm dashed #888"')]
    if words == ["none"]:
        return None
    width = _BORDER_WIDTH
    if re.match(r"[-0-9.]", words[0]):
        width = _length(words.pop(0))
    if not width:
        return None
    dash: tuple[float, ...] = ()
    if "dashed" in words:
        dash = (width * 4, width * 2.5)
    elif "dotted" in words:
        dash = (width, width * 2)
    color = " ".join(word for word in words if word not in _BORDER_STYLES)
    return Stroke(read_color(color) if color else BLACK, width, dash)


def _lengths_and_color(value: object, count: int, example: str, read_color: ColorReader) -> tuple[list[float], Color]:
    """So many lengths, and then a color, which is black if it is left out."""
    words = [printed(word) for word in _words(value, count, count + 2, example)]
    if not all(re.match(r"[-+0-9.]", word) for word in words[:count]) or re.match(r"[-+0-9.]", "".join(words[count:])):
        raise BadValue(f"{quoted(printed(value))} should be like {example}")
    color = " ".join(words[count:])
    return [parse_length(word) for word in words[:count]], read_color(color) if color else BLACK


def _text_outline(value: object, read_color: ColorReader) -> TextOutline | None:
    if printed(value).strip() == "none":
        return None
    (width,), color = _lengths_and_color(value, 1, '"0.3mm black"', read_color)
    if width < 0:
        raise BadValue(f"{quoted(printed(value))} is less than nothing", "give a width of 0 or more")
    return TextOutline(width, color) if width else None


def _shadow(value: object, read_color: ColorReader) -> Shadow | None:
    if printed(value).strip() == "none":
        return None
    (right, down), color = _lengths_and_color(value, 2, '"0.4mm 0.4mm black"', read_color)
    return Shadow(right, down, color)


DATA = ANYTHING
TEXT = Parsed(_text, ANY_SHAPE)
NAME = Parsed(_name, ONE_VALUE)
ROWS = Parsed(_rows, ANY_SHAPE)
FLAG = Parsed(_flag, _offering("true", "false"))
SIZE = Parsed(parse_size, ONE_VALUE)
LENGTH = Parsed(_length, ONE_VALUE)
EXTENT = Parsed(_extent, ONE_VALUE)
FONT_SIZE = Parsed(_font_size, ONE_VALUE)
SPACING = Parsed(_spacing, ONE_VALUE)
SIDES = Parsed(_sides, ANY_SHAPE)
SIGNED_SIDES = Parsed(partial(_sides, read_length=parse_length), ANY_SHAPE)
PAIR = Parsed(_pair, ANY_SHAPE)
POINTS = Parsed(_points, ANY_SHAPE)
VIEW = Parsed(_view, ANY_SHAPE)
DASH = Parsed(_dash, ANY_SHAPE)
TRACKS = Parsed(_column_widths, ANY_SHAPE)
CLIP = Parsed(_clip, _offering("true", "false"))
SHAPE = Parsed(_shape, _offering(*_SHAPES))
INK = ParsedWithColors(_ink, ONE_VALUE)
COLOR = ParsedWithColors(_color, ONE_VALUE)
BACKGROUND = ParsedWithColors(_background, ANY_SHAPE)
BORDER = ParsedWithColors(_border, ANY_SHAPE)
TEXT_OUTLINE = ParsedWithColors(_text_outline, ANY_SHAPE)
SHADOW = ParsedWithColors(_shadow, ANY_SHAPE)
