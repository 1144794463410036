"""Counts the ways in which a roll can come to each total, in whole numbers, so that every chance is exact."""

from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb

from kitgen.dice.effort import operations_for
from kitgen.dice.roll import Pool, Roll

Ways = dict[int, int]
"""For each total, how many of the equally likely outcomes give it."""


@dataclass(frozen=True)
class Distribution:
    ways: Ways
    """From the least total to the greatest, without those that cannot come up."""

    @property
    def outcomes(self) -> int:
        return sum(self.ways.values())

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(total * ways for total, ways in self.ways.items()), self.outcomes)

    def chances(self) -> dict[int, Fraction]:
        outcomes = self.outcomes
        return {total: Fraction(ways, outcomes) for total, ways in self.ways.items()}

    def chances_of_at_least(self) -> dict[int, Fraction]:
        outcomes = left = self.outcomes
        chances = {}
        for total, ways in self.ways.items():
            chances[total] = Fraction(left, outcomes)
            left -= ways
        return chances

    def chance(self, at_least: float | None = None, at_most: float | None = None) -> Fraction:
        wanted = 0
        for total, ways in self.ways.items():
            if (at_least is None or total >= at_least) and (at_most is None or total <= at_most):
                wanted += ways
        return Fraction(wanted, self.outcomes)


@lru_cache(maxsize=64)
def distribution_of(roll: Roll) -> Distribution:
    """Raises RollTooLarge, before any work."""
    operations_for(roll)
    ways = {roll.modifier: 1}
    for pool in roll.pools:
        of_pool = _all_dice(pool) if pool.kept == pool.count else _kept_dice(pool)
        if pool.is_subtracted:
            of_pool = {-total: count for total, count in of_pool.items()}
        ways = _added(ways, of_pool)
    return Distribution(dict(sorted(ways.items())))


def _added(first: Ways, second: Ways) -> Ways:
    sums: Ways = defaultdict(int)
    for one, one_ways in first.items():
        for other, other_ways in second.items():
            sums[one + other] += one_ways * other_ways
    return sums


def _one_die(pool: Pool) -> Ways:
    """What one die scores, with its explosions. A die that stops early stands for all that its unmade rolls show."""
    sides, highest = len(pool.faces), pool.faces[-1]
    ways: Ways = defaultdict(int)
    for explosions in range(pool.depth + 1):
        so_far = explosions * pool.score(highest)
        weight = pool.faces.count(highest) ** explosions * sides ** (pool.depth - explosions)
        for face in pool.faces:
            if face != highest or explosions == pool.depth:
                ways[so_far + pool.score(face)] += weight
    return ways


def _all_dice(pool: Pool) -> Ways:
    die = _one_die(pool)
    ways = {0: 1}
    for _ in range(pool.count):
        ways = _added(ways, die)
    return ways


def _ranks(pool: Pool) -> list[tuple[int, int]]:
    """The score and the ways of each thing that a die can show, in the order in which dice are kept."""
    lowest_first = [(pool.score(face), 1) for face in pool.faces]
    if pool.depth:
        lowest_first = sorted(_one_die(pool).items())
    return lowest_first if pool.keeps_lowest else lowest_first[::-1]


def _kept_dice(pool: Pool) -> Ways:
    """Goes through the ranks from the best, and decides for each how many of the dice show it."""
    if pool.kept == 0:
        return {0: 1}
    ranks = _ranks(pool)
    worse_ways = sum(ways for _, ways in ranks)
    finished: Ways = defaultdict(int)
    # By how many dice show a better rank, while those are fewer than are kept.
    unfinished: dict[int, Ways] = {0: {0: 1}}
    for score, rank_ways in ranks:
        worse_ways -= rank_ways
        following: dict[int, Ways] = defaultdict(lambda: defaultdict(int))
        for better, totals in unfinished.items():
            left, wanted = pool.count - better, pool.kept - better
            ways_to_finish = (rank_ways + worse_ways) ** left
            for showing in range(wanted):
                ways_to_show = comb(left, showing) * rank_ways**showing
                ways_to_finish -= ways_to_show * worse_ways ** (left - showing)
                for total, ways in totals.items():
                    following[better + showing][total + showing * score] += ways * ways_to_show
            for total, ways in totals.items():
                finished[total + wanted * score] += ways * ways_to_finish
        unfinished = following
    return finished
