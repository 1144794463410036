"""Exact chances for the crisis game's rolls."""

from bisect import bisect_left
from fractions import Fraction
from functools import lru_cache
from math import comb

from kitgen.games.crisis.items import Crisis
from kitgen.games.crisis.settings import TARGET_NUMBER, CrisisSettings, DicePool
from kitgen.model.problems import BadValue, did_you_mean, nearest, quoted


def chance(dice: int, tn: int, pool: DicePool) -> Fraction:
    """The chance of `tn` or more successes on so many dice."""
    return _at_least(dice, tn, pool.sides - pool.success_from + 1, pool.sides)


@lru_cache(maxsize=65536)
def _at_least(dice: int, tn: int, good: int, sides: int) -> Fraction:
    # Counting the failures takes `tn` terms however many bonus dice there are.
    failing = sum(comb(dice, hits) * good**hits * (sides - good) ** (dice - hits) for hits in range(min(tn, dice + 1)))
    return 1 - Fraction(failing, sides**dice)


def typed_tn(typed: str, settings: CrisisSettings) -> int:
    """The figure for a target number that is typed as a number or as a difficulty. Raises BadValue."""
    tn, names = TARGET_NUMBER.parse(typed), settings.difficulties
    if isinstance(tn, str) and tn not in names:
        raise BadValue(
            f"{quoted(typed)} is neither a number nor a difficulty", did_you_mean(typed, names), nearest(typed, names)
        )
    return settings.tn(tn)


def stage_chance(settings: CrisisSettings, crisis: Crisis, skill: int, *, complicated: bool = False) -> Fraction:
    tn = settings.complicated(crisis.stage_tn) if complicated else settings.tn(crisis.stage_tn)
    return chance(skill, tn, settings.dice)


def resolve_chance(settings: CrisisSettings, crisis: Crisis, skill: int, extra: int = 0) -> Fraction:
    """With `extra` resources above the crisis's minimum."""
    return chance(skill + extra, settings.tn(crisis.resolve_tn), settings.dice)


def resources_for(settings: CrisisSettings, crisis: Crisis, skill: int, wanted: Fraction) -> int | None:
    """The fewest Staged resources that resolve a crisis with the wanted chance; None if the game has too few."""
    spare = settings.resources.start + settings.resources.locked - crisis.minimum
    extra = bisect_left(range(spare + 1), wanted, key=lambda extra: resolve_chance(settings, crisis, skill, extra))
    return crisis.minimum + extra if extra <= spare else None
