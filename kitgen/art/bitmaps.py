"""PNG and JPEG files to upright 8-bit bitmaps. A JPEG that needs no change keeps its bytes."""

import hashlib
import io
import warnings
import zlib
from typing import Literal, cast

from PIL import Image, ImageOps, UnidentifiedImageError

from kitgen.model.face import Bitmap
from kitgen.model.limits import IMAGE_PIXELS
from kitgen.model.problems import KitError, Location, quoted, refusal

_ORIENTATION = 0x0112
Mode = Literal["L", "RGB", "CMYK"]


def read_bitmap(data: bytes, name: str, source: Location) -> Bitmap:
    """Raises KitError, with no location."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size limit is above ours, and odd EXIF does no harm
            return _read(data, name, source)
    except KitError:
        raise
    except Image.DecompressionBombError:
        raise _too_large(name, "is") from None
    except UnidentifiedImageError:
        hint = "save it as one of those from a picture editor; changing the file's name is not enough"
        raise refusal("bad-image", f"{quoted(name)} is not a PNG, JPEG or SVG picture", None, hint) from None
    except Exception:  # Pillow's decoders raise many kinds, from SyntaxError to struct.error
        hint = "copy it again, or save it afresh from a picture editor"
        raise refusal("bad-image", f"the picture {quoted(name)} is damaged or cut short", None, hint) from None


def packed(picture: Image.Image, digest: str = "", source: Location | None = None) -> Bitmap:
    """The bitmap for a picture in mode L, LA, RGB, RGBA or CMYK."""
    alpha = None
    if picture.mode in ("LA", "RGBA"):
        opacity = picture.getchannel("A")
        alpha = None if opacity.getextrema() == (255, 255) else zlib.compress(opacity.tobytes(), 3)
        picture = picture.convert(picture.mode[:-1])
    data = zlib.compress(picture.tobytes(), 3)
    digest = digest or hashlib.sha256(b"%d %d" % picture.size + data + (alpha or b"")).hexdigest()
    return Bitmap(digest, *picture.size, cast(Mode, picture.mode), "zlib", data, alpha, source)


def _read(data: bytes, name: str, source: Location) -> Bitmap:
    picture: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
    width, height = picture.size
    if width * height > IMAGE_PIXELS:
        raise _too_large(name, f"is {width:,} x {height:,} pixels,")
    digest = hashlib.sha256(data).hexdigest()
    is_jpeg = picture.format != "PNG"
    mode = cast(Mode, picture.mode)
    profile = _wide_profile(picture)
    if is_jpeg and mode != "CMYK" and not profile and _is_upright(picture):
        picture.draft(None, (1, 1))  # decoding at an eighth of the size is enough to find damage
        picture.load()
        return Bitmap(digest, width, height, mode, "jpeg", data, None, source)
    picture.load()
    ImageOps.exif_transpose(picture, in_place=True)
    picture = _eight_bit(picture)
    if profile:
        picture = _in_srgb(picture, profile)
    # Programs disagree on which way up a CMYK JPEG's values are, so its inks are stored plainly.
    if not is_jpeg or mode == "CMYK":
        return packed(picture, digest, source)
    saved = io.BytesIO()
    picture.save(saved, "JPEG", quality=95, subsampling=0)
    return Bitmap(digest, *picture.size, mode, "jpeg", saved.getvalue(), None, source)


def _is_upright(picture: Image.Image) -> bool:
    """EXIF's orientations 2 to 8 are the turned and the mirrored ones."""
    return picture.getexif().get(_ORIENTATION, 1) not in range(2, 9)


def _too_large(name: str, size: str) -> KitError:
    message = f"the picture {quoted(name)} {size} past the limit of {IMAGE_PIXELS:,} pixels"
    return refusal("limit", message, None, "scale it down: 825 x 1125 pixels cover a poker card at 300 dpi")


def _eight_bit(picture: Image.Image) -> Image.Image:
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


def _wide_profile(picture: Image.Image) -> bytes | None:
    """The profile of a picture in Display P3, Adobe RGB or the like, which would print dull if taken for sRGB."""
    profile: bytes = picture.info.get("icc_profile") or b""
    is_srgb = b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile
    return profile if picture.mode in ("RGB", "RGBA", "P") and profile[16:20] == b"RGB " and not is_srgb else None


def _in_srgb(picture: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        return ImageCms.profileToProfile(picture, io.BytesIO(profile), ImageCms.createProfile("sRGB")) or picture
    except ImageCms.PyCMSError:  # viewers show a picture with a broken profile as sRGB too
        return picture
