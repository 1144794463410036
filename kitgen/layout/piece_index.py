"""Finds the piece that a `piece` box names."""

from collections.abc import Sequence
from functools import cached_property

from kitgen.model.piece import Piece
from kitgen.model.problems import KitError, quoted, unknown_name
from kitgen.sources.names import folded


class PieceIndex:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = pieces

    def get(self, reference: str) -> Piece | None:
        """A deck stands for its first piece."""
        return self._by_reference.get(reference) or self._by_folded_reference.get(folded(reference))

    def find(self, reference: str) -> Piece:
        """Raises KitError."""
        if piece := self.get(reference):
            return piece
        name = folded(reference)
        meant = (each.id for each in self.pieces if name in (folded(each.id.partition("/")[2]), folded(each.name)))
        choices = sorted(self._by_reference, key=lambda choice: "/" not in choice)
        message = f"the kit has no piece {quoted(reference)}"
        raise KitError([unknown_name("unknown-piece", message, None, next(meant, reference), choices)])

    @cached_property
    def _by_reference(self) -> dict[str, Piece]:
        return {piece.deck.id: piece for piece in reversed(self.pieces)} | {piece.id: piece for piece in self.pieces}

    @cached_property
    def _by_folded_reference(self) -> dict[str, Piece]:
        return {folded(reference): piece for reference, piece in self._by_reference.items()}
