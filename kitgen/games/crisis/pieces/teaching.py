"""The figures that teach the roll: example dice, the dice that give good odds, and one worked turn."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import cycle
from typing import NamedTuple

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis, Role
from kitgen.games.crisis.odds import chance
from kitgen.games.crisis.seating import SeatedTable, Seating
from kitgen.games.crisis.settings import CrisisSettings, DicePool
from kitgen.games.wording import Data
from kitgen.model.limits import DICE
from kitgen.model.percent import percent

EVEN, LIKELY = Fraction(1, 2), Fraction(3, 4)
MOST_TARGET_NUMBERS = 6
"""As many as a player's card has columns for."""
MOST_PICTURED_DICE = 16


def example_roll(dice: int, successes: int, pool: DicePool) -> Data:
    """A roll with so many successes, mixed among the other dice. One too large to picture has no `faces`."""
    if pool.success_from == 1:
        successes = dice
    good, bad = cycle(range(pool.sides, pool.success_from - 1, -1)), cycle(range(pool.success_from - 1, 0, -1))
    hits = {index * dice // successes for index in range(successes)}
    faces = [{"value": next(good if index in hits else bad), "counts": index in hits} for index in range(dice)]
    return {"dice": dice, "successes": successes, "faces": faces if dice <= MOST_PICTURED_DICE else []}


def dice_for(wanted: Fraction, tn: int, pool: DicePool) -> int | None:
    """The fewest dice that meet a target number with the wanted chance; None if no roll is that large."""
    dice = bisect_left(range(DICE + 1), wanted, key=lambda dice: chance(dice, tn, pool))
    return dice if dice <= DICE else None


def roll_lesson(game: CrisisGame) -> Data:
    """What the player's card shows: a roll to count, and the odds."""
    return {"example": example_roll(5, 3, game.settings.dice), "dice_needed": _dice_needed(game)}


def _dice_needed(game: CrisisGame) -> list[Data]:
    """For the target numbers that are most often met, the dice that give an even and a three-in-four chance."""
    settings = game.settings
    typed = [tn for crisis in game.crises for tn in (crisis.resolve_tn, crisis.stage_tn)]
    typed += [settings.recover_tn, *(mode.tn for mode in settings.communication)]
    commonest = Counter(map(settings.tn, typed)).most_common(MOST_TARGET_NUMBERS)
    return [
        {"tn": tn, "even": dice_for(EVEN, tn, settings.dice), "likely": dice_for(LIKELY, tn, settings.dice)}
        for tn, _ in sorted(commonest)
    ]


class Attempt(NamedTuple):
    """A Resolve that could be the first turn of the game."""

    table: SeatedTable
    role: Role
    crisis: Crisis
    staged: int

    @property
    def own_dice(self) -> int:
        return self.role.skill + self.role.specialty_dice(self.crisis)

    @property
    def extra(self) -> int:
        return self.staged - self.crisis.minimum


def worked_turn(game: CrisisGame, seating: Seating) -> Attempt | None:
    """The Resolve that shows the most rules and follows the tips. None if no table can try one in its first turn."""

    def lessons(attempt: Attempt) -> tuple[bool, ...]:
        is_own_map = len(set(game.map_at[attempt.crisis.location].tables)) == 1
        has_even_odds = _chance(game.settings, attempt, attempt.extra) >= EVEN
        uses_specialty = attempt.own_dice > attempt.role.skill
        needs_extra = _chance(game.settings, attempt, 0) < EVEN
        return has_even_odds, is_own_map, attempt.extra > 0, uses_specialty, needs_extra

    return max(_attempts(game, seating), key=lessons, default=None)


def _attempts(game: CrisisGame, seating: Seating) -> Iterator[Attempt]:
    """For each starting crisis, each table's best dice, with even odds as far as the table's share goes."""
    settings = game.settings
    for table in seating.tables:
        for crisis in seating.starting:
            if not crisis.copies or table.table.id not in game.map_at[crisis.location].tables:
                continue
            at_minimum = (Attempt(table, role, crisis, crisis.minimum) for role in table.roles)
            best = max(at_minimum, key=lambda attempt: attempt.own_dice)
            tn = settings.tn(crisis.resolve_tn)
            # One above the minimum at least, to show that it adds a die.
            extra = max(1, (dice_for(EVEN, tn, settings.dice) or DICE) - best.own_dice)
            best = best._replace(staged=min(crisis.minimum + extra, table.share))
            if best.extra >= 0 and best.own_dice + best.extra >= tn:
                yield best


def _chance(settings: CrisisSettings, attempt: Attempt, extra: int) -> Fraction:
    return chance(attempt.own_dice + extra, settings.tn(attempt.crisis.resolve_tn), settings.dice)


def turn_data(settings: CrisisSettings, attempt: Attempt) -> Data:
    role, crisis = attempt.role, attempt.crisis
    tn = settings.tn(crisis.resolve_tn)
    return {
        "role": {"id": role.id, "name": role.name, "skill": role.skill},
        "crisis": {"id": crisis.id, "name": crisis.name, "minimum": crisis.minimum, "tn": tn},
        "staged": attempt.staged,
        "extra": attempt.extra,
        "specialty": role.specialty_dice(crisis),
        "roll": example_roll(attempt.own_dice + attempt.extra, tn, settings.dice),
        "chance": percent(_chance(settings, attempt, attempt.extra)),
        "chance_at_minimum": percent(_chance(settings, attempt, 0)),
        "recover": _next_turn(settings, attempt),
    }


def _next_turn(settings: CrisisSettings, attempt: Attempt) -> Data | None:
    """Another player Recovers what was just Spent, with extra successes. None if nobody else at the table can."""
    tn = settings.tn(settings.recover_tn)
    others = [role for role in attempt.table.roles if role.id != attempt.role.id and role.skill >= tn]
    if not others:
        return None
    role = max(others, key=lambda role: role.resource)
    roll = example_roll(role.skill, min(role.skill, tn + 2), settings.dice)
    extra = roll["successes"] - tn
    moved = min(1 + extra, role.resource, attempt.staged)
    return {"name": role.name, "resource": role.resource, "tn": tn, "roll": roll, "extra": extra, "moved": moved}
