"""Stores a bitmap as a PDF image."""

from kitgen.model.face import Bitmap
from kitgen.writers.pdf.objects import Objects

_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


def add_image(objects: Objects, bitmap: Bitmap) -> str:
    shared = {"Type": "/XObject", "Subtype": "/Image", "Width": bitmap.width, "Height": bitmap.height}
    shared |= {"BitsPerComponent": 8, "Filter": "/FlateDecode"}
    entries = {**shared, "ColorSpace": _SPACES[bitmap.mode]}
    if bitmap.encoding == "jpeg":
        entries["Filter"] = "/DCTDecode"
    if bitmap.alpha:
        entries["SMask"] = objects.stream(bitmap.alpha, {**shared, "ColorSpace": "/DeviceGray"})
    return objects.stream(bitmap.data, entries)
