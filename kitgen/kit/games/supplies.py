"""What the games need that no printer makes."""

from collections import Counter

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.seating import Seating
from kitgen.games.story.game import StoryGame
from kitgen.games.story.odds import dice_rolled
from kitgen.kit.games.story_pieces import story_players
from kitgen.kit.games.terms import Words
from kitgen.kit.model import Supply
from kitgen.model.wording import fill

BONUS_DICE = 6
"""A table's dice beyond its best Skill. A larger roll is rare, and can be made in two handfuls."""
STORY_POINTS_ON_A_ROLL = 3


def supplies(crisis: CrisisGame | None, seating: Seating | None, story: StoryGame | None, words: Words) -> list[Supply]:
    """Players take turns, so one set of dice serves a table, and the two games share theirs."""
    dice: Counter[int] = Counter()
    pencils = 0
    if crisis and seating:
        best = max((role.skill for role in crisis.roles), default=0)
        dice[crisis.settings.dice.sides] = len(seating.tables) * (best + BONUS_DICE)
        pencils = 2 * len(seating.tables) + 2  # a table's GM and its slips; the lead GM; the Greeter
    if story:
        roll = story.settings.dice
        dice[roll.sides] = max(dice[roll.sides], dice_rolled(roll, STORY_POINTS_ON_A_ROLL) + roll.count)
        pencils = max(pencils, story_players(story) + 1)
    names = words["decks"]["supplies"]
    return [
        *(Supply(f"d{sides}", fill(names["dice"], sides=sides), count) for sides, count in dice.items()),
        Supply("pencils", names["pencils"], pencils),
        *([Supply("timer", fill(names["timer"], minutes=crisis.settings.minutes), 1)] if crisis else ()),
    ]
