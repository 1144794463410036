"""Draws a box's background and borders."""

import math
from collections.abc import Mapping
from typing import Any

from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.template.kinds import Gradient, Veil
from kitgen.model.colors import Color
from kitgen.model.face import Group, Path, Shading
from kitgen.model.geometry import SQUARE, Corners, Matrix, Outline, Rect, polyline, rectangle

SIDE_BORDERS = ("border_top", "border_right", "border_bottom", "border_left")


def draw_background(canvas: Canvas, rect: Rect, keys: Mapping[str, Any]) -> None:
    background, radii = keys["background"], keys.get("radius", SQUARE)
    if isinstance(background, Gradient):
        _draw_gradient(canvas, rect, radii, background)
    elif isinstance(background, Veil):
        with canvas.group(opacity=background.opacity):
            _draw_color(canvas, rect, radii, background.color)
    else:
        _draw_color(canvas, rect, radii, background)


def _draw_color(canvas: Canvas, rect: Rect, radii: Corners, color: Color) -> None:
    if radii == SQUARE:
        canvas.ops.append(Path(bleed.outline(canvas, rect, radii), color))
    else:
        bleed.carry_color(canvas, rect, radii, color)
        canvas.ops.append(Path(rectangle(rect, radii), color))


def _draw_gradient(canvas: Canvas, rect: Rect, radii: Corners, gradient: Gradient) -> None:
    """As in CSS, it runs through the box's middle, and is just long enough to reach two opposite corners."""
    if min(rect.width, rect.height) <= 0:
        return
    across, down = math.sin(math.radians(gradient.angle)), -math.cos(math.radians(gradient.angle))
    length = abs(rect.width * across) + abs(rect.height * down)
    dx, dy = across * length, down * length
    to_box = Matrix(dx, dy, -dy, dx, rect.x + (rect.width - dx) / 2, rect.y + (rect.height - dy) / 2)
    # One clip for the box and its bleed, so that nothing see-through is drawn twice.
    parts = [rectangle(rect, radii), *map(rectangle, bleed.strips(canvas, rect, radii))]
    area = Outline(tuple(segment for part in parts for segment in part.segments))
    shading = Shading("linear", gradient.stops, to_box.inverse().rect(area.bounds.grown(1)))
    canvas.ops.append(Group((Group((shading,), to_box),), clip=area))


def draw_borders(canvas: Canvas, rect: Rect, keys: Mapping[str, Any]) -> None:
    if stroke := keys.get("border"):
        radii = keys.get("radius", SQUARE)
        if not stroke.dash:
            bleed.carry_color(canvas, rect, radii, stroke.color)
        a, b, c, d = (max(0, radius - stroke.width / 2) for radius in radii)
        canvas.ops.append(Path(rectangle(rect.grown(-stroke.width / 2), (a, b, c, d)), None, stroke))
    x, y, width, height = rect
    for side, key in enumerate(SIDE_BORDERS):
        if not (stroke := keys.get(key)):
            continue
        thick = stroke.width
        if side % 2:
            strip = Rect(rect.right - thick if side == 1 else x, y, thick, height)
            ends = [(strip.x + thick / 2, y), (strip.x + thick / 2, rect.bottom)]
        else:
            strip = Rect(x, rect.bottom - thick if side == 2 else y, width, thick)
            ends = [(x, strip.y + thick / 2), (rect.right, strip.y + thick / 2)]
        bleed.carry_color(canvas, strip, SQUARE, stroke.color)
        canvas.ops.append(Path(polyline(ends), None, stroke))
