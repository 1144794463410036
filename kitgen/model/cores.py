"""Shares a list of tasks between the machine's cores, with the same results in the same order.

This process works through the list from the front. Once that has taken a while, it starts workers, who work from the
back and send in their results. It waits a while for a task that a worker has begun, and does every other itself whose
result has not come when it gets there. So a worker that fails, hangs or dies costs only time.
"""

import os
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TypeVar

from kitgen.model import workers

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_CORES = 4
"""Beyond this, taking in laid-out pieces costs more than the work saved."""


def in_order(
    work: Callable[[Task], Result],
    tasks: Sequence[Task],
    on_done: Callable[[int], None] = lambda count: None,
    most_cores: int = MOST_CORES,
    is_bulky: bool = False,
) -> list[Result]:
    """Like `map`, and raises what that would. `on_done` is told how many tasks are done so far.

    A task may be done twice, or in another process, so only its result may count. `work`, the tasks and the results
    must pickle, or this process does them all: give a function of a module, or a `partial` of one. Work that
    `is_bulky` would take about as long to send as to do, so it is shared only with forks, which are sent nothing.
    """
    is_alone = workers.is_worker or (is_bulky and not workers.can_fork())
    worker_count = 0 if is_alone else min(core_count(), most_cores) - 1
    began, start_up = time.monotonic(), workers.seconds_to_start()
    results: dict[int, Result] = {}
    in_hand: workers.InHand | None = None
    with ExitStack() as running:
        for place, task in enumerate(tasks):
            if in_hand:
                in_hand.wait_for(place, most_seconds=time.monotonic() - began)
            if place in results:
                continue
            later_places = range(len(tasks) - 1, place, -1)
            if worker_count and later_places and _is_worth_sharing(began, place, len(later_places), start_up):
                shares = [later_places[turn::worker_count] for turn in range(min(worker_count, len(later_places)))]
                in_hand = running.enter_context(workers.working(work, tasks, shares, results))
                worker_count = 0
            results[place] = work(task)
            if (done := len(results)) < len(tasks):
                on_done(done)
    if tasks:
        on_done(len(tasks))
    return [results[place] for place in range(len(tasks))]


def _is_worth_sharing(began: float, done: int, left: int, start_up: float) -> bool:
    """If the work so far took as long as starting a worker does, and at that pace the rest would too."""
    spent = time.monotonic() - began
    return spent >= start_up and spent * left >= start_up * done


def core_count() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
