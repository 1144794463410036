"""What differs in `kit.lists` from one save to the next, and which pieces may show it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from kitgen.expressions.scalars import ListedItem, Numeral
from kitgen.expressions.value import FieldPath
from kitgen.kit.rules.templates import lists_read
from kitgen.model.piece import Piece

Lists = Mapping[str, Sequence[ListedItem]]


class ListChanges(NamedTuple):
    items: set[ListedItem]
    """Those that differ, and those that lead to one by references."""
    lists: set[str]
    """Those that hold such an item, or whose items have come, gone or moved."""

    def may_show_on(self, piece: Piece, paths_to_lists: Iterable[FieldPath]) -> bool:
        """`paths_to_lists` are those that its layout reads of `kit.lists`."""
        return bool(lists_read(paths_to_lists, self.lists)) or not self.items.isdisjoint(_references(piece.data))


def list_changes(before: Lists, now: Lists) -> ListChanges:
    earlier = {item: item for items in before.values() for item in items}
    waiting = []
    referrers: dict[ListedItem, list[ListedItem]] = {}
    for items in now.values():
        for item in items:
            old = earlier.get(item)
            if old is None or old.name != item.name or not is_spelled_alike(dict(old), dict(item)):
                waiting.append(item)
            for target in _references(dict(item)):
                referrers.setdefault(target, []).append(item)

    changed = set(waiting)
    while waiting:
        further = set(referrers.get(waiting.pop(), ())) - changed
        changed |= further
        waiting += further
    rearranged = {id for id in before.keys() | now.keys() if before.get(id) != now.get(id)}
    return ListChanges(changed, rearranged | {item.list_id for item in changed})


def is_spelled_alike(one: object, other: object) -> bool:
    """Whether no template can tell two values apart: 10 is not `010`, and the order of keys counts.

    A reference is alike if it names the same item, whatever that holds.
    """
    if isinstance(one, str) and isinstance(other, str):
        return one == other
    if isinstance(one, ListedItem | Numeral) or isinstance(other, ListedItem | Numeral):
        return type(one) is type(other) and one == other and str(one) == str(other)
    if isinstance(one, Mapping) and isinstance(other, Mapping):
        return list(one) == list(other) and all(map(is_spelled_alike, one.values(), other.values()))
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(is_spelled_alike, one, other))
    return repr(one) == repr(other)


def _references(value: object) -> Iterator[ListedItem]:
    if isinstance(value, ListedItem):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            if not isinstance(each, str | int):
                yield from _references(each)
