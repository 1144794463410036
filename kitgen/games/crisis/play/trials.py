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
from kitgen.games.crisis.play.novice import Novice
from kitgen.games.crisis.play.scenario import Scenario, prepare
from kitgen.games.crisis.play.tally import Tally
from kitgen.model.progress import Progress, silent

STRATEGIES: dict[str, Callable[[Scenario], Strategy]] = {"careful": Careful, "novice": Novice}
BATCH = 25
WORTH_A_CORE = 100
"""Games that repay starting a process."""


class Trial(NamedTuple):
    """A run of games under the same conditions."""

    games: int
    seed: int = 1
    strategy: str = "careful"
    players: int | None = None
    rounds: int | None = None


def run_trials(
    game: CrisisGame, trials: Sequence[Trial], progress: Progress = silent, cores: int | None = None
) -> dict[Trial, Tally]:
    tallies = {trial: Tally() for trial in trials}
    total, done = sum(trial.games for trial in tallies), 0
    packed = pickle.dumps(game)
    batches = ((packed, trial, start) for trial in tallies for start in range(0, trial.games, BATCH))
    with _mapping(cores or min(_cores(), total // WORTH_A_CORE)) as each:
        for trial, tally in each(_play_batch, batches):
            tallies[trial].add(tally)
            done += tally.games
            progress("playing games", done, total)
    return tallies


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _mapping(cores: int) -> Iterator[Callable[..., Iterator[Any]]]:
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
def _room(packed: bytes, trial: Trial) -> tuple[Scenario, Strategy]:
    """Kept from batch to batch, since a strategy takes a while to work out its tables."""
    scenario = prepare(pickle.loads(packed), trial.players, trial.rounds)
    return scenario, STRATEGIES[trial.strategy](scenario)


def _play_batch(batch: tuple[bytes, Trial, int]) -> tuple[Trial, Tally]:
    packed, trial, start = batch
    scenario, strategy = _room(packed, trial)
    tally = Tally()
    for number in range(start, min(start + BATCH, trial.games)):
        tally.record(Match.seeded(scenario, trial.seed, number).play(strategy))
    return trial, tally
