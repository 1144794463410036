"""Shows how far long work has come: a bar on a terminal, and now and then a line in a log."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from kitgen.cli.terminal import plain, say
from kitgen.model.progress import Progress

_PATIENCE = 0.5
"""Seconds before anything shows, so that quick work stays quiet and never waits for rich to load."""
_BETWEEN_FRAMES = 0.1
_BETWEEN_LINES = 2.0


@contextmanager
def showing_progress() -> Iterator[Progress]:
    """Gives the `Progress` to pass to the work. The bar is gone when the block ends."""
    on_terminal = sys.stderr.isatty()
    due = monotonic() + (_PATIENCE if on_terminal else _BETWEEN_LINES)
    show: Progress | None = None

    with ExitStack() as stack:

        def report(step: str, done: int, total: int) -> None:
            nonlocal due, show
            if monotonic() >= due:
                show = show or (stack.enter_context(_bar()) if on_terminal else _line)
                show(step[:1].upper() + step[1:], done, total)
                due = monotonic() + (_BETWEEN_FRAMES if on_terminal else _BETWEEN_LINES)

        yield report


def _line(step: str, done: int, total: int) -> None:
    say(f"{step}: {done:,} of {total:,}", err=True)


@contextmanager
def _bar() -> Iterator[Progress]:
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
    )
    # No thread of its own: the work may fork.
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("")
        yield lambda step, done, total: bar.update(
            task, description=plain(step), completed=done, total=total, refresh=True
        )
