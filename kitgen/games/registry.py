"""Every game that kitgen knows. A game's module is imported only when a kit uses it."""

from importlib import import_module
from typing import Any, NamedTuple

from kitgen.games.deck_type import LARGE_PRINT_ID
from kitgen.games.protocol import Game
from kitgen.model.problems import Location, Problem, error


class RegisteredGame(NamedTuple):
    name: str
    """Its name in `kit.rules`."""
    module: str
    help: str
    """Describes its key to an editor."""

    @property
    def key(self) -> str:
        """Its settings stand under this in kit.yaml."""
        return f"{self.name}_game"

    def load(self) -> Game[Any]:
        game: Game[Any] = import_module(self.module).GAME
        return game


GAMES = [
    RegisteredGame("crisis", "kitgen.games.crisis.definition", "The crisis game's settings."),
    RegisteredGame("story", "kitgen.games.story.definition", "The story game's settings; {} takes the defaults."),
]


def game_keys() -> str:
    """For a hint: `crisis_game or story_game`."""
    *others, last = (game.key for game in GAMES)
    return f"{', '.join(others)} or {last}"


def head_count_unused() -> Problem:
    """The error for a head count given to a kit in which no game takes one."""
    message = "a head count is for the crisis game or for copies per player, and this kit has none"
    return error("no-crisis-game", message, hint="leave out --players")


def large_print_unused(at: Location | None) -> Problem:
    """The error for large print in a kit in which no game makes it."""
    message = f'large print is for a kit with the crisis game, and with no deck of its own named "{LARGE_PRINT_ID}"'
    return error("bad-option", message, at, 'for larger cards, give their deck a larger "size"')
