"""How hard a box is pressed when room is short. Each step gives up more than the one before."""

NATURAL = 0
GIVEN_WAY = 1
"""Boxes with `give_way` are as small as they may be."""
SHRINKING = range(GIVEN_WAY + 1, GIVEN_WAY + 9)
"""Text goes down to its least size in these steps."""
SHRUNK = SHRINKING[-1]
CUT = SHRUNK + 1
"""Text with `overflow: ellipsis` is down to one line, and a `first_fit` to its smallest box."""


def shrinkage(squeeze: int) -> float:
    """How far text has shrunk, from 0 to 1."""
    return min(max(squeeze - GIVEN_WAY, 0), len(SHRINKING)) / len(SHRINKING)
