"""Warns of a picture of a card that has 0 copies, where it shows a running number past the end of its deck."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.model import Kit
from kitgen.layout.engine import Engine, Setup
from kitgen.layout.looks import look_of
from kitgen.layout.piece_index import PieceIndex
from kitgen.model.laid_out import Batch
from kitgen.model.piece import Piece
from kitgen.model.problems import Problem, quoted

_HINT = 'picture another card, or give the number\'s box when: "{{ kit.piece.number <= kit.deck.count }}"'


def pictured_numbers(kit: Kit, engine: Engine, layouts: KitLayouts, batches: Iterable[Batch]) -> Iterator[Problem]:
    pictured_on = {
        shown.reference: batch.piece
        for batch in batches
        for shown in batch.laid.shows
        if shown.numbering.number > shown.numbering.deck_count
    }
    pieces = PieceIndex(kit.showable_pieces)
    for reference, host in pictured_on.items():
        piece = pieces.get(reference)
        if piece and layouts.reads_running_number(piece) and _shows_its_number(piece, engine, kit):
            message = (
                f"{piece.kind} {quoted(piece.name)} has 0 copies, but {quoted(host.name)} pictures it"
                f" as number {piece.number} in a deck of {piece.deck.count}"
            )
            at = None if piece.source is None else piece.source.location
            yield Problem("warning", "pictured-number", message, at, _HINT, piece=piece.id)


def _shows_its_number(piece: Piece, engine: Engine, kit: Kit) -> bool:
    """Whether it would look different with the next."""
    setup = Setup.of(kit.print_options)
    own, other = (engine.lay_out(each, None, setup) for each in (piece, replace(piece, number=piece.number + 1)))
    return look_of(own.leaves) != look_of(other.leaves)
