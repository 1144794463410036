"""The rounds that the tracker has beyond the planned ones. With fewer players a round is shorter, and more fit."""

import math

from kitgen.games.crisis.pieces.seated_game import SeatedGame
from kitgen.games.crisis.seating import seat
from kitgen.games.wording import Data

_LEAST_TURNOUT = 0.7
"""The share of the planned players that the tracker still serves."""
_MOST_SPARE = 12


def spare_rounds(seated: SeatedGame, planned: list[Data]) -> list[Data]:
    """Each with its `number` and its `events`, for as long as the deck lasts."""
    game, seating = seated.game, seated.seating
    fewest = max(math.floor(seating.players * _LEAST_TURNOUT), len(seating.tables))
    last = min(seat(game, fewest).rounds, len(planned) + _MOST_SPARE)
    events_left = sum(event.copies for event in game.events) - sum(each["events"] for each in planned)
    rounds = []
    for number in range(len(planned) + 1, last + 1):
        events = min(events_left, game.settings.events_in(number))
        events_left -= events
        rounds.append({"number": number, "events": events})
    return rounds
