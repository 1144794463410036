"""The outlines of SVG's basic shapes, the pen that a style describes, and where an image goes."""

from typing import Literal

from kitgen.art.outlines import parse_outline
from kitgen.art.svg.exactness import Inexact
from kitgen.art.svg.groups import grouped
from kitgen.art.svg.links import SvgFile
from kitgen.art.svg.regions import loops
from kitgen.art.svg.styles import Style
from kitgen.art.svg.values import diagonal, fitted, frame, length, numbers
from kitgen.model.colors import Color
from kitgen.model.face import Bitmap, Image, Op, Stroke
from kitgen.model.geometry import Outline, Rect, Segment, polyline, rectangle
from kitgen.model.sizes import Size

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")
_MOST_DASHES = 100
_NOTHING = Outline(())
_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}


def shape_outline(tag: str, style: Style, viewport: Size) -> Outline:
    """Raises BadValue."""

    def across(name: str) -> float:
        return length(style.get(name, "0"), viewport.width)

    def down(name: str) -> float:
        return length(style.get(name, "0"), viewport.height)

    if tag == "path":
        return parse_outline(style.get("d", ""))
    if tag == "line":
        return polyline([(across("x1"), down("y1")), (across("x2"), down("y2"))])
    if tag in ("polyline", "polygon"):
        figures = numbers(style.get("points", ""))
        return polyline(zip(figures[::2], figures[1::2], strict=False), closed=tag == "polygon")
    if tag == "circle":
        rx = ry = length(style.get("r", "0"), diagonal(viewport))
    else:
        rx, ry = _radii(style, viewport)
    if tag == "rect":
        return _rounded(across("x"), down("y"), across("width"), down("height"), rx, ry)
    if min(rx, ry) <= 0:
        return _NOTHING
    x, y = across("cx"), down("cy")
    return parse_outline(f"M{x + rx} {y}A{rx} {ry} 0 0 1 {x - rx} {y}A{rx} {ry} 0 0 1 {x + rx} {y}Z")


def pen(style: Style, color: Color, viewport: Size) -> Stroke | None:
    """Raises BadValue and Inexact."""
    width = length(style["stroke-width"], diagonal(viewport))
    if width <= 0:
        return None
    cap = _CAPS.get(style["stroke-linecap"], "butt")
    join = _JOINS.get(style["stroke-linejoin"], "miter")
    dashes = _dashes(style, viewport)
    if cap == "square" and 0 in dashes:
        raise Inexact("square dots along a line")
    if join != "miter":
        return Stroke(color, width, dashes, cap, join)
    return Stroke(color, width, dashes, cap, join, max(1, length(style["stroke-miterlimit"])))


def with_dots_as_lines(outline: Outline, stroke: Stroke) -> Outline:
    """PDF readers differ on what a cap makes of a line of no length, so such a line is given a little."""
    parts = list(loops(outline))
    dots = [all(each[1:] == part[0][1:] * (len(each) // 2) for each in part) for part in parts]
    if stroke.cap == "butt" or not any(dots):
        return outline
    segments: list[Segment] = []
    for part, is_dot in zip(parts, dots, strict=True):
        _, x, y = part[0]
        segments += (part[0], ("L", x + stroke.width / 100, y)) if is_dot else part
    return Outline(tuple(segments))


def _radii(style: Style, viewport: Size) -> tuple[float, float]:
    """One that is left out, or is less than 0, is like the other."""
    rx = length(style.get("rx", "auto").replace("auto", "-1"), viewport.width)
    ry = length(style.get("ry", "auto").replace("auto", "-1"), viewport.height)
    return (ry if rx < 0 else rx), (rx if ry < 0 else ry)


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
    dashes = [length(part, diagonal(viewport)) for part in style["stroke-dasharray"].replace(",", " ").split()]
    if len(dashes) > _MOST_DASHES:
        raise Inexact("a long pattern of dashes")
    if sum(dashes) <= 0 or min(dashes) < 0:
        return ()
    dashes *= 1 + len(dashes) % 2
    offset = length(style["stroke-dashoffset"], diagonal(viewport)) % sum(dashes)
    if not offset:
        return tuple(dashes)
    if style["stroke-linecap"] != "butt":
        raise Inexact("dashes with both caps and an offset")
    # A pen has no offset, so the pattern itself is turned to begin there.
    index = 0
    while index < len(dashes) - 1 and offset >= dashes[index]:
        offset, index = offset - dashes[index], index + 1
    turned = [max(0, dashes[index] - offset), *dashes[index + 1 :], *dashes[:index], offset]
    return (0, *turned) if index % 2 else (*turned, 0)


def image_ops(picture: Bitmap | SvgFile, style: Style, viewport: Size) -> list[Op]:
    """With only a width or a height, the other follows from the picture's proportions."""
    if isinstance(picture, SvgFile):
        raise Inexact("another SVG as an image")
    whole = Rect(0, 0, picture.width, picture.height)
    x, y, width, height = frame(style, viewport)
    has_width, has_height = (style.get(name, "auto") != "auto" for name in ("width", "height"))
    if not has_height:
        height = width * whole.height / whole.width if has_width else whole.height
    if not has_width:
        width = height * whole.width / whole.height
    if min(width, height) <= 0:
        return []
    area, aspect = Rect(x, y, width, height), style.get("preserveAspectRatio", "")
    image = Image(picture, fitted(whole, area, aspect).rect(whole))
    return grouped([image], clip=rectangle(area) if "slice" in aspect else None)
