"""An SVG gradient as a shading."""

from collections.abc import Mapping, Sequence
from typing import Literal

from kitgen.art.svg.exactness import Inexact
from kitgen.art.svg.values import diagonal, length, onto, transform
from kitgen.model.face import ColorStop, Group, Shading
from kitgen.model.geometry import Matrix, Rect, moved
from kitgen.model.sizes import Size

_STEEPEST = 100  # whole changes of color in its length. PDF readers draw 256 steps, which would move a sharper edge
_CENTRED = 1e-3  # radii from the centre to the focus
_SAME_PLACE = 1e-5


def gradient(tag: str, settings: Mapping[str, str], stops: Sequence[ColorStop], box: Rect, viewport: Size) -> Group:
    """Paint that covers `box`, for the caller to clip. Raises BadValue and Inexact."""
    if settings.get("spreadMethod", "pad") != "pad":
        raise Inexact("a gradient that repeats")
    matrix = transform(settings.get("gradientTransform", ""))
    if settings.get("gradientUnits") != "userSpaceOnUse":
        matrix, viewport = matrix.then(onto(box)), Size(1, 1)

    def across(name: str, default: str) -> float:
        return length(settings.get(name, default), viewport.width)

    def down(name: str, default: str) -> float:
        return length(settings.get(name, default), viewport.height)

    def radius(name: str, default: str) -> float:
        return length(settings.get(name, default), diagonal(viewport))

    # In the shading's own space it runs from x = 0 to 1, or out to the circle of radius 1.
    shape: Literal["linear", "radial"] = "linear"
    if tag == "linearGradient":
        x, y = across("x1", "0"), down("y1", "0")
        dx, dy = across("x2", "100%") - x, down("y2", "0") - y
        matrix = Matrix(dx, dy, -dy, dx, x, y).then(matrix)
    else:
        shape = "radial"
        x, y, inner, outer = across("cx", "50%"), down("cy", "50%"), radius("fr", "0"), radius("r", "50%")
        if not 0 <= inner < outer:
            raise Inexact("a gradient of no length")
        if max(abs(across("fx", str(x)) - x), abs(down("fy", str(y)) - y)) > _CENTRED * outer:
            raise Inexact("a gradient whose focus is off center")
        matrix = moved(x, y, outer).then(matrix)
        start = inner / outer
        stops = [stop._replace(offset=start + stop.offset * (1 - start)) for stop in stops]
    if matrix.scale < max(box.width, box.height) / 10_000:
        raise Inexact("a gradient of no length")
    area = matrix.inverse().rect(box.grown(max(box.width, box.height) / 100))
    return Group((Shading(shape, _rising(stops), area),), matrix)


def _rising(stops: Sequence[ColorStop]) -> tuple[ColorStop, ...]:
    """Without a stop that only repeats the one before, as Illustrator writes them."""
    kept = [stops[0]]
    for stop in stops[1:]:
        before = kept[-1]
        color_change = max(abs(ours - theirs) for ours, theirs in zip(stop.color, before.color, strict=True)) / 255
        change = max(color_change, abs(stop.opacity - before.opacity))
        if change > 0.01 + _STEEPEST * (stop.offset - before.offset):
            raise Inexact("a gradient with a hard edge")
        if stop.offset - before.offset > _SAME_PLACE:
            kept.append(stop)
    return tuple(kept)
