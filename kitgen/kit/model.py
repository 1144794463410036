"""A loaded kit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.expressions.scalars import ListedItem
from kitgen.games.envelopes import PlannedEnvelope
from kitgen.games.protocol import Components, Game, Odds, Supply
from kitgen.games.references import Parts
from kitgen.kit.presets import Preset
from kitgen.kit.rooms import ONLY_ROOM, Room
from kitgen.kit.rule_keys import Field
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.piece import Envelope, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem
from kitgen.model.records import Record
from kitgen.model.request import Choices
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles


class Omission(NamedTuple):
    """A deck or an envelope that can be left out."""

    id: str
    title: str
    """Its printed name."""
    is_envelope: bool
    pieces: int
    """Copies in it."""
    envelope_ids: tuple[str, ...] = ()
    """The envelopes that it stands for: several, where each player has one."""


@dataclass(frozen=True)
class Packing:
    """Whom a kit is packed for, and what is left out of it."""

    room: Room = ONLY_ROOM
    seats: int = 0
    """How many names it could print."""
    staff: tuple[Supply, ...] = ()
    envelope_ids: frozenset[str] = frozenset()
    """Those that hold a piece or a supply."""
    optional_envelopes: tuple[str, ...] = ()
    possible_omissions: tuple[Omission, ...] = ()
    omissions: tuple[Omission, ...] = ()
    """Those that were asked for."""
    ids_left_out: tuple[str, ...] = ()
    """Theirs, and those of the decks and envelopes that they leave empty."""


class LoadedGame(NamedTuple):
    game: Game[Any]
    content: Any
    """The kit's settings and lists, as the game assembled them."""
    rules: dict[str, Any]
    """What layouts read of it in `kit.rules`."""
    parts: Parts
    """Its settings and lists, in which references are looked up."""

    def odds(self) -> Odds:
        return self.game.odds(self.content, self.rules)


@dataclass
class LoadedGames:
    """What a kit's games add to it."""

    games: dict[str, LoadedGame] = field(default_factory=dict)
    """By name, without any whose settings could not be read."""
    problems: dict[str, list[Problem]] = field(default_factory=dict)
    """By the game's name."""
    lists: dict[str, ListAsRead] = field(default_factory=dict)
    """Each of their decks, by its id."""
    variables: dict[str, Any] = field(default_factory=dict)
    """The kit's, with each game's rules."""
    pieces: list[Piece] = field(default_factory=list)
    envelopes: dict[str, PlannedEnvelope] = field(default_factory=dict)
    components: list[Components] = field(default_factory=list)


@dataclass(frozen=True)
class Kit:
    name: str
    """Names its output folder."""
    title: str
    files: KitFiles
    pieces: tuple[Piece, ...]
    envelopes: tuple[Envelope, ...]
    variables: Mapping[str, Any]
    """`kit` in a template: title, theme, words, rules and lists."""
    print: Record | None = None
    """`print:` in kit.yaml, as typed."""
    allow: frozenset[str] = frozenset()
    problems: tuple[Problem, ...] = ()
    games: Mapping[str, LoadedGame] = field(default_factory=dict)
    """Those that it uses, by their names in the registry."""
    supplies: tuple[Supply, ...] = ()
    deck_ids: tuple[str, ...] = ()
    """Every deck that it declares or that its games can make, also one that an error has left without pieces."""
    decks_concerned: Mapping[Problem, frozenset[str]] = field(default_factory=dict)
    """The decks that a problem concerns. A problem that is not listed concerns them all."""
    kit_file: Path | None = None
    """Its kit.yaml, by whatever name. None for one data file."""
    choices: Choices = field(default_factory=Choices)
    print_options: PrintOptions = field(default_factory=PrintOptions)
    """Those under `print:`, with the head count that its pieces were counted for."""
    lists_as_read: Mapping[str, ListAsRead] = field(default_factory=dict)
    """What each deck and list knows of its file, such as its headers."""
    symbols: Symbols = field(default_factory=dict)
    has_copies_per_player: bool = False
    fields: Mapping[str, Mapping[str, Field]] = field(default_factory=dict)
    """Those that each deck and list declares, by its id and then by the name that templates use."""
    checks: Sequence[Record] = ()
    """`checks:` in kit.yaml, as typed."""
    presets: Mapping[str, Preset] = field(default_factory=dict)
    """All that it offers, by id."""
    preset: Preset | None = None
    """The one that was laid over it."""
    packing: Packing = Packing()
    all_pieces: tuple[Piece, ...] = ()
    """They stay when `pieces` is cut down to the ones that are printed."""
    unprinted_pieces: tuple[Piece, ...] = ()
    """The free decks' items with 0 copies."""

    @cached_property
    def showable_pieces(self) -> tuple[Piece, ...]:
        """Those that another piece may show."""
        return (*self.all_pieces, *self.unprinted_pieces)

    @property
    def lists(self) -> Mapping[str, Sequence[ListedItem]]:
        """The items of each deck and list, as `kit.lists` gives them to templates."""
        lists: Mapping[str, Sequence[ListedItem]] = self.variables["lists"]
        return lists

    @property
    def takes_head_count(self) -> bool:
        return self.has_copies_per_player or any(loaded.game.takes_head_count for loaded in self.games.values())

    def problems_of(self, deck_ids: Iterable[str]) -> list[Problem]:
        """The problems of loading that concern any of these decks."""
        wanted = frozenset(deck_ids)
        return [
            problem
            for problem in self.problems
            if problem not in self.decks_concerned or self.decks_concerned[problem] & wanted
        ]

    def waive(self, problems: Iterable[Problem]) -> list[Problem]:
        """The problems without the warnings that the kit allows."""
        return [each for each in problems if each.severity != "warning" or each.code not in self.allow]
