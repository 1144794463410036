"""Changes a bitmap's colors, once its pixels are read, and keeps its size and opacity."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitgen.model.face import Bitmap, PixelBox, PixelSource

if TYPE_CHECKING:
    from PIL.Image import Image


def repainted(bitmap: Bitmap, how: str, change: Callable[["Image"], "Image"]) -> Bitmap:
    """`change` is given a picture in mode L, RGB or CMYK. `how` names it, so that the result has its own digest."""
    return replace(bitmap, digest=f"{bitmap.digest}-{how}", pixels=_Repainted(bitmap.pixels, change))


@dataclass(frozen=True)
class _Repainted(PixelSource):
    original: PixelSource
    change: Callable[["Image"], "Image"]

    def read(self, part: PixelBox, size: tuple[int, int]) -> "Image":
        picture = self.original.read(part, size)
        if picture.mode not in ("LA", "RGBA"):
            return self.change(picture)
        changed = self.change(picture.convert(picture.mode.removesuffix("A")))
        changed.putalpha(picture.getchannel("A"))
        return changed
