"""Exact chances for the story game's roll."""

from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from kitgen.games.story.settings import Roll, StorySettings


def dice_rolled(roll: Roll, story_points: int = 0) -> int:
    """How many dice are rolled when so many story points are spent on them."""
    return roll.count + (roll.first_point + (story_points - 1) * roll.further_point if story_points else 0)


@lru_cache(maxsize=64)
def _ways(dice: int, sides: int) -> tuple[int, ...]:
    """In how many ways the dice make each total, from a total of 0."""
    ways = [1]
    for _ in range(dice):
        below = list(accumulate(ways + [0] * sides, initial=0))
        ways = [below[total] - below[max(0, total - sides)] for total in range(len(ways) + sides)]
    return tuple(ways)


def _chance_between(roll: Roll, story_points: int, lowest: int | None, highest: int | None) -> Fraction:
    ways = _ways(dice_rolled(roll, story_points), roll.sides)
    return Fraction(sum(ways[max(0, lowest or 0) : None if highest is None else max(0, highest + 1)]), sum(ways))


def chance(settings: StorySettings, bonus: int, difficulty: int, story_points: int = 0) -> Fraction:
    """The chance that bonus and dice match or beat the difficulty."""
    return _chance_between(settings.dice, story_points, difficulty - bonus, None)


def level_chances(settings: StorySettings, bonus: int, difficulty: int, story_points: int = 0) -> dict[str, Fraction]:
    """The chance of each level of success, by its id."""
    needed = difficulty - bonus
    return {
        level.id: _chance_between(
            settings.dice,
            story_points,
            None if level.min is None else needed + level.min,
            None if level.max is None else needed + level.max,
        )
        for level in settings.levels
    }
