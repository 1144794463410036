"""One thing at a time works on a kit. The slow work on the sheets comes last, and gives way to anything else."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


class GaveWayError(Exception):
    """Breaks off the slow work."""


class Turns:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting: set[int] = set()
        """The threads that wait for a turn."""
        self._timer: threading.Timer | None = None

    @contextmanager
    def take(self) -> Iterator[None]:
        """Waits for the turn in hand to end, or for slow work to reach its next `give_way`."""
        thread = threading.get_ident()
        self._waiting.add(thread)
        with self._lock:
            self._waiting.remove(thread)
            yield

    def plan_slow_work(self, seconds: float, work: Callable[[], None]) -> None:
        """In place of any that is planned. Call it during a turn: it begins after that, and no sooner than this."""

        def run() -> None:
            with self._lock, suppress(GaveWayError):
                work()

        self.cancel_slow_work()
        self._timer = threading.Timer(seconds, run)
        self._timer.daemon = True
        self._timer.start()

    def cancel_slow_work(self) -> None:
        """Unless it has begun."""
        if self._timer:
            self._timer.cancel()

    def give_way(self) -> None:
        """For slow work to call often. Whoever breaks it off must plan it again."""
        if self._waiting:
            raise GaveWayError
