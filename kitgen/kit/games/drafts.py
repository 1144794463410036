"""A piece before it has its place in a deck, and the decks that the games' drafts are gathered into."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from kitgen.games.model import Item
from kitgen.kit.kit_file import DeckEntry
from kitgen.model.piece import Envelope, Piece
from kitgen.model.records import Record

ON_PAPER = ("maps", "characters", "slips", "guides", "envelopes")
FACE_DOWN = ("events",)
ORDER = (
    *("roles", "crises", "events", "milestones", "modes", "reference", "tokens", "maps", "mats"),
    *("slips", "tents", "signs", "guides", "characters", "envelopes"),
)


class Draft(NamedTuple):
    deck: str
    id: str
    name: str
    layout: str
    data: Mapping[str, Any]
    copies: Iterable[tuple[Envelope, int]]
    source: Record | None = None


def item_data(item: Item) -> dict[str, Any]:
    """The variables that every item of a game's list has."""
    return {"id": item.id, "name": item.name, "icon": item.icon, "image": item.image, "art": item.art}


def gather(drafts: Iterable[Draft], entries: Mapping[str, DeckEntry], names: Mapping[str, str]) -> list[Piece]:
    """Numbers the drafts within their decks. One with no copies is left out."""
    decks: dict[str, list[tuple[Draft, tuple[tuple[Envelope, int], ...]]]] = {name: [] for name in ORDER}
    for draft in drafts:
        counts: dict[Envelope, int] = {}
        for envelope, count in draft.copies:
            if count:
                counts[envelope] = counts.get(envelope, 0) + count
        if counts:
            decks[draft.deck].append((draft, tuple(counts.items())))
    pieces = []
    for name, members in decks.items():
        if members:
            entry = entries[name]
            deck = entry.deck(names[name], len(members), "paper" if name in ON_PAPER else "card", name in FACE_DOWN)
            for number, (draft, copies) in enumerate(members, 1):
                layout = entry.layout or draft.layout
                kind = draft.layout if draft.source is not None else "piece"
                pieces.append(
                    Piece(
                        f"{name}/{draft.id}", deck, draft.name, layout, draft.data, copies, number, draft.source, kind
                    )
                )
    return pieces
