"""A piece once it is laid out, and its copies by envelope."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kitgen.model.face import Leaf
from kitgen.model.geometry import Rect
from kitgen.model.piece import Envelope, Piece
from kitgen.model.problems import Problem
from kitgen.model.spans import Span


class Mark(NamedTuple):
    """A box to point out in a preview."""

    rect: Rect
    side: Literal["front", "back"] = "front"
    leaf: int = 1


class Region(NamedTuple):
    """Where on a piece one of the user's values is drawn."""

    mark: Mark
    span: Span


class Numbering(NamedTuple):
    """The running facts that a piece is drawn with."""

    number: int
    deck_count: int
    envelope: Envelope | None


class Shown(NamedTuple):
    """A piece as another one shows it."""

    reference: str
    """As it was typed: a piece's id, or a deck's."""
    deck: str
    numbering: Numbering
    key: str
    """Digests the faces of its first leaf."""


@dataclass(frozen=True)
class LaidOut:
    """A piece with errors may still have leaves, for a preview to show."""

    leaves: tuple[Leaf, ...] = ()
    hash: str = ""
    """Its look with the running number, envelope and print options held fixed. Empty unless it was asked for."""
    problems: tuple[Problem, ...] = ()
    page: bool = False
    tile: bool = False
    essential_back: bool = False
    goes_onto_back: bool = False
    """Whether its first back holds what the front could not."""
    safe: float = 0
    shrunk: tuple[Mark, ...] = ()
    overflows: tuple[Mark, ...] = ()
    regions: tuple[Region, ...] = ()
    """Empty unless they were asked for."""
    shows: tuple[Shown, ...] = ()
    """The pieces that are pictured on it, and on those."""
    may_read_lists: bool = True
    """False if no template of its layout can reach `kit.lists`."""


class Batch(NamedTuple):
    """The copies of one piece that go in one envelope."""

    piece: Piece
    envelope: Envelope
    laid: LaidOut
    copies: range
    """Their numbers, which count from 1 through all of the piece's envelopes."""
