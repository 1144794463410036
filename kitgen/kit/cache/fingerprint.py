"""Digests all that is in a value, with its types and its order.

It is the digest of the value's pickle, so a field that is added to a piece is a part of it at once. Two values that
are alike may differ in it, which costs only time.
"""

import hashlib
import io
import os
import pickle
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from kitgen.expressions.scalars import ListedItem
from kitgen.kit.cache.folder import PICKLING_ERRORS
from kitgen.model.problems import Location
from kitgen.model.records import Items, Record
from kitgen.model.spans import Span

StandIns = Mapping[type, Callable[[Any], tuple[Any, ...]]]
"""What takes the place of a type's values in the pickle, which is never loaded."""

WITH_PLACES: StandIns = {}
WITHOUT_PLACES: StandIns = {
    Location: lambda location: (Location, ()),
    Span: lambda span: (Span, (span.field, span.length)),
    Record: lambda record: (Record, (dict(record),)),
    Items: lambda items: (Items, (list(items),)),
}
"""So that a value stays the same when a line is added above it."""


class Fingerprint(NamedTuple):
    digest: bytes
    lists: tuple[str, ...]
    """Those whose items it refers to. References may form cycles, so the digest holds only their ids."""


def fingerprint(value: object, stand_ins: StandIns = WITHOUT_PLACES) -> Fingerprint:
    lists: set[str] = set()

    def reference(item: ListedItem) -> tuple[Any, ...]:
        lists.add(item.list_id)
        return ListedItem, (item.list_id, item.id)

    pickled = io.BytesIO()
    pickler = pickle.Pickler(pickled, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {**stand_ins, ListedItem: reference}
    pickler.fast = True  # or it would matter whether two equal strings are one object
    try:
        pickler.dump(value)
    except PICKLING_ERRORS:
        pickled.write(os.urandom(32))  # so that it is like no other
    return Fingerprint(hashlib.sha256(pickled.getbuffer()).digest(), tuple(sorted(lists)))
