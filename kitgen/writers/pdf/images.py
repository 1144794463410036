"""Draws bitmaps on the canvas. Each is stored once, and none is unpacked or packed again."""

from kitgen.model.face import Bitmap
from kitgen.writers.pdf.adapter import PdfCanvas, is_jpeg_for_reportlab
from kitgen.writers.pdf.colors import ColorConversion

_COLOR_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}
_FILTERS = {"jpeg": "/DCTDecode", "zlib": "/FlateDecode"}


class Images:
    """The pictures of one document, by the digest that each had before any conversion."""

    def __init__(self, canvas: PdfCanvas, convert: ColorConversion | None) -> None:
        self._canvas = canvas
        self._convert = convert
        self._jpegs: dict[str, Bitmap] = {}
        self._stored_names: dict[str, str] = {}

    def draw(self, bitmap: Bitmap) -> None:
        """Over the unit square."""
        digest = bitmap.digest
        if digest not in self._jpegs and digest not in self._stored_names:
            if self._convert:
                bitmap = self._convert.bitmap(bitmap)
            if is_jpeg_for_reportlab(bitmap):
                self._jpegs[digest] = bitmap
            else:
                self._stored_names[digest] = self._store_as_packed(bitmap)
        if digest in self._jpegs:
            self._canvas.draw_jpeg(self._jpegs[digest])
        else:
            self._canvas.doForm(self._stored_names[digest])

    def _store_as_packed(self, bitmap: Bitmap) -> str:
        """`drawImage` takes only unpacked pixels, and packing them again would take much of a build's time."""
        common = {
            "Type": "/XObject",
            "Subtype": "/Image",
            "Width": bitmap.width,
            "Height": bitmap.height,
            "BitsPerComponent": 8,
        }
        entries = {**common, "ColorSpace": _COLOR_SPACES[bitmap.mode], "Filter": _FILTERS[bitmap.encoding]}
        if bitmap.alpha:
            mask = {**common, "ColorSpace": "/DeviceGray", "Filter": "/FlateDecode"}
            entries["SMask"] = self._canvas.add_stream(bitmap.alpha, mask)
        name = f"image{len(self._stored_names) + 1}"
        self._canvas.add_image(name, bitmap.data, entries)
        return name
