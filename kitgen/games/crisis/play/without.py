"""A game with one of its parts taken out, to see what that part is worth."""

from collections.abc import Callable
from dataclasses import replace

from kitgen.games.crisis.game import CrisisGame


def _without_unlocks(game: CrisisGame) -> CrisisGame:
    return replace(
        game,
        crises=tuple(
            replace(each, outcome=replace(each.outcome, unlock=0), consequence=replace(each.consequence, unlock=0))
            for each in game.crises
        ),
        events=tuple(replace(each, effect=replace(each.effect, unlock=0)) for each in game.events),
        milestones=tuple(replace(each, effect=replace(each.effect, unlock=0)) for each in game.milestones),
    )


def _without_messages(game: CrisisGame) -> CrisisGame:
    """No mode can be passed, so nothing is carried, and a milestone can be reached only in its other ways."""
    impossible = max(role.skill for role in game.roles) + 1
    modes = tuple(replace(mode, tn=impossible) for mode in game.settings.communication)
    return replace(game, settings=replace(game.settings, communication=modes))


def _without_specialties(game: CrisisGame) -> CrisisGame:
    return replace(game, roles=tuple(replace(role, specialty=None) for role in game.roles))


def _without_events(game: CrisisGame) -> CrisisGame:
    return replace(game, events=())


WITHOUT: dict[str, Callable[[CrisisGame], CrisisGame]] = {
    "unlocks": _without_unlocks,
    "messages": _without_messages,
    "specialties": _without_specialties,
    "events": _without_events,
}


def has_part(game: CrisisGame, part: str) -> bool:
    """A message counts only where it can do something: carry resources, or reach a milestone."""
    if part == "messages":
        carries = any(mode.carries for mode in game.settings.communication)
        return carries or any(milestone.when.messages for milestone in game.milestones)
    return WITHOUT[part](game) != game
