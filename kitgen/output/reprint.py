"""Chooses the copies for a partial build, and works out which old ones they replace."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kitgen.kit.labels import is_label
from kitgen.kit.laid_kit import LaidKit
from kitgen.layout.engine import Setup
from kitgen.model.laid_out import Batch
from kitgen.model.piece import Envelope, Piece
from kitgen.model.problems import KitError, Problem, quoted, unknown_name
from kitgen.model.swap import Swap
from kitgen.output.changes import find_changes
from kitgen.output.differences import with_differences
from kitgen.output.on_paper import Printed, Recorder, by_piece
from kitgen.output.supply_swaps import supply_swaps
from kitgen.sources.names import folded


@dataclass(frozen=True)
class Reprint:
    batches: tuple[Batch, ...]
    swaps: tuple[Swap, ...]
    record: tuple[Printed, ...]
    """Each piece that it touches, as it will be once the swaps are made."""
    unchanged: tuple[Printed, ...]
    """Pieces that release 1 recorded and that still match, as they are recorded from now on."""
    only: bool
    """It was limited to the decks and pieces named."""
    problems: tuple[Problem, ...]
    envelopes_on_paper: tuple[Envelope, ...] = ()
    """As the record names them."""


def chosen_ids(names: Iterable[str], known: Iterable[str], pieces: Sequence[Piece] = ()) -> set[str]:
    """The ids among `known` that `--only` means by decks and pieces, with commas between. Raises KitError.

    For the printed name of one of the `pieces`, the error gives its id.
    """
    meanings: dict[str, list[str]] = {}
    for piece in dict.fromkeys(known):
        meanings.setdefault(piece.partition("/")[0], []).append(piece)
        meanings[piece] = [piece]
    by_folded = {folded(name): ids for name, ids in meanings.items()}
    chosen: set[str] = set()
    problems = []
    for name in [part.strip() for entry in names for part in entry.split(",") if part.strip()] or [""]:
        if ids := meanings.get(name) or by_folded.get(folded(name).removesuffix(".pdf")):
            chosen.update(ids)
            continue
        in_a_deck = [piece for piece in meanings if folded(piece).endswith(f"/{folded(name)}")]
        in_a_deck += [piece.id for piece in pieces if folded(piece.name) == folded(name)]
        choices = sorted(meanings, key=lambda choice: "/" in choice)
        message = f"--only: the kit has no deck or piece {quoted(name)}"
        problems.append(unknown_name("unknown-piece", message, None, in_a_deck[0] if in_a_deck else name, choices))
    if problems:
        raise KitError(problems)
    return chosen


def plan_reprint(laid_kit: LaidKit, only: Sequence[str], record: Mapping[str, Printed] | None, folder: Path) -> Reprint:
    """Of the pieces that `only` names, or else of all: every copy, or given a record, those that it lacks."""
    pieces = by_piece(laid_kit.batches)
    ids = list(dict.fromkeys([*pieces, *(record or ())]))
    wanted = chosen_ids(only, ids) if only else set(ids)
    changes = find_changes(laid_kit, record or {}, wanted, folder)

    recorder = Recorder(laid_kit.kit, Setup.of(laid_kit.options))
    printing: list[Batch] = []
    swaps: list[Swap] = []
    touched: list[Printed] = []
    unchanged: list[Printed] = []
    for piece_id in ids:
        if piece_id not in wanted:
            continue
        old = record.get(piece_id) if record else None
        if piece_id in pieces:
            new = recorder.entry(pieces[piece_id])
        else:
            new = Printed(piece_id, old.name if old else piece_id, "", {}, {}, {}, None)

        found = _replacements(new) if record is None else _swaps(old, new, changes.outdated)
        batches = {batch.envelope.id: batch for batch in pieces.get(piece_id, ())}
        printing += [_last(batches[swap.envelope], swap.put_in) for swap in found if swap.put_in]
        swaps += found
        if found:
            touched.append(new)
        elif old and old.drawn is None and piece_id not in changes.unverifiable:
            unchanged.append(new)
    if record:
        swaps = with_differences(swaps, record, touched, laid_kit)
        if any(map(is_label, laid_kit.kit.all_pieces)):
            swaps += supply_swaps(record, touched)
    return Reprint(
        batches=tuple(printing),
        swaps=tuple(swaps),
        record=tuple(touched),
        unchanged=tuple(unchanged),
        only=bool(only),
        problems=tuple(changes.problems),
        envelopes_on_paper=tuple(dict.fromkeys(_envelopes_of((record or {}).values()))),
    )


def _envelopes_of(pieces: Iterable[Printed]) -> list[Envelope]:
    return [envelope for piece in pieces if piece.drawn for envelope in piece.drawn.looks]


def _replacements(piece: Printed) -> list[Swap]:
    return [Swap(envelope, piece.id, piece.name, "replaced", 0, count) for envelope, count in piece.envelopes.items()]


def _swaps(old: Printed | None, new: Printed, outdated: set[tuple[str, str]]) -> list[Swap]:
    swaps = []
    before = old.envelopes if old else {}
    for envelope in dict.fromkeys([*new.envelopes, *before]):
        had, has = before.get(envelope, 0), new.envelopes.get(envelope, 0)
        # An old copy is looked for under the name that is printed on it.
        name = old.name if old and had else new.name
        if not had:
            swaps.append(Swap(envelope, new.id, name, "new", 0, has))
        elif not has:
            swaps.append(Swap(envelope, new.id, name, "removed", had, 0))
        elif (new.id, envelope) in outdated:
            swaps.append(Swap(envelope, new.id, name, "changed", had, has))
        elif has > had:
            swaps.append(Swap(envelope, new.id, name, "added", 0, has - had))
        elif has < had:
            swaps.append(Swap(envelope, new.id, name, "surplus", had - has, 0))
    return swaps


def _last(batch: Batch, count: int) -> Batch:
    return batch._replace(copies=batch.copies[-count:])
