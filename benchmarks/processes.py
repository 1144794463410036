"""Measures a command as a whole process, with all the processes that it starts. Linux only."""

import re
import resource
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    megabytes: float
    """At the peak, or 0 if it was not watched."""


def measure(command, folder, environment=None, watch_memory=False):
    """Watching the memory takes processor time from the command, so time another run."""
    processor_before, start = _processor_seconds(), time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    peak, said = 0, None
    while said is None:
        try:
            said, _ = process.communicate(timeout=0.02 if watch_memory else None)
        except subprocess.TimeoutExpired:
            peak = max(peak, _megabytes(process.pid))
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{said.decode()}")
    return Cost(time.perf_counter() - start, _processor_seconds() - processor_before, peak)


def _processor_seconds():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def _megabytes(pid):
    """The proportional set size of a process and its children, in which a page that they share counts once."""
    total = 0
    with suppress(OSError):  # it has just ended
        # Listed first, or a fork in between would have its pages counted for both.
        children = [
            child for each in Path(f"/proc/{pid}/task").glob("*/children") for child in each.read_text().split()
        ]
        if own := re.search(r"^Pss:\s+(\d+) kB", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE):
            total += int(own[1]) * 1024 / 1e6
        total += sum(map(_megabytes, children))
    return total
