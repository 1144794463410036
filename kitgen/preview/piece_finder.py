"""Works out which piece a problem concerns."""

from bisect import bisect_right
from collections.abc import Iterable
from pathlib import Path

from kitgen.model.piece import Piece
from kitgen.model.problems import Problem


class PieceFinder:
    def __init__(self, pieces: Iterable[Piece], kit_file: Path | None) -> None:
        self._starts: dict[str, dict[int, str]] = {}
        """For each file, the id of the piece that begins on each line."""
        for piece in pieces:
            start = piece.source.location if piece.source is not None else None
            if start and start.line:
                self._starts.setdefault(start.file, {}).setdefault(start.line, piece.id)
        # Most lines of the kit file are settings, which belong to no piece.
        self._lines = {
            file: sorted(starts) for file, starts in self._starts.items() if Path(file).absolute() != kit_file
        }

    def piece_of(self, problem: Problem) -> str | None:
        """The id of the piece that it names, or else of the last to begin at or before its line."""
        if problem.piece or problem.file not in self._lines:
            return problem.piece
        lines = self._lines[problem.file]
        begun = bisect_right(lines, problem.line or 0)
        return self._starts[problem.file][lines[begun - 1]] if begun else None
