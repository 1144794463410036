"""Decodes the part of a bitmap that shows, and packs it as a PDF holds it. No metadata comes along."""

import io
import zlib
from typing import Literal, NamedTuple

from PIL import Image
from PIL.JpegImagePlugin import JpegImageFile

from kitgen.art.color_profiles import in_srgb
from kitgen.writers.pdf.colors import ColorConversion
from kitgen.writers.shown_parts import ShownPart

_FULL_COLOR, _HALF_COLOR = "4:4:4", "4:2:0"
_SAME_SIZE_JPEG = ((95, _FULL_COLOR),)
_SMALLER_JPEG = ((92, _FULL_COLOR), (88, _HALF_COLOR), (80, _HALF_COLOR), (70, _HALF_COLOR))
"""Qualities to try in turn. Only grain and foliage need the later ones, and they hide what is lost."""
_ENOUGH_BYTES_A_PIXEL = 0.3
_SMALL_ENOUGH_BYTES = 200_000
_LONGEST_JPEG_SIDE = 65_500


class PackedImage(NamedTuple):
    size: tuple[int, int]
    mode: str
    """L, RGB or CMYK."""
    encoding: Literal["jpeg", "zlib"]
    data: bytes
    """A JPEG file, or the rows of pixels packed by zlib."""
    alpha: bytes | None = None
    """Rows of opacity, packed by zlib."""


def pack(part: ShownPart, convert: ColorConversion | None) -> PackedImage:
    bitmap, box, size = part
    is_whole = size == (box.width, box.height) == (bitmap.width, bitmap.height)
    if is_whole and not convert and (jpeg := bitmap.pixels.whole_jpeg()):
        return PackedImage(size, JpegImageFile(io.BytesIO(jpeg)).mode, "jpeg", jpeg)

    picture = bitmap.pixels.read(box, size)
    alpha = None
    if picture.mode in ("LA", "RGBA"):
        opacity = picture.getchannel("A")
        if opacity.getextrema() != (255, 255):
            alpha = zlib.compress(opacity.tobytes(), 3)
        picture = picture.convert(picture.mode.removesuffix("A"))
    if convert:
        picture = convert.picture(picture)
    elif picture.mode == "CMYK":  # only a press is given the inks of a picture that has a profile
        picture = in_srgb(picture)

    # Programs disagree on which way up a CMYK JPEG's values are, so inks are stored plainly.
    if not bitmap.is_lossy or picture.mode == "CMYK" or max(size) > _LONGEST_JPEG_SIDE:
        return PackedImage(size, picture.mode, "zlib", zlib.compress(picture.tobytes(), 3), alpha)
    qualities = _SAME_SIZE_JPEG if size == (box.width, box.height) else _SMALLER_JPEG
    return PackedImage(size, picture.mode, "jpeg", _jpeg(picture, qualities), alpha)


def _jpeg(picture: Image.Image, qualities: tuple[tuple[int, str], ...]) -> bytes:
    picture.info.clear()  # Pillow would copy the comment
    enough = max(_SMALL_ENOUGH_BYTES, picture.width * picture.height * _ENOUGH_BYTES_A_PIXEL)
    for quality, subsampling in qualities:
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=quality, subsampling=subsampling)
        if file.tell() <= enough:
            break
    return file.getvalue()
