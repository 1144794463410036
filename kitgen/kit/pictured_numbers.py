"""Warns of a picture of a card that has 0 copies, and so shows a running number past the end of its deck."""

from collections.abc import Iterable, Iterator

from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.model import Kit
from kitgen.layout.piece_index import PieceIndex
from kitgen.model.laid_out import Batch
from kitgen.model.problems import Problem, quoted


def pictured_numbers(kit: Kit, layouts: KitLayouts, batches: Iterable[Batch]) -> Iterator[Problem]:
    pieces = PieceIndex(kit.showable_pieces)
    for batch in batches:
        for reference, _, (number, count, _), _ in batch.laid.shows:
            if number > count and (shown := pieces.get(reference)) and layouts.reads_running_number(shown):
                message = (
                    f"{shown.kind} {quoted(shown.name)} has 0 copies, but {quoted(batch.piece.name)} pictures it"
                    f" as number {number} in a deck of {count}"
                )
                at = None if shown.source is None else shown.source.location
                hint = "give it a copy, or picture another"
                yield Problem("warning", "pictured-number", message, at, hint, piece=shown.id)
