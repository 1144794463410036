"""Draws a shading with the canvas's gradients."""

from collections.abc import Sequence
from itertools import pairwise

from reportlab.lib import colors
from reportlab.pdfgen.canvas import Canvas

from kitgen.model.face import ColorStop, Shading
from kitgen.writers.pdf.adapter import PdfCanvas
from kitgen.writers.pdf.colors import ColorConversion
from kitgen.writers.pdf.syntax import Entries, corners, numbers

_STEPS_FOR_A_PRESS = 16


def draw_shading(canvas: Canvas, shading: Shading, convert: ColorConversion | None) -> None:
    """Fills all that is not clipped."""
    paints: list[colors.Color]
    if convert:
        stops = _with_stops_between(shading.stops)
        paints = [colors.CMYKColor(*convert.color(stop.color)) for stop in stops]
    else:
        stops = list(shading.stops)
        paints = [colors.Color(stop.color.red / 255, stop.color.green / 255, stop.color.blue / 255) for stop in stops]
    offsets = [stop.offset for stop in stops]
    if shading.shape == "linear":
        canvas.linearGradient(0, 0, 1, 0, paints, offsets)
    else:
        canvas.radialGradient(0, 0, 1, paints, offsets)


def add_opacity_mask(canvas: PdfCanvas, shading: Shading) -> str | None:
    """Stores the stops' opacities as a grey shading, which reportlab cannot make. None if all are opaque."""
    if all(stop.opacity == 1 for stop in shading.stops):
        return None
    is_linear = shading.shape == "linear"
    greys = {
        "ShadingType": 2 if is_linear else 3,
        "Coords": [0, 0, 1, 0] if is_linear else [0, 0, 0, 0, 0, 1],
        "ColorSpace": "/DeviceGray",
        "Function": _opacity_function(shading.stops),
        "Extend": ["true", "true"],
    }
    form = {
        "Type": "/XObject",
        "Subtype": "/Form",
        "BBox": [numbers(corners(shading.rect), 6)],
        "Group": {"S": "/Transparency", "CS": "/DeviceGray"},
        "Resources": {"Shading": {"Greys": greys}},
    }
    return canvas.add_stream(b"/Greys sh", form)


def _opacity_function(stops: Sequence[ColorStop]) -> Entries:
    """A straight blend from each stop to the next, stitched together from 0 to 1."""
    whole = [
        stops[0]._replace(offset=0),
        *(stop for stop in stops if 0 < stop.offset < 1),
        stops[-1]._replace(offset=1),
    ]
    blends = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": [numbers([start.opacity])], "C1": [numbers([end.opacity])]}
        for start, end in pairwise(whole)
    ]
    return {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": blends,
        "Bounds": [numbers((stop.offset for stop in whole[1:-1]), 6)],
        "Encode": [0, 1] * len(blends),
    }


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
