"""`kit.rules.story`: the settings as plain data, with the wording's names wherever the kit gives none."""

from collections.abc import Mapping
from math import inf

from kitgen.games.story.settings import Level, StorySettings, Term, Use
from kitgen.games.wording import Data, Words, plain_name
from kitgen.model.wording import fill
from kitgen.schema.models import as_plain


def rules_data(settings: StorySettings, words: Words) -> Data:
    terms, dice = words["terms"], settings.dice
    levels = [_level(level, terms) for level in sorted(settings.levels, key=_best_first)]
    lowest_success = next((level["name"] for level in reversed(levels) if level["works"]), "")
    figures = {"first": dice.first_point, "further": dice.further_point, "level": lowest_success}
    return {
        "dice": as_plain(dice),
        "attributes": [_term(term, terms["attributes"]) for term in settings.attributes],
        "skills": [_term(term, terms["skills"]) for term in settings.skills],
        "attribute_range": as_plain(settings.attribute_range),
        "skill_range": as_plain(settings.skill_range),
        "circles": settings.circles,
        "budget": as_plain(settings.budget),
        "levels": levels,
        "order": [_term(term, terms["order"]) for term in settings.order],
        "uses": [_use(use, terms["uses"], figures) for use in settings.uses],
    }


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


def _level(level: Level, terms: Words) -> Data:
    return {
        **_term(level, terms["levels"]),
        "min": level.min,
        "max": level.max,
        "margin": _band(level, terms["margins"]),
        "damage": level.damage,
        "works": level.works,
    }


def _band(level: Level, phrases: Words) -> str:
    """Such as `+4 to +8`, from the end nearer to zero."""
    lowest, highest = _signed(level.min), _signed(level.max)
    if level.min == level.max:
        return lowest
    if level.max is None:
        phrase = phrases["at_least"]
    elif level.min is None:
        phrase = phrases["at_most"]
    else:
        phrase = phrases["between"]
    near, far = (lowest, highest) if level.works else (highest, lowest)
    return fill(phrase, near=near, far=far, min=lowest, max=highest)


def _signed(margin: int | None) -> str:
    return f"{margin:+}".replace("-", "−") if margin else "0"


def _use(use: Use, section: Words, figures: Mapping[str, object]) -> Data:
    worded = section.get(use.id, {})
    limit = use.limit or fill(worded.get("limit", ""), **figures)
    return {**_term(use, section), "cost": use.cost, "per": worded.get("per", ""), "limit": limit}
