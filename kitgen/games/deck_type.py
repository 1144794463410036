"""A type of deck as data, the same for a game's deck and a free one, and the pieces that are planned for it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from kitgen.games.envelopes import KIT_ENVELOPE
from kitgen.games.model import ListItem
from kitgen.model.records import Record
from kitgen.schema.keys import GroupOf

ItemT = TypeVar("ItemT", bound=ListItem)


class IdGroup(NamedTuple):
    """Things that each have an `id` and a `name`. No two may have the same id."""

    noun: str
    """What a message calls one."""
    path: tuple[str, ...]
    """Where they stand: a list, ("maps",); in each item of one, ("maps", "locations"); or in a game's settings."""
    names_files: bool = False
    """For a group in the settings: whether its ids must be fit for the name of a file, as a list's always must."""
    none_found: str = ""
    """Begins the message for a reference to an unknown id, in place of "there is no NOUN"."""


class Reference(NamedTuple):
    """A field that holds the id of something, or a list of such ids."""

    field: tuple[str, ...]
    to: IdGroup


class PlannedPiece(NamedTuple):
    """A piece before it is numbered, and before kit.yaml has had its say on its deck."""

    deck: str
    id: str
    """Within its deck."""
    name: str
    layout: str
    data: Mapping[str, Any]
    copies: Mapping[str, int]
    """By the envelope's id. A piece with none is not printed."""
    source: Record | None
    kind: str
    """What a message calls it."""


@dataclass(frozen=True)
class DeckType(Generic[ItemT]):
    id: str
    """Also its key under `decks.names` in the wording, and the stem of its list's file."""
    layout: str = ""
    """For each piece that names no other."""
    envelope: str = KIT_ENVELOPE
    """Takes the copies of each piece that is not shared out among envelopes."""
    stock: str = "card"
    face_down: bool = False
    stands: bool = False
    """Its pieces are folded along a printed line, to stand up."""
    noun: str = "card"
    """What a message calls one of its items."""
    fields: GroupOf[ItemT] | None = None
    """The keys of its items. A game's deck that has none is read from no list: the game derives its pieces."""
    required: bool = False
    """Whether a kit must have its list."""
    references: tuple[Reference, ...] = ()
    own_keys: tuple[str, ...] = ()
    """Fields under which the keys are the designer's own words, so that a dotted header keeps them as typed."""
    setting: str = ""
    """A key of the game's settings without which there is no such deck, and its name is free for a kit's own."""
    gives_way: bool = False
    """Whether there is no such deck in a kit that has its name for a deck or list of its own."""
    has_captions: bool = True

    @property
    def ids(self) -> IdGroup:
        return IdGroup(self.noun, (self.id,))

    def piece(
        self,
        id: str,
        name: str,
        data: Mapping[str, Any],
        copies: int | Mapping[str, int] = 1,
        *,
        layout: str = "",
        source: Record | None = None,
    ) -> PlannedPiece:
        """`copies` is a number for the deck's own envelope, or a number for each envelope by its id."""
        if isinstance(copies, int):
            copies = {self.envelope: copies}
        kind = "piece" if source is None else self.noun
        return PlannedPiece(self.id, id, name, layout or self.layout, data, copies, source, kind)


# Any game may add pieces to these. Each game that does lists them among its own deck types.
REFERENCE_CARDS: DeckType[Any] = DeckType("reference")
TOKENS: DeckType[Any] = DeckType("tokens", layout="token")

LARGE_PRINT_ID = "large-print"
"""The deck that `--large-print` fills. A game that has large-print sheets has a deck type with this id."""

LABELS: DeckType[Any] = DeckType("envelopes", layout="envelope", stock="paper", noun="label")
"""A kit with a game, or with envelopes of its own, has one for each envelope."""


def item_data(item: ListItem) -> dict[str, Any]:
    """The variables that every item of a game's list has."""
    return {"id": item.id, "name": item.name, "icon": item.icon, "image": item.image, "art": item.art}
