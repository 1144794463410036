"""The crisis game's own checks. Each is a function from the game and its known mistakes to findings."""

from kitgen.games.crisis.checks import chances, pace, reach, references, setup
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.seating import seat
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.model.problems import KitError

CHECKS = (
    references.known_difficulties,
    references.known_types,
    references.prerequisites,
    setup.tables,
    setup.carrying,
    setup.seats,
    setup.starting_crises,
    setup.lost_at_setup,
    setup.locked_resources,
    reach.unreachable,
    reach.communication,
    chances.crises,
    chances.recovery,
)
ROOM_CHECKS = (pace.rounds, pace.late_milestones, pace.turns)
"""Of a game without errors, and its seating for one head count."""


def check_game(game: CrisisGame, known: KnownMistakes) -> list[Finding]:
    return [finding for check in CHECKS for finding in check(game, known)]


def check_room(game: CrisisGame, players: int | None) -> list[Finding]:
    try:
        seating = seat(game, players)
    except KitError:
        return []  # it is reported when the pieces are planned
    return [finding for check in ROOM_CHECKS for finding in check(game, seating)]
