"""Finds the decks whose layouts read `kit.lists`: an error in what they read is an error for them."""

from kitgen.kit.concerns import Concerns
from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.laid_kit import engine_for
from kitgen.kit.model import Kit


def note_layout_readers(kit: Kit, concerns: Concerns) -> None:
    layouts = KitLayouts(kit, engine_for(kit))
    for piece in {(piece.deck.id, piece.layout): piece for piece in kit.pieces}.values():
        concerns.note_reader(piece.deck.id, layouts.lists_read(piece))
