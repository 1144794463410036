"""What `simulate` and `tune` share."""

from collections.abc import Mapping
from typing import Any

import click

from kitgen.cli.options import Decorator
from kitgen.model.problems import refusal

STRATEGIES = ("careful", "novice", "naive")

strategy_option: Decorator = click.option(
    "--strategy",
    type=click.Choice(STRATEGIES, case_sensitive=False),
    default="careful",
    metavar="|".join(STRATEGIES),
    help="How the room plays: novice follows the three printed tips, and naive does not. Default: careful.",
)
seed_option: Decorator = click.option(
    "--seed", type=int, default=1, metavar="S", help="The same seed gives the same games. Default: 1."
)


def crisis_game_of(games: Mapping[str, Any]) -> Any:
    """From a kit's games. Raises KitError if it is not among them."""
    if "crisis" not in games:
        hint = "only a kit with crisis_game in its kit.yaml can be simulated"
        if "story" in games:
            hint += "; kitgen odds gives its characters' chances"
        raise refusal("no-crisis-game", "this kit has no crisis game, so there is nothing to play", hint=hint)
    return games["crisis"].content
