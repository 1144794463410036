"""The beads, dice and other supplies to add to an envelope or take out of it, when its label is reprinted."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.games.deck_type import LABELS
from kitgen.model.swap import Swap
from kitgen.output.on_paper import Printed


def supply_swaps(record: Mapping[str, Printed], touched: Sequence[Printed]) -> Iterator[Swap]:
    """`touched` has the pieces as they are now."""
    for new in touched:
        deck, _, envelope = new.id.partition("/")
        old = record.get(new.id)
        if deck != LABELS.id or (old and old.drawn is None):  # release 1 recorded no fields
            continue
        before, after = _supplies(old), _supplies(new)
        for id, (name, _) in (before | after).items():
            had, has = (listed[id][1] if id in listed else 0 for listed in (before, after))
            if had != has:
                yield Swap(envelope, id, name, "recounted", max(0, had - has), max(0, has - had))


def _supplies(label: Printed | None) -> dict[str, tuple[str, int]]:
    """The name and count of each that is packed in the envelope, by its id. A record's fields may hold anything."""
    listed = label.fields.get("supplies") if label else None
    supplies = {}
    for entry in listed if isinstance(listed, list) else ():
        match entry:
            case {"id": str(id), "name": str(name), "count": int(count), "borrowed": False}:
                supplies[id] = name, count
    return supplies
