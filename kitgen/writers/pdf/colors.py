"""Colors as PDF operators, in RGB or converted for a press."""

from typing import TYPE_CHECKING, Protocol

from kitgen.model.colors import Color
from kitgen.writers.pdf.syntax import numbers

if TYPE_CHECKING:
    from PIL.Image import Image


class ColorConversion(Protocol):
    def color(self, color: Color, /) -> tuple[float, float, float, float]:
        """Cyan, magenta, yellow and black, each from 0 to 1."""

    def picture(self, picture: "Image", /) -> "Image":
        """From mode L, RGB or CMYK to CMYK. The conversion is pickled, to do this on other cores."""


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
