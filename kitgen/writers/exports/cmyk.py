"""Converts colors and pictures to a press's four inks, with black and grey in black ink alone."""

import io
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from kitgen.model.colors import BLACK, Color
from kitgen.model.face import Bitmap
from kitgen.model.lengths import POINT
from kitgen.model.limits import ASSET_FILE_BYTES
from kitgen.model.problems import quoted, refusal
from kitgen.sources.files import read_bytes
from kitgen.writers.pixels import repainted

_SMALL_TYPE = 12 * POINT


class Inks:
    """Through an ICC profile where there is one, or else by formula. Raises KitError for an unfit profile."""

    def __init__(self, profile: Path | None = None) -> None:
        self._transform = profile and _transform(profile)

    def color(self, color: Color) -> tuple[float, float, float, float]:
        dot = Image.new("L", (1, 1), color.red) if min(color) == max(color) else Image.new("RGB", (1, 1), color)
        cyan, magenta, yellow, black = (ink / 255 for ink in self._separated(dot).tobytes())
        return cyan, magenta, yellow, black

    def bitmap(self, bitmap: Bitmap) -> Bitmap:
        return bitmap if bitmap.mode == "CMYK" else repainted(bitmap, "cmyk", self._separated)

    def _separated(self, picture: Image.Image) -> Image.Image:
        if picture.mode == "L":
            none = Image.new("L", picture.size)
            return Image.merge("CMYK", (none, none, none, ImageChops.invert(picture)))
        if self._transform:
            return self._transform.point(picture)
        red, green, blue = picture.split()
        light = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        inks = [ImageMath.lambda_eval(_ink, light=light, channel=each).convert("L") for each in (red, green, blue)]
        return Image.merge("CMYK", (*inks, ImageChops.invert(light)))


def type_color(color: Color, size: float) -> Color:
    """Text that reads as black or grey becomes just that, since thin strokes in several inks blur on a press.

    For small type this takes in dark navy and slate. Headings keep their color.
    """
    if max(color) - min(color) > (60 if size < _SMALL_TYPE else 12) or color.luminance > 0.3:
        return color
    grey = round(255 * color.luminance ** (1 / 2.2))
    return BLACK if color.luminance < 0.04 else Color(grey, grey, grey)


def _ink(v: dict[str, Any]) -> Any:
    return (v["light"] - v["channel"]) * 255 / v["max"](v["light"], 1)


def _transform(path: Path) -> ImageCms.ImageCmsTransform:
    data = read_bytes(path, ASSET_FILE_BYTES)
    hint = "ask the print shop for its press's profile, such as one for FOGRA39 or GRACoL"
    unfit = refusal("bad-profile", f"{quoted(path.name)} is not an ICC profile for CMYK printing", None, hint)
    if data[16:20] != b"CMYK":
        raise unfit
    try:
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        press = ImageCms.ImageCmsProfile(io.BytesIO(data))
        return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), press, "RGB", "CMYK", intent, flags)
    except (ImageCms.PyCMSError, OSError):
        raise unfit from None
