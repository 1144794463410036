"""A page as a PNG, by way of the real PDF, for the preview."""

import io

from kitgen.model.page import Page
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import dpi_of, rasterize

_SHORTEST_SIDE, _LONGEST_SIDE = 16, 3200


def page_png(page: Page, width: int) -> bytes:
    width = max(_SHORTEST_SIDE, min(width, _LONGEST_SIDE))
    scale = min(width / page.size.width, _LONGEST_SIDE / page.size.height)
    pixels = max(1, round(page.size.width * scale)), max(1, round(page.size.height * scale))
    png = io.BytesIO()
    # It goes no further than this machine, so speed counts and size does not.
    pdf = write_pdf([page], title="", picture_dpi=dpi_of(page.size, pixels))
    rasterize(pdf, pixels=pixels).save(png, "PNG", compress_level=1)
    return png.getvalue()
