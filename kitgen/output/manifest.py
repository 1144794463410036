"""manifest.json: each file of a build, and where each copy of each piece lies in them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kitgen.impose.documents import Document
from kitgen.impose.sheet import Placement, Sheet
from kitgen.model.laid_out import Batch
from kitgen.output.on_paper import by_piece
from kitgen.output.stored import FORMAT, json_lines


class OutputFile(NamedTuple):
    path: str
    pages: int
    sheets: int
    sides: str
    stock: str
    pieces: int = 0
    """Copies in it."""


class _Place(NamedTuple):
    """Of one face on one page."""

    document: Document
    page: int
    sheet: Sheet
    placement: Placement


def output_file(parts: Sequence[Document]) -> OutputFile:
    """Takes the documents that share one path."""
    return OutputFile(
        path=parts[0].path,
        pages=sum(part.pages for part in parts),
        sheets=sum(len(part.sheets) for part in parts),
        sides=next((part.sides for part in parts if part.sides != "fronts"), "fronts"),
        stock=", ".join(dict.fromkeys(part.stock for part in parts)),
        pieces=sum(part.copies for part in parts),
    )


def manifest(
    files: Mapping[OutputFile, str], batches: Sequence[Batch], documents: Sequence[Document], more: Mapping[str, Any]
) -> bytes:
    """`files` gives the SHA-256 of each."""
    listed = [_file_entry(file, digest) for file, digest in files.items()]
    return json_lines({"format": FORMAT, "files": listed, "pieces": _piece_entries(batches, documents), **more})


def _file_entry(file: OutputFile, digest: str) -> dict[str, Any]:
    return {
        "path": file.path,
        "pages": file.pages,
        "sheets": file.sheets,
        "sides": file.sides,
        "stock": file.stock,
        "sha256": digest,
    }


def _piece_entries(batches: Sequence[Batch], documents: Sequence[Document]) -> Iterator[dict[str, Any]]:
    """One at a time, since those of a large deck would take much memory."""
    places: dict[str, list[_Place]] = defaultdict(list)
    for document in documents:
        for page, (_, sheet, _, side) in enumerate(document.printed_sides, document.first_page):
            for placement in side.placements:
                places[document.piece_at(placement).id].append(_Place(document, page, sheet, placement))
    for its_batches in by_piece(batches).values():
        piece, _, laid, _ = its_batches[0]
        yield {
            "id": piece.id,
            "deck": piece.deck.id,
            "name": piece.name,
            "copies": sum(len(batch.copies) for batch in its_batches),
            "hash": laid.hash,
            "placements": list(map(_placement_entry, places[piece.id])),
        }


def _placement_entry(place: _Place) -> dict[str, Any]:
    document, page, sheet, placement = place
    batch, copy, leaf = document.origins[placement.leaf_index]
    x, y, width, height = placement.rect
    entry = {
        "file": document.path,
        "page": page,
        "side": placement.side,
        "rotation": placement.rotation,
        "copy": copy,
        "leaf": leaf,
        "tile": sheet.tile.label if sheet.tile else None,
        "envelope": batch.envelope.id,
        "x_mm": round(x, 3),
        "y_mm": round(y, 3),
        "width_mm": round(width, 3),
        "height_mm": round(height, 3),
    }
    if sheet.tile:
        entry["tile_x_mm"] = round(sheet.tile.window.x, 3)
        entry["tile_y_mm"] = round(sheet.tile.window.y, 3)
    return entry
