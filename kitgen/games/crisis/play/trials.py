"""Plays many games, on as many cores as there are. Each game has its own dice, so the cores change nothing."""

import os
import pickle
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any, NamedTuple

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.play.board import Strategy
from kitgen.games.crisis.play.careful import Careful
from kitgen.games.crisis.play.match import Match
from kitgen.games.crisis.play.naive import Naive
from kitgen.games.crisis.play.novice import Novice
from kitgen.games.crisis.play.scenario import Scenario, prepare
from kitgen.games.crisis.play.tally import Tally
from kitgen.games.crisis.play.without import WITHOUT
from kitgen.model.progress import Progress, silent

STRATEGIES: dict[str, Callable[[Scenario], Strategy]] = {"careful": Careful, "novice": Novice, "naive": Naive}
BATCH = 25
GAMES_WORTH_A_PROCESS = 100
"""Games that repay starting a process."""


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
    game: CrisisGame, trials: Sequence[Trial], progress: Progress = silent, cores: int | None = None
) -> dict[Trial, Tally]:
    tallies = {trial: Tally() for trial in trials}
    total, done = sum(trial.games for trial in tallies), 0
    pickled_game = pickle.dumps(game)
    batches = ((pickled_game, trial, start) for trial in tallies for start in range(0, trial.games, BATCH))
    with _map_over_cores(cores or min(_cores(), total // GAMES_WORTH_A_PROCESS)) as map_batches:
        for trial, tally in map_batches(_play_batch, batches):
            tallies[trial].add(tally)
            done += tally.games
            progress("playing games", done, total)
    return tallies


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _map_over_cores(cores: int) -> Iterator[Callable[..., Iterator[Any]]]:
    """A `map` over so many cores; over one, where the system offers no more."""
    pool = None
    if cores > 1:
        from multiprocessing import Pool

        with suppress(OSError, ImportError):
            # Ctrl-C is for the parent, which ends the pool.
            pool = Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    if pool is None:
        yield map
        return
    with pool:
        yield pool.imap_unordered


@lru_cache(maxsize=1)
def _scenario_and_strategy(pickled_game: bytes, trial: Trial) -> tuple[Scenario, Strategy]:
    """Kept from batch to batch, since a strategy takes a while to work out its tables."""
    game = pickle.loads(pickled_game)
    if trial.without:
        game = WITHOUT[trial.without](game)
    scenario = prepare(game, trial.players, trial.rounds)
    return scenario, STRATEGIES[trial.strategy](scenario)


def _play_batch(batch: tuple[bytes, Trial, int]) -> tuple[Trial, Tally]:
    pickled_game, trial, start = batch
    scenario, strategy = _scenario_and_strategy(pickled_game, trial._replace(games=0, first=0))
    tally = Tally()
    for number in range(start, min(start + BATCH, trial.games)):
        tally.record(Match.seeded(scenario, trial.seed, trial.first + number).play(strategy))
    return trial, tally
