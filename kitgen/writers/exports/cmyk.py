"""Converts colors and pictures to a press's four inks, with black and grey in black ink alone."""

import io
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from kitgen.model.colors import BLACK, Color
from kitgen.model.lengths import POINT
from kitgen.model.limits import ASSET_FILE_BYTES
from kitgen.model.problems import quoted, refusal
from kitgen.sources.files import read_bytes

_SMALL_TYPE = 12 * POINT


class Inks:
    """Through an ICC profile where there is one, or else by formula. Raises KitError for an unfit profile."""

    def __init__(self, profile: Path | None = None) -> None:
        self._transform = _profile_transform(profile) if profile else None

    def color(self, color: Color) -> tuple[float, float, float, float]:
        is_grey = min(color) == max(color)
        dot = Image.new("L", (1, 1), color.red) if is_grey else Image.new("RGB", (1, 1), color)
        cyan, magenta, yellow, black = (ink / 255 for ink in self._separated(dot).tobytes())
        return cyan, magenta, yellow, black

    def picture(self, picture: Image.Image) -> Image.Image:
        return picture if picture.mode == "CMYK" else self._separated(picture)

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
    tint = max(color) - min(color)
    most_tint = 60 if size < _SMALL_TYPE else 12
    if tint > most_tint or color.luminance > 0.3:
        return color
    if color.luminance < 0.04:
        return BLACK
    grey = round(255 * color.luminance ** (1 / 2.2))
    return Color(grey, grey, grey)


def _ink(operands: dict[str, Any]) -> Any:
    """For ImageMath: how far one channel falls short of the lightest, as a share of that."""
    light, channel = operands["light"], operands["channel"]
    return (light - channel) * 255 / operands["max"](light, 1)


def _profile_transform(path: Path) -> ImageCms.ImageCmsTransform:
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
