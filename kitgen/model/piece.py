"""A piece: one thing to print, as plain data for a layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from kitgen.model.problems import Location
from kitgen.model.records import Record

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdown", ".txt")
"""Of the file that a document is typed in."""
AUTOMATIC_FIELD = "\0auto"
"""Where a piece's data holds what a template reads as `kit.auto`. No header is spelled so."""


@dataclass(frozen=True)
class Deck:
    id: str
    name: str = ""
    """As it is printed."""
    stock: str = "card"
    face_down: bool = False
    size: str | None = None
    """Replaces the size that the layout names."""
    count: int = 1
    """How many different pieces it has."""
    location: Location | None = field(default=None, compare=False)
    """Its entry in kit.yaml."""
    skip: tuple[str, ...] = ()
    """The columns that this entry leaves out."""
    has_captions: bool = True
    """Whether a sheet of its pieces has the line of small type in its margin."""
    binding: Literal["pages", "booklet", ""] = ""
    """How a document's pages go on paper. Empty for any other deck."""
    stands: bool = False
    """Its pieces are folded along a printed line, to stand up."""


@dataclass(frozen=True)
class Envelope:
    id: str
    name: str
    code: str
    """A letter or two, for a card's footer."""


@dataclass(frozen=True)
class Piece:
    id: str
    """`deck/item`."""
    deck: Deck
    name: str
    layout: str
    data: Mapping[str, Any]
    """The template's variables: strings, numbers, booleans, None, and lists and dicts of them."""
    copies: tuple[tuple[Envelope, int], ...] = ()
    number: int = 1
    """Its place in the deck."""
    source: Record | None = field(default=None, compare=False)
    """The item as typed. A problem with the variable `outcome.text` is reported at that path in it."""
    kind: str = "card"
    """What a message calls it: "crisis", "role"."""

    @property
    def count(self) -> int:
        return sum(count for _, count in self.copies)
