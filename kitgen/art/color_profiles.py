"""Brings decoded pixels to 8 bits, and from their color profile to sRGB."""

import io
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from PIL import Image, ImageChops

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_PROFILE_SPACES = {"L": b"GRAY", "RGB": b"RGB ", "CMYK": b"CMYK"}
_SAMPLE_LEVELS = (0, 40, 128, 200, 255)
_UNSEEN_DIFFERENCE = 3


def eight_bit(picture: Image.Image) -> Image.Image:
    """In mode L, LA, RGB, RGBA or CMYK."""
    if picture.mode == "F":  # grey from 0 to 1
        return picture.point(lambda level: level * 255).convert("L")
    if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip to white
        deep, clear = picture.convert("I"), picture.info.get("transparency")
        grey = deep.point([level >> 8 for level in range(65536)], "L")
        if clear is not None:
            grey.putalpha(deep.point([255 * (level != clear) for level in range(65536)], "L"))
        return grey
    mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(picture.mode, "RGB")
    if picture.has_transparency_data:
        mode += "A"
    return picture if picture.mode == mode else picture.convert(mode)


def needs_conversion(picture: Image.Image) -> bool:
    return _transform_for(picture) is not None


def in_srgb(picture: Image.Image) -> Image.Image:
    """For an 8-bit picture. One in Display P3 or Adobe RGB would print dull if it were taken for sRGB."""
    transform = _transform_for(picture)
    if transform is None:
        return picture
    mode = picture.mode.removesuffix("A")
    converted = transform.point(picture.convert(mode))
    if mode == "L":
        converted = converted.convert("L")
    if picture.mode != mode:
        converted.putalpha(picture.getchannel("A"))
    converted.info.clear()
    return converted


def _transform_for(picture: Image.Image) -> "ImageCmsTransform | None":
    profile, mode = picture.info.get("icc_profile"), picture.mode.removesuffix("A")
    if not isinstance(profile, bytes) or profile[16:20] != _PROFILE_SPACES.get(mode):
        return None
    return _transform(profile, mode)


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """None if it would change nothing. A profile's name does not tell: "linear sRGB" is far from sRGB."""
    from PIL import ImageCms

    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except ImageCms.PyCMSError:  # viewers show a picture with a broken profile as sRGB too
        return None
    colors = list(product(_SAMPLE_LEVELS, repeat=len(mode)))
    sample = Image.frombytes(mode, (len(colors), 1), b"".join(map(bytes, colors)))
    difference = ImageChops.difference(transform.point(sample), sample.convert("RGB"))
    return transform if max(difference.tobytes()) > _UNSEEN_DIFFERENCE else None
