"""Colors as PDF operators, in RGB or converted for a press."""

from typing import Protocol

from kitgen.model.colors import Color
from kitgen.model.face import Bitmap
from kitgen.writers.pdf.syntax import numbers


class ColorConversion(Protocol):
    def color(self, color: Color, /) -> tuple[float, float, float, float]:
        """Cyan, magenta, yellow and black, each from 0 to 1."""

    def bitmap(self, bitmap: Bitmap, /) -> Bitmap: ...


class FillColors(dict[Color, str]):
    """The operator that fills with each color. In capitals, it strokes."""

    def __init__(self, convert: ColorConversion | None) -> None:
        self._convert = convert

    def __missing__(self, color: Color) -> str:
        if self._convert:
            self[color] = f"{numbers(self._convert.color(color), 4)} k"
        else:
            self[color] = f"{numbers([channel / 255 for channel in color], 4)} rg"
        return self[color]
