"""Climbs each lever's ladder as far as it can without passing the target, then confirms the result on new games."""

from typing import NamedTuple

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.play.tally import Tally
from kitgen.games.crisis.play.trials import Trial, run_trials
from kitgen.games.crisis.tuning.levers import LEVERS, Aim, Ladder, minimums
from kitgen.model.progress import Progress, silent

NEAR = 0.025
"""The search stops at a win rate this near to the target."""
REACHED = 0.05
"""A confirmed win rate this near to the target has reached it."""
SAMPLES = (150, 350, 500)
"""A candidate plays these games, and stops as soon as it is clear on which side of the target it is."""
SEARCH_GAMES = 9000
"""No candidate is begun after so many games. The limit is not one of time, so that a seed always gives one answer."""
CONFIRMING_GAMES = 1500


class Tuned(NamedTuple):
    game: CrisisGame
    before: Tally
    """The kit's own game."""
    confirmed: Tally
    """On games that played no part in choosing the changes."""
    seed: int
    """Of those games."""
    reached: bool


class Measured(NamedTuple):
    game: CrisisGame
    tally: Tally


def tune(game: CrisisGame, target: float, trial: Trial, progress: Progress = silent) -> Tuned:
    """`trial` gives the seed, the strategy and the head count. The search sets the number of games."""
    search = _Search(target, trial, progress)
    start = search.measure(game)
    aim = Aim(start.tally.win_rate > target, trial.players)
    nearest = short = start
    for lever in LEVERS:
        if search.miss(nearest) <= NEAR:
            break
        short, found = search.climb(short, lever(short.game, aim), aim)
        nearest = min(nearest, found, key=search.miss)
    confirmed, seed = search.confirm(nearest.game)
    if search.miss(nearest) <= REACHED < search.miss(confirmed):
        # The search was misled by luck. Those games now count toward the choice, so new ones confirm it.
        aim = Aim(confirmed.tally.win_rate > target, trial.players)
        _, corrected = search.climb(confirmed, minimums(confirmed.game, aim), aim)
        confirmed, seed = search.confirm(corrected.game)
    return Tuned(confirmed.game, start.tally, confirmed.tally, seed, search.miss(confirmed) <= REACHED)


class _Search:
    def __init__(self, target: float, trial: Trial, progress: Progress) -> None:
        self._target, self._trial, self._progress = target, trial, progress
        self._played = self._candidates = self._confirmations = 0

    def miss(self, measured: Measured) -> float:
        return abs(measured.tally.win_rate - self._target)

    def measure(self, game: CrisisGame) -> Measured:
        """Every candidate plays the same seeds."""
        step = f"trying change {self._candidates}" if self._candidates else "playing the kit as it is"
        self._candidates += 1
        tally = Tally()
        for games in SAMPLES:
            tally.add(self._play(game, self._trial._replace(games=games, first=tally.games), step))
            low, high = tally.interval
            if not low - NEAR <= self._target <= high + NEAR:
                break
        self._played += tally.games
        return Measured(game, tally)

    def confirm(self, game: CrisisGame) -> tuple[Measured, int]:
        """On a seed that has not been used."""
        self._confirmations += 1
        trial = self._trial._replace(games=CONFIRMING_GAMES, seed=self._trial.seed + self._confirmations)
        return Measured(game, self._play(game, trial, "confirming on new games")), trial.seed

    def climb(self, foot: Measured, ladder: Ladder, aim: Aim) -> tuple[Measured, Measured]:
        """The highest rung that stops short of the target, and the nearest on either side. Either may be `foot`."""
        short = nearest = foot
        low, high = 0, len(ladder)
        while low < high and self.miss(nearest) > NEAR and self._played < SEARCH_GAMES:
            # The top rung comes first: where even that falls short, there is no need to try the others.
            rung = high - 1 if (low, high) == (0, len(ladder)) else (low + high) // 2
            measured = self.measure(ladder[rung])
            if self.miss(measured) < self.miss(nearest):
                nearest = measured
            if (measured.tally.win_rate > self._target) != aim.harder:
                high = rung
                continue
            low = rung + 1
            # Near 0 or 100% a step in the right direction may not show, so it is kept unless it did harm.
            if self.miss(measured) <= self.miss(short) + NEAR:
                short = measured
        return short, nearest

    def _play(self, game: CrisisGame, trial: Trial, step: str) -> Tally:
        def report(_: str, done: int, total: int) -> None:
            self._progress(step, done, total)

        return run_trials(game, [trial], report)[trial]
