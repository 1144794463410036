"""The story game's scale of difficulties: the kit's own, or one worked out from its dice and ranges."""

import re
from fractions import Fraction

from kitgen.games.story.odds import bonuses, margin_chance
from kitgen.games.story.settings import StorySettings, term_id

STEPS = {
    "simple": Fraction(9, 10),
    "fair": Fraction(7, 10),
    "hard": Fraction(2, 5),
    "daunting": Fraction(3, 20),
    "heroic": Fraction(1, 50),
}
"""The least chance that a middling character has of each built-in difficulty."""


def middling_bonus(settings: StorySettings) -> int:
    possible = bonuses(settings)
    return (possible.start + possible.stop - 1) // 2


def scale(settings: StorySettings) -> dict[str, int]:
    """Each difficulty by its name, easiest first. Levels that go by total need none."""
    if settings.difficulties is not None:
        return dict(sorted(settings.difficulties.items(), key=lambda entry: entry[1]))
    if settings.is_by_total:
        return {}
    dice, bonus = settings.dice, middling_bonus(settings)
    totals = range(dice.count * dice.sides + bonus, dice.count + bonus - 1, -1)
    named: dict[str, int] = {}
    for name, least in STEPS.items():
        difficulty = next(total for total in totals if margin_chance(dice, total - bonus) >= least)
        if difficulty not in named.values():  # small dice have fewer steps
            named[name] = difficulty
    return named


def difficulty_of(typed: str, settings: StorySettings) -> int | None:
    """The figure for a number, or for a name from the scale in any letter case. None for anything else."""
    if re.fullmatch(r"-?[0-9]{1,6}", typed):
        return int(typed)
    return next((figure for name, figure in scale(settings).items() if term_id(name) == term_id(typed)), None)
