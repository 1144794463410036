"""Splits pieces into those that the cache has and those to lay out, and joins their results again."""

from collections.abc import Callable, Sequence

from kitgen.kit.cache.fingerprint import fingerprint
from kitgen.kit.cache.noted_files import NotedFiles
from kitgen.kit.cache.pieces import PieceCache, PieceWork
from kitgen.layout.engine import Engine, Setup
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Piece


class LookUp:
    """With no cache, all the pieces are `missing`."""

    def __init__(self, cache: PieceCache | None, pieces: Sequence[Piece], setup: Setup) -> None:
        self.missing: list[Piece] = []
        self._cache = cache
        self._known: list[list[LaidOut] | None] = []
        self._missing_keys = []
        for piece in pieces:
            known = None
            if cache:
                key = fingerprint((piece, setup))
                if (known := cache.get(key, piece)) is None:
                    self._missing_keys.append(key)
            if known is None:
                self.missing.append(piece)
            self._known.append(known)

    def completed_by(self, works: Sequence[PieceWork]) -> list[list[LaidOut]]:
        """Takes the work on each missing piece, keeps it, and gives the results of all in their order."""
        if self._cache:
            for key, piece, work in zip(self._missing_keys, self.missing, works, strict=True):
                self._cache.keep(key, piece, work)
        new = (work.results for work in works)
        return [next(new) if known is None else known for known in self._known]


def noted_work(engine: Engine, lay_out: Callable[[Piece], list[LaidOut]], piece: Piece) -> PieceWork:
    """It may run on any core."""
    results = lay_out(piece)
    shown = engine.take_pieces_asked_for()
    paths = tuple(path for each in (piece, *shown.values()) if each for path in engine.paths_to_lists(each.layout))
    answers = engine.files.take_new_answers() if isinstance(engine.files, NotedFiles) else []
    return PieceWork(results, paths, tuple(shown), answers)
