"""`--group-by one`: makes documents the parts of a single file, which a copy shop runs as one job."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.impose.documents import Document
from kitgen.impose.sheet import Sheet, SheetSide
from kitgen.model.print_options import FLIPS

ONE_FILE = "kit.pdf"
_BLANK = SheetSide((), None)


def in_one_file(documents: Sequence[Document]) -> list[Document]:
    """By stock, so that the paper is changed least often. If any is two-sided, so is every sheet."""
    stocks = list(dict.fromkeys(document.stock for document in documents))
    in_order = sorted(documents, key=lambda document: (stocks.index(document.stock), document.sides == "fronts"))
    two_sided = next((document.sides for document in documents if document.sides in FLIPS), None)
    parts = []
    first_page = 1
    for document in in_order:
        part = replace(document, path=ONE_FILE, first_page=first_page)
        if two_sided:
            part = replace(part, sides=two_sided, sheets=tuple(map(_with_back, part.sheets)))
        parts.append(part)
        first_page += part.pages
    return parts


def _with_back(sheet: Sheet) -> Sheet:
    return sheet if sheet.back and sheet.back.placements else replace(sheet, back=_BLANK)
