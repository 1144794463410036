"""Sets a text, puts it in a PDF and reads it back."""

import io
from functools import cache
from pathlib import Path

import pdfplumber
import pypdfium2

from kitgen.art.library import Pictures
from kitgen.model.face import Face
from kitgen.model.geometry import IDENTITY, Rect
from kitgen.model.glyphs import GlyphRun
from kitgen.model.page import Page, Placed
from kitgen.model.sizes import Size
from kitgen.sources.files import KitFiles
from kitgen.text.fonts import Fonts
from kitgen.text.style import TextStyle
from kitgen.text.typesetter import Typesetter
from kitgen.writers.pdf.document import write_pdf

THEME = {"body": "Source Sans 3", "display": "Fira Sans Condensed"}
NO_KIT = Path(__file__).parent
SIZE = Size(200, 100)


@cache
def typesetter(root=NO_KIT, extra=()):
    files = KitFiles(root)
    return Typesetter(Fonts(files, THEME, extra), Pictures(files).icon)


def block(text, width=180, root=NO_KIT, **style):
    return typesetter(root).shape(text, TextStyle(**style)).wrap(width)


def drawn(text, width=180, root=NO_KIT, **style):
    """The operations of a text whose box has its top left corner at (10, 10)."""
    return block(text, width, root, **style).draw(10, 10, width)


def lines(ops):
    """What each line shows, from left to right."""
    found = {}
    for run in sorted((op for op in ops if isinstance(op, GlyphRun)), key=lambda run: (run.y, run.x)):
        found[run.y] = found.get(run.y, "") + "".join(glyph.text for word in run.words for glyph in word.glyphs)
    return list(found.values())


def placed(ops, matrix=IDENTITY, label="", key=""):
    return Placed(Face(SIZE, tuple(ops), key=key), matrix, Rect(0, 0, *SIZE), label)


def pdf_of(ops, **options):
    return write_pdf([Page(SIZE, (placed(ops),))], title="Test", **options)


def characters(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return document.pages[0].chars


def plumber_text(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        return document.pages[0].extract_text()


def pdfium_text(pdf):
    return pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_bounded().replace("\r\n", "\n")


def picture(pdf, pixels_per_mm=4):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    image = document[0].render(scale=pixels_per_mm * 25.4 / 72).to_pil().convert("RGB")
    document.close()
    return image
