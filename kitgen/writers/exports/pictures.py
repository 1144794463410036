"""Many faces as pictures, and pictures as PNG files."""

import io
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from kitgen.model.face import Face
from kitgen.model.print_options import PICTURE_DPI
from kitgen.model.progress import Progress
from kitgen.writers.raster import Pixels, dpi_of, face_page, rasterize

if TYPE_CHECKING:
    from PIL.Image import Image

_BATCH = 40  # faces in one PDF: embedding the fonts costs more than drawing a card


class PictureOrder(NamedTuple):
    """A face to draw, with this much bleed, at this size in all."""

    face: Face
    pixels: Pixels
    bleed: float = 0
    bleed_above: float | None = None
    """And below, where that differs from the bleed at the sides."""


def draw_pictures(orders: Sequence[PictureOrder], progress: Progress) -> Iterator["Image"]:
    """One at a time, so that a large deck is never in memory at once."""
    from kitgen.writers.pdf.document import write_pdf

    for start in range(0, len(orders), _BATCH):
        batch = orders[start : start + _BATCH]
        pages = [face_page(order.face, order.bleed, order.bleed_above) for order in batch]
        finest = max(dpi_of(page.size, order.pixels) for page, order in zip(pages, batch, strict=True))
        pdf = write_pdf(pages, title="", picture_dpi=max(finest, PICTURE_DPI))
        for index, order in enumerate(batch):
            progress("Drawing", start + index + 1, len(orders))
            yield rasterize(pdf, index, pixels=order.pixels)


def png_bytes(picture: "Image", dpi: float) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()
