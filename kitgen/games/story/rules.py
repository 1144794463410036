"""`kit.rules.story`: the settings as plain data, with the wording's names wherever the kit gives none."""

from collections.abc import Mapping
from math import inf

from kitgen.games.story.difficulties import scale
from kitgen.games.story.game import StoryGame
from kitgen.games.story.odds import bonuses, level_chances
from kitgen.games.story.settings import USES, Level, StorySettings, Term, Use
from kitgen.games.wording import Data, Words, plain_name
from kitgen.model.percent import percent
from kitgen.model.wording import fill
from kitgen.schema.models import as_plain


def rules_data(game: StoryGame, words: Words) -> Data:
    settings = game.settings
    terms, dice = words["terms"], settings.dice
    levels = [_level(level, settings, terms) for level in sorted(settings.levels, key=_best_first)]
    lowest_success = next((level["name"] for level in reversed(levels) if level["works"]), "")
    figures = {"first": dice.first_point, "further": dice.further_point, "level": lowest_success}
    return {
        "dice": as_plain(dice),
        "attributes": [_term(term, terms["attributes"]) for term in settings.attributes],
        "skills": [_term(term, terms["skills"]) for term in settings.skills],
        "attribute_range": as_plain(settings.attribute_range),
        "skill_range": as_plain(settings.skill_range),
        "circles": 0 if settings.attribute_range.is_signed else settings.circles,
        "budget": as_plain(settings.budget),
        "levels_by": settings.levels_by,
        "levels": levels,
        "difficulties": [
            {"name": terms["story_difficulties"].get(name, plain_name(name)), "value": value}
            for name, value in scale(settings).items()
        ],
        "odds": _odds(settings, levels) if settings.is_by_total else [],
        "adds_traits": bool(settings.skills) or any(character.traits for character in game.characters),
        "has_tech_level": not settings.is_by_total or any(each.tech_level is not None for each in game.characters),
        "order": [_term(term, terms["order"]) for term in settings.order],
        "uses": [_use(use, terms["uses"], figures) for use in _usable(settings)],
    }


def _odds(settings: StorySettings, levels: list[Data]) -> list[Data]:
    rows = []
    for bonus in bonuses(settings):
        by_id = level_chances(settings, bonus, 0)
        rows.append({"bonus": bonus, "chances": [percent(by_id[level["id"]]) for level in levels]})
    return rows


def _term(term: Term, section: Words) -> Data:
    worded = section.get(term.id, {})
    return {
        "id": term.id,
        "name": term.name or worded.get("name", plain_name(term.id)),
        "text": term.text or worded.get("text", ""),
        "icon": term.icon or worded.get("icon", ""),
    }


def _best_first(level: Level) -> float:
    return inf if level.min is None else -level.min


def _level(level: Level, settings: StorySettings, terms: Words) -> Data:
    return {
        **_term(level, terms["levels"]),
        "min": level.min,
        "max": level.max,
        "margin": _band(level, settings, terms["margins"]),
        "damage": level.damage,
        "works": settings.works(level),
    }


def _band(level: Level, settings: StorySettings, phrases: Words) -> str:
    """Such as `+4 to +8`, from the end nearer to zero; or for totals, `7 to 9`."""
    lowest, highest = _signed(level.min), _signed(level.max)
    if settings.is_by_total:
        lowest, highest = lowest.removeprefix("+"), highest.removeprefix("+")
    if level.min == level.max:
        return lowest
    if level.max is None:
        phrase = phrases["at_least"]
    elif level.min is None:
        phrase = phrases["at_most"]
    else:
        phrase = phrases["between"]
    runs_upward = level.min is not None and (level.min >= 0 or settings.is_by_total)
    near, far = (lowest, highest) if runs_upward else (highest, lowest)
    return fill(phrase, near=near, far=far, min=lowest, max=highest)


def _signed(margin: int | None) -> str:
    return f"{margin:+}".replace("-", "−") if margin else "0"


def _usable(settings: StorySettings) -> list[Use]:
    """The built-in uses go without those that need skills, or attributes, in a game that has none."""
    idle = {"borrow": not (settings.skills and settings.attributes), "restore": not settings.attributes}
    return [use for use in settings.uses if not (settings.uses == USES and idle.get(use.id))]


def _use(use: Use, section: Words, figures: Mapping[str, object]) -> Data:
    worded = section.get(use.id, {})
    limit = use.limit or fill(worded.get("limit", ""), **figures)
    return {**_term(use, section), "cost": use.cost, "per": worded.get("per", ""), "limit": limit}
