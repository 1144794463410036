"""The kit as it would be with an edited item saved: the item's piece, and which field each problem belongs to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from kitgen.kit.editing.form import FormField, field_location
from kitgen.kit.editing.typed_item import TypedItem
from kitgen.kit.load import load_kit
from kitgen.kit.model import Kit
from kitgen.model.piece import Piece
from kitgen.model.problems import Location, Problem
from kitgen.model.request import KitRequest
from kitgen.model.spans import Span
from kitgen.sources.patching.tree import lies_in
from kitgen.sources.unsaved import as_if_saved


def kit_with(item: TypedItem, request: KitRequest) -> Kit:
    """Raises KitError."""
    with as_if_saved(item.disk_path, item.file.text.raw):
        return load_kit(request.kit, request.choices)


@dataclass(frozen=True)
class Draft:
    kit: Kit
    item: TypedItem
    fields: Sequence[FormField]
    opened_id: str
    """Of the piece that was opened. The item may now have another, and has one in each deck that is made from it."""

    @cached_property
    def piece(self) -> Piece | None:
        """None if it is not printed."""
        at, deck = self.item.location, self.opened_id.partition("/")[0]
        pieces = [
            piece
            for piece in self.kit.all_pieces
            if piece.deck.id == deck and piece.source is not None and piece.source.location == at
        ]
        return next((piece for piece in pieces if piece.id == self.opened_id), pieces[0] if pieces else None)

    @property
    def piece_id(self) -> str:
        """Also for an item that is not printed."""
        if self.piece:
            return self.piece.id
        read, at = self.kit.lists_as_read.get(self.item.entry.id), self.item.location
        items = [item for item in read.items if item.source is not None and item.source.location == at] if read else []
        return f"{self.item.entry.id}/{items[0].id}" if items else self.opened_id

    def own_problems(self, problems: Iterable[Problem]) -> list[Problem]:
        at, id = self.item.location, self.piece_id
        return [each for each in problems if each.piece == id or (each.location and lies_in(each.location, at))]

    def label_at(self, at: Location | None) -> str | None:
        """Of the innermost field that the place lies in."""
        holding = [(len(field.path or ()), field.label) for field, place in self._places if at and lies_in(at, place)]
        return max(holding)[1] if holding else None

    def label_of(self, span: Span) -> str | None:
        """A value that a game works out from a field has the field's name, and no place of its own."""
        if label := self.label_at(span.location):
            return label
        if span.location != self.item.location:
            return None
        path = span.field.split(".")
        return next((field.label for field in self.fields if list(field.variable[: len(path)]) == path), None)

    @cached_property
    def _places(self) -> list[tuple[FormField, Location]]:
        return [(field, at) for field in self.fields if (at := field_location(self.item, field))]
