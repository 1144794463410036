"""Tells a picture's format from its first bytes, and says what to do with one that kitgen cannot draw."""

import re
from pathlib import PurePath

from kitgen.model.problems import KitError, quoted, refusal

BITMAP_ENDINGS = (".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".tif", ".tiff", ".gif", ".bmp")
DRAWN_ENDINGS = (*BITMAP_ENDINGS[:3], ".svg", *BITMAP_ENDINGS[3:])
_RAW_ENDINGS = (".arw", ".cr2", ".cr3", ".dng", ".nef", ".orf", ".raf", ".rw2")
_EDITORS_BY_ENDING = {
    ".ai": "an Illustrator",
    ".afdesign": "an Affinity",
    ".afphoto": "an Affinity",
    ".kra": "a Krita",
    ".procreate": "a Procreate",
}
_UNDRAWN_ENDINGS = (".heic", ".heif", ".pdf", ".psd", ".psb", ".eps", ".xcf", ".jxl", ".jp2", ".svgz", ".ico", ".tga")
PICTURE_ENDINGS = (*DRAWN_ENDINGS, *_UNDRAWN_ENDINGS, *_EDITORS_BY_ENDING, *_RAW_ENDINGS)
"""All that mark a name as a picture's, whether or not kitgen can draw it."""

_DRAWN = {  # by Pillow's names
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM.{12}[\x0c-\x7c]\0\0\0",
}
_EXPORT = "export it as PNG or JPEG from the program that made it"
_EXPORT_VECTORS = "export it as SVG or PNG from the program that made it, or from Inkscape"
_UNDRAWN = (
    (rb"....ftyp(hei|hev|mif1|msf1)", "a HEIC photo", "export it as JPEG from Photos or another picture viewer"),
    (rb"%PDF", "a PDF document", _EXPORT_VECTORS),
    (rb"%!PS|\xc5\xd0\xd3\xc6", "an EPS drawing", _EXPORT_VECTORS),
    (rb"8BPS", "a Photoshop (PSD) document", _EXPORT),
    (rb"gimp xcf", "a GIMP (XCF) document", _EXPORT),
    (rb"\xff\x0a|\0\0\0\x0cJXL ", "a JPEG XL picture", _EXPORT),
    (rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ", "a JPEG 2000 picture", _EXPORT),
    (rb"\0\0\x01\0", "a Windows icon (ICO)", _EXPORT),
    (rb"\x1f\x8b", "a compressed file, such as SVGZ", "save it as plain SVG"),
    (rb"version https://git-lfs", "a Git LFS pointer to a picture", "run `git lfs pull` to fetch the picture itself"),
)


def bitmap_format(data: bytes, name: str) -> str:
    """Pillow's name for the format. Raises KitError, with no location, if kitgen does not draw it."""
    ending = PurePath(name).suffix.lower()
    found = next((known for known, start in _DRAWN.items() if re.match(start, data, re.DOTALL)), None)
    # Most raw files are TIFFs, whose first picture is a thumbnail.
    if ending in _RAW_ENDINGS and found in ("TIFF", None):
        raise _not_drawn(name, "a camera's raw file", "export it as JPEG from a photo editor")
    if found:
        return found
    if ending in _EDITORS_BY_ENDING:
        raise _not_drawn(name, f"{_EDITORS_BY_ENDING[ending]} document", "export it as SVG or PNG from that program")
    for start, what, hint in _UNDRAWN:
        if re.match(start, data, re.DOTALL):
            raise _not_drawn(name, what, hint)
    message = f"{quoted(name)} is not a PNG, JPEG, WebP, AVIF, TIFF, GIF, BMP or SVG picture"
    hint = "save it as one of those from a picture editor; changing the file's name is not enough"
    raise refusal("bad-image", message, None, hint)


def _not_drawn(name: str, what: str, hint: str) -> KitError:
    return refusal("bad-image", f"{quoted(name)} is {what}, which kitgen cannot draw", None, hint)
