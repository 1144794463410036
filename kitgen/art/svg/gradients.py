"""An SVG gradient as a shading or, where no shading would show it truly, as a small bitmap."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from PIL import Image as Pillow
from PIL import ImageMath

from kitgen.art.bitmaps import packed
from kitgen.art.svg.values import inverse, length, onto, transform
from kitgen.model.colors import Color
from kitgen.model.face import ColorStop, Group, Image, Op, Path, Shading
from kitgen.model.geometry import Matrix, Rect, moved, rectangle
from kitgen.model.sizes import Size

_STEPS = 256
_CLOSEST_STOPS = 0.01  # PDF readers draw a shading in 256 steps, which would move a sharper change of color
_CENTRED = 1e-6  # radii from the centre to the focus


class Stop(NamedTuple):
    offset: float
    color: Color
    opacity: float


def gradient(tag: str, settings: Mapping[str, str], stops: Sequence[Stop], box: Rect, viewport: Size) -> Op:
    """Paint that covers `box`, for the caller to clip. Raises ValueError."""
    matrix = transform(settings.get("gradientTransform", ""))
    if settings.get("gradientUnits") != "userSpaceOnUse":
        matrix, viewport = matrix.then(onto(box)), Size(1, 1)

    def figure(name: str, default: str) -> float:
        return length(settings.get(name, default), viewport.height if "y" in name else viewport.width)

    # In the gradient's own space it runs from x = 0 to 1, or out to the circle of radius 1.
    focus = None
    if tag == "linearGradient":
        x, y = figure("x1", "0"), figure("y1", "0")
        dx, dy = figure("x2", "100%") - x, figure("y2", "0") - y
        matrix = Matrix(dx, dy, -dy, dx, x, y).then(matrix)
    else:
        x, y, radius = figure("cx", "50%"), figure("cy", "50%"), max(figure("r", "50%"), 1e-9)
        focus = complex(figure("fx", str(x)) - x, figure("fy", str(y)) - y) / radius
        focus *= 0.99 / max(0.99, abs(focus))
        matrix = moved(x, y, radius).then(matrix)
        start = min(figure("fr", "0") / radius, 1)
        stops = [stop._replace(offset=start + stop.offset * (1 - start)) for stop in stops]
    if not (back := inverse(matrix)):
        return Group((Path(rectangle(box), stops[-1].color),), opacity=stops[-1].opacity)
    area = back.rect(box.grown(max(box.width, box.height) / 100))
    spread = settings.get("spreadMethod", "pad")
    if _is_a_shading(stops, spread, focus):
        shape: Literal["linear", "radial"] = "linear" if focus is None else "radial"
        colors = tuple(ColorStop(stop.offset, stop.color) for stop in stops)
        return Group((Shading(shape, colors, area),), matrix)
    if focus is None:
        row = b"".join(_pixel(stops, area.x + area.width * (i + 0.5) / 1024, spread) for i in range(1024))
        picture = Pillow.frombytes("RGBA", (1024, 2), row * 2)
    else:
        picture = _rings(stops, spread, area, focus)
    return Group((Image(packed(picture), area),), matrix)


def _is_a_shading(stops: Sequence[Stop], spread: str, focus: complex | None) -> bool:
    """A shading is opaque and smooth, does not repeat, and has its focus in the centre."""
    is_opaque = all(stop.opacity == 1 for stop in stops)
    is_smooth = all(after.offset - before.offset >= _CLOSEST_STOPS for before, after in pairwise(stops))
    is_centred = focus is None or abs(focus) < _CENTRED
    return is_opaque and is_smooth and is_centred and spread == "pad"


def _rings(stops: Sequence[Stop], spread: str, area: Rect, focus: complex) -> Pillow.Image:
    def ramp(start: float, reach: float, size: tuple[int, int]) -> Pillow.Image:
        line = Pillow.new("F", size)
        line.putdata([start + reach * (i + 0.5) / _STEPS for i in range(_STEPS)])
        return line.resize((_STEPS, _STEPS), Pillow.Resampling.NEAREST)

    def offset(x: Any, y: Any) -> Any:
        """How far a point lies from the focus to the circle; for numbers and for whole pictures of them."""
        along, room = x * focus.real + y * focus.imag, 1 - abs(focus) ** 2
        return (along + (along * along + (x * x + y * y) * room) ** 0.5) / room

    left, top = area.x - focus.real, area.y - focus.imag
    corners = [offset(x, y) for x in (left, left + area.width) for y in (top, top + area.height)]
    most = max(1e-9, min(1, max(corners)) if spread == "pad" else max(corners))
    xs, ys = ramp(left, area.width, (_STEPS, 1)), ramp(top, area.height, (1, _STEPS))
    levels: Pillow.Image = ImageMath.lambda_eval(lambda v: offset(v["x"], v["y"]) * (255 / most) + 0.5, x=xs, y=ys)
    picture = levels.convert("L")
    picture.putpalette(b"".join(_pixel(stops, most * level / 255, spread) for level in range(256)), "RGBA")
    return picture.convert("RGBA")


def _pixel(stops: Sequence[Stop], offset: float, spread: str) -> bytes:
    if spread != "pad":
        offset = offset % 1 if spread == "repeat" else 1 - abs(offset % 2 - 1)
    index = bisect_right(stops, offset, key=lambda stop: stop.offset)
    before, after = stops[max(0, index - 1)], stops[min(index, len(stops) - 1)]
    part = 0 if before is after else (offset - before.offset) / (after.offset - before.offset)
    opacity = before.opacity + (after.opacity - before.opacity) * part
    return bytes((*after.color.mixed(before.color, part), round(255 * opacity)))
