"""Puts a drawing's lines, shapes and bitmaps in one color."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitgen.model.colors import Color
from kitgen.model.face import Bitmap, Group, Image, Op, Path, PixelBox, PixelSource, Shading

if TYPE_CHECKING:
    import PIL.Image

LEAST_WHITE = 245
"""The level, out of 255, from which a channel counts as white."""
_LIGHTEST_INK = 215
"""A pixel up to this light, such as a golden one, takes all of the color."""


@dataclass(frozen=True)
class Tint:
    color: Color
    cut_out: Color
    """For what was white."""
    inside: Color | None
    """For the inside of shapes that are only outlined."""

    def applied(self, ops: tuple[Op, ...], stroke_width: float | None) -> tuple[Op, ...]:
        # Insides go first, so that none covers a line drawn before it.
        hollow = [op for op in ops if isinstance(op, Path) and not op.fill] if self.inside else []
        if len(ops) == len(hollow) == 1:
            return (self._path(hollow[0], stroke_width)._replace(fill=self.inside),)
        tinted: list[Op] = [Path(path.outline, self.inside, None, path.even_odd) for path in hollow]
        for op in ops:
            if isinstance(op, Group):
                width = stroke_width and stroke_width / (op.matrix.scale or 1)
                tinted.append(op._replace(ops=self.applied(op.ops, width)))
            elif isinstance(op, Path):
                tinted.append(self._path(op, stroke_width))
            elif isinstance(op, Shading):
                stops = tuple(stop._replace(color=self._paint(stop.color)) for stop in op.stops)
                tinted.append(op._replace(stops=stops))
            elif isinstance(op, Image):
                tinted.append(op._replace(bitmap=tinted_bitmap(op.bitmap, self.color, self.cut_out)))
        return tuple(tinted)

    def _path(self, path: Path, stroke_width: float | None) -> Path:
        stroke = path.stroke
        if stroke:
            width = stroke.width if stroke_width is None else stroke_width
            stroke = stroke._replace(color=self._paint(stroke.color), width=width) if width else None
        return path._replace(fill=path.fill and self._paint(path.fill), stroke=stroke)

    def _paint(self, was: Color) -> Color:
        return self.cut_out if min(was) >= LEAST_WHITE else self.color


@dataclass(frozen=True)
class TintedPixels(PixelSource):
    original: Bitmap
    color: Color
    cut_out: Color

    def read(self, part: PixelBox, size: tuple[int, int]) -> "PIL.Image.Image":
        from PIL import ImageOps

        picture = self.original.pixels.read(part, size).convert("RGBA")
        grey = picture.convert("L")
        tinted = ImageOps.colorize(grey, self.color, self.cut_out, blackpoint=_LIGHTEST_INK, whitepoint=LEAST_WHITE)
        tinted.putalpha(picture.getchannel("A"))
        return tinted


def tinted_bitmap(bitmap: Bitmap, color: Color, cut_out: Color) -> Bitmap:
    pixels = TintedPixels(bitmap, color, cut_out)
    return replace(bitmap, digest=f"{bitmap.digest}-{color}-{cut_out}", pixels=pixels, is_lossy=False)
