"""One piece as it is on paper, and its entry in printed.json and in a manifest."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import astuple
from typing import Any, NamedTuple

from kitgen.expressions.scalars import ListedItem, printed
from kitgen.kit.model import Kit
from kitgen.layout.engine import Setup
from kitgen.layout.looks import HASH_VERSION, look_of
from kitgen.model.laid_out import Batch, Numbering
from kitgen.model.limits import LENGTH_MM
from kitgen.model.piece import Envelope
from kitgen.model.sizes import Size


class AsDrawn(NamedTuple):
    """The running facts and print options that a piece was drawn with, and what it looked like with those."""

    number: int
    deck_count: int
    setup: Setup
    looks: Mapping[Envelope, str]
    shown_as: Mapping[str, Numbering]
    """The running facts of the pieces that are pictured on it."""
    is_booklet: bool
    """The same pages come out as other sheets if it is."""


class Printed(NamedTuple):
    id: str
    name: str
    hash: str
    envelopes: Mapping[str, int]
    """Copies in each. Empty for a piece that a reprint takes out."""
    fields: Mapping[str, Any]
    """As they were typed or computed; for a piece that a game derives, its template's variables."""
    referenced: Mapping[str, Any]
    """The fields of each item that it refers to, by that item's name."""
    drawn: AsDrawn | None
    """None where release 1 made the entry, whose `hash` is then of version 1; and for a piece that is taken out."""


def by_piece(batches: Iterable[Batch]) -> dict[str, list[Batch]]:
    pieces: dict[str, list[Batch]] = {}
    for batch in batches:
        pieces.setdefault(batch.piece.id, []).append(batch)
    return pieces


class Recorder:
    """Makes the entries for the pieces of one kit, printed with one setup."""

    def __init__(self, kit: Kit, setup: Setup) -> None:
        self._setup = setup
        self._declared = kit.fields
        self._items = {f"{item.list_id}/{item.id}": item for items in kit.lists.values() for item in items}

    def entry(self, batches: Sequence[Batch]) -> Printed:
        """Takes all the batches of one piece."""
        piece, laid = batches[0].piece, batches[0].laid
        item = self._items.get(piece.id)
        fields = piece.data if item is None or item.source is None else self._fields(item)
        if piece.deck.binding:
            fields = piece.data["sections"]
        looks = {batch.envelope: look_of(batch.laid.leaves) for batch in batches}
        shown_as = {shown.reference: shown.numbering for batch in batches for shown in batch.laid.shows}
        return Printed(
            piece.id,
            piece.name,
            laid.hash,
            {batch.envelope.id: len(batch.copies) for batch in batches},
            fields,
            {} if item is None else {other.name: self._fields(other) for other in _referenced(item)},
            AsDrawn(piece.number, piece.deck.count, self._setup, looks, shown_as, piece.deck.binding == "booklet"),
        )

    def _fields(self, item: ListedItem) -> dict[str, Any]:
        declared = self._declared.get(item.list_id, {})
        return _typed_fields(item, [name for name, field in declared.items() if field.computed])


def _typed_fields(item: ListedItem, computed_names: Iterable[str]) -> dict[str, Any]:
    source: Mapping[str, Any] = item.source or {}
    computed = {name: printed(item[name]) for name in computed_names if name in item}
    return {name: source[name] for name in item.columns if name in source} | computed


def _referenced(item: ListedItem) -> Iterator[ListedItem]:
    for value in item.values():
        for entry in value if isinstance(value, list) else [value]:
            if isinstance(entry, ListedItem):
                yield entry


def to_json(piece: Printed) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": piece.id, "name": piece.name, "hash": piece.hash, "envelopes": piece.envelopes}
    if drawn := piece.drawn:
        entry["hash_version"] = HASH_VERSION
        entry["fields"] = piece.fields
        if piece.referenced:
            entry["referenced"] = piece.referenced
        entry["drawn"] = {
            "number": drawn.number,
            "deck_count": drawn.deck_count,
            "area_mm": drawn.setup.area,
            "bleed_mm": drawn.setup.bleed,
            "fillable": drawn.setup.fillable,
            "looks": [[envelope.id, envelope.name, envelope.code, look] for envelope, look in drawn.looks.items()],
        }
        if drawn.is_booklet:
            entry["drawn"]["booklet"] = True
        if drawn.shown_as:
            entry["drawn"]["shown"] = {
                reference: [number, count, *(astuple(envelope) if envelope else ())]
                for reference, (number, count, envelope) in drawn.shown_as.items()
            }
    return entry


def from_json(entry: Mapping[str, Any]) -> Printed:
    """Raises ValueError, KeyError, TypeError or AttributeError if the entry is damaged, or from a later release."""
    version = entry.get("hash_version", 1)
    drawn = _drawn_from_json(entry["drawn"]) if version == HASH_VERSION else None
    fields, referenced = entry.get("fields", {}), entry.get("referenced", {})
    piece = Printed(entry["id"], entry["name"], entry["hash"], entry["envelopes"], fields, referenced, drawn)
    _require(version in (1, HASH_VERSION) and all(isinstance(each, dict) for each in (fields, *referenced.values())))
    _require(all(isinstance(text, str) for text in (piece.id, piece.name, piece.hash)))
    _require(all(isinstance(count, int) and count > 0 for count in piece.envelopes.values()))
    _require(drawn is None or {envelope.id for envelope in drawn.looks} == piece.envelopes.keys())
    return piece


def _drawn_from_json(drawn: Mapping[str, Any]) -> AsDrawn:
    setup = Setup(Size(*drawn["area_mm"]), drawn["bleed_mm"], drawn["fillable"])
    _require(all(isinstance(drawn[key], int) for key in ("number", "deck_count", "fillable")))
    _require(all(0 <= length <= LENGTH_MM for length in (*setup.area, setup.bleed)))
    _require(all(isinstance(text, str) for entry in drawn["looks"] for text in entry))
    looks = {Envelope(identifier, name, code): look for identifier, name, code, look in drawn["looks"]}
    shown_as = {reference: _numbering_from_json(*facts) for reference, facts in drawn.get("shown", {}).items()}
    return AsDrawn(drawn["number"], drawn["deck_count"], setup, looks, shown_as, bool(drawn.get("booklet")))


def _numbering_from_json(number: int, deck_count: int, *envelope: str) -> Numbering:
    _require(isinstance(number, int) and isinstance(deck_count, int) and all(isinstance(it, str) for it in envelope))
    return Numbering(number, deck_count, Envelope(*envelope) if envelope else None)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
