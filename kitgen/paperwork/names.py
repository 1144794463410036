"""Names that nobody asked to print, such as a file's or a deck's. However long they are, they never fail a build."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kitgen.model.piece import Piece

MOST_CHARACTERS = 500
"""A limit on work, far above what any box holds. It is the layouts that cut a name to fit."""


@dataclass(frozen=True)
class IncidentalName:
    """Stands among a layout's variables for a text that may be shortened."""

    text: str


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"


def with_names_as_text(value: object, most: int) -> object:
    """The value with each IncidentalName in it replaced by its text, of at most so many characters."""
    if isinstance(value, IncidentalName):
        return shortened(value.text, most)
    if isinstance(value, Mapping):
        return {key: with_names_as_text(entry, most) for key, entry in value.items()}
    if isinstance(value, list):
        return [with_names_as_text(entry, most) for entry in value]
    return value


def deck_names(pieces: Iterable[Piece]) -> str:
    """Of the decks that the pieces belong to, each once."""
    return ", ".join(dict.fromkeys(piece.deck.name or piece.deck.id for piece in pieces))
