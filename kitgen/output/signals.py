"""Lets work that writes files clean up when the process is told to stop."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

_ENDING = (signal.SIGTERM,) if sys.platform == "win32" else (signal.SIGTERM, signal.SIGHUP)


class _Terminated(BaseException):
    """Unwinds the stack, as KeyboardInterrupt does for Ctrl-C."""


@contextmanager
def unwinding_on_termination() -> Iterator[None]:
    """On SIGTERM or SIGHUP, the block's `except` and `finally` clauses run, and then the signal ends the process.

    A signal that the program handles or ignores, as under nohup, is left alone.
    """
    received: list[int] = []

    def unwind(number: int, frame: FrameType | None) -> None:
        received.append(number)
        if len(received) == 1:
            raise _Terminated

    taken = []
    if threading.current_thread() is threading.main_thread():
        taken = [number for number in _ENDING if signal.getsignal(number) == signal.SIG_DFL]
    try:
        for number in taken:
            signal.signal(number, unwind)
        yield
    finally:
        with signals_held():
            for number in taken:
                signal.signal(number, signal.SIG_DFL)
            if received:
                signal.raise_signal(received[0])


@contextmanager
def signals_held() -> Iterator[None]:
    """Ctrl-C, SIGTERM and SIGHUP wait until the block is over, where the system allows that."""
    if sys.platform == "win32":
        yield
        return
    held_before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, *_ENDING))
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, held_before)
