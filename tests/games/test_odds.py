"""Exact odds, against known tables and against counting every roll."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from kitgen.games.crisis import odds as crisis
from kitgen.games.crisis.settings import DicePool
from kitgen.games.story import odds as story
from kitgen.games.story.settings import StorySettings
from kitgen.model.percent import percent
from tests.games.games import game


@pytest.mark.parametrize(("dice", "row"), [(4, "15/16 5/16 0"), (5, "31/32 1/2 1/32"), (8, "255/256 219/256 93/256")])
def test_the_crisis_table(dice, row):
    assert [str(crisis.chance(dice, tn, DicePool())) for tn in (1, 3, 5)] == row.split()


@pytest.mark.parametrize(("sides", "success_from"), [(6, 4), (6, 6), (4, 1), (10, 8)])
def test_pools_match_counting(sides, success_from):
    pool = DicePool(sides=sides, success_from=success_from)
    for dice in range(5):
        hits = [sum(face >= success_from for face in roll) for roll in product(range(1, sides + 1), repeat=dice)]
        for tn in range(1, 7):
            assert crisis.chance(dice, tn, pool) == Fraction(sum(n >= tn for n in hits), len(hits))


def test_resources_for_a_chance():
    played = game(crises=[{"minimum": 3, "resolve_tn": 4}], resources={"start": 6, "locked": 0})
    needed = [
        crisis.resources_for(played.settings, played.crises[0], skill, Fraction(wanted))
        for skill, wanted in ((5, "1/2"), (9, "1/2"), (7, "3/4"), (5, "3/4"))
    ]
    assert needed == [5, 3, 6, None]


@pytest.mark.parametrize(
    ("margin", "points", "row"),
    [
        (-12, 0, "0 0 1/36 1/4 23/36 1/12"),
        (-6, 0, "0 1/6 5/9 1/4 1/36 0"),
        (-12, 1, "35/1296 25/81 551/1296 5/27 35/648 0"),
    ],
)
def test_the_story_table(margin, points, row):
    assert list(map(str, story.level_chances(StorySettings(), 0, -margin, points).values())) == row.split()


def holds(level, margin):
    return (level.min is None or margin >= level.min) and (level.max is None or margin <= level.max)


@pytest.mark.parametrize(("points", "dice"), [(0, 2), (1, 4), (2, 5)])
def test_levels_match_counting(points, dice):
    settings = StorySettings()
    totals = Counter(map(sum, product(range(1, 7), repeat=dice)))
    for difficulty in range(-12, 48):
        margins = {total + 3 - difficulty: Fraction(ways, 6**dice) for total, ways in totals.items()}
        counted = {level.id: sum(p for m, p in margins.items() if holds(level, m)) for level in settings.levels}
        assert story.level_chances(settings, 3, difficulty, points) == counted
        assert story.chance(settings, 3, difficulty, points) == sum(p for m, p in margins.items() if m >= 0)


def test_only_the_certain_is_0_or_100_percent():
    chances = ("0", "1/1000", "1/8", "255/256", "1")
    assert [percent(Fraction(each)) for each in chances] == ["0%", "<1%", "13%", ">99%", "100%"]
