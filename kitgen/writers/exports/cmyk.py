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
_USUAL_INK_LIMIT = 240  # percent
_BAND_ROWS = 256
# Levels of the lightest channel. What looks black is the one black, and a gradual change leaves no edge in a shadow.
_BLACK_UP_TO, _COLOR_FROM = 8, 24
_BLACKNESS = [min(255, max(0, 255 * (_COLOR_FROM - level) // (_COLOR_FROM - _BLACK_UP_TO))) for level in range(256)]


class Inks:
    """Through an ICC profile where there is one, or else by formula. Raises KitError for an unfit profile."""

    def __init__(self, profile: Path | None = None, limit: int | None = None) -> None:
        self._made_from = profile, limit
        self._transform = _profile_transform(profile) if profile else None
        self._most_ink = (limit or _USUAL_INK_LIMIT) * 255 // 100
        self._colors: dict[Color, tuple[float, float, float, float]] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process makes its own transform, which cannot be pickled."""
        return Inks, self._made_from

    def color(self, color: Color) -> tuple[float, float, float, float]:
        if color not in self._colors:
            is_grey = min(color) == max(color) > _BLACK_UP_TO
            dot = Image.new("L", (1, 1), color.red) if is_grey else Image.new("RGB", (1, 1), color)
            cyan, magenta, yellow, black = (ink / 255 for ink in self.picture(dot).tobytes())
            self._colors[color] = cyan, magenta, yellow, black
        return self._colors[color]

    def picture(self, picture: Image.Image) -> Image.Image:
        """A band at a time, since the sums take four bytes for each ink of each pixel."""
        inked = Image.new("CMYK", picture.size)
        for top in range(0, picture.height, _BAND_ROWS):
            band = picture.crop((0, top, picture.width, min(top + _BAND_ROWS, picture.height)))
            inked.paste(self._within_limit(self._separated(band)), (0, top))
        return inked

    def _separated(self, picture: Image.Image) -> Image.Image:
        if picture.mode == "CMYK":
            return picture
        if picture.mode == "L":
            none = Image.new("L", picture.size)
            return Image.merge("CMYK", (none, none, none, ImageChops.invert(picture)))
        red, green, blue = picture.split()
        light = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        if self._transform:
            inked = self._transform.point(picture)
        else:
            inks = [ImageMath.lambda_eval(_ink, light=light, channel=each).convert("L") for each in (red, green, blue)]
            inked = Image.merge("CMYK", (*inks, ImageChops.invert(light)))
        inked.paste((0, 0, 0, 255), mask=light.point(_BLACKNESS))
        return inked

    def _within_limit(self, picture: Image.Image) -> Image.Image:
        """Where there is too much ink, cyan, magenta and yellow give way alike, and black stays."""
        cyan, magenta, yellow, black = picture.split()
        colored = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"], c=cyan, m=magenta, y=yellow)
        room = ImageMath.lambda_eval(lambda ink: self._most_ink - ink["k"], k=black)
        cut = [ImageMath.lambda_eval(_share, ink=each, colored=colored, room=room) for each in (cyan, magenta, yellow)]
        return Image.merge("CMYK", (*(each.convert("L") for each in cut), black))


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


def _share(operands: dict[str, Any]) -> Any:
    """For ImageMath: one colored ink's part of the room that the three have, rounded down."""
    colored = operands["colored"]
    return operands["ink"] * operands["min"](colored, operands["room"]) / operands["max"](colored, 1)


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
