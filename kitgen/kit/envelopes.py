"""Envelopes, and the label of each: a tick list of every copy that belongs in it."""

from collections.abc import Mapping, Sequence
from typing import Any

from kitgen.kit.kit_file import DeckEntry
from kitgen.model.piece import Envelope, Piece

NAMED_IN_A_DECK = 40
"""A deck with more different pieces than this in one envelope is ticked off by its count alone."""


def _entry(identifier: str, words: Mapping[str, Any]) -> Mapping[str, str]:
    entry: Mapping[str, str] = words["envelopes"][identifier.replace("-", "_")]
    return entry


def named_envelope(identifier: str, words: Mapping[str, Any]) -> Envelope:
    """One of the envelopes that is not a table's: kit, lead-gm, locked, greeter or story."""
    return Envelope(identifier, _entry(identifier, words)["name"], _entry(identifier, words)["code"])


def label_pieces(
    pieces: Sequence[Piece], envelopes: Sequence[Envelope], entry: DeckEntry, variables: Mapping[str, Any]
) -> list[Piece]:
    """A label for each envelope that holds anything. A label belongs to its own envelope, and counts itself."""
    words = variables["words"]
    tables = {table["code"]: table for table in (variables["rules"]["crisis"] or {}).get("tables", ())}
    contents: dict[Envelope, dict[str, dict[str, Any]]] = {envelope: {} for envelope in envelopes}
    for piece in pieces:
        for envelope, count in piece.copies:
            empty = {"id": piece.deck.id, "name": piece.deck.name, "count": 0, "pieces": []}
            group = contents[envelope].setdefault(piece.deck.id, empty)
            group["count"] += count
            group["pieces"].append({"id": piece.id, "name": piece.name, "count": count})
    filled = {envelope: list(groups.values()) for envelope, groups in contents.items() if groups}
    deck = entry.deck(words["decks"]["names"]["envelopes"], len(filled), "paper")
    labels = []
    for number, (envelope, groups) in enumerate(filled.items(), 1):
        table = tables.get(envelope.code)
        about = _entry("table" if table else envelope.id, words)
        data = {
            "id": envelope.id,
            "name": envelope.name,
            "code": envelope.code,
            "about": about["about"],
            "icon": (table and table["icon"]) or about["icon"],
            "table": table,
            "contents": [g if len(g["pieces"]) <= NAMED_IN_A_DECK else {**g, "pieces": []} for g in groups],
            "total": sum(group["count"] for group in groups) + 1,
        }
        layout = entry.layout or "envelope"
        labels.append(
            Piece(f"{deck.id}/{envelope.id}", deck, envelope.name, layout, data, ((envelope, 1),), number, kind="label")
        )
    return labels
