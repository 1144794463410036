"""Checks, by arithmetic alone, that a head count and a length of game leave enough rounds and turns."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from kitgen.games.crisis.checks import chances
from kitgen.games.crisis.game import CrisisGame, titled
from kitgen.games.crisis.items import Crisis, Role
from kitgen.games.crisis.odds import chance
from kitgen.games.crisis.seating import Seating, seat
from kitgen.games.findings import Finding, KnownMistakes

FEWEST_ROUNDS = 3
SHORT_OF_TURNS = 0.95
"""The share of the turns needed that a room must have. The count is rough, so it leaves a margin."""
MOST_EXTRA_DICE = 12
MOST_ROUNDS_COUNTED = 100
_MINUTES = ("crisis_game", "minutes")


class Work(NamedTuple):
    """What a crisis is expected to take."""

    rolls: float
    resources: float


def rounds(game: CrisisGame, seating: Seating) -> Iterator[Finding]:
    own = seat(game)
    halved = seating.rounds <= own.rounds / 2
    if not halved and seating.rounds >= FEWEST_ROUNDS:
        return
    message = f"with {seating.most_seats} players at a table, {game.settings.minutes} minutes leave time for only "
    message += f"{seating.rounds} round{'' if seating.rounds == 1 else 's'}"
    hint = "raise minutes, or lower seconds_per_turn"
    if seating.rounds < own.rounds:
        message += f"; the kit's own {own.players} players get {own.rounds}"
        hint = "share the players among rooms with --rooms, or raise minutes"
    yield Finding("warning", "few-rounds", _MINUTES, message, hint)


def late_milestones(game: CrisisGame, seating: Seating) -> Iterator[Finding]:
    """Those that the kit's own seating has time for. The others are reported as unreachable at any head count."""
    own_rounds = seat(game).rounds
    for index, milestone in enumerate(game.milestones):
        when = milestone.when
        if (
            when.round
            and seating.rounds < when.round <= own_rounds
            and not (when.resolved or when.crisis or when.messages)
        ):
            message = f"{titled(milestone)} can never be reached: it needs round {when.round}, and "
            message += f"{seating.players} players have time for {seating.rounds}"
            hint = "seat fewer players in a room, or give it a second condition"
            yield Finding("warning", "unreachable-milestone", ("milestones", index, "when"), message, hint)


def turns(game: CrisisGame, seating: Seating) -> Iterator[Finding]:
    """The room may win in any round, so it is short of turns only if it is so in each."""
    roles = [role for seated in seating.tables for role in seated.roles]
    crises = {crisis.id: crisis for crisis in game.crises}
    starting = {crisis.id for crisis in seating.starting}
    added = {event.effect.add_crisis for event in game.events if event.copies} - {"", *starting}
    at_start = [_work(game, roles, crises[id]) for id in sorted(starting)]
    from_events = [_work(game, roles, crises[id]) for id in sorted(added)]
    turns_a_resource = _turns_a_resource(game, roles)
    deck, drawn = sum(event.copies for event in game.events), 0
    available, needed = 0, 0.0
    for number in range(1, min(seating.rounds, MOST_ROUNDS_COUNTED) + 1):
        share = min(1, drawn / deck) if deck else 0
        rolls = sum(each.rolls for each in at_start) + share * sum(each.rolls for each in from_events)
        resources = sum(each.resources for each in at_start) + share * sum(each.resources for each in from_events)
        needed = rolls + max(0, resources - game.settings.resources.start) * turns_a_resource
        available = sum(min(number * len(seated.roles), seating.turns_at(seated)) for seated in seating.tables)
        if available >= SHORT_OF_TURNS * needed or number == MOST_ROUNDS_COUNTED:
            return
        drawn += game.settings.events_in(number)
    if any(chances.crises(game, KnownMistakes())) or any(chances.recovery(game, KnownMistakes())):
        return  # a roll that is seldom passed is the likelier cause, and has its own warning
    message = f"{seating.players} players get {available} turns in {game.settings.minutes} minutes, "
    message += f"and the crises need about {round(needed)}"
    hint = "raise minutes, or start with fewer crises; kitgen tune finds changes that fit"
    yield Finding("warning", "few-turns", _MINUTES, message, hint)


def _work(game: CrisisGame, roles: list[Role], crisis: Crisis) -> Work:
    """For an average player who waits for even odds. Each failed roll loses a resource."""
    settings = game.settings
    dice, tn = round(fmean(role.skill for role in roles)), settings.tn(crisis.resolve_tn)
    extra = next((n for n in range(MOST_EXTRA_DICE) if chance(dice + n, tn, settings.dice) >= 0.5), MOST_EXTRA_DICE)
    rolls = 1 / max(0.5, float(chance(dice + extra, tn, settings.dice)))
    return Work(rolls, crisis.minimum + extra + rolls - 1)


def _turns_a_resource(game: CrisisGame, roles: list[Role]) -> float:
    """To Recover one and Stage it again, at the easiest stage TN."""
    settings = game.settings
    stage_tn = min(settings.tn(crisis.stage_tn) for crisis in game.crises)
    total = 0.0
    for tn in (settings.tn(settings.recover_tn), stage_tn):
        moved = fmean(
            sum(
                chance(role.skill, tn + more, settings.dice)
                for more in range(min(role.resource, role.skill, MOST_EXTRA_DICE))
            )
            for role in roles
        )
        total += 1 / max(moved, 0.1)
    return total
