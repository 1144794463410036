"""Works out which piece a problem concerns."""

from bisect import bisect_right
from collections.abc import Iterable

from kitgen.model.piece import Piece
from kitgen.model.problems import Problem


class Owners:
    def __init__(self, pieces: Iterable[Piece]) -> None:
        starts: dict[str, dict[int, str]] = {}
        for piece in pieces:
            at = piece.source.location if piece.source is not None else None
            if at and at.line and not at.file.endswith(("kit.yaml", "kit.yml")):
                starts.setdefault(at.file, {}).setdefault(at.line, piece.id)
        self._starts = {file: sorted(lines.items()) for file, lines in starts.items()}

    def of(self, problem: Problem) -> str | None:
        """The piece that it names, or else the last to begin at or before its line."""
        starts = self._starts.get(problem.file or "", [])
        count = bisect_right(starts, problem.line or 0, key=lambda start: start[0])
        return problem.piece or (starts[count - 1][1] if count else None)
