"""Chooses the copies for a partial build, and works out which old ones they replace."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from unicodedata import normalize

from kitgen.model.laid_out import Batch
from kitgen.model.problems import KitError, did_you_mean, error, quoted
from kitgen.model.swap import Reason, Swap
from kitgen.output.record import Printed


@dataclass(frozen=True)
class Reprint:
    batches: tuple[Batch, ...]
    swaps: tuple[Swap, ...]
    record: tuple[Printed, ...]
    """Each piece that it touches, as it will be once the swaps are made."""
    only: bool
    """It was limited to the decks and pieces named."""


def chosen_ids(names: Iterable[str], known: Iterable[str]) -> set[str]:
    """The ids among `known` that `--only` means by decks and pieces, with commas between. Raises KitError."""
    meanings: dict[str, list[str]] = {}
    for piece in dict.fromkeys(known):
        meanings.setdefault(piece.partition("/")[0], []).append(piece)
        meanings[piece] = [piece]
    folded = {_folded(name): ids for name, ids in meanings.items()}
    chosen: set[str] = set()
    problems = []
    for name in [part.strip() for entry in names for part in entry.split(",") if part.strip()] or [""]:
        if ids := meanings.get(name) or folded.get(_folded(name).removesuffix(".pdf")):
            chosen.update(ids)
            continue
        in_a_deck = [piece for piece in meanings if _folded(piece).endswith(f"/{_folded(name)}")]
        choices = sorted(meanings, key=lambda choice: "/" in choice)
        hint = f'did you mean "{in_a_deck[0]}"?' if in_a_deck else did_you_mean(name, choices)
        problems.append(error("unknown-piece", f"--only: the kit has no deck or piece {quoted(name)}", hint=hint))
    if problems:
        raise KitError(problems)
    return chosen


def plan_reprint(batches: Sequence[Batch], only: Sequence[str], record: Mapping[str, Printed] | None) -> Reprint:
    """Of the pieces that `only` names, or else of all: every copy, or given a record, those that it lacks."""
    pieces: dict[str, dict[str, Batch]] = {}
    for batch in batches:
        pieces.setdefault(batch.piece.id, {})[batch.envelope.id] = batch
    ids = list(dict.fromkeys([*pieces, *(record or ())]))
    wanted = chosen_ids(only, ids) if only else set(ids)
    printing: list[Batch] = []
    swaps: list[Swap] = []
    touched = []
    for piece in filter(wanted.__contains__, ids):
        current = pieces.get(piece, {})
        old = record.get(piece) if record else None
        new = _as_printed(piece, current, old)
        found = _replacements(new) if record is None else _differences(old, new)
        printing += [_last(current[swap.envelope], swap.put_in) for swap in found if swap.put_in]
        swaps += found
        if found:
            touched.append(new)
    return Reprint(tuple(printing), tuple(swaps), tuple(touched), bool(only))


def _as_printed(piece: str, batches: Mapping[str, Batch], old: Printed | None) -> Printed:
    first = next(iter(batches.values()), None)
    name, digest = (first.piece.name, first.laid.hash) if first else (old.name if old else piece, "")
    return Printed(piece, name, digest, {envelope: len(batch.copies) for envelope, batch in batches.items()})


def _replacements(piece: Printed) -> list[Swap]:
    return [Swap(envelope, piece.id, piece.name, "replaced", 0, count) for envelope, count in piece.envelopes.items()]


def _differences(old: Printed | None, new: Printed) -> list[Swap]:
    swaps = []
    before = old.envelopes if old else {}
    for envelope in dict.fromkeys([*new.envelopes, *before]):
        had, has = before.get(envelope, 0), new.envelopes.get(envelope, 0)
        # An old copy is looked for under the name that is printed on it.
        name = old.name if old and had else new.name
        if not had or not has:
            swaps.append(Swap(envelope, new.id, name, "removed" if had else "new", had, has))
        elif old and old.hash != new.hash:
            swaps.append(Swap(envelope, new.id, name, "changed", had, has))
        elif had != has:
            reason: Reason = "added" if has > had else "surplus"
            swaps.append(Swap(envelope, new.id, name, reason, max(0, had - has), max(0, has - had)))
    return swaps


def _last(batch: Batch, count: int) -> Batch:
    return batch._replace(copies=batch.copies[-count:])


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()
