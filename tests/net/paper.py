"""Reads a build's PDFs back, as pictures and as words. Lengths are in millimeters from the top left."""

import json
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image

POINTS_A_MM = 72 / 25.4


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self):
        return self.right - self.left

    @property
    def height(self):
        return self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point):
        x, y = point
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Area(NamedTuple):
    """A rectangle on one page of a PDF. Pages count from 1."""

    pdf: Path
    page: int
    box: Box

    def picture(self, pixels_a_mm, oversampling=1):
        """Drawing it larger and then reducing it leaves little of the renderer's own anti-aliasing."""
        # Whole pixels only, and the same number whatever rounding error the box carries.
        size = [int(round(length * pixels_a_mm, 1)) for length in (self.box.width, self.box.height)]
        width, height = (pixels / pixels_a_mm * POINTS_A_MM for pixels in size)
        with pypdfium2.PdfDocument(self.pdf.read_bytes()) as document:
            page = document[self.page - 1]
            page_left, _, _, page_top = page.get_bbox()
            left, top = page_left + self.box.left * POINTS_A_MM, page_top - self.box.top * POINTS_A_MM
            page.set_cropbox(left, top - height, left + width, top)
            # Half a pixel short, because pypdfium2 rounds the size up.
            large = page.render(scale=(max(size) * oversampling - 0.5) / max(width, height)).to_pil()
            return large.resize(size, Image.Resampling.BILINEAR).convert("RGB")


def whole_page(pdf, page):
    with pypdfium2.PdfDocument(pdf.read_bytes()) as document:
        width, height = document[page - 1].get_size()
    return Area(pdf, page, Box(0, 0, width / POINTS_A_MM, height / POINTS_A_MM))


def manifest(output):
    return json.loads((output / "manifest.json").read_text(encoding="utf-8"))


def face(output, piece, side="front", leaf=1, tile=None):
    """Where the manifest says that the first copy of a piece lies."""
    [entry] = [entry for entry in manifest(output)["pieces"] if entry["id"] == piece]
    for place in entry["placements"]:
        if (place["side"], place["leaf"], place["tile"]) == (side, leaf, tile):
            left, top = place["x_mm"], place["y_mm"]
            box = Box(left, top, left + place["width_mm"], top + place["height_mm"])
            return Area(output / place["file"], place["page"], box)
    raise AssertionError(f"{piece} has no {side} with leaf {leaf} and tile {tile}")
