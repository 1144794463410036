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

    def updated(self, laid: "api.LaidKit", same_save: bool = False) -> "Gallery":
        fresh = _firsts(laid.batches)
        errors = [problem for problem in laid.kit.problems if problem.severity == "error"]
        broken = bool(errors)
        # These are laid out with stand-ins for their bad fields, which would mislead.
        faulty = set(map(PieceFinder(laid.kit.pieces, laid.kit.kit_file).piece_of, errors))
        batches, changed, stale = {}, set(), set()
        # While the content has errors pieces go missing, which is no reason to take them off the page.
        for piece in {**self.batches, **fresh} if broken else fresh:
            old, new = self.batches.get(piece), fresh.get(piece)
            if old and old.laid.leaves and (new is None or piece in faulty or not _is_presentable(new)):
                batches[piece] = old._replace(piece=new.piece) if new else old  # its lines may have moved
                stale.add(piece)
            elif new:
                same = old is not None and old.laid.hash == new.laid.hash
                batches[piece] = old if old and same and broken else new
                if self.batches and not same:
                    changed.add(piece)
        if same_save or not changed:
            changed |= self.changed - stale
        return Gallery(batches, frozenset(changed), frozenset(stale))


def _firsts(batches: Iterable[Batch]) -> dict[str, Batch]:
    firsts: dict[str, Batch] = {}
    for batch in batches:
        firsts.setdefault(batch.piece.id, batch)
    return firsts


def _is_presentable(batch: Batch) -> bool:
    """Text that overflows is worth seeing. A piece with any other error has holes in it."""
    laid = batch.laid
    return bool(laid.leaves) and not has_errors(problem for problem in laid.problems if problem.code != "overflow")
