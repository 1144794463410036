"""The pieces on show: the newest good picture of each, and which of them have just changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from kitgen import api
from kitgen.model.laid_out import Batch
from kitgen.model.problems import has_errors
from kitgen.preview.piece_finder import PieceFinder


@dataclass(frozen=True)
class Gallery:
    batches: dict[str, Batch] = field(default_factory=dict)
    """By piece id. Of a piece that goes in several envelopes, the first."""
    changed: frozenset[str] = frozenset()
    stale: frozenset[str] = frozenset()
    """Shown as they last were, because an error is in the way."""

    def all_stale(self) -> "Gallery":
        """For a save of which nothing could be read."""
        return Gallery(self.batches, stale=frozenset(self.batches))

    def updated(self, laid_kit: "api.LaidKit", same_save: bool = False) -> "Gallery":
        kit = laid_kit.kit
        fresh = _first_batches(laid_kit.batches)
        content_errors = [problem for problem in kit.problems if problem.severity == "error"]
        # These are laid out with stand-ins for their bad fields, which would mislead.
        finder = PieceFinder(kit.pieces, kit.kit_file)
        with_bad_fields = {finder.piece_of(problem) for problem in content_errors}
        # While the content has errors pieces go missing, which is no reason to take them off the page.
        piece_ids = list(self.batches | fresh) if content_errors else list(fresh)

        batches: dict[str, Batch] = {}
        changed: set[str] = set()
        stale: set[str] = set()
        for piece_id in piece_ids:
            old, new = self.batches.get(piece_id), fresh.get(piece_id)
            new_is_good = new is not None and piece_id not in with_bad_fields and _is_presentable(new)
            if old and old.laid.leaves and not new_is_good:
                batches[piece_id] = old._replace(piece=new.piece) if new else old  # its lines may have moved
                stale.add(piece_id)
            elif old and new and old.laid.hash == new.laid.hash:
                # With other pieces missing, its running number may be wrong.
                batches[piece_id] = old if content_errors else new
            elif new:
                batches[piece_id] = new
                if self.batches:
                    changed.add(piece_id)
        if same_save or not changed:
            changed |= self.changed - stale
        return Gallery(batches, frozenset(changed), frozenset(stale))


def _first_batches(batches: Iterable[Batch]) -> dict[str, Batch]:
    firsts: dict[str, Batch] = {}
    for batch in batches:
        firsts.setdefault(batch.piece.id, batch)
    return firsts


def _is_presentable(batch: Batch) -> bool:
    """Text that overflows is worth seeing. A piece with any other error has holes in it."""
    other_problems = [problem for problem in batch.laid.problems if problem.code != "overflow"]
    return bool(batch.laid.leaves) and not has_errors(other_problems)
