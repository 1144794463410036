"""Lets a kit be read as if one of its files held other bytes."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_UNSAVED: ContextVar[tuple[Path, bytes] | None] = ContextVar("unsaved", default=None)


@contextmanager
def as_if_saved(path: Path, raw: bytes) -> Iterator[None]:
    """For this thread alone."""
    token = _UNSAVED.set((path.absolute(), raw))
    try:
        yield
    finally:
        _UNSAVED.reset(token)


def unsaved_bytes(path: Path) -> bytes | None:
    unsaved = _UNSAVED.get()
    return unsaved[1] if unsaved and unsaved[0] == path.absolute() else None
