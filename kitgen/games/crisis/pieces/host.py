"""What the host's guide is worked out from: the day's timeline, and the worked turn."""

from kitgen.games.crisis.pieces.seated_game import SeatedGame
from kitgen.games.crisis.pieces.teaching import turn_data, worked_turn
from kitgen.games.wording import Data

SHORT_GAME = 30
"""A game of so many minutes or fewer gets less time at the door and for its debrief."""
FREE_STAGE_MINUTES = 3


def host_data(seated: SeatedGame) -> Data:
    settings = seated.game.settings
    attempt = worked_turn(seated.game, seated.seating)
    return {"timeline": _timeline(settings.minutes), "turn": turn_data(settings, attempt) if attempt else None}


def _timeline(game_minutes: int) -> list[Data]:
    """Each part of the event, with the minute at which it begins. The doors open at 0."""
    leisure = 5 if game_minutes <= SHORT_GAME else 10
    lengths = {
        "doors": leisure,
        "opening": 2,
        "teach": 5,
        "example": 2,
        "free_stage": FREE_STAGE_MINUTES,
        "play": game_minutes,
        "ending": 1,
        "debrief": leisure,
    }
    parts, begins = [], 0
    for id, minutes in lengths.items():
        parts.append({"id": id, "begins": f"{begins // 60}:{begins % 60:02}", "minutes": minutes})
        begins += minutes
    return parts
