"""Faces and drawings as the pixels that they print as."""

import pypdfium2
from PIL import ImageStat

from kitgen.model.face import Face
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page, rasterize


def render(face, scale=1):
    """`scale` pixels to a millimetre."""
    return rasterize(write_pdf([face_page(face)], title="test"), 0, 25.4 * scale)


def render_drawing(drawing, scale=1):
    return render(Face(drawing.size, drawing.ops), scale)


def bookmarks(pdf):
    """Each one's title and page number."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [(each.get_title(), each.get_dest().get_index() + 1) for each in document.get_toc()]


def ink(picture):
    """From 0 for blank paper to 1 for solid black."""
    return 1 - sum(ImageStat.Stat(picture).mean) / (3 * 255)


def near(pixel, color, within=8):
    return all(abs(a - b) <= within for a, b in zip(pixel, color, strict=True))
