"""The label of each envelope: a tick list of every copy that belongs in it."""

from collections.abc import Iterable, Mapping

from kitgen.games.deck_type import LABELS
from kitgen.games.envelopes import PlannedEnvelope
from kitgen.games.wording import Data, Words
from kitgen.kit.decks import deck_pieces, worded_name
from kitgen.kit.kit_file import DeckEntry
from kitgen.model.piece import Piece

NAMED_IN_A_DECK = 40
"""A deck with more different pieces than this in one envelope is ticked off by its count alone."""


def label_pieces(
    pieces: Iterable[Piece], envelopes: Mapping[str, PlannedEnvelope], entry: DeckEntry, words: Words
) -> list[Piece]:
    """A label for each envelope that holds anything. A label belongs to its own envelope, and counts itself."""
    decks_in: dict[str, dict[str, Data]] = {id: {} for id in envelopes}
    for piece in pieces:
        for envelope, count in piece.copies:
            empty = {"id": piece.deck.id, "name": piece.deck.name, "count": 0, "pieces": []}
            deck = decks_in[envelope.id].setdefault(piece.deck.id, empty)
            deck["count"] += count
            deck["pieces"].append({"id": piece.id, "name": piece.name, "count": count})
    labels = []
    for id, planned in envelopes.items():
        contents = list(decks_in[id].values())
        if not contents:
            continue
        for deck in contents:
            if len(deck["pieces"]) > NAMED_IN_A_DECK:
                deck["pieces"] = []
        data = {**planned.label_data(), "contents": contents, "total": sum(deck["count"] for deck in contents) + 1}
        labels.append(LABELS.piece(id, planned.envelope.name, data, {id: 1})._replace(kind=LABELS.noun))
    return deck_pieces(LABELS, worded_name(LABELS, words), entry, labels, envelopes)
