"""The crisis game's own checks. Each is a function from the game and its known mistakes to findings."""

from kitgen.games.crisis.checks import chances, reach, references, setup
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.findings import Finding, KnownMistakes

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


def check_game(game: CrisisGame, known: KnownMistakes) -> list[Finding]:
    return [finding for check in CHECKS for finding in check(game, known)]
