"""A printout as the page sees it: what it comes to, and each PDF with the sheet and side that each page is."""

from typing import Any

from kitgen import api
from kitgen.model.page import Page
from kitgen.preview.outlines import OutlinedFace
from kitgen.preview.pictures import Pictures


class Sheets:
    def __init__(self, printout: "api.Printout | None") -> None:
        self.printout = printout
        self.pictures = Pictures()
        self.files = [self._file(*each) for each in printout.pdfs] if printout else []
        self.effort = {**printout.effort()._asdict(), "stocks": printout.sheets_by_stock()} if printout else None

    def _file(self, path: str, room: "api.PreparedBuild", pdf: "api.Pdf") -> dict[str, Any]:
        pages = zip(pdf.pages, api.printed_sides(room, pdf), strict=True)
        faces = [self._page(page, side, room.options.bleed) for page, side in pages]
        return {**pdf.file._asdict(), "path": path, "faces": faces}

    def _page(self, page: Page, side: "api.PrintedSide", bleed: float) -> dict[str, Any]:
        outlined = [
            OutlinedFace(placed.face, batch.laid.safe, 0 if batch.laid.page else bleed, placed.matrix)
            for placed, batch in side.faces
        ]
        piece_ids = list(dict.fromkeys(batch.piece.id for _, batch in side.faces))
        return self.pictures.add_page(page, outlined) | {"sheet": side.sheet, "side": side.side, "pieces": piece_ids}
