"""Shows how far long work has come: a bar on a terminal, and now and then a line in a log."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from kitgen.cli.terminal import plain, say
from kitgen.model.progress import Progress

if TYPE_CHECKING:
    import rich.progress

_SECONDS_BEFORE_BAR = 0.5
"""So that quick work stays quiet, and never waits for rich to load."""
_SECONDS_BETWEEN_FRAMES = 0.1
_SECONDS_BETWEEN_LINES = 2.0


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """Gives the `Progress` to pass to the work. The bar is gone when the block ends."""
    if not sys.stderr.isatty():
        yield _LogLines().report
        return
    bar = _Bar()
    try:
        yield bar.report
    finally:
        bar.remove()


class _LogLines:
    def __init__(self) -> None:
        self._due = monotonic() + _SECONDS_BETWEEN_LINES

    def report(self, step: str, done: int, total: int) -> None:
        if monotonic() >= self._due:
            say(f"{_with_capital(step)}: {done:,} of {total:,}", err=True)
            self._due = monotonic() + _SECONDS_BETWEEN_LINES


class _Bar:
    def __init__(self) -> None:
        self._due = monotonic() + _SECONDS_BEFORE_BAR
        self._display: rich.progress.Progress | None = None

    def report(self, step: str, done: int, total: int) -> None:
        if monotonic() < self._due:
            return
        if self._display is None:
            self._display = _new_display()
            self._display.start()
        (task,) = self._display.task_ids
        self._display.update(task, description=plain(_with_capital(step)), completed=done, total=total, refresh=True)
        self._due = monotonic() + _SECONDS_BETWEEN_FRAMES

    def remove(self) -> None:
        if self._display is not None:
            self._display.stop()


def _new_display() -> "rich.progress.Progress":
    from rich import progress
    from rich.console import Console

    display = progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        auto_refresh=False,  # no thread of its own: the work may fork
    )
    display.add_task("")
    return display


def _with_capital(step: str) -> str:
    return step[:1].upper() + step[1:]
