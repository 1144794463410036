"""All that the players can see, the actions open to them, and what a strategy must answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from kitgen.games.crisis.play.scenario import PlayedCrisis, Scenario

ActionKind = Literal["stage", "resolve", "recover", "communicate", "pass"]
Ending = Literal["won", "time", "stressed", "overrun"]


class Action(NamedTuple):
    kind: ActionKind
    seat: int
    """Who acts, by their place at the table."""
    crisis: PlayedCrisis | None = None
    """The crisis acted on. To Recover, the one to pull back from; None takes Spent resources."""
    committed: int = 0
    """The most resources that a Stage or a Recover is to move."""


@dataclass(slots=True)
class Board:
    """The state of a game, but for the order of the event deck. Only `Match` changes it."""

    scenario: Scenario
    ready: list[int]
    """For each table."""
    locked: int
    message_tn: int
    """In the best open mode."""
    spent: int = 0
    stressed: int = 0
    staged: dict[PlayedCrisis, int] = field(default_factory=dict)
    """Every crisis in play, with the resources on it."""
    places: dict[PlayedCrisis, str | None] = field(default_factory=dict)
    """The location of every crisis in play; None for the map's margin."""
    resolved: set[PlayedCrisis] = field(default_factory=set)
    complications: dict[str, int] = field(default_factory=dict)
    """The rounds that each lasts, by map."""
    events: list[str] = field(default_factory=list)
    """Those played so far."""
    milestones: list[str] = field(default_factory=list)
    """Those reached so far."""
    messages: int = 0
    round: int = 0
    waiting: list[list[int]] = field(default_factory=list)
    """At each table, the seats that have not acted in this round."""
    ending: Ending | None = None

    @property
    def usable(self) -> int:
        """Resources that are neither locked nor Stressed Out."""
        return sum(self.ready) + self.spent + sum(self.staged.values())

    def within_reach(self, table: int) -> list[PlayedCrisis]:
        return [crisis for crisis in self.staged if table in crisis.tables]

    def stage_tn(self, crisis: PlayedCrisis) -> int:
        return crisis.complicated_tn if crisis.map in self.complications else crisis.stage_tn

    def resolve_dice(self, crisis: PlayedCrisis, skill: int) -> int:
        return skill + self.staged[crisis] - crisis.minimum

    def recoverable(self, table: int, crisis: PlayedCrisis | None) -> int:
        """How many resources a table could take from a crisis, or from Spent, within its Table Maximum."""
        room = self.scenario.seating.tables[table].maximum - self.ready[table]
        return min(room, self.spent if crisis is None else self.staged[crisis])

    def allows(self, table: int, action: Action) -> bool:
        kind, seat, crisis, committed = action
        if self.ending or seat not in self.waiting[table]:
            return False
        if crisis is not None and not (crisis in self.staged and table in crisis.tables):
            return False
        trait = self.scenario.seating.tables[table].roles[seat].resource
        if kind == "stage":
            return crisis is not None and 1 <= committed <= min(trait, self.ready[table])
        if kind == "recover":
            return 1 <= committed <= min(trait, self.recoverable(table, crisis))
        if kind == "resolve":
            return crisis is not None and self.staged[crisis] >= crisis.minimum
        return True


class Allowance(NamedTuple):
    """Resources to be placed in the Free Stage Round, and the crises that they may go on."""

    table: int | None
    """None for those beyond the tables' shares."""
    resources: int
    crises: tuple[PlayedCrisis, ...]


def allowances(scenario: Scenario) -> list[Allowance]:
    seating = scenario.seating
    starting = [scenario.crises[card.id] for card in seating.starting]
    every = [
        Allowance(table, seated.share, tuple(crisis for crisis in starting if table in crisis.tables))
        for table, seated in enumerate(seating.tables)
    ]
    every.append(Allowance(None, seating.shared, tuple(crisis for crisis in starting if len(crisis.tables) > 1)))
    return [each for each in every if each.resources]


class Strategy(Protocol):
    """How a room plays. It keeps nothing from one game that could change its play in the next."""

    def free_stage(self) -> Sequence[Mapping[PlayedCrisis, int]]:
        """Where all of each of the scenario's allowances goes."""

    def choose(self, board: Board, table: int) -> Action:
        """Who at this table acts next, and what they do."""
