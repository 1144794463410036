"""A deck or a list as its file gives it, before the kit's rules have been applied to its items."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from kitgen.expressions.scalars import ListedItem
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.fields import ColumnPath
from kitgen.model.problems import Location, quoted
from kitgen.schema.places import place_of


@dataclass(frozen=True)
class ListAsRead:
    entry: DeckEntry
    noun: str
    """What a message calls one of its items."""
    items: list[ListedItem] = field(default_factory=list)
    is_whole: bool = True
    """False if a mistake has cost it items, so that nothing can be said of it as a whole."""
    is_printed: bool = True
    stands_for: Mapping[str, ColumnPath] = field(default_factory=dict)
    """The columns that `id`, `name` and `copies` come from."""
    headers: Mapping[ColumnPath, str] = field(default_factory=dict)
    """Each column's, as typed."""
    games_fields: Collection[str] = ()
    """Those that a game has read. The kit's rules may narrow them, and leave their values as they are."""
    placed_headers: Collection[str] = ()
    """Of the columns that have a place in `kit.auto`."""

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def subject(self) -> str:
        """What a message calls it."""
        return f"{'deck' if self.is_printed else 'list'} {quoted(self.id)}"

    def field_names(self) -> list[str]:
        """Of its items, with those that are withheld."""
        return list(dict.fromkeys(name for item in self.items for name in (*item, *item.withheld)))

    def owner(self, item: ListedItem) -> str:
        """What a message calls an item."""
        return f"{self.noun} {quoted(item.name)}"

    def piece_id(self, item: ListedItem) -> str | None:
        return f"{self.id}/{item.id}" if self.is_printed else None

    def column(self, name: str) -> ColumnPath:
        """Where a field stands in an item as it was typed."""
        return self.stands_for.get(name) or tuple(name.split("."))

    def location(self, item: ListedItem, name: str) -> Location | None:
        """Of the field's cell, or else of the item. None for a piece that a game derives."""
        return None if item.source is None else place_of(item.source, self.column(name))
