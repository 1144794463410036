"""The beads, dice and other supplies to add to an envelope or take out of it, when its label is reprinted."""

from collections.abc import Iterator, Mapping, Sequence

from kitgen.kit.labels import label_id
from kitgen.model.swap import Swap
from kitgen.output.on_paper import Printed


def supply_swaps(record: Mapping[str, Printed], touched: Sequence[Printed]) -> Iterator[Swap]:
    """For a kit that has labels now. `touched` has the pieces as they are now.

    Only labels list supplies. So an envelope with no label on record is taken to be new, and empty, only if every
    other has one. One that holds supplies alone leaves no other trace in the record.
    """
    had_all_labels = all(label_id(envelope) in record for piece in record.values() for envelope in piece.envelopes)
    for new in touched:
        envelope = new.id.partition("/")[2]
        old = record.get(new.id)
        is_known = old.drawn is not None if old else had_all_labels  # release 1 recorded no fields
        if new.id != label_id(envelope) or not is_known:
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
