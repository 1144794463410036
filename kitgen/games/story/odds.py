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


def margin_chance(roll: Roll, needed: int) -> Fraction:
    """The chance that the dice alone show so much or more."""
    return _chance_between(roll, 0, needed, None)


def bonuses(settings: StorySettings) -> range:
    """All that an attribute and a skill can add up to."""
    ranges = [settings.attribute_range] * bool(settings.attributes) + [settings.skill_range] * bool(settings.skills)
    return range(sum(each.min for each in ranges), sum(each.max for each in ranges) + 1)


def chance(settings: StorySettings, bonus: int, difficulty: int, story_points: int = 0) -> Fraction:
    """The chance that a roll works: that it matches or beats the difficulty, or reaches a level that says so."""
    if settings.is_by_total or any(level.works is not None for level in settings.levels):
        by_id = level_chances(settings, bonus, difficulty, story_points)
        return sum((by_id[level.id] for level in settings.levels if settings.works(level)), Fraction(0))
    return _chance_between(settings.dice, story_points, difficulty - bonus, None)


def level_chances(settings: StorySettings, bonus: int, difficulty: int, story_points: int = 0) -> dict[str, Fraction]:
    """The chance of each level of success, by its id. Where levels go by total, the difficulty is 0."""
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
