"""Says which pieces the errors in a kit's files have to do with."""

from collections.abc import Collection, Sequence

from kitgen import api
from kitgen.model.piece import Piece
from kitgen.model.problems import Problem
from kitgen.preview.piece_finder import PieceFinder

ErrorKey = tuple[str | None, str, str]
"""An error without its line, which any edit above it moves."""


def error_key(problem: Problem) -> ErrorKey:
    return problem.file, problem.code, problem.message


class ContentErrors:
    def __init__(self, kit: "api.Kit", earlier: Collection[ErrorKey]) -> None:
        errors = [problem for problem in kit.problems if problem.severity == "error"]
        self.keys = frozenset(map(error_key, errors))
        self._files = {problem.file for problem in errors}
        finder = PieceFinder(kit.pieces if errors else (), kit.kit_file)
        self._piece_ids = {finder.piece_of(problem) for problem in errors}
        # A failed check puts no stand-in anywhere.
        misleading = [problem for problem in errors if problem.code != "check-failed"]
        self._decks = _decks_concerned(kit, misleading)
        self._new_decks = _decks_concerned(kit, [each for each in misleading if error_key(each) not in earlier])

    def lie_in(self, piece: Piece) -> bool:
        return piece.id in self._piece_ids

    def lie_in_file_of(self, piece: Piece) -> bool:
        return piece.source is not None and piece.source.location.file in self._files

    def concern(self, piece: Piece) -> bool:
        """Whether its deck reads anything that has an error."""
        return piece.deck.id in self._decks

    def newly_concern(self, piece: Piece) -> bool:
        return piece.deck.id in self._new_decks


def _decks_concerned(kit: "api.Kit", errors: Sequence[Problem]) -> set[str]:
    every_deck = {piece.deck.id for piece in kit.pieces} if errors else set()
    return {deck for problem in errors for deck in kit.decks_concerned.get(problem, every_deck)}
