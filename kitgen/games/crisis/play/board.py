"""All that the players can see, the actions open to them, and what a strategy must answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from kitgen.games.crisis.play.scenario import PlayedCrisis, PlayedMode, Scenario

ActionKind = Literal["stage", "resolve", "recover", "communicate", "pass"]
Ending = Literal["won", "time", "stressed", "overrun"]


class Action(NamedTuple):
    kind: ActionKind
    seat: int
    """Who acts, by their place at the table."""
    crisis: PlayedCrisis | None = None
    """The crisis acted on. To Recover, the one to pull back from; None takes Spent resources."""
    committed: int = 0
    """The most resources that a Stage or a Recover is to move, or those that a message is to carry."""
    mode: PlayedMode | None = None
    """The mode of a message. None is the easiest that is open."""
    to: int | None = None
    """The table that a message carries resources to."""


class Turn(NamedTuple):
    """A turn that has been taken."""

    table: int
    seat: int
    kind: ActionKind
    succeeded: bool


@dataclass(slots=True)
class Board:
    """The state of a game, but for the order of the event deck. Only `Match` changes it."""

    scenario: Scenario
    ready: list[int]
    """For each table."""
    locked: int
    modes: list[PlayedMode]
    """The open modes of communication, the easiest first."""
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
    """At each table, the seats that have not acted in this round. Empty once the table is out of time."""
    turns_left: list[int] = field(default_factory=list)
    """For each table, in this round. The last round may have fewer than there are seats."""
    turns: list[Turn] = field(default_factory=list)
    carried: int = 0
    """Resources that messages have taken from table to table."""
    ending: Ending | None = None

    @property
    def message_tn(self) -> int:
        """In the easiest open mode."""
        return self.modes[0].tn

    @property
    def usable(self) -> int:
        """Resources that are neither locked nor Stressed Out."""
        return sum(self.ready) + self.spent + sum(self.staged.values())

    def within_reach(self, table: int) -> list[PlayedCrisis]:
        return [crisis for crisis in self.staged if table in crisis.tables]

    def stage_tn(self, crisis: PlayedCrisis) -> int:
        return crisis.complicated_tn if crisis.map in self.complications else crisis.stage_tn

    def resolve_dice(self, crisis: PlayedCrisis, table: int, seat: int) -> int:
        return crisis.dice[table][seat] + self.staged[crisis] - crisis.minimum

    def room_at(self, table: int) -> int:
        """How many more Ready resources its Table Maximum allows."""
        return self.scenario.seating.tables[table].maximum - self.ready[table]

    def recoverable(self, table: int, crisis: PlayedCrisis | None) -> int:
        """How many resources a table could take from a crisis, or from Spent, within its Table Maximum."""
        return min(self.room_at(table), self.spent if crisis is None else self.staged[crisis])

    def allows(self, table: int, action: Action) -> bool:
        kind, seat, crisis, committed, mode, to = action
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
        if kind == "communicate":
            mode = mode or self.modes[0]
            most = 0 if to is None or to == table else min(mode.carries, self.ready[table], self.room_at(to))
            return mode in self.modes and 0 <= committed <= most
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
    every.append(Allowance(None, seating.shared, tuple(crisis for crisis in starting if crisis.shared)))
    return [each for each in every if each.resources]


class Strategy(Protocol):
    """How a room plays. It keeps nothing from one game that could change its play in the next."""

    def free_stage(self) -> Sequence[Mapping[PlayedCrisis, int]]:
        """Where all of each of the scenario's allowances goes."""

    def choose(self, board: Board, table: int) -> Action:
        """Who at this table acts next, and what they do."""
