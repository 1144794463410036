"""Pales a bitmap for low ink, once its pixels are read. An SVG's text stays dark, or turns dark if it was light."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitgen.model.face import Bitmap, PixelBox, PixelSource

if TYPE_CHECKING:
    import PIL.Image

PHOTO_INK = 0.3
"""The share of its ink that a picture keeps."""
# Levels of lightness. Letters up to the first keep their color, and from the second on they are black.
_DARK_UP_TO, _LIGHT_FROM = 110, 150


def paled_bitmap(bitmap: Bitmap) -> Bitmap:
    return replace(bitmap, digest=f"{bitmap.digest}-low-ink", pixels=_PaledPixels(bitmap.pixels))


@dataclass(frozen=True)
class _PaledPixels(PixelSource):
    original: PixelSource

    def read(self, part: PixelBox, size: tuple[int, int]) -> "PIL.Image.Image":
        picture = self.original.read(part, size)
        has_alpha = picture.mode in ("LA", "RGBA")
        opaque = picture.convert(picture.mode.removesuffix("A")) if has_alpha else picture
        paled = _paled(opaque)
        if letters := self.original.text_mask(part, size):
            paled.paste(_light_turned_black(opaque), mask=letters)
        if has_alpha:
            paled.putalpha(picture.getchannel("A"))
        return paled


def _paled(picture: "PIL.Image.Image") -> "PIL.Image.Image":
    paper = 0 if picture.mode == "CMYK" else 255
    levels = [round(paper + (level - paper) * PHOTO_INK) for level in range(256)]
    return picture.point(levels * len(picture.mode))


def _light_turned_black(picture: "PIL.Image.Image") -> "PIL.Image.Image":
    blackness = [min(255, max(0, 255 * (level - _DARK_UP_TO) // (_LIGHT_FROM - _DARK_UP_TO))) for level in range(256)]
    darkened = picture.copy()
    darkened.paste("black", mask=picture.convert("L").point(blackness))
    return darkened
