"""What a game gives to a kit, and what it is given. A game reads no file and lays nothing out."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol, TypeVar

from kitgen.games.deck_type import DeckType, IdGroup, ItemT, PlannedPiece
from kitgen.games.envelopes import PlannedEnvelope
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.wording import Data, Words
from kitgen.model.problems import Problem
from kitgen.model.records import Record
from kitgen.model.sizes import Size
from kitgen.schema.keys import GroupOf

Content = TypeVar("Content")
"""One kit's settings and lists, in whatever form the game likes to hold them."""


class Supply(NamedTuple):
    """Something that play needs and no printer makes. Games that ask for the same id share it."""

    id: str
    name: str
    """As it is printed."""
    count: int  # type: ignore[assignment]
    envelopes: Mapping[str, int] = MappingProxyType({})
    """How many of them go with each envelope, by its id."""


class Components(NamedTuple):
    """All that goes into the box for one game."""

    pieces: Sequence[PlannedPiece]
    envelopes: Sequence[PlannedEnvelope] = ()
    supplies: Sequence[Supply] = ()
    problems: Sequence[Problem] = ()
    """What is wrong with the head count."""
    staff: Sequence[Supply] = ()
    """The people who run it, each with the envelope that they take."""
    seats: Sequence[str] = ()
    """For each player in the order of arrival, the id of the piece that bears their name as `attendee`."""
    is_optional: bool = False
    """Whether an event can do without it, if the kit has another game."""
    fallback_envelopes: Mapping[str, str] = MappingProxyType({})
    """For an envelope whose supplies and tokens play cannot do without: the one that takes them if it is left out."""


class OddsTable(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    """A chance is a Fraction."""
    note: str = ""


class Odds(NamedTuple):
    """The exact chances of a game's rolls, as data for `--json` and as tables to read."""

    figures: Data
    tables: Sequence[OddsTable] = ()


@dataclass(frozen=True)
class KitContext:
    """What a game may know of the kit while it plans its pieces."""

    theme: Mapping[str, Any]
    words: Words
    rules: Data
    """What the game's own `rules` returned."""
    players: int | None
    """The head count, if one is given."""
    has_errors: bool
    """Whether the game's settings or lists have any. What is derived from them would repeat the errors."""
    reserved_names: Collection[str]
    """Names in the output folder, which an envelope may not have as its id."""
    lists: Mapping[str, Sequence[tuple[Any, Record]]]
    sizes_of: Callable[[Sequence[PlannedPiece]], Mapping[str, Size]]
    """The sizes at which these pieces of one deck will be printed, by id. One that cannot be told is left out."""
    large_print: bool = False
    """Whether large-print sheets are asked for."""
    has_own_layouts: bool = True
    """If not, its pieces need no data beyond what the built-in layouts read."""

    def items(self, deck_type: DeckType[ItemT]) -> Sequence[tuple[ItemT, Record]]:
        """The items of a list that can be printed, each with the record that it was typed as."""
        return self.lists[deck_type.id]


class Game(Protocol[Content]):
    """A game's module has one of these as `GAME`. A class that inherits from it needs only what has no default."""

    settings: GroupOf[Any]
    """The keys that may stand under the game's key in kit.yaml."""
    deck_types: Sequence[DeckType[Any]]
    """In the order in which they are printed."""
    id_groups: Sequence[IdGroup] = ()
    """Things with ids other than the items of its lists."""
    words: Words = MappingProxyType({})
    """Wording of its own, in the sections of words.yaml, to be added to the built-in wording."""
    takes_head_count: bool = False

    def assemble(self, settings: Any, lists: Mapping[str, tuple[Any, ...]]) -> Content:
        """Puts what was read together, for the other methods. `lists` has the items by the id of their deck type."""

    def check(self, content: Content, known: KnownMistakes) -> Iterable[Finding]:
        """What is wrong beyond fields, ids and references, which are checked already."""
        return ()

    def check_room(self, content: Content, players: int | None) -> Iterable[Finding]:
        """What is wrong for one head count, or for the game's own. Asked only of a game without errors."""
        return ()

    def rules(self, content: Content, theme: Mapping[str, Any], words: Words) -> Data:
        """What layouts read under the game's name in `kit.rules`."""
        return {}

    def resolved(self, content: Content, item: Any) -> Any:
        """An item of one of its lists as `kit.lists` has it: what may be typed in several ways is in one form."""
        return item

    def components(self, content: Content, kit: KitContext) -> Components:
        """Its pieces, from its lists and derived ones, with the envelopes that hold them and the supplies to buy."""

    def odds(self, content: Content, rules: Data) -> Odds:
        """Asked only of a game without errors."""
        return Odds({})


def list_types(game: Game[Any]) -> list[DeckType[Any]]:
    """The deck types that are read from a list, those that a kit must have first."""
    listed = [deck_type for deck_type in game.deck_types if deck_type.fields]
    return sorted(listed, key=lambda deck_type: not deck_type.required)
