"""Digests all that is in a value, with its types and its order.

It is the digest of the value's pickle, so a field that is added to a piece is a part of it at once. Two values that
are alike may differ in it, which costs only time.
"""

import hashlib
import io
import pickle
from typing import Any, NamedTuple

from kitgen.expressions.scalars import ListedItem
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record
from kitgen.model.spans import Span


class Fingerprint(NamedTuple):
    digest: bytes
    lists: frozenset[str]
    """Those whose items it refers to. References may form cycles, so the digest holds only their ids."""


def fingerprint(value: object, with_places: bool = False) -> Fingerprint:
    """Without its places, it stays the same when a line is added above it."""
    lists: set[str] = set()

    def reference(item: ListedItem) -> tuple[Any, ...]:
        lists.add(item.list_id)
        return ListedItem, (item.list_id, item.id)

    pickled = io.BytesIO()
    pickler = pickle.Pickler(pickled, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {ListedItem: reference} | ({} if with_places else _WITHOUT_PLACES)
    pickler.fast = True  # or it would matter whether two equal strings are one object
    pickler.dump(value)
    return Fingerprint(hashlib.sha256(pickled.getbuffer()).digest(), frozenset(lists))


_WITHOUT_PLACES: dict[type, Any] = {
    Location: lambda location: (Location, ()),
    Span: lambda span: (Span, (span.field, span.length)),
    Record: lambda record: (Record, (dict(record),)),
    Items: lambda items: (Items, (list(items),)),
}
"""What stands for each in the pickle, which is never loaded."""
