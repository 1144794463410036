"""Many faces as pictures, and pictures as PNG files."""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from kitgen.model.colors import BLACK
from kitgen.model.die import Die
from kitgen.model.face import Face, Group, Path
from kitgen.model.geometry import Rect, rectangle
from kitgen.model.polygons import outline_of
from kitgen.model.print_options import PICTURE_DPI
from kitgen.model.progress import Progress, silent
from kitgen.model.sizes import Size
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


def cut_out(picture: "Image", order: PictureOrder) -> "Image":
    """Clear outside a shaped die and its bleed. The picture of any other face stays as it is."""
    from PIL import Image, ImageChops

    die, size = order.face.die, order.face.size
    if not (die and die.is_shaped):
        return picture
    paper = _paper_around(die, size, order.pixels, order.bleed)
    # The paper's white is taken out of the pixels along the edge, or they would show as a pale rim.
    bands = [ImageChops.subtract(band, paper) for band in picture.split()]
    return Image.merge("RGBa", (*bands, ImageChops.invert(paper))).convert("RGBA")


@lru_cache(maxsize=2)
def _paper_around(die: Die, size: Size, pixels: Pixels, bleed: float) -> "Image":
    """How much of each pixel lies outside the die and its bleed."""
    outline = outline_of(die.with_bleed(bleed)) if bleed else die.cut
    shadow = Group((Path(rectangle(Rect(0, 0, *size).grown(bleed + 1)), BLACK),), clip=outline)
    return next(draw_pictures([PictureOrder(Face(size, (shadow,)), pixels, bleed)], silent)).convert("L")


def png_bytes(picture: "Image", dpi: float) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=4)
    return file.getvalue()
