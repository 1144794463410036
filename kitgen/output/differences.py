"""What differs between a piece's fields as they were printed and as they are, for the reprint slip."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

from kitgen.kit.kit_layouts import KitLayouts
from kitgen.kit.laid_kit import LaidKit
from kitgen.kit.model import Kit
from kitgen.model.piece import AUTOMATIC_FIELD, Envelope, Piece
from kitgen.model.swap import Difference, Swap
from kitgen.output.on_paper import Printed

_WHOLE_UP_TO = 6
"""Words. Of a longer text, only the words that differ are given, with a few on either side."""
_WORDS_AROUND = 2
_MOST_WORDS_COMPARED = 2_000
_NAMING_FIELDS = ("id", "name", "title")
_MOST_PAIRS_COMPARED = 250_000


def with_differences(
    swaps: Sequence[Swap], record: Mapping[str, Printed], touched: Sequence[Printed], laid_kit: LaidKit
) -> list[Swap]:
    """The swaps, each changed or renamed piece with its edits. `touched` has the pieces as they are now."""
    removed = [record[piece.id] for piece in touched if not piece.envelopes]
    earlier = {**record, **_renamed(removed, [piece for piece in touched if piece.id not in record])}
    pieces = {piece.id: piece for piece in laid_kit.kit.pieces}
    layouts = KitLayouts(laid_kit.kit, laid_kit.engine)

    edits: dict[str, tuple[Difference, ...]] = {}
    for new in touched:
        old = earlier.get(new.id)
        if not (old and old.drawn and new.drawn):  # release 1 recorded no fields
            continue
        if pieces[new.id].source is not None:
            edits[new.id] = tuple(_edits(old, new, pieces[new.id], layouts, laid_kit.kit))
        elif head_count := _head_count(old, new):
            edits[new.id] = head_count

    envelopes = {envelope.id: envelope for envelope in laid_kit.kit.envelopes}
    explained = []
    for swap in swaps:
        if swap.reason == "changed":
            differences = edits.get(swap.piece)
            if renaming := _renaming(record[swap.piece], envelopes[swap.envelope]):
                differences = (renaming, *(differences or ()))
            swap = swap._replace(differences=differences)
        elif swap.reason == "new" and swap.piece not in record and edits.get(swap.piece):
            swap = swap._replace(reason="renamed", differences=edits[swap.piece])
        explained.append(swap)
    return explained


def _renaming(piece: Printed, envelope: Envelope) -> Difference | None:
    """Of the envelope, since the piece was printed for it."""
    for old in piece.drawn.looks if piece.drawn else ():
        if old.id == envelope.id and old.code != envelope.code:
            return Difference("envelope", old.code, envelope.code)
        if old.id == envelope.id and old.name != envelope.name:
            return Difference("envelope", old.name, envelope.name)
    return None


def _head_count(old: Printed, new: Printed) -> tuple[Difference, ...]:
    """For a piece that a game derives. All else that it holds comes from pieces that have lines of their own."""
    before, after = (_as_text(piece.fields.get("players")) for piece in (old, new))
    return (Difference("players", before, after),) if before and after and before != after else ()


def _edits(old: Printed, new: Printed, piece: Piece, layouts: KitLayouts, kit: Kit) -> Iterator[Difference]:
    """A column that cannot reach the paper, such as a designer's notes, stays off the slip too."""
    has_computed_fields = any(field.computed for field in kit.fields.get(piece.deck.id, {}).values())
    # These may print a field under another name than it is typed with.
    is_reworked = (
        AUTOMATIC_FIELD in piece.data
        or piece.deck.binding
        or any(deck.id == piece.deck.id for loaded in kit.games.values() for deck in loaded.game.deck_types)
        or has_computed_fields
    )
    for difference in _differences(old.fields, new.fields):
        field = difference.field.partition(".")[0]
        if is_reworked or field in _NAMING_FIELDS or layouts.reads_field(piece, field):
            yield difference
    for name, fields in new.referenced.items():
        for difference in _differences(old.referenced.get(name, fields), fields):
            if has_computed_fields or layouts.reads_field_of_reference(piece, difference.field.partition(".")[0]):
                yield difference._replace(field=f"{name}: {difference.field}")


def _differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[Difference]:
    before, after = dict(_flattened(old)), dict(_flattened(new))
    found: list[Difference] = []
    for field in dict.fromkeys([*after, *before]):
        found += _in_text(field, before.get(field, "").split(), after.get(field, "").split())
    return found


def _renamed(removed: Sequence[Printed], added: Sequence[Printed]) -> dict[str, Printed]:
    """By a new piece's id, the removed one that it was: of the same deck, and alike in most of its other fields."""
    if len(removed) * len(added) > _MOST_PAIRS_COMPARED:
        return {}
    values = {piece.id: _values_but_names(piece) for piece in (*removed, *added)}
    pairs = []
    for new in added:
        for old in removed:
            shared = len(values[old.id] & values[new.id])
            in_one_deck = old.id.partition("/")[0] == new.id.partition("/")[0]
            if in_one_deck and 2 * shared > max(len(values[old.id]), len(values[new.id])):
                pairs.append((shared, old, new))

    earlier: dict[str, Printed] = {}
    taken: set[str] = set()
    for _, old, new in sorted(pairs, key=lambda pair: -pair[0]):
        if new.id not in earlier and old.id not in taken:
            earlier[new.id] = old
            taken.add(old.id)
    return earlier


def _values_but_names(piece: Printed) -> set[tuple[str, str]]:
    values = _flattened(piece.fields)
    return {(field, text) for field, text in values if text and text != piece.name and field not in _NAMING_FIELDS}


def _flattened(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Each value as text, under a name such as `outcome.text`."""
    for name, value in fields.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", _as_text(value)


def _as_text(value: Any) -> str:
    if isinstance(value, Mapping):
        return " ".join(map(_as_text, value.values()))
    if isinstance(value, list):
        return ", ".join(map(_as_text, value))
    return "" if value is None else str(value)


def _in_text(field: str, old: list[str], new: list[str]) -> list[Difference]:
    """Takes the words of both versions."""
    if old == new:
        return []
    longest = max(len(old), len(new))
    if longest <= _WHOLE_UP_TO or longest > _MOST_WORDS_COMPARED:
        return [Difference(field, " ".join(old), " ".join(new))]
    found = []
    for edits in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(_WORDS_AROUND):
        _, old_start, _, new_start, _ = edits[0]
        _, _, old_end, _, new_end = edits[-1]
        found.append(Difference(field, _excerpt(old, old_start, old_end), _excerpt(new, new_start, new_end)))
    return found


def _excerpt(words: list[str], start: int, end: int) -> str:
    return ("…" if start else "") + " ".join(words[start:end]) + ("…" if end < len(words) else "")
