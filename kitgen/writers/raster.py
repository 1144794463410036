"""Pictures of faces and pages. They come from the real PDF, so there is one renderer."""

import threading
from typing import TYPE_CHECKING, Any

from kitgen.model.face import Face
from kitgen.model.geometry import Rect, moved
from kitgen.model.lengths import INCH
from kitgen.model.page import Page, Placed
from kitgen.model.sizes import Size

if TYPE_CHECKING:
    from PIL.Image import Image

Pixels = tuple[int, int]
_PDFIUM = threading.Lock()  # PDFium may only be in one thread at a time, even for different documents


def face_page(face: Face, bleed: float = 0, bleed_above: float | None = None) -> Page:
    """A page that is just the face, with `bleed` around it, or with another above and below."""
    above = bleed if bleed_above is None else bleed_above
    shown = Rect(-bleed, -above, face.size.width + 2 * bleed, face.size.height + 2 * above)
    return Page(Size(shown.width, shown.height), (Placed(face, moved(bleed, above), shown),))


def pixels_at(size: Size, dpi: float) -> Pixels:
    return max(1, round(size.width / INCH * dpi)), max(1, round(size.height / INCH * dpi))


def dpi_of(size: Size, pixels: Pixels) -> float:
    return max(pixels[0] / size.width, pixels[1] / size.height) * INCH


def rasterize(pdf: bytes, page_index: int = 0, dpi: float = 300, pixels: Pixels | None = None) -> "Image":
    """One page as an RGB picture, at `dpi` or else of exactly `pixels`. Form fields show as they would print."""
    import pypdfium2

    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        document.init_forms()
        page = document[page_index]
        size = Size(*(points * INCH / 72 for points in page.get_size()))
        return _render(page, *(pixels or pixels_at(size, dpi)))


def _render(page: Any, width: int, height: int) -> "Image":
    # pypdfium2's own render() rounds the size up, which leaves a pale line along two edges.
    from pypdfium2 import PdfBitmap, raw

    bitmap = PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR, rev_byteorder=True)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    flags = raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, flags)
    if page.formenv:  # PDFium draws form fields in a pass of their own
        raw.FPDF_SetFormFieldHighlightAlpha(page.formenv, 0)
        raw.FPDF_FFLDraw(page.formenv, bitmap, page, 0, 0, width, height, 0, flags)
    picture: Image = bitmap.to_pil().copy()
    bitmap.close()
    return picture
