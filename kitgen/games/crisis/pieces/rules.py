"""`kit.rules.crisis`: the settings as plain data, with the wording's names wherever the kit gives none."""

from collections.abc import Iterator, Mapping
from itertools import count, product
from typing import Any

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.envelopes import worded_envelopes
from kitgen.games.wording import Data, Words, plain_name
from kitgen.model.spans import made_from
from kitgen.schema.models import as_plain


def letter_codes(words: Words) -> Iterator[str]:
    """A, B, ... AA, AB, without the codes of the envelopes that are not a table's."""
    taken = {planned.envelope.code for planned in worded_envelopes(words).values()}
    typed = words["envelopes"]["letters"]
    letters = list(dict.fromkeys("".join(typed.split()))) or ["A", "B"]
    for length in count(1):
        for code in map("".join, product(letters, repeat=length)):
            if code not in taken:
                yield made_from(code, typed)


def difficulty_name(settings: CrisisSettings, tn: int | str, words: Words) -> str:
    """Blank for a target number that is no named difficulty."""
    difficulty = settings.difficulty(tn)
    if not difficulty:
        return ""
    name: str = words["terms"]["difficulties"].get(difficulty, plain_name(difficulty))
    return name


def rules_data(game: CrisisGame, theme: Mapping[str, Any], words: Words) -> Data:
    settings = game.settings
    dice = settings.dice
    return {
        "minutes": settings.minutes,
        "prerequisite_depth": settings.prerequisite_depth,
        "overrun_ratio": settings.overrun_ratio,
        "on_failure": settings.on_failure,
        "win": settings.win,
        "unlocked_arrive": settings.unlocked_arrive,
        "seconds_per_turn": settings.seconds_per_turn,
        "seconds_between_rounds": settings.seconds_between_rounds,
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
        "resources": as_plain(settings.resources),
        "communication": list(_modes(settings, words)),
        "events_per_round": list(settings.events_per_round),
        "tables": list(_tables(settings, theme["palette"], words)),
        "map_count": len(game.maps),
        "has_events": bool(game.events),
        "has_milestones": bool(game.milestones),
        "has_complications": any(effect.complication for _, _, effect in game.effects()),
        "has_specialties": any(role.specialty for role in game.roles if role.copies),
    }


def _modes(settings: CrisisSettings, words: Words) -> Iterator[Data]:
    for number, mode in enumerate(settings.communication, 1):
        worded = words["terms"]["modes"].get(mode.id, {})
        yield {
            "id": mode.id,
            "number": number,
            "text": mode.text or worded.get("text", ""),
            "icon": mode.icon or worded.get("icon", ""),
            "name": mode.name or worded.get("name", plain_name(mode.id)),
            "tn": settings.tn(mode.tn),
            "carries": mode.carries,
            "difficulty": difficulty_name(settings, mode.tn, words),
        }


def _tables(settings: CrisisSettings, palette: list[str], words: Words) -> Iterator[Data]:
    codes = letter_codes(words)
    for index, table in enumerate(settings.tables):
        color = table.color or palette[index % len(palette)]
        yield {"id": table.id, "name": table.name, "code": next(codes), "icon": table.icon, "color": color}
