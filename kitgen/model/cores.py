"""Shares a long list of tasks between the machine's cores, with the same results in the same order.

Forked copies of this process do the sharing, so nothing has to be sent to them or loaded again. Each starts at the end
of a stretch of the list and works backwards, while this process works forwards until it meets them. So all finish
together, however unequal the tasks.
"""

import io
import mmap
import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_LEAST_SHARE = 50
_MOST_CORES = 4  # beyond this, taking the results in costs more than the work saved
_FREE, _TAKEN_HERE = 0, 255
"""A task that a copy has taken is marked with that copy's number, from 1."""


def in_order(work: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
    cores = _cores_for(len(tasks))
    if cores < 2:
        yield from map(work, tasks)
        return

    with ExitStack() as stack:
        # There is no lock: if two take one task, both get the same result.
        taken_by = stack.enter_context(mmap.mmap(-1, len(tasks)))
        pipes = {}
        for copy in range(1, cores):
            last = len(tasks) * (copy + 1) // cores - 1
            pipes[copy] = _fork(work, tasks, taken_by, copy, last, stack)

        received: dict[int, Result] = {}
        for place, task in enumerate(tasks):
            if pipe := pipes.pop(taken_by[place], None):
                received |= _receive(pipe)
            if place in received:
                yield received.pop(place)
            else:  # also what failed in a copy, which is done here, or fails in the open
                taken_by[place] = _TAKEN_HERE
                yield work(task)


def _cores_for(task_count: int) -> int:
    # Forking is safe only on Linux, and only while no other thread, Python's or a library's, might hold a lock.
    if sys.platform != "linux" or len(list(Path("/proc/self/task").glob("*"))) != 1:
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_CORES, task_count // _LEAST_SHARE)


def _fork(
    work: Callable[[Task], Result], tasks: Sequence[Task], taken_by: mmap.mmap, copy: int, last: int, stack: ExitStack
) -> BinaryIO:
    """Starts a copy at the task `last`, and returns the pipe that its results will come through."""
    reading, writing = os.pipe()
    taken_by[last] = copy
    try:
        child = os.fork()
    except OSError:
        child = None
    if child == 0:
        try:
            os.close(reading)
            packed = io.BytesIO()
            pickler = pickle.Pickler(packed, pickle.HIGHEST_PROTOCOL)  # one, so that what results share is sent once
            for place in range(last, -1, -1):
                if taken_by[place] not in (_FREE, copy):
                    break
                taken_by[place] = copy
                pickler.dump((place, work(tasks[place])))
            with os.fdopen(writing, "wb") as pipe:
                pipe.write(packed.getbuffer())
        finally:
            os._exit(0)
    os.close(writing)
    if child:
        stack.callback(_end, child)
    return stack.enter_context(os.fdopen(reading, "rb"))


def _receive(pipe: BinaryIO) -> dict[int, Any]:
    """Results by their tasks' places."""
    results = {}
    unpickler = pickle.Unpickler(io.BytesIO(pipe.read()))
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            place, result = unpickler.load()
            results[place] = result
    return results


def _end(child: int) -> None:
    with suppress(OSError):
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
