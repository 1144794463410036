"""What every export target is given, and what it gives back."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.model.face import Face
from kitgen.model.page import Page
from kitgen.model.piece import Deck, Piece
from kitgen.model.problems import Problem
from kitgen.model.progress import Progress
from kitgen.model.request import ExportOptions
from kitgen.model.sizes import Size


def appearance_key(face: Face) -> str | Face:
    """Equal for faces that look alike."""
    return face.key or face


class Card(NamedTuple):
    """One leaf of a piece, and how many copies look just like it."""

    piece: Piece
    stem: str
    """Starts the names of its files: safe, and unlike any other card's."""
    front: Face
    back: Face | None
    copies: int


@dataclass(frozen=True)
class Pack:
    """The cards of one deck that are of one size."""

    deck: Deck
    stem: str
    """The deck's id as a safe file name."""
    size: Size
    cards: tuple[Card, ...]
    is_board: bool = False
    is_page: bool = False

    @property
    def copies(self) -> int:
        return sum(card.copies for card in self.cards)

    def faces(self) -> Iterator[tuple[Card, Face]]:
        return ((card, face) for card in self.cards for face in (card.front, card.back) if face)


@dataclass(frozen=True)
class ExportRun:
    """One export of one kit."""

    name: str
    title: str
    folder: Path
    options: ExportOptions
    lay_out: Callable[[str, Mapping[str, Any]], Sequence[Page]]
    """The pages of a layout of the target's own, such as an order sheet, for these variables."""
    incidental_name: Callable[[str], object]
    """Makes a name, such as a file's, into a value for those variables that cannot fail the layout."""
    progress: Progress


class ExportFile(NamedTuple):
    path: str
    data: bytes
    deck: str | None = None


def _needs_no_backs(pack: Pack) -> bool:
    return False


def _accept_all(packs: Sequence[Pack], options: ExportOptions) -> tuple[Sequence[Pack], list[Problem]]:
    return packs, []


@dataclass(frozen=True)
class Target:
    write: Callable[[Sequence[Pack], ExportRun], Iterator[ExportFile]]
    options: tuple[str, ...] = ()
    """The fields of ExportOptions that it reads."""
    bleed: float | None = 0
    """None where that is the user's choice."""
    needs_backs: Callable[[Pack], bool] = _needs_no_backs
    """Whether every card of a pack must be given a back."""
    check: Callable[[Sequence[Pack], ExportOptions], tuple[Sequence[Pack], list[Problem]]] = _accept_all
    """The packs that it can make, and what is wrong."""
