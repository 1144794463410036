"""A loaded kit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from kitgen.games.protocol import Game, Odds, Supply
from kitgen.model.piece import Envelope, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem
from kitgen.model.records import Record
from kitgen.model.request import Choices
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles


class LoadedGame(NamedTuple):
    game: Game[Any]
    content: Any
    """The kit's settings and lists, as the game assembled them."""
    rules: dict[str, Any]
    """What layouts read of it in `kit.rules`."""

    def odds(self) -> Odds:
        return self.game.odds(self.content, self.rules)


@dataclass(frozen=True)
class Kit:
    name: str
    """Names its output folder."""
    title: str
    files: KitFiles
    pieces: tuple[Piece, ...]
    envelopes: tuple[Envelope, ...]
    variables: Mapping[str, Any]
    """`kit` in a template: title, theme, words and rules."""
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
    symbols: Symbols = field(default_factory=dict)

    @property
    def takes_head_count(self) -> bool:
        return any(loaded.game.takes_head_count for loaded in self.games.values())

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
