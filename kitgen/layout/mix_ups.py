"""Better words for two errors whose cause is a name of the wrong kind, and not a misspelt one."""

from dataclasses import replace
from pathlib import PurePosixPath

from kitgen.layout.layout_blame import is_built_in
from kitgen.model.piece import Piece
from kitgen.model.problems import Problem, quoted

_FOR_ANY_DECK = {"token": "round-token"}
"""Where a game's layout has a like that reads no fields of the game."""
_GAME_LAYOUTS = frozenset(
    {"character", "crisis", "envelope", "event", "greeter", "guide", "host-guide", "map", "mat", "milestone", "mode"}
    | {"role", "sign", "slip", "story-scene", "tent", "token", "tracker"}
)


def with_game_layout_hint(problem: Problem, piece: Piece) -> Problem:
    """A variable that one of the games' layouts lacks is the fault of the deck that names that layout."""
    at, name = problem.location, piece.layout
    if name not in _GAME_LAYOUTS or piece.deck.location is None or at is None or not is_built_in(at):
        return problem
    message = f"the built-in layout {quoted(name)} is for a built-in game's pieces, and {problem.message}"
    instead = f"use layout: {_FOR_ANY_DECK[name]}" if name in _FOR_ANY_DECK else 'leave out "layout"'
    hint = f"{instead}, or write a layouts/{name}.yaml of your own"
    return replace(problem, message=message, location=piece.deck.location, hint=hint, suggestion=None)


def with_piece_hint(problem: Problem, address: str) -> Problem:
    """In a document, a missing picture such as `cards/wasp`, with no ending, most likely means a piece."""
    path = PurePosixPath(address)
    if problem.code != "missing-image" or problem.suggestion or path.suffix or len(path.parts) < 2:
        return problem
    reference = "/".join(path.parts[-2:]).rpartition(":")[2]  # without a misspelt "piece:"
    return replace(problem, hint=f"to show a piece, write ![](piece:{reference}); a file needs its ending, as in .png")
