"""Prints chosen pieces of a kit, one face a page, and reads them back."""

import io
from dataclasses import replace

import pdfplumber
import pypdfium2

from kitgen.kit.load import load_kit
from kitgen.layout.engine import Engine, Setup
from kitgen.model.sizes import Size
from kitgen.writers.pdf.document import write_pdf
from kitgen.writers.raster import face_page

LETTER = Size(203.2, 266.7)
A4 = Size(197.3, 284.3)


def laid_out(folder, *ids, size=None, area=LETTER, with_hash=False):
    """The pieces, which must have no problem."""
    kit = load_kit(folder)
    assert [each for each in kit.problems if each.severity == "error"] == []
    engine, pieces = Engine(kit.files, kit.variables), {piece.id: piece for piece in kit.pieces}
    chosen = [replace(pieces[id], deck=replace(pieces[id].deck, size=size)) for id in ids]
    laid = [engine.lay_out(piece, None, Setup(area), with_hash=with_hash) for piece in chosen]
    assert [problem for each in laid for problem in each.problems] == []
    return laid


def as_pdf(faces):
    return write_pdf([face_page(face) for face in faces if face], title="Faces")


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def sides(laid):
    """The text of all a piece's fronts, and of all its backs."""
    fronts, backs = zip(*laid.leaves, strict=True)
    return [" ".join(page_texts(as_pdf(faces))) if any(faces) else "" for faces in (fronts, backs)]


def smallest_body_type(laid):
    with pdfplumber.open(io.BytesIO(as_pdf(face for leaf in laid.leaves for face in leaf))) as document:
        return min(char["size"] for page in document.pages for char in page.chars if "SourceSans" in char["fontname"])
