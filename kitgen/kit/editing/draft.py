"""The kit as it would be with an edited item saved: the item's piece, and which field each problem belongs to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from kitgen.kit.editing.form import FormField, field_location
from kitgen.kit.editing.typed_item import TypedItem
from kitgen.kit.model import Kit
from kitgen.model.piece import Piece
from kitgen.model.problems import Location, Problem
from kitgen.model.spans import Span
from kitgen.sources.patching.tree import lies_in


def piece_of(kit: Kit, item: TypedItem, opened_id: str) -> Piece | None:
    """In the deck of the piece that was opened, since an item may have one in several. None if it is not printed."""
    at, deck = item.location, opened_id.partition("/")[0]
    pieces = [
        piece
        for piece in kit.all_pieces
        if piece.deck.id == deck and piece.source is not None and piece.source.location == at
    ]
    return next((piece for piece in pieces if piece.id == opened_id), pieces[0] if pieces else None)


def piece_id_of(kit: Kit, item: TypedItem, opened_id: str) -> str:
    """Also for an item that is not printed."""
    if piece := piece_of(kit, item, opened_id):
        return piece.id
    read, at = kit.lists_as_read.get(item.entry.id), item.location
    listed = [each for each in read.items if each.source is not None and each.source.location == at] if read else []
    return f"{item.entry.id}/{listed[0].id}" if listed else opened_id


@dataclass(frozen=True)
class Draft:
    kit: Kit
    item: TypedItem
    fields: Sequence[FormField]
    opened_id: str

    @cached_property
    def piece(self) -> Piece | None:
        return piece_of(self.kit, self.item, self.opened_id)

    @cached_property
    def piece_id(self) -> str:
        return piece_id_of(self.kit, self.item, self.opened_id)

    @cached_property
    def lacks_required_field(self) -> bool:
        return any(field.offer.required and not field_location(self.item, field) for field in self.fields)

    def holds(self, at: Location | None) -> bool:
        return at is not None and lies_in(at, self.item.location)

    def own_problems(self, problems: Iterable[Problem]) -> list[Problem]:
        return [each for each in problems if each.piece == self.piece_id or self.holds(each.location)]

    def label_at(self, at: Location | None) -> str | None:
        """Of the innermost field that the place lies in."""
        if at == self.item.location and at and lies_in(self.item.location, at) and not self.item.text_header:
            return None
        holding = [(len(field.path or ()), field.label) for field, place in self._places if at and lies_in(at, place)]
        return max(holding)[1] if holding else None

    def label_of(self, span: Span) -> str | None:
        """A group stands for its first field. A value that a game works out has a field's name, and no place."""
        at = span.location
        if label := self.label_at(at):
            return label
        if not lies_in(self.item.location, at):
            return next((field.label for field, place in self._places if lies_in(place, at)), None)
        path = span.field.split(".")
        return next((field.label for field, _ in self._places if list(field.variable[: len(path)]) == path), None)

    @cached_property
    def _places(self) -> list[tuple[FormField, Location]]:
        return [(field, at) for field in self.fields if (at := field_location(self.item, field))]
