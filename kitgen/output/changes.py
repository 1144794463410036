"""Finds the copies on paper that no longer look as the kit would print them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kitgen.kit.laid_kit import LaidKit
from kitgen.layout.engine import Engine, Setup
from kitgen.layout.looks import look_of
from kitgen.model.cores import in_order
from kitgen.model.laid_out import Batch
from kitgen.model.problems import Problem, note, quoted, warning
from kitgen.model.sizes import Size
from kitgen.output.on_paper import AsDrawn, Printed, by_piece
from kitgen.output.record import release_1_sizes

_MOST_NAMED = 5


class Changes(NamedTuple):
    outdated: set[tuple[str, str]]
    """A piece's id and an envelope's, wherever the copies in it have to be swapped."""
    unverifiable: set[str]
    """Pieces whose record from release 1 could hide an edit."""
    problems: list[Problem]


def find_changes(laid_kit: LaidKit, record: Mapping[str, Printed], wanted: set[str], folder: Path) -> Changes:
    """Among the `wanted` pieces that are both in the kit and on paper."""
    recorded: list[tuple[Batch, AsDrawn]] = []
    from_release_1: dict[str, Printed] = {}
    for batch in laid_kit.batches:
        old = record.get(batch.piece.id) if batch.piece.id in wanted else None
        if old and old.drawn is None:
            from_release_1[old.id] = old
        elif old and old.drawn and batch.envelope.id in old.envelopes:
            recorded.append((batch, old.drawn))

    verdicts = in_order(partial(_looks_the_same, laid_kit.engine, Setup.of(laid_kit.options)), recorded)
    outdated = {
        (batch.piece.id, batch.envelope.id) for (batch, _), same in zip(recorded, verdicts, strict=True) if not same
    }
    if not from_release_1:
        return Changes(outdated, set(), [])
    older = _changes_since_release_1(laid_kit, from_release_1, release_1_sizes(folder))
    return older._replace(outdated=outdated | older.outdated)


def _looks_the_same(engine: Engine, setup: Setup, recorded: tuple[Batch, AsDrawn]) -> bool:
    """The piece is drawn with the number and print options that it was printed with, and compared.

    With stand-ins for those, an edit would be missed wherever a template chooses by them what to show.
    Its envelope is today's: a card with an old letter would be packed into the wrong one.
    """
    batch, drawn = recorded
    look = next(look for envelope, look in drawn.looks.items() if envelope.id == batch.envelope.id)
    piece, laid = batch.piece, batch.laid
    if drawn.is_booklet != (piece.deck.binding == "booklet"):
        return False
    now = piece.number, piece.deck.count, setup
    shows_renumbered = any(drawn.shown_as.get(each.reference, each.numbering) != each.numbering for each in laid.shows)
    if shows_renumbered or now != (drawn.number, drawn.deck_count, drawn.setup):
        piece = replace(piece, number=drawn.number, deck=replace(piece.deck, count=drawn.deck_count))
        laid = engine.lay_out(piece, batch.envelope, drawn.setup, shown_as=drawn.shown_as)
    return look_of(laid.leaves) == look


def _changes_since_release_1(laid_kit: LaidKit, record: Mapping[str, Printed], sizes: Mapping[str, Size]) -> Changes:
    from kitgen.layout.release_1_hash import release_1_hash

    own_layouts = (laid_kit.kit.files.root / "layouts").resolve()
    outdated: set[tuple[str, str]] = set()
    built_in: list[str] = []
    misprinted: list[str] = []
    unverifiable: dict[str, frozenset[str]] = {}
    first_with_key: dict[str, str] = {}

    for piece_id, batches in by_piece(laid_kit.batches).items():
        old = release_1_hash(laid_kit.engine, batches[0], Setup.of(laid_kit.options))
        leaves = batches[0].laid.leaves
        looks = [face.look for face in leaves[0] if face and len(leaves) == 1]
        was_mistaken = [
            first_with_key.setdefault(key, look) != look for key, look in zip(old.face_keys, looks, strict=False)
        ]
        if piece_id not in record:
            continue
        if old.hash != record[piece_id].hash:
            if not all(Path(file).resolve().is_relative_to(own_layouts) for file in old.files):
                built_in.append(piece_id)
        elif any(was_mistaken):
            misprinted.append(piece_id)
        elif not (_is_resized(batches[0], sizes.get(piece_id)) or leaves[0].front.die):  # release 1 had no dies
            if old.unseen_fields:
                unverifiable[piece_id] = old.unseen_fields
            continue
        outdated |= {(piece_id, batch.envelope.id) for batch in batches}

    return Changes(outdated, set(unverifiable), _release_1_problems(built_in, misprinted, unverifiable))


def _is_resized(batch: Batch, printed_size: Size | None) -> bool:
    """Release 1's hash leaves out a layout's fixed size. A page's size is a print option."""
    size = batch.laid.leaves[0].front.size
    return printed_size is not None and not batch.laid.page and math.dist(sorted(size), sorted(printed_size)) > 0.01


def _release_1_problems(
    built_in: Sequence[str], misprinted: Sequence[str], unverifiable: Mapping[str, frozenset[str]]
) -> list[Problem]:
    message = "printed.json is from kitgen 1.0, whose record may not show a changed font or size, or a renamed key"
    hint = "if you made such a change, print those pieces with --only"
    problems = [note("older-record", message, hint=hint)]
    if built_in:
        reason = "for an edit of yours or because the built-in layouts and parts have changed since 1.0"
        message = f"reprinted once, {reason}: {_listed(built_in)}"
        hint = "that record cannot tell which; keep the paper of any that look the same, and then run: kitgen printed"
        problems.append(note("older-record", message, hint=hint))
    if misprinted:
        message = f"kitgen 1.0 may have printed another card's face on {_listed(misprinted)}; they are reprinted"
        problems.append(note("older-record", message))
    if unverifiable:
        fields = ", ".join(map(quoted, sorted(frozenset().union(*unverifiable.values()))))
        message = f"the record from kitgen 1.0 cannot show an edit to {fields} on {_listed(list(unverifiable))}"
        hint = f"if you made one, print that piece with --only, as in --only {next(iter(unverifiable))}"
        problems.append(warning("older-record", message, hint=hint))
    return problems


def _listed(pieces: Sequence[str]) -> str:
    named = ", ".join(pieces[:_MOST_NAMED]) + (", …" if len(pieces) > _MOST_NAMED else "")
    return f"{len(pieces):,} piece{'' if len(pieces) == 1 else 's'} ({named})"
