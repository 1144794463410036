"""Turns planned pieces into a deck's pieces: numbered, in their envelopes, with kit.yaml's changes to the deck."""

from collections.abc import Iterable, Mapping
from typing import Any

from kitgen.games.deck_type import DeckType, PlannedPiece
from kitgen.games.envelopes import PlannedEnvelope
from kitgen.games.wording import Words, plain_name
from kitgen.kit.deck_entries import DeckEntry
from kitgen.model.piece import Deck, Piece


def worded_name(deck_type: DeckType[Any], words: Words) -> str:
    """The printed name of a deck that kitgen or a game makes."""
    name: str = words["decks"]["names"].get(deck_type.id, plain_name(deck_type.id))
    return name


def deck_pieces(
    deck_type: DeckType[Any],
    name: str,
    entry: DeckEntry,
    planned: Iterable[PlannedPiece],
    envelopes: Mapping[str, PlannedEnvelope],
    with_unprinted: bool = False,
) -> list[Piece]:
    """What the entry says comes before the deck type and `name`. Pieces with no copies come last, if at all."""
    planned = list(planned)
    printed = [plan for plan in planned if any(plan.copies.values())]
    unprinted = [plan for plan in planned if with_unprinted and not any(plan.copies.values())]
    deck = Deck(
        id=deck_type.id,
        name=entry.name or name,
        stock=entry.stock or deck_type.stock,
        face_down=deck_type.face_down if entry.face_down is None else entry.face_down,
        stands=deck_type.stands,
        size=entry.size,
        count=len(printed),
        location=None if entry.source is None else entry.source.location,
        has_captions=deck_type.has_captions,
        skip=entry.skipped_in_kit,
    )
    return [
        Piece(
            id=f"{deck.id}/{plan.id}",
            deck=deck,
            name=plan.name,
            layout=entry.layout or plan.layout,
            data=plan.data,
            copies=tuple((envelopes[id].envelope, count) for id, count in plan.copies.items() if count),
            number=number,
            source=plan.source,
            kind=plan.kind,
        )
        for number, plan in enumerate([*printed, *unprinted], 1)
    ]
