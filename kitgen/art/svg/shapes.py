"""The outlines of SVG's basic shapes, and the pen that a style describes."""

import math
from typing import Literal

from kitgen.art.outlines import parse_outline
from kitgen.art.svg.styles import Style
from kitgen.art.svg.values import length, numbers
from kitgen.model.colors import Color
from kitgen.model.face import Stroke
from kitgen.model.geometry import Outline, polyline
from kitgen.model.sizes import Size

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_NOTHING = Outline(())
_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}


def shape_outline(tag: str, style: Style, viewport: Size) -> Outline:
    """Raises BadValue."""

    def across(name: str, other: str = "") -> float:
        return length(style.get(name, style.get(other, "0")), viewport.width)

    def down(name: str, other: str = "") -> float:
        return length(style.get(name, style.get(other, "0")), viewport.height)

    if tag == "path":
        return parse_outline(style.get("d", ""))
    if tag == "line":
        return polyline([(across("x1"), down("y1")), (across("x2"), down("y2"))])
    if tag in ("polyline", "polygon"):
        figures = numbers(style.get("points", ""))
        return polyline(zip(figures[::2], figures[1::2], strict=False), closed=tag == "polygon")
    if tag == "circle":
        rx = ry = length(style.get("r", "0"), _diagonal(viewport))
    else:
        rx, ry = across("rx", "ry"), down("ry", "rx")
    if tag == "rect":
        return _rounded(across("x"), down("y"), across("width"), down("height"), rx, ry)
    if min(rx, ry) <= 0:
        return _NOTHING
    x, y = across("cx"), down("cy")
    return parse_outline(f"M{x + rx} {y}A{rx} {ry} 0 0 1 {x - rx} {y}A{rx} {ry} 0 0 1 {x + rx} {y}Z")


def pen(style: Style, color: Color, viewport: Size) -> Stroke | None:
    width = length(style["stroke-width"], _diagonal(viewport))
    if width <= 0:
        return None
    cap = _CAPS.get(style["stroke-linecap"], "butt")
    join = _JOINS.get(style["stroke-linejoin"], "miter")
    return Stroke(color, width, _dashes(style, viewport), cap, join)


def _rounded(x: float, y: float, width: float, height: float, rx: float, ry: float) -> Outline:
    if min(width, height) <= 0:
        return _NOTHING
    right, bottom, rx, ry = x + width, y + height, min(rx, width / 2), min(ry, height / 2)
    if min(rx, ry) <= 0:
        return polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)
    corner = f"a{rx} {ry} 0 0 1"
    return parse_outline(
        f"M{x + rx} {y}H{right - rx}{corner} {rx} {ry}V{bottom - ry}{corner} {-rx} {ry}"
        f"H{x + rx}{corner} {-rx} {-ry}V{y + ry}{corner} {rx} {-ry}Z"
    )


def _dashes(style: Style, viewport: Size) -> tuple[float, ...]:
    if style["stroke-dasharray"] == "none":
        return ()
    dashes = [length(part, _diagonal(viewport)) for part in style["stroke-dasharray"].replace(",", " ").split()[:100]]
    if sum(dashes) <= 0 or min(dashes) < 0:
        return ()
    dashes *= 1 + len(dashes) % 2
    offset = length(style["stroke-dashoffset"], _diagonal(viewport)) % sum(dashes)
    if not offset:
        return tuple(dashes)
    # A pen has no offset, so the pattern itself is turned to begin there.
    index = 0
    while index < len(dashes) - 1 and offset >= dashes[index]:
        offset, index = offset - dashes[index], index + 1
    turned = [max(0, dashes[index] - offset), *dashes[index + 1 :], *dashes[:index], offset]
    return (0, *turned) if index % 2 else (*turned, 0)


def _diagonal(viewport: Size) -> float:
    return math.hypot(*viewport) / math.sqrt(2)
