"""`kit.rules`: the settings of each game as plain data, with the wording's names wherever the kit gives none."""

from collections.abc import Iterator, Mapping
from itertools import count, product
from typing import Any

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.story.settings import Level, StorySettings, Term, Use
from kitgen.model.wording import fill
from kitgen.schema.models import as_plain

Data = dict[str, Any]
Words = Mapping[str, Any]


def plain_name(identifier: str) -> str:
    """The printed name of something that has only an id."""
    return identifier.replace("_", " ").replace("-", " ").title()


def letter_codes(words: Words) -> Iterator[str]:
    """A, B, ... AA, AB, without the codes of the envelopes that are not a table's."""
    kept = {entry["code"] for entry in words["envelopes"].values() if isinstance(entry, dict) and "code" in entry}
    letters = list(dict.fromkeys("".join(words["envelopes"]["letters"].split()))) or ["A", "B"]
    codes = ("".join(each) for length in count(1) for each in product(letters, repeat=length))
    return (code for code in codes if code not in kept)


def difficulty_name(settings: CrisisSettings, tn: int | str, words: Words) -> str:
    """Blank for a target number that is no named difficulty."""
    named = settings.difficulty(tn)
    return words["terms"]["difficulties"].get(named, plain_name(named)) if named else ""


def crisis_rules(game: CrisisGame, theme: Mapping[str, Any], words: Words) -> Data:
    settings = game.settings
    built_in = words["terms"]["modes"]
    modes = [
        {
            "id": mode.id,
            "number": number,
            **{key: getattr(mode, key) or built_in.get(mode.id, {}).get(key, "") for key in ("text", "icon")},
            "name": mode.name or built_in.get(mode.id, {}).get("name", plain_name(mode.id)),
            "tn": settings.tn(mode.tn),
            "difficulty": difficulty_name(settings, mode.tn, words),
        }
        for number, mode in enumerate(settings.communication, 1)
    ]
    tables = [
        {
            "id": table.id,
            "name": table.name,
            "code": code,
            "icon": table.icon,
            "color": table.color or theme["palette"][index % len(theme["palette"])],
        }
        for index, (table, code) in enumerate(zip(settings.tables, letter_codes(words), strict=False))
    ]
    dice, resources = settings.dice, settings.resources
    same = ("minutes", "prerequisite_depth", "overrun_ratio", "on_failure", "win")
    return {
        **{key: getattr(settings, key) for key in (*same, "seconds_per_turn", "seconds_between_rounds")},
        "dice": {
            "sides": dice.sides,
            "success_from": dice.success_from,
            "successes": list(range(dice.success_from, dice.sides + 1)),
        },
        "difficulties": [
            {"id": name, "name": difficulty_name(settings, name, words), "tn": tn}
            for name, tn in settings.difficulties.items()
        ],
        "recover_tn": settings.tn(settings.recover_tn),
        "recover_difficulty": difficulty_name(settings, settings.recover_tn, words),
        "resources": {"start": resources.start, "locked": resources.locked},
        "communication": modes,
        "events_per_round": list(settings.events_per_round),
        "tables": tables,
        "map_count": len(game.maps),
        "has_events": bool(game.events),
        "has_milestones": bool(game.milestones),
    }


def story_rules(settings: StorySettings, words: Words) -> Data:
    terms = words["terms"]
    levels = [_level(level, terms) for level in sorted(settings.levels, key=_best_first)]
    lowest_success = next((level["name"] for level in reversed(levels) if level["works"]), "")
    figures = {"first": settings.dice.first_point, "further": settings.dice.further_point, "level": lowest_success}
    return {
        "dice": as_plain(settings.dice),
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


def _term(term: Term, built_in: Words) -> Data:
    default = built_in.get(term.id, {})
    return {
        "id": term.id,
        "name": term.name or default.get("name", plain_name(term.id)),
        "text": term.text or default.get("text", ""),
        "icon": term.icon or default.get("icon", ""),
    }


def _best_first(level: Level) -> float:
    return float("inf") if level.min is None else -level.min


def _level(level: Level, terms: Words) -> Data:
    form = "at_least" if level.max is None else "at_most" if level.min is None else "between"
    near, far = (level.min, level.max) if level.works else (level.max, level.min)
    ends = {"near": near, "far": far, "min": level.min, "max": level.max}
    signed = {name: f"{end:+}".replace("-", "−") if end else "0" for name, end in ends.items()}
    return {
        **_term(level, terms["levels"]),
        "min": level.min,
        "max": level.max,
        "margin": signed["min"] if near == far else fill(terms["margins"][form], **signed),
        "damage": level.damage,
        "works": level.works,
    }


def _use(use: Use, built_in: Words, figures: Mapping[str, object]) -> Data:
    limit = use.limit or fill(built_in.get(use.id, {}).get("limit", ""), **figures)
    return {**_term(use, built_in), "cost": use.cost, "per": built_in.get(use.id, {}).get("per", ""), "limit": limit}
