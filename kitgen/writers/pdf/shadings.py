"""Draws a shading with the canvas's gradients."""

from collections.abc import Sequence
from itertools import pairwise

from reportlab.lib import colors
from reportlab.pdfgen.canvas import Canvas

from kitgen.model.face import ColorStop, Shading
from kitgen.writers.pdf.colors import ColorConversion

_STEPS_FOR_A_PRESS = 16


def draw_shading(canvas: Canvas, shading: Shading, convert: ColorConversion | None) -> None:
    """Fills all that is not clipped."""
    paints: list[colors.Color]
    if convert:
        stops = _with_stops_between(shading.stops)
        paints = [colors.CMYKColor(*convert.color(stop.color)) for stop in stops]
    else:
        stops = list(shading.stops)
        paints = [colors.Color(red / 255, green / 255, blue / 255) for _, (red, green, blue) in stops]
    offsets = [stop.offset for stop in stops]
    if shading.shape == "linear":
        canvas.linearGradient(0, 0, 1, 0, paints, offsets)
    else:
        canvas.radialGradient(0, 0, 1, paints, offsets)


def _with_stops_between(stops: Sequence[ColorStop]) -> list[ColorStop]:
    """A blend of inks passes through other colors than a blend of lights, unless it is held to them on the way."""
    finer = [stops[0]]
    for start, end in pairwise(stops):
        for step in range(1, _STEPS_FOR_A_PRESS):
            share = step / _STEPS_FOR_A_PRESS
            offset = start.offset + (end.offset - start.offset) * share
            finer.append(ColorStop(offset, end.color.mixed(start.color, share)))
        finer.append(end)
    return finer
