"""A table's last few turns, played exactly: the action with the best chance of clearing its crises in time."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from kitgen.games.crisis.play.scenario import Scenario
from kitgen.games.crisis.play.workload import Traits, Workload


class CrisisState(NamedTuple):
    """A crisis as the search sees it. Crises that are alike in this share their results."""

    surplus: int
    """Resources above the minimum; negative, if it is short."""
    resolve_tn: int
    stage_tn: int
    minimum: int
    adds_crisis: bool
    """Whether a failed Resolve brings a new crisis, for which there is no time."""
    type: str
    """Blank unless it is the specialty of a player who has yet to act."""


class Move(NamedTuple):
    chance: float
    player: Traits | None = None
    state: CrisisState | None = None
    """None to Recover."""
    committed: int = 0
    """None of them, to Resolve."""


class Endgame:
    def __init__(self, scenario: Scenario, workload: Workload) -> None:
        self._workload = workload
        self._recover_tn = scenario.recover_tn
        self._stress_all = scenario.settings.on_failure == "stress_committed"
        self.best = lru_cache(maxsize=200_000)(self._best)

    def _best(self, players: tuple[Traits, ...], states: tuple[CrisisState, ...], ready: int, spent: int) -> Move:
        """Players and states are sorted. What is resolved from here on is not counted as Spent."""
        if not states:
            return Move(1.0)
        return max(self._moves(players, states, ready, spent), key=lambda move: move.chance, default=Move(0.0))

    def _chance(self, players: tuple[Traits, ...], states: tuple[CrisisState, ...], ready: int, spent: int) -> float:
        spare = len(players) - len(states) - sum(state.surplus < 0 for state in states)
        if spare < 0:
            return 0.0
        # Resources that there are no turns left to move make no difference.
        moves = len(players) - len(states)
        most = max(players).skill if players else 0
        return self.best(
            players, tuple(sorted(states)), min(ready, moves * most), min(spent, max(0, moves - 1) * most)
        ).chance

    def _moves(
        self, players: tuple[Traits, ...], states: tuple[CrisisState, ...], ready: int, spent: int
    ) -> Iterator[Move]:
        workload = self._workload
        for player in dict.fromkeys(players):
            index = players.index(player)
            rest = players[:index] + players[index + 1 :]
            for place, state in enumerate(states):
                others = states[:place] + states[place + 1 :]
                dice = player.dice_on(state.type) + state.surplus
                if state.surplus >= 0 and (odds := workload.chance(dice, state.resolve_tn)):
                    chance = odds * self._chance(rest, others, ready, spent)
                    if not state.adds_crisis:
                        failed = state._replace(surplus=-state.minimum if self._stress_all else state.surplus - 1)
                        chance += (1 - odds) * self._chance(rest, (*others, failed), ready, spent)
                    yield Move(chance, player, state)
                if len(players) > len(states) and (committed := min(player.resource, player.skill, ready)):
                    failure, *move_chances = workload.move_chances(player.skill, state.stage_tn, committed)
                    chance = failure * self._chance(rest, states, ready - (committed if self._stress_all else 1), spent)
                    for moved, odds in enumerate(move_chances, 1):
                        after = state._replace(surplus=state.surplus + moved)
                        if odds:
                            chance += odds * self._chance(rest, (*others, after), ready - moved, spent)
                    yield Move(chance, player, state, committed)
            if len(rest) > len(states) and (committed := min(player.resource, player.skill, spent)):
                outcomes = enumerate(workload.move_chances(player.skill, self._recover_tn, committed))
                chance = sum(
                    odds * self._chance(rest, states, ready + moved, spent - moved) for moved, odds in outcomes
                )
                yield Move(chance, player, None, committed)
