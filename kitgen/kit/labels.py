"""The label of each envelope: a tick list of every copy that belongs in it, and of the supplies to add."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from kitgen.games.deck_type import LABELS
from kitgen.games.envelopes import PlannedEnvelope
from kitgen.games.protocol import Supply
from kitgen.games.wording import Data, Words
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.decks import deck_pieces, worded_name
from kitgen.model.piece import Piece

NAMED_IN_A_DECK = 40
"""A deck with more different pieces than this in one envelope is ticked off by its count alone."""


def label_pieces(
    pieces: Sequence[Piece],
    envelopes: Mapping[str, PlannedEnvelope],
    entry: DeckEntry,
    words: Words,
    supplies_of_each_game: Sequence[Sequence[Supply]],
    optional: Collection[str],
) -> list[Piece]:
    """A label for each envelope that holds anything. A label belongs to its own envelope, and counts itself."""
    contents = _contents(pieces, lambda piece: 1)
    labels = []
    for id, planned in envelopes.items():
        supplies = _supplies_in(id, supplies_of_each_game)
        if id in contents or supplies:
            data = {**planned.label_data(), **_counted(contents.get(id, [])), "supplies": supplies}
            data["optional"] = id in optional
            labels.append(LABELS.piece(id, planned.envelope.name, data, {id: 1})._replace(kind=LABELS.noun))
    return deck_pieces(LABELS, worded_name(LABELS, words), entry, labels, envelopes)


def label_id(envelope_id: str) -> str:
    return f"{LABELS.id}/{envelope_id}"


def is_label(piece: Piece) -> bool:
    return piece.deck.id == LABELS.id and piece.kind == LABELS.noun


def recounted(labels: Sequence[Piece], pieces: Iterable[Piece], cards_of: Callable[[Piece], int]) -> list[Piece]:
    """The labels for what comes off the cutter, where a copy is several cards, as one whose back is printed apart."""
    listed = {(label.data["id"], deck["id"]) for label in labels for deck in label.data["contents"]}
    packed = [piece for piece in pieces if any((envelope.id, piece.deck.id) in listed for envelope, _ in piece.copies)]
    contents = _contents(packed, cards_of)
    counted = []
    for label in labels:
        id = label.data["id"]
        decks = [deck for deck in contents.get(id, []) if (id, deck["id"]) in listed]
        counted.append(replace(label, data={**label.data, **_counted(decks)}))
    return counted


def _contents(pieces: Iterable[Piece], cards_of: Callable[[Piece], int]) -> dict[str, list[Data]]:
    """Each envelope's decks, by its id."""
    decks_in: dict[str, dict[str, Data]] = {}
    for piece in pieces:
        cards = cards_of(piece)
        for envelope, count in piece.copies:
            empty = {"id": piece.deck.id, "name": piece.deck.name, "count": 0, "pieces": []}
            deck = decks_in.setdefault(envelope.id, {}).setdefault(piece.deck.id, empty)
            deck["count"] += count * cards
            deck["pieces"].append({"id": piece.id, "name": piece.name, "count": count, "cards": cards})
    return {id: list(decks.values()) for id, decks in decks_in.items()}


def _counted(decks: Sequence[Data]) -> Data:
    contents = [deck if len(deck["pieces"]) <= NAMED_IN_A_DECK else {**deck, "pieces": []} for deck in decks]
    return {"contents": contents, "total": sum(deck["count"] for deck in decks) + 1}


def _supplies_in(envelope_id: str, of_each_game: Sequence[Sequence[Supply]]) -> list[Data]:
    """Games are played in turn, so a later one borrows what an earlier one has."""
    supplies = []
    packed_before: set[str] = set()
    for game in of_each_game:
        for supply in game:
            if count := supply.envelopes.get(envelope_id):
                borrowed = supply.id in packed_before
                supplies.append({"id": supply.id, "name": supply.name, "count": count, "borrowed": borrowed})
        packed_before |= {supply.id for supply in game}
    return supplies
