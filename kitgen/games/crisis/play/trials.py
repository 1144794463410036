"""Plays many games, on as many cores as there are. Each game has its own dice, so the cores change nothing."""

import pickle
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.play.board import Strategy
from kitgen.games.crisis.play.careful import Careful
from kitgen.games.crisis.play.match import Match
from kitgen.games.crisis.play.naive import Naive
from kitgen.games.crisis.play.novice import Novice
from kitgen.games.crisis.play.scenario import Scenario, prepare
from kitgen.games.crisis.play.tally import Tally
from kitgen.games.crisis.play.without import WITHOUT
from kitgen.model.cores import in_order
from kitgen.model.progress import Progress, silent

STRATEGIES: dict[str, Callable[[Scenario], Strategy]] = {"careful": Careful, "novice": Novice, "naive": Naive}
BATCH = 25
_MOST_CORES = 32


class Trial(NamedTuple):
    """A run of games under the same conditions."""

    games: int
    seed: int = 1
    strategy: str = "careful"
    players: int | None = None
    rounds: int | None = None
    without: str | None = None
    """A part of the game that is taken out: a key of `WITHOUT`."""
    first: int = 0
    """The number of its first game, for a run that goes on from another."""


def run_trials(
    game: CrisisGame, trials: Sequence[Trial], progress: Progress = silent, cores: int = _MOST_CORES
) -> dict[Trial, Tally]:
    tallies = {trial: Tally() for trial in trials}
    total = sum(trial.games for trial in tallies)
    batches = [(trial, start) for trial in tallies for start in range(0, trial.games, BATCH)]
    played = in_order(
        partial(_play_batch, pickle.dumps(game)),
        batches,
        lambda done: progress("playing games", total * done // len(batches), total),
        most_cores=cores,
    )
    for (trial, _), tally in zip(batches, played, strict=True):
        tallies[trial].add(tally)
    return tallies


@lru_cache(maxsize=1)
def _scenario_and_strategy(pickled_game: bytes, trial: Trial) -> tuple[Scenario, Strategy]:
    """Kept from batch to batch, since a strategy takes a while to work out its tables."""
    game = pickle.loads(pickled_game)
    if trial.without:
        game = WITHOUT[trial.without](game)
    scenario = prepare(game, trial.players, trial.rounds)
    return scenario, STRATEGIES[trial.strategy](scenario)


def _play_batch(pickled_game: bytes, batch: tuple[Trial, int]) -> Tally:
    trial, start = batch
    scenario, strategy = _scenario_and_strategy(pickled_game, trial._replace(games=0, first=0))
    tally = Tally()
    for number in range(start, min(start + BATCH, trial.games)):
        tally.record(Match.seeded(scenario, trial.seed, trial.first + number).play(strategy))
    return tally
