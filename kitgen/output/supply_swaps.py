"""The beads, dice and other supplies to add to an envelope or take out of it, when its label is reprinted."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from kitgen.kit.labels import label_id
from kitgen.model.swap import Swap
from kitgen.output.on_paper import Printed


def supply_swaps(
    record: Mapping[str, Printed], touched: Sequence[Printed], envelopes_now: Collection[str]
) -> Iterator[Swap]:
    """`touched` has the pieces as they are now.

    Only labels list supplies. Where a kit is printed without them, the supplies are unknown rather than absent.
    """
    envelopes_before = {envelope for piece in record.values() for envelope in piece.envelopes}
    had_labels = any(label_id(envelope) in record for envelope in envelopes_before)
    for new in touched:
        envelope = new.id.partition("/")[2]
        if new.id != label_id(envelope):
            continue
        old = record.get(new.id)
        is_new, is_gone = had_labels and envelope not in envelopes_before, envelope not in envelopes_now
        knows_before = is_new or (old and old.drawn)  # release 1 recorded no fields
        knows_after = is_gone or new.drawn
        if not (knows_before and knows_after):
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
