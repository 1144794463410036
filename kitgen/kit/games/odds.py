"""The exact odds of a kit's rolls, or of one roll, as plain data with the printed names."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from kitgen.games.crisis import odds as crisis_odds
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis
from kitgen.games.crisis.seating import table_roles
from kitgen.games.crisis.settings import DIFFICULTIES, TARGET_NUMBER, CrisisSettings, DicePool
from kitgen.games.story import odds as story_odds
from kitgen.games.story.game import Character, score
from kitgen.games.story.settings import StorySettings
from kitgen.kit.games.terms import story_rules
from kitgen.kit.model import Kit
from kitgen.kit.words import built_in_words
from kitgen.model.problems import did_you_mean, quoted, refusal

Data = dict[str, Any]
EXTRAS = (0, 1, 2, 3, 4)
"""Resources above the minimum for which a Resolve's chance is given."""
RUNGS = 6
"""How many difficulties each character is tried against."""


def pool_odds(dice: int, tn: int, kit: Kit | None) -> Data:
    """With the kit's dice, if it has a crisis game."""
    pool = kit.crisis.settings.dice if kit and kit.crisis else DicePool()
    return {"chance": crisis_odds.chance(dice, tn, pool)}


def named_tn(tn: str, kit: Kit | None) -> int:
    """The figure for a target number typed as a number or as a difficulty. Raises ValueError."""
    difficulties = kit.crisis.settings.difficulties if kit and kit.crisis else DIFFICULTIES
    value = TARGET_NUMBER.parse(tn)
    if isinstance(value, str) and value not in difficulties:
        raise ValueError(f"{quoted(tn)} is neither a number nor a difficulty; {did_you_mean(tn, difficulties)}")
    return value if isinstance(value, int) else difficulties[value]


def story_roll_odds(bonus: int, difficulty: int, story_points: int, kit: Kit | None) -> Data:
    """With the kit's dice and levels, if it has a story game."""
    settings = kit.story.settings if kit and kit.story else StorySettings()
    terms = story_rules(settings, kit.variables["words"] if kit else built_in_words())
    return _roll(settings, terms, bonus, difficulty, story_points)


def kit_odds(kit: Kit) -> Data:
    if not (kit.crisis or kit.story):
        hint = "odds are for a kit with crisis_game or story_game; for one roll, try --dice 5 --tn 3"
        raise refusal("no-game", "this kit has no game, so it has no rolls", hint=hint)
    odds: Data = {}
    if game := kit.crisis:
        roles = table_roles(game)
        odds["crises"] = [
            _crisis(
                game, crisis, {role.skill for table in game.map_at[crisis.location].tables for role in roles[table]}
            )
            for crisis in game.crises
        ]
        odds["actions"] = list(_actions(game.settings, kit, sorted({role.skill for role in game.roles})))
    if story := kit.story:
        terms = kit.variables["rules"]["story"]
        odds["characters"] = [_character(story.settings, terms, each) for each in story.characters]
        if not story.characters:
            ranges = (story.settings.attribute_range, story.settings.skill_range)
            odds["typical"] = _ladder(story.settings, terms, sum(each.min + each.max for each in ranges) // 2)
    return odds


def _crisis(game: CrisisGame, crisis: Crisis, skills: set[int]) -> Data:
    settings = game.settings
    return {
        "id": crisis.id,
        "name": crisis.name,
        "map": game.map_at[crisis.location].name,
        "minimum": crisis.minimum,
        "stage_tn": settings.tn(crisis.stage_tn),
        "resolve_tn": settings.tn(crisis.resolve_tn),
        "skills": [
            {
                "skill": skill,
                "stage": crisis_odds.stage_chance(settings, crisis, skill),
                "stage_complicated": crisis_odds.stage_chance(settings, crisis, skill, complicated=True),
                "resolve": [crisis_odds.resolve_chance(settings, crisis, skill, extra) for extra in EXTRAS],
                "even": crisis_odds.resources_for(settings, crisis, skill, Fraction(1, 2)),
                "three_in_four": crisis_odds.resources_for(settings, crisis, skill, Fraction(3, 4)),
            }
            for skill in sorted(skills)
        ],
    }


def _actions(settings: CrisisSettings, kit: Kit, skills: list[int]) -> Iterator[Data]:
    """The rolls that belong to no crisis."""
    rolls = [("recover", None, settings.tn(settings.recover_tn))]
    rolls += [("communicate", mode["name"], mode["tn"]) for mode in kit.variables["rules"]["crisis"]["communication"]]
    for action, mode, tn in rolls:
        chances = [{"skill": skill, "chance": crisis_odds.chance(skill, tn, settings.dice)} for skill in skills]
        yield {"action": action, "mode": mode, "tn": tn, "skills": chances}


def _character(settings: StorySettings, terms: Data, character: Character) -> Data:
    """A character's best roll, and a middling one."""
    attributes, skills = (
        sorted(
            ((score(scores, term, lowest), named["name"]) for term, named in zip(listed, terms[key], strict=True)),
            key=lambda entry: -entry[0],
        )
        or [(0, "")]
        for key, scores, listed, lowest in (
            ("attributes", character.attributes, settings.attributes, settings.attribute_range.min),
            ("skills", character.skills, settings.skills, settings.skill_range.min),
        )
    )
    pairs = {
        "best": (attributes[0], skills[0]),
        "middling": (attributes[len(attributes) // 2], skills[len(skills) // 2]),
    }
    rolls = [
        {"kind": kind, "attribute": attribute, "skill": skill, **_ladder(settings, terms, first + second)}
        for kind, ((first, attribute), (second, skill)) in pairs.items()
    ]
    return {"id": character.id, "name": character.name, "rolls": rolls}


def _ladder(settings: StorySettings, terms: Data, bonus: int) -> Data:
    """One bonus against even steps of difficulty, the last of which is the most that any character could roll."""
    hardest = settings.attribute_range.max + settings.skill_range.max + settings.dice.count * settings.dice.sides
    step = max(1, hardest // (RUNGS + 2))
    difficulties = range(hardest - step * (RUNGS - 1), hardest + 1, step)
    return {
        "bonus": bonus,
        "difficulties": [{"difficulty": each, **_roll(settings, terms, bonus, each)} for each in difficulties],
    }


def _roll(settings: StorySettings, terms: Data, bonus: int, difficulty: int, story_points: int = 0) -> Data:
    chances = story_odds.level_chances(settings, bonus, difficulty, story_points)
    levels: dict[str, Fraction] = {}
    for level in terms["levels"]:
        # Two bands may go by one name.
        levels[level["name"]] = levels.get(level["name"], Fraction(0)) + chances[level["id"]]
    return {"chance": story_odds.chance(settings, bonus, difficulty, story_points), "levels": levels}
