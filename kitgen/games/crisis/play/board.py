"""All that the players can see, the actions open to them, and what a strategy must answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from kitgen.games.crisis.play.scenario import Scenario, Site

Kind = Literal["stage", "resolve", "recover", "communicate", "pass"]
Ending = Literal["won", "time", "stressed", "overrun"]


class Action(NamedTuple):
    kind: Kind
    seat: int
    """Who acts, by their place at the table."""
    site: Site | None = None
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
    staged: dict[Site, int] = field(default_factory=dict)
    """Every crisis in play, with the resources on it."""
    places: dict[Site, str | None] = field(default_factory=dict)
    """The location of every crisis in play; None for the map's margin."""
    resolved: set[Site] = field(default_factory=set)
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

    def within_reach(self, table: int) -> list[Site]:
        return [site for site in self.staged if table in site.tables]

    def stage_tn(self, site: Site) -> int:
        return site.complicated_tn if site.map in self.complications else site.stage_tn

    def resolve_dice(self, site: Site, skill: int) -> int:
        return skill + self.staged[site] - site.minimum

    def recoverable(self, table: int, site: Site | None) -> int:
        """How many resources a table could take from a crisis, or from Spent, within its Table Maximum."""
        room = self.scenario.seating.tables[table].maximum - self.ready[table]
        return min(room, self.spent if site is None else self.staged[site])

    def allows(self, table: int, action: Action) -> bool:
        kind, seat, site, committed = action
        if self.ending or seat not in self.waiting[table]:
            return False
        if site is not None and not (site in self.staged and table in site.tables):
            return False
        trait = self.scenario.seating.tables[table].roles[seat].resource
        if kind == "stage":
            return site is not None and 1 <= committed <= min(trait, self.ready[table])
        if kind == "recover":
            return 1 <= committed <= min(trait, self.recoverable(table, site))
        if kind == "resolve":
            return site is not None and self.staged[site] >= site.minimum
        return True


class Allowance(NamedTuple):
    """Resources to be placed in the Free Stage Round, and the crises that they may go on."""

    table: int | None
    """None for those beyond the tables' shares."""
    resources: int
    sites: tuple[Site, ...]


def allowances(scenario: Scenario) -> list[Allowance]:
    seating = scenario.seating
    starting = [scenario.sites[crisis.id] for crisis in seating.starting]
    every = [
        Allowance(table, seated.share, tuple(site for site in starting if table in site.tables))
        for table, seated in enumerate(seating.tables)
    ]
    every.append(Allowance(None, seating.shared, tuple(site for site in starting if len(site.tables) > 1)))
    return [each for each in every if each.resources]


class Strategy(Protocol):
    """How a room plays. It keeps nothing from one game that could change its play in the next."""

    def free_stage(self) -> Sequence[Mapping[Site, int]]:
        """Where all of each of the scenario's allowances goes."""

    def choose(self, board: Board, table: int) -> Action:
        """Who at this table acts next, and what they do."""
