"""Every check of a crisis game. Each is a function from the game and what is broken in it to findings."""

from kitgen.games.crisis.checks import chances, reach, references, setup
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.findings import Broken, Finding

CHECKS = (
    references.unique_ids,
    references.known_ids,
    references.known_difficulties,
    references.prerequisites,
    setup.tables,
    setup.seats,
    setup.starting_crises,
    setup.lost_at_setup,
    setup.locked_resources,
    reach.unreachable,
    reach.communication,
    chances.crises,
    chances.recovery,
)


def check_game(game: CrisisGame, broken: Broken | None = None) -> list[Finding]:
    """All that is wrong with a game, leaving out what may only follow from its broken parts."""
    return [finding for check in CHECKS for finding in check(game, broken or {})]
