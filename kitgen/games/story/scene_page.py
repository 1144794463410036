"""What the page of a scene shows: its challenges with their rolls, and the chances on the scale of difficulties."""

from collections.abc import Sequence

from kitgen.games.story.difficulties import difficulty_of, middling_bonus
from kitgen.games.story.game import means_term
from kitgen.games.story.odds import bonuses, chance
from kitgen.games.story.scene import Challenge, Scene
from kitgen.games.story.settings import StorySettings, Term
from kitgen.games.wording import Data
from kitgen.model.percent import percent
from kitgen.schema.models import as_plain


def scene_data(scene: Scene, settings: StorySettings, rules: Data) -> Data:
    middling = middling_bonus(settings)
    shown = [bonus for bonus in range(middling - 2, middling + 5, 2) if bonus in bonuses(settings)]
    odds = [
        {"bonus": bonus, "chances": [percent(chance(settings, bonus, each["value"])) for each in rules["difficulties"]]}
        for bonus in shown
    ]
    challenges = [_challenge(each, settings, rules) for each in scene.challenges]
    return {**as_plain(scene), "challenges": challenges, "odds": odds}


def _challenge(challenge: Challenge, settings: StorySettings, rules: Data) -> Data:
    added = [
        *_printed_name(challenge.attribute, settings.attributes, rules["attributes"]),
        *_printed_name(challenge.skill, settings.skills, rules["skills"]),
    ]
    value = difficulty_of(challenge.difficulty, settings)
    name = next((each["name"] for each in rules["difficulties"] if each["value"] == value), "")
    difficulty = None if value is None else {"name": name, "value": value}
    return {**as_plain(challenge), "added": added, "difficulty": difficulty}


def _printed_name(typed: str, terms: Sequence[Term], printed: Sequence[Data]) -> list[str]:
    """The name of the term that is meant, or nothing."""
    return [data["name"] for term, data in zip(terms, printed, strict=True) if typed and means_term(typed, term)][:1]
