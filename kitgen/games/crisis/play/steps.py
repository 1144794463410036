"""The steps that a game reports to whoever watches it."""

from collections.abc import Callable
from typing import NamedTuple

from kitgen.games.crisis.items import Effect, Event, Milestone
from kitgen.games.crisis.play.board import Action, Allowance, Board
from kitgen.games.crisis.play.scenario import PlayedCrisis


class FreeStaged(NamedTuple):
    placed: tuple[tuple[Allowance, dict[PlayedCrisis, int]], ...]


class RoundBegan(NamedTuple):
    number: int


class Acted(NamedTuple):
    table: int
    action: Action
    faces: tuple[int, ...] = ()
    successes: int = 0
    tn: int = 0
    resources: int = 0
    """How many were moved by a success, or Stressed Out by a failure."""


class EventPlayed(NamedTuple):
    event: Event
    needed_by: Event | None


class MilestoneReached(NamedTuple):
    milestone: Milestone


class Applied(NamedTuple):
    """An effect, and what came of it."""

    effect: Effect
    map: str
    added: PlayedCrisis | None
    stressed: int
    unlocked: int
    ready: int
    """How many of those unlocked arrived Ready."""


Step = FreeStaged | RoundBegan | Acted | EventPlayed | MilestoneReached | Applied
Watcher = Callable[[Step, Board], None]
"""Called after each step, with the board as the step left it."""
