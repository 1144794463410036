"""Shares a long list of work between the machine's cores, with the same results in the same order."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_LEAST_SHARE = 50
_MOST_CORES = 4  # beyond this, taking the results in costs more than the work saved


def in_order(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """Forked copies of this process each take a later stretch, so nothing has to be sent to them or loaded again."""
    # Forking is safe only on Linux, and only while no other thread, Python's or a library's, might hold a lock.
    can_fork = sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1
    cores = max(1, min(len(os.sched_getaffinity(0)), _MOST_CORES, len(jobs) // _LEAST_SHARE)) if can_fork else 1
    # A copy's share is smaller than ours, since it has to pack its results too.
    share = int(len(jobs) / (cores + 0.15))
    own = len(jobs) - share * (cores - 1)
    with ExitStack() as stack:
        stretches = [jobs[own + share * core : own + share * (core + 1)] for core in range(cores - 1)]
        pipes = [_forked(work, stretch, stack) for stretch in stretches]
        yield from map(work, jobs[:own])
        for stretch, pipe in zip(stretches, pipes, strict=True):
            yield from _received(pipe) or map(
                work, stretch
            )  # if it failed there, it is done here, or fails in the open


def _forked(work: Callable[[Job], Result], jobs: Sequence[Job], stack: ExitStack) -> BinaryIO:
    reading, writing = os.pipe()
    try:
        child = os.fork()
    except OSError:
        child = None
    if child == 0:
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(pickle.dumps(list(map(work, jobs)), pickle.HIGHEST_PROTOCOL))
        finally:
            os._exit(0)
    os.close(writing)
    if child:
        stack.callback(_end, child)
    return stack.enter_context(os.fdopen(reading, "rb"))


def _received(pipe: BinaryIO) -> list[Any]:
    try:
        return list(pickle.loads(pipe.read()))
    except (EOFError, pickle.UnpicklingError):
        return []


def _end(child: int) -> None:
    with suppress(OSError):
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
