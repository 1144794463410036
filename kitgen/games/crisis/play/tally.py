"""What many games came to."""

from collections import Counter
from dataclasses import dataclass, field, fields
from math import sqrt
from statistics import NormalDist

from kitgen.games.crisis.play.board import Board, Ending, Turn

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    """Only counts, so that the parts of a run add up to the same in any order. Cards are counted by id."""

    endings: Counter[tuple[int, Ending]] = field(default_factory=Counter)
    """By the round that the game ended in, and how."""
    standing: Counter[str] = field(default_factory=Counter)
    """Lost games in which each crisis was still in play."""
    crises: Counter[str] = field(default_factory=Counter)
    """Games in which each came into play; likewise for the events and the milestones."""
    events: Counter[str] = field(default_factory=Counter)
    milestones: Counter[str] = field(default_factory=Counter)
    turns: Counter[Turn] = field(default_factory=Counter)
    carried: Counter[int] = field(default_factory=Counter)
    """Games, by how many resources messages carried in them."""

    def record(self, board: Board) -> None:
        assert board.ending
        self.endings[board.round, board.ending] += 1
        self.standing.update(crisis.card.id for crisis in board.staged)
        self.crises.update(crisis.card.id for crisis in (*board.staged, *board.resolved))
        self.events.update(set(board.events))
        self.milestones.update(board.milestones)
        self.turns.update(board.turns)
        self.carried[board.carried] += 1

    def add(self, other: "Tally") -> None:
        for each in fields(self):
            getattr(self, each.name).update(getattr(other, each.name))

    @property
    def games(self) -> int:
        return self.endings.total()

    def ended(self, how: Ending | None = None, in_round: int | None = None) -> int:
        """How many games ended in this way, in this round, or both."""
        return sum(
            n for (last, ending), n in self.endings.items() if how in (None, ending) and in_round in (None, last)
        )

    @property
    def win_rate(self) -> float:
        return self.ended("won") / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which stays honest near 0 and 1."""
        rate, spread = self.win_rate, _Z**2 / self.games
        middle = (rate + spread / 2) / (1 + spread)
        reach = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
        return (middle - reach if rate else 0.0), (middle + reach if rate < 1 else 1.0)
