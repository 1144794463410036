"""Reads a build's PDFs back, as pictures and as words. Lengths are in millimeters from the top left."""

import json
import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw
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

    def gap_to(self, other):
        across = max(0, other.left - self.right, self.left - other.right)
        down = max(0, other.top - self.bottom, self.top - other.bottom)
        return math.hypot(across, down)

    def joined(self, other):
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


class Word(NamedTuple):
    text: str
    box: Box
    """Around its ink, on the page."""
    degrees: int
    """How far it is turned: 0 if it is upright, and 180 if it is upside down."""


class Area(NamedTuple):
    """A rectangle on one page of a PDF. Pages count from 1."""

    pdf: Path
    page: int
    box: Box

    def words(self):
        return [word for word in _words_on_page(self.pdf.read_bytes(), self.page) if self.box.holds(word.box.middle)]

    def text(self):
        return " ".join(word.text for word in self.words())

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
            scale = (max(size) * oversampling - 0.5) / max(width, height)
            large = page.render(scale=scale, rev_byteorder=True, prefer_bgrx=True).to_pil()  # as RGBX it is not copied
            return large.resize(size, Image.Resampling.BILINEAR).convert("RGB")


@lru_cache(maxsize=8)  # the cards of one sheet are read one after another
def _words_on_page(pdf_bytes, page_number):
    """A word ends at a space, or where the next letter is more than 2 mm away."""
    words, after_space = [], True
    with pypdfium2.PdfDocument(pdf_bytes) as document:
        page = document[page_number - 1]
        page_left, _, _, page_top = page.get_bbox()
        text = page.get_textpage()
        for index in range(text.count_chars()):
            letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
            if letter.isspace():
                after_space = True
                continue
            left, bottom, right, top = text.get_charbox(index)
            edges = left - page_left, page_top - top, right - page_left, page_top - bottom
            box = Box(*(edge / POINTS_A_MM for edge in edges))
            if after_space or words[-1].box.gap_to(box) > 2:
                degrees = round(math.degrees(pypdfium2.raw.FPDFText_GetCharAngle(text, index))) % 360
                words.append(Word(letter, box, degrees))
            else:
                words[-1] = words[-1]._replace(text=words[-1].text + letter, box=words[-1].box.joined(box))
            after_space = False
    return words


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
