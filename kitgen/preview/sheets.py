"""A prepared build as the page sees it: each PDF, with the sheet and the side that each of its pages is."""

from typing import Any

from kitgen import api
from kitgen.model.page import Page
from kitgen.preview.outlines import OutlinedFace
from kitgen.preview.pictures import Pictures


class Sheets:
    def __init__(self, prepared: "api.PreparedBuild | None") -> None:
        self.prepared = prepared
        self.pictures = Pictures()
        self.files = [self._file(prepared, pdf) for pdf in prepared.pdfs] if prepared else []

    def _file(self, prepared: "api.PreparedBuild", pdf: "api.Pdf") -> dict[str, Any]:
        pages = zip(pdf.pages, api.printed_sides(prepared, pdf), strict=True)
        return {**pdf.file._asdict(), "faces": [self._page(page, side, prepared.options.bleed) for page, side in pages]}

    def _page(self, page: Page, side: "api.PrintedSide", bleed: float) -> dict[str, Any]:
        outlined = [
            OutlinedFace(placed.face, batch.laid.safe, 0 if batch.laid.page else bleed, placed.matrix)
            for placed, batch in side.faces
        ]
        piece_ids = list(dict.fromkeys(batch.piece.id for _, batch in side.faces))
        return self.pictures.add_page(page, outlined) | {"sheet": side.sheet, "side": side.side, "pieces": piece_ids}
