"""How long work tells its caller how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with the name of a step, how much of it is done, and how much there is."""

PICTURES_STEP = "preparing pictures"
"""Comes before the pages of each PDF that has pictures."""


def silent(step: str, done: int, total: int) -> None:
    """The progress of a caller who does not ask."""
