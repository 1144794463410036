"""The exact odds of a story game's characters, or of one roll, with the printed names."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest

from kitgen.games.protocol import Odds, OddsTable
from kitgen.games.story.game import Character, StoryGame
from kitgen.games.story.odds import bonuses, chance, level_chances
from kitgen.games.story.pieces import scored
from kitgen.games.story.settings import StorySettings
from kitgen.games.wording import Data

DIFFICULTIES_TRIED = 6
"""For each of a character's rolls."""


def game_odds(game: StoryGame, rules: Data) -> Odds:
    settings = game.settings
    if settings.is_by_total:
        return _odds_by_total(game, rules)
    if not game.characters:
        possible = bonuses(settings)
        typical = _against_difficulties(settings, rules, (possible[0] + possible[-1]) // 2)
        table = _table("Story game", [{"kind": "middling", "attribute": "", "skill": "", **typical}])
        return Odds({"characters": [], "typical": typical}, [table])
    characters = [_character_odds(character, settings, rules) for character in game.characters]
    return Odds({"characters": characters}, [_table(each["name"], each["rolls"]) for each in characters])


def roll_odds(settings: StorySettings, rules: Data, bonus: int, difficulty: int, story_points: int = 0) -> Data:
    """The chance that one roll works, and of each level of success by its name."""
    by_id = level_chances(settings, bonus, difficulty, story_points)
    by_name: dict[str, Fraction] = {}
    for level in rules["levels"]:
        # Two bands may go by one name.
        by_name[level["name"]] = by_name.get(level["name"], Fraction(0)) + by_id[level["id"]]
    return {"chance": chance(settings, bonus, difficulty, story_points), "levels": by_name}


def _odds_by_total(game: StoryGame, rules: Data) -> Odds:
    """With no difficulty, the bonus alone decides: a row for each, and for each character one for each attribute."""
    settings = game.settings

    def table(title: str, rolls: Sequence[Data]) -> OddsTable:
        rows = [
            (f"{roll.get('attribute', '')} {roll['bonus']:+}".strip(), roll["chance"], *roll["levels"].values())
            for roll in rolls
        ]
        return OddsTable(title, ("Roll", "Works", *rolls[0]["levels"]), rows)

    by_bonus = [{"bonus": bonus, **roll_odds(settings, rules, bonus, 0)} for bonus in bonuses(settings)]
    characters: list[Data] = []
    for character in game.characters if settings.attributes else ():
        attributes = scored(character.attributes, settings.attributes, rules["attributes"], 0)
        rolls = [
            {"attribute": each["name"], "bonus": each["value"], **roll_odds(settings, rules, each["value"], 0)}
            for each in attributes
        ]
        characters.append({"id": character.id, "name": character.name, "rolls": rolls})
    tables = [table("Story game", by_bonus), *(table(each["name"], each["rolls"]) for each in characters)]
    return Odds({"characters": characters, "bonuses": by_bonus}, tables)


def _character_odds(character: Character, settings: StorySettings, rules: Data) -> Data:
    """A character's best roll, and a middling one."""
    attributes = _highest_first(
        scored(character.attributes, settings.attributes, rules["attributes"], settings.attribute_range.unlisted)
    )
    skills = _highest_first(scored(character.skills, settings.skills, rules["skills"], settings.skill_range.unlisted))
    pairs = {
        "best": (attributes[0], skills[0]),
        "middling": (attributes[len(attributes) // 2], skills[len(skills) // 2]),
    }
    rolls = []
    for kind, (attribute, skill) in pairs.items():
        odds = _against_difficulties(settings, rules, attribute["value"] + skill["value"])
        rolls.append({"kind": kind, "attribute": attribute["name"], "skill": skill["name"], **odds})
    return {"id": character.id, "name": character.name, "rolls": rolls}


def _highest_first(scores: list[Data]) -> list[Data]:
    """A game without attributes, or without skills, adds nothing for them."""
    return sorted(scores, key=lambda each: -each["value"]) or [{"name": "", "value": 0}]


def _against_difficulties(settings: StorySettings, rules: Data, bonus: int) -> Data:
    """One bonus against even steps of difficulty, the last of which is the most that any character could roll."""
    hardest = bonuses(settings)[-1] + settings.dice.count * settings.dice.sides
    step = max(1, hardest // (DIFFICULTIES_TRIED + 2))
    difficulties = range(hardest - step * (DIFFICULTIES_TRIED - 1), hardest + 1, step)
    return {
        "bonus": bonus,
        "difficulties": [{"difficulty": each, **roll_odds(settings, rules, bonus, each)} for each in difficulties],
    }


def _table(title: str, rolls: Sequence[Data]) -> OddsTable:
    """A row for each roll and difficulty. What a roll is made of runs down the first column."""
    rows = []
    for roll in rolls:
        labels = [f"{roll['kind'].capitalize()} roll, {roll['bonus']:+}"]
        labels += [f"  {name}" for name in (roll["attribute"], roll["skill"]) if name]
        for label, odds in zip_longest(labels, roll["difficulties"]):
            rows.append((label or "", odds["difficulty"], odds["chance"], *odds["levels"].values()))
    level_names = rolls[0]["difficulties"][0]["levels"]
    return OddsTable(title, ("Roll", "Difficulty", "Works", *level_names), rows)
