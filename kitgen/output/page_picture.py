"""A page as a PNG, by way of the real PDF, for the preview."""

import io
import struct
import zlib

from PIL.Image import Image

from kitgen.model.page import Page
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import dpi_of, rasterize

_SHORTEST_SIDE, _LONGEST_SIDE = 16, 3200
_MOST_PIXELS_UNPACKED = 2_000_000
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_8_BIT_RGB = bytes([8, 2, 0, 0, 0])
_NO_FILTER = b"\0"


def page_png(page: Page, width: int) -> bytes:
    width = max(_SHORTEST_SIDE, min(width, _LONGEST_SIDE))
    scale = min(width / page.size.width, _LONGEST_SIDE / page.size.height)
    pixels = max(1, round(page.size.width * scale)), max(1, round(page.size.height * scale))
    pdf = write_pdf([page], title="", picture_dpi=dpi_of(page.size, pixels))
    picture = rasterize(pdf, pixels=pixels)
    # It goes no further than this machine, so speed counts and size hardly does.
    if picture.width * picture.height <= _MOST_PIXELS_UNPACKED:
        return _unpacked_png(picture)
    png = io.BytesIO()
    picture.save(png, "PNG", compress_level=1)
    return png.getvalue()


def _unpacked_png(picture: Image) -> bytes:
    """Pillow filters every row even when it does not compress, which takes longer than drawing the card."""
    row_bytes = 3 * picture.width
    pixels = picture.tobytes()
    rows = b"".join(_NO_FILTER + pixels[start : start + row_bytes] for start in range(0, len(pixels), row_bytes))
    png = io.BytesIO()
    png.write(_PNG_SIGNATURE)
    header = struct.pack(">II", *picture.size) + _8_BIT_RGB
    for kind, data in ((b"IHDR", header), (b"IDAT", zlib.compress(rows, 0)), (b"IEND", b"")):
        png.write(struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(data, zlib.crc32(kind))))
    return png.getvalue()
