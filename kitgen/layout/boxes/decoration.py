"""Draws a box's background and borders."""

from collections.abc import Mapping
from typing import Any

from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.template.kinds import Veil
from kitgen.model.face import Path
from kitgen.model.geometry import SQUARE, Rect, polyline, rectangle

SIDE_BORDERS = ("border_top", "border_right", "border_bottom", "border_left")


def draw_background(canvas: Canvas, rect: Rect, keys: Mapping[str, Any]) -> None:
    color, radii = keys["background"], keys.get("radius", SQUARE)
    if isinstance(color, Veil):
        with canvas.group(opacity=color.opacity):
            draw_background(canvas, rect, {**keys, "background": color.color})
    elif radii == SQUARE:
        canvas.ops.append(Path(bleed.outline(canvas, rect, radii), color))
    else:
        bleed.carry_color(canvas, rect, radii, color)
        canvas.ops.append(Path(rectangle(rect, radii), color))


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
