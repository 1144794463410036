"""The decks of a kit's games as `kit.lists` has them, and the kit's own fields on their pieces."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from kitgen.expressions.scalars import ListedItem, typed
from kitgen.games.deck_type import DeckType
from kitgen.kit.concerns import Concerns
from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.item_lists import ItemList
from kitgen.kit.model import LoadedGame
from kitgen.kit.rules.declared_fields import DeclaredFields
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.piece import Piece
from kitgen.model.problems import Problem, error, quoted
from kitgen.schema.models import as_plain


def typed_game_list(
    deck_type: DeckType[Any], entry: DeckEntry, read: ItemList | None, loaded: LoadedGame | None
) -> ListAsRead:
    """Each item has the keys that the game reads, with their defaults. `read` is None if the game is unreadable."""
    assert deck_type.fields is not None
    keys = tuple(deck_type.fields.keys)
    if read is None:
        return ListAsRead(entry, deck_type.noun, is_whole=False, games_fields=keys)
    wrong: dict[int, set[str]] = {}
    for index, *path in read.reported:
        wrong.setdefault(id(read.items[int(index)]), set()).update(map(str, path[:1]))
    items = []
    for item, source in read.printable():
        resolved = loaded.game.resolved(loaded.content, item) if loaded else item
        values = typed(as_plain(resolved))
        listed = ListedItem(deck_type.id, item.id, item.name, values, source, keys)
        for key in wrong.get(id(item), set()) & values.keys():
            listed.withhold(key, values[key])
        items.append(listed)
    has_lost_items = len(items) < len(read.items) or "" in read.mistaken_ids or len(wrong) < len(read.mistaken_ids)
    is_whole = not has_lost_items and (bool(items) or not read.has_errors)
    return ListAsRead(entry, deck_type.noun, items, is_whole, games_fields=keys)


def derived_list(entry: DeckEntry, pieces: Iterable[Piece], is_whole: bool) -> ListAsRead:
    """For a deck that is read from no file, such as the tokens: each piece's variables, and its count."""
    items = []
    for piece in pieces:
        if piece.deck.id == entry.id:
            id = piece.id.partition("/")[2]
            values = typed({"id": id, "name": piece.name, **piece.data, "copies": piece.count})
            items.append(ListedItem(entry.id, id, piece.name, values, None, tuple(piece.data)))
    return ListAsRead(entry, "piece", items, is_whole)


def with_declared_fields(
    pieces: Sequence[Piece], declared: Mapping[str, DeclaredFields], concerns: Concerns
) -> list[Piece]:
    """Each piece that is made from an item, such as a role's card and its tent, gets the fields that the kit adds."""
    added: dict[int, dict[str, Any]] = {}
    for each in declared.values():
        read = each.read
        names = [name for name in each.variables() if name not in read.games_fields]
        if read.games_fields and names:
            concerns.add(_fields_the_game_uses(each, pieces), [read.id])
            added |= {id(item.source): {name: item[name] for name in names} for item in read.items}
    return [
        replace(piece, data={**added[id(piece.source)], **piece.data}) if id(piece.source) in added else piece
        for piece in pieces
    ]


def _fields_the_game_uses(declared: DeclaredFields, pieces: Sequence[Piece]) -> Iterator[Problem]:
    """An error for each added field with the name of a variable that the game gives to those pieces' layouts."""
    read = declared.read
    sources = {id(item.source) for item in read.items}
    variables = {name for piece in pieces if id(piece.source) in sources for name in piece.data}
    for name, field in declared.fields.items():
        variable = name.partition(".")[0]
        if variable in variables and variable not in read.games_fields:
            assert field.source is not None
            message = f"{read.subject}: the field {quoted(name)} has a name that the game gives to a value of its own"
            yield error("duplicate-column", message, field.source.location, "give the field another name")
