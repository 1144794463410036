"""A table's last few turns, played exactly: the action with the best chance of clearing its crises in time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kitgen.games.crisis.play.scenario import Scenario
from kitgen.games.crisis.play.workload import Hand, Workload


class Job(NamedTuple):
    """A crisis as the search sees it. Crises that are alike in this share their results."""

    surplus: int
    """Resources above the minimum; negative, if it is short."""
    resolve_tn: int
    stage_tn: int
    minimum: int
    fatal: bool
    """Whether a failed Resolve brings a new crisis, for which there is no time."""


class Move(NamedTuple):
    chance: float
    hand: Hand | None = None
    job: Job | None = None
    """None to Recover."""
    committed: int = 0
    """None of them, to Resolve."""


class Endgame:
    def __init__(self, scenario: Scenario, workload: Workload) -> None:
        self._workload = workload
        self._recover_tn = scenario.recover_tn
        self._stress_all = scenario.settings.on_failure == "stress_committed"
        self.best = lru_cache(maxsize=200_000)(self._best)

    def _best(self, hands: tuple[Hand, ...], jobs: tuple[Job, ...], ready: int, spent: int) -> Move:
        """Hands and jobs are sorted. What is resolved from here on is not counted as Spent."""
        if not jobs:
            return Move(1.0)
        return max(self._moves(hands, jobs, ready, spent), key=lambda move: move.chance, default=Move(0.0))

    def _chance(self, hands: tuple[Hand, ...], jobs: tuple[Job, ...], ready: int, spent: int) -> float:
        spare = len(hands) - len(jobs) - sum(job.surplus < 0 for job in jobs)
        if spare < 0:
            return 0.0
        # Resources that there are no turns left to move make no difference.
        moves = len(hands) - len(jobs)
        most = max(hands).skill if hands else 0
        return self.best(
            hands, tuple(sorted(jobs)), min(ready, moves * most), min(spent, max(0, moves - 1) * most)
        ).chance

    def _moves(self, hands: tuple[Hand, ...], jobs: tuple[Job, ...], ready: int, spent: int) -> Iterator[Move]:
        workload = self._workload
        for hand in dict.fromkeys(hands):
            index = hands.index(hand)
            rest = hands[:index] + hands[index + 1 :]
            for place, job in enumerate(jobs):
                others = jobs[:place] + jobs[place + 1 :]
                if job.surplus >= 0 and (odds := workload.chance(hand.skill + job.surplus, job.resolve_tn)):
                    chance = odds * self._chance(rest, others, ready, spent)
                    if not job.fatal:
                        failed = job._replace(surplus=-job.minimum if self._stress_all else job.surplus - 1)
                        chance += (1 - odds) * self._chance(rest, (*others, failed), ready, spent)
                    yield Move(chance, hand, job)
                if len(hands) > len(jobs) and (committed := min(hand.resource, hand.skill, ready)):
                    failure, *yields = workload.yields(hand.skill, job.stage_tn, committed)
                    chance = failure * self._chance(rest, jobs, ready - (committed if self._stress_all else 1), spent)
                    for moved, odds in enumerate(yields, 1):
                        fed = job._replace(surplus=job.surplus + moved)
                        chance += odds and odds * self._chance(rest, (*others, fed), ready - moved, spent)
                    yield Move(chance, hand, job, committed)
            if len(rest) > len(jobs) and (committed := min(hand.resource, hand.skill, spent)):
                outcomes = enumerate(workload.yields(hand.skill, self._recover_tn, committed))
                chance = sum(odds * self._chance(rest, jobs, ready + moved, spent - moved) for moved, odds in outcomes)
                yield Move(chance, hand, None, committed)
