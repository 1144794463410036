"""The pieces on show: the newest good picture of each, and which of them the last save changed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from kitgen import api
from kitgen.model.laid_out import Batch, LaidOut
from kitgen.model.piece import Piece
from kitgen.model.problems import has_errors
from kitgen.preview.content_errors import ContentErrors, ErrorKey

Occasion = Literal["save", "same save", "choice"]
"""Why the kit was laid out: a new save, more work on the last one, or a choice in the Print panel."""


@dataclass(frozen=True)
class Gallery:
    batches: dict[str, Batch] = field(default_factory=dict)
    """By piece id. Of a piece that goes in several envelopes, the first."""
    changed: frozenset[str] = frozenset()
    stale: frozenset[str] = frozenset()
    """Shown as they last were, because an error is in the way."""
    spoiled: frozenset[str] = frozenset()
    """The stale ones that an error elsewhere would fill with stand-ins. No edit of their own can mend them."""
    errors: frozenset[ErrorKey] = frozenset()
    """Those that the content had when this was made."""
    new_ids: dict[str, str] = field(default_factory=dict)
    """By each id that a renamed piece has had."""

    def all_stale(self) -> "Gallery":
        """For a save of which nothing could be read."""
        return replace(self, changed=frozenset(), stale=frozenset(self.batches))

    def updated(self, laid_kit: "api.LaidKit", occasion: Occasion = "save") -> "Gallery":
        fresh = _first_batches(laid_kit.batches)
        errors = ContentErrors(laid_kit.kit, self.errors)
        renames = _renames(self.batches, fresh) if occasion != "choice" else {}
        olds = {renames.get(piece_id, piece_id): batch for piece_id, batch in self.batches.items()}

        batches: dict[str, Batch] = {}
        changed: set[str] = set()
        stale: set[str] = set()
        spoiled: set[str] = set()
        for piece_id in _ids_on_show(olds, fresh, errors):
            old, new = olds.get(piece_id), fresh.get(piece_id)
            if old and old.laid.leaves and self._is_spoiled(old, new, errors):
                spoiled.add(piece_id)
            has_own_error = new is not None and (errors.lie_in(new.piece) or not is_presentable(new.laid))
            if old and old.laid.leaves and (piece_id in spoiled or has_own_error):
                batches[piece_id] = _with_old_picture(old, new)
                stale.add(piece_id)
            elif old and new and old.laid.hash == new.laid.hash:
                # With other pieces missing, its running number may be wrong.
                batches[piece_id] = new._replace(laid=old.laid) if errors.keys else new
            elif new:
                batches[piece_id] = new
                changed.add(piece_id)

        if occasion == "choice" or not self.batches:
            changed.clear()
        if occasion != "save":
            changed |= self.changed - stale
        new_ids = {old_id: renames.get(new_id, new_id) for old_id, new_id in self.new_ids.items()} | renames
        new_ids = {old_id: new_id for old_id, new_id in new_ids.items() if old_id not in batches}
        return Gallery(batches, frozenset(changed), frozenset(stale), frozenset(spoiled), errors.keys, new_ids)

    def _is_spoiled(self, old: Batch, new: Batch | None, errors: ContentErrors) -> bool:
        """A wrong value is read as a stand-in, which shows on every piece that uses the value."""
        if new is None:
            return True
        if new.laid.hash == old.laid.hash or not errors.concern(new.piece):
            return False
        if old.piece.id in self.spoiled:
            return True
        was_edited = new.piece.source != old.piece.source
        return errors.newly_concern(new.piece) and not was_edited


def _first_batches(batches: Iterable[Batch]) -> dict[str, Batch]:
    firsts: dict[str, Batch] = {}
    for batch in batches:
        firsts.setdefault(batch.piece.id, batch)
    return firsts


def _renames(olds: Mapping[str, Batch], fresh: Mapping[str, Batch]) -> dict[str, str]:
    """New ids by old: a piece has gone, and another has come on the same line."""
    come = {_place(batch.piece): piece_id for piece_id, batch in fresh.items() if piece_id not in olds}
    gone = {_place(batch.piece): piece_id for piece_id, batch in olds.items() if piece_id not in fresh}
    return {old_id: come[place] for place, old_id in gone.items() if place and place in come}


def _place(piece: Piece) -> tuple[object, ...] | None:
    return (piece.deck.id, piece.source.location) if piece.source is not None else None


def _ids_on_show(olds: Mapping[str, Batch], fresh: Mapping[str, Batch], errors: ContentErrors) -> list[str]:
    """An error makes some pieces go missing, and makes others of stand-ins. Neither may change what is on show."""
    if not errors.keys or not olds:
        return list(fresh)
    decks = {batch.piece.deck.id for batch in fresh.values()}

    def was_removed(piece: Piece) -> bool:
        return piece.source is not None and piece.deck.id in decks and not errors.lie_in_file_of(piece)

    def may_be_made_up(piece: Piece) -> bool:
        return piece.source is None and errors.concern(piece)

    kept = [piece_id for piece_id, batch in olds.items() if piece_id in fresh or not was_removed(batch.piece)]
    added = [piece_id for piece_id, batch in fresh.items() if piece_id not in olds and not may_be_made_up(batch.piece)]
    return kept + added


def _with_old_picture(old: Batch, new: Batch | None) -> Batch:
    """It takes only its new id and lines: its name and copies may be stand-ins."""
    if new is None:
        return old
    return old._replace(piece=replace(old.piece, id=new.piece.id, source=new.piece.source))


def is_presentable(laid_out: LaidOut) -> bool:
    """Text that overflows is worth seeing. A piece with any other error has holes in it."""
    other_problems = [problem for problem in laid_out.problems if problem.code != "overflow"]
    return bool(laid_out.leaves) and not has_errors(other_problems)
