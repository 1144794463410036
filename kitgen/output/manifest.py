"""manifest.json: each file of a build, and where each copy of each piece lies in them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kitgen.impose.documents import Document
from kitgen.model.laid_out import Batch
from kitgen.output.stored import FORMAT, json_lines


class OutputFile(NamedTuple):
    path: str
    pages: int
    sheets: int
    sides: str
    stock: str
    pieces: int = 0
    """Copies in it."""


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
    pieces: dict[str, dict[str, Any]] = {}
    for piece, _, laid, copies in batches:
        fresh = {"id": piece.id, "deck": piece.deck.id, "name": piece.name, "copies": 0, "hash": laid.hash}
        pieces.setdefault(piece.id, {**fresh, "placements": []})["copies"] += len(copies)
    for document in documents:
        for piece_id, placement in _placements(document):
            pieces[piece_id]["placements"].append(placement)
    listed = [_file_entry(file, digest) for file, digest in files.items()]
    return json_lines({"format": FORMAT, "files": listed, "pieces": list(pieces.values()), **more})


def _file_entry(file: OutputFile, digest: str) -> dict[str, Any]:
    return {
        "path": file.path,
        "pages": file.pages,
        "sheets": file.sheets,
        "sides": file.sides,
        "stock": file.stock,
        "sha256": digest,
    }


def _placements(document: Document) -> Iterator[tuple[str, dict[str, Any]]]:
    """The entry for each face on each page, with its piece's id."""
    for page, (_, sheet, _, side) in enumerate(document.printed_sides, document.first_page):
        for placement in side.placements:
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
            yield batch.piece.id, entry
