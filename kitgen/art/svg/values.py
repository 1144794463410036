"""SVG's numbers, lengths, colors and transforms. Each reader raises BadValue with the text it could not read."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from kitgen.art.outlines import LARGEST, NUMBER
from kitgen.model.colors import WHITE, Color, parse_color
from kitgen.model.geometry import IDENTITY, Matrix, Rect, moved, rotation
from kitgen.model.problems import BadValue, quoted
from kitgen.model.sizes import Size

_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96, "rem": 16}
_PIXELS |= {"em": 16, "ex": 8}  # only for the size of a whole file: elsewhere they are left to resvg
_LENGTH = re.compile(rf"({NUMBER})([a-z%]*)")
URL = re.compile(r"""url\(\s*["']?([^"')]*)["']?\s*\)\s*(.*)""", re.DOTALL)
"""Its groups are the address, and the fallback after it."""
_NUMBER = re.compile(NUMBER)
_CALL = re.compile(r"([a-zA-Z]+)\s*\(([^()]*)\)[\s,]*")


def numbers(text: str) -> list[float]:
    found = [float(figure) for figure in _NUMBER.findall(text)]
    if _NUMBER.sub("", text).strip(", \t\r\n") or any(abs(figure) > LARGEST for figure in found):
        raise BadValue(f"{quoted(text)} is not a list of numbers")
    return found


def length(text: str, whole: float = 1) -> float:
    """In user units. A percentage is of `whole`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match or (match[2] != "%" and match[2] not in _PIXELS) or abs(float(match[1])) > LARGEST:
        raise BadValue(f"{quoted(text)} is not a length")
    return float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS[match[2]])


def share(text: str) -> float:
    return min(1.0, max(0.0, length(text)))


@lru_cache(maxsize=1024)
def color(text: str) -> tuple[Color, float]:
    """A color and its opacity."""
    text = text.split(" icc-color")[0].strip().lower()
    if text == "transparent":
        return WHITE, 0
    if re.fullmatch(r"#([0-9a-f]{4}|[0-9a-f]{8})", text):
        digits = len(text) // 4
        return parse_color(text[:-digits]), int(text[-digits:], 16) / (16**digits - 1)
    call = _CALL.fullmatch(text)
    parts = re.split(r"[\s,/]+", call[2].strip()) if call else []
    if not call or call[1] not in ("rgb", "rgba", "hsl", "hsla") or len(parts) not in (3, 4):
        return parse_color(text), 1
    if call[1].startswith("rgb"):
        channels = [length(part, 255) for part in parts[:3]]
    else:
        from colorsys import hls_to_rgb

        hue = length(parts[0].removesuffix("deg")) / 360 % 1
        channels = [255 * channel for channel in hls_to_rgb(hue, share(parts[2]), share(parts[1]))]
    return Color(*(min(255, max(0, round(channel))) for channel in channels)), share(parts[3]) if parts[3:] else 1


def is_paint(text: str) -> bool:
    if text.startswith(("url(", "context-")) or text.lower() in ("none", "currentcolor", "inherit", "unset"):
        return True
    try:
        color(text)
    except BadValue:
        return False
    return True


@lru_cache(maxsize=256)
def transform(text: str) -> Matrix:
    matrix, at, text = IDENTITY, 0, text.strip()
    while at < len(text) and text != "none":
        call = _CALL.match(text, at)
        step = _step(call[1], numbers(call[2].replace("px", "").replace("deg", ""))) if call else None
        if not call or not step:
            raise BadValue(f"{quoted(text)} is not a transform")
        matrix, at = step.then(matrix), call.end()
    if not all(abs(value) <= LARGEST for value in matrix):
        raise BadValue(f"the transform {quoted(text)} is too large")
    return matrix


def _step(name: str, figures: list[float]) -> Matrix | None:
    match name, figures:
        case "matrix", [_, _, _, _, _, _]:
            return Matrix(*figures)
        case "translate", [x] | [x, _]:
            return moved(x, sum(figures[1:]))
        case "scale", [x] | [x, _]:
            return Matrix(x, 0, 0, figures[-1])
        case "rotate", [_] | [_, _, _]:
            return rotation(*figures)
        case "skewX", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    return None


def view_box(text: str) -> Rect | None:
    if not text:
        return None
    figures = numbers(text)
    if len(figures) != 4 or min(figures[2:]) < 1e-6:
        raise BadValue(f"the viewBox {quoted(text)} is not a corner, a width and a height")
    return Rect(*figures)


def stated_size(attributes: Mapping[str, str]) -> Rect:
    width, height = (length(attributes.get(name, "0"), 0) for name in ("width", "height"))
    if min(width, height) < 1e-6:
        raise BadValue("it gives neither a viewBox nor a width and a height")
    return Rect(0, 0, width, height)


def frame(style: Mapping[str, str], whole: Size) -> Rect:
    """The rectangle that x, y, width and height give. Percentages are of `whole`."""
    x, y = length(style.get("x", "0"), whole.width), length(style.get("y", "0"), whole.height)
    size = (style.get(name, "auto").replace("auto", "100%") for name in ("width", "height"))
    return Rect(x, y, *map(length, size, whole))


def fitted(view: Rect, into: Rect, aspect: str) -> Matrix:
    """The transform that puts `view` in a rectangle, as `preserveAspectRatio` says."""
    across, down = into.width / view.width, into.height / view.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    x = (into.width - view.width * across) * _share_before("x", aspect)
    y = (into.height - view.height * down) * _share_before("Y", aspect)
    return Matrix(across, 0, 0, down, into.x + x - view.x * across, into.y + y - view.y * down)


def _share_before(axis: str, aspect: str) -> float:
    """How much of the spare room goes before the picture, for an alignment such as `xMidYMax`."""
    if f"{axis}Min" in aspect:
        return 0
    return 1 if f"{axis}Max" in aspect else 0.5


def onto(rect: Rect) -> Matrix:
    """From the unit square to a rectangle."""
    return Matrix(rect.width, 0, 0, rect.height, rect.x, rect.y)


def diagonal(viewport: Size) -> float:
    """What a percentage is of, for a length that runs neither across nor down."""
    return math.hypot(*viewport) / math.sqrt(2)
