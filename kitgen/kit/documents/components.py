"""The list of a kit's components, for the documents that print one."""

from collections.abc import Iterable
from dataclasses import replace

from kitgen.games.deck_type import LABELS
from kitgen.games.wording import Data
from kitgen.kit.concerns import Concerns
from kitgen.kit.documents.markdown import every_block
from kitgen.kit.kit_file import KitFile
from kitgen.kit.packing import Packed
from kitgen.model.piece import Piece


def with_components(packed: Packed, kit_file: KitFile, concerns: Concerns) -> Packed:
    """Only a document that lists them depends on them."""
    # These are no part of play, and may themselves show the document.
    unlisted = {LABELS.id, *(entry.id for entry in kit_file.free if entry.document or entry.holds)}
    components = _components(piece for piece in packed.pieces if piece.deck.id not in unlisted)
    supplies = [{"id": supply.id, "name": supply.name, "count": supply.count} for supply in packed.supplies]
    listed = {*kit_file.built_in, *(entry.id for entry in kit_file.free), *(each["id"] for each in components)}

    def filled_in(piece: Piece) -> Piece:
        if not piece.deck.binding or all(block["kind"] != "components" for block in every_block(piece.data["blocks"])):
            return piece
        concerns.note_reader(piece.deck.id, listed - unlisted)
        return replace(piece, data={**piece.data, "components": components, "supplies": supplies})

    return packed._replace(pieces=[*map(filled_in, packed.pieces)], all_pieces=[*map(filled_in, packed.all_pieces)])


def _components(pieces: Iterable[Piece]) -> list[Data]:
    decks: dict[str, Data] = {}
    for piece in pieces:
        fresh = {"id": piece.deck.id, "name": piece.deck.name, "count": 0, "piece": piece.id}
        decks.setdefault(piece.deck.id, fresh)["count"] += piece.count
    return list(decks.values())
