"""Decodes pictures on all the machine's cores. Threads do for that, since Pillow lets others run while it works."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

_PIXELS_AT_ONCE = 50_000_000


def on_threads(work: Callable[[Task], Result], tasks: Sequence[Task], most_pixels: int) -> Iterator[Result]:
    """The results in order. The more pixels the largest task may hold in memory, the fewer run at once."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    threads = min(cores, len(tasks), max(2, _PIXELS_AT_ONCE // max(most_pixels, 1)))
    if threads < 2:
        yield from map(work, tasks)
        return

    from concurrent.futures import Future, ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    started: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            started.append(pool.submit(work, task))
            if len(started) > 2 * threads:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
