"""A roll as a value: groups of dice, and a number to add."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitgen.model.problems import BadValue

KitDice = Mapping[str, Sequence[int]]
"""The faces of a kit's own dice, by name."""

COMPARISONS = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt, "=": operator.eq}


class RollTooLarge(BadValue):
    """The roll is past a limit."""


@dataclass(frozen=True)
class Success:
    """What a die must show to count."""

    comparison: str
    target: int

    def is_met_by(self, face: int) -> bool:
        return bool(COMPARISONS[self.comparison](face, self.target))


@dataclass(frozen=True)
class Pool:
    """Dice of one kind that are rolled together."""

    count: int
    faces: tuple[int, ...]
    """From the lowest to the highest."""
    kept: int
    keeps_lowest: bool = False
    depth: int = 0
    """The most times that a die is rolled again for showing its highest face."""
    success: Success | None = None
    is_subtracted: bool = False

    def score(self, face: int) -> int:
        """What a face adds to the pool's total."""
        return face if self.success is None else int(self.success.is_met_by(face))


@dataclass(frozen=True)
class Roll:
    pools: tuple[Pool, ...]
    modifier: int = 0

    @property
    def explodes(self) -> bool:
        return any(pool.depth for pool in self.pools)

    @property
    def counts_successes(self) -> bool:
        return bool(self.pools) and all(pool.success is not None for pool in self.pools)
