"""The ways to make a game harder or easier. Each gives a ladder: games that go one small step further each."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest
from typing import NamedTuple

from kitgen.games.crisis.checks import check_game, check_room
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis
from kitgen.games.crisis.seating import seat
from kitgen.games.findings import KnownMistakes

MOST_EVENT_STEPS = 24
MOST_STARTING_CHANGES = 3
MOST_CRISES_CHANGED = 6
"""For each figure. The same crises come first for both, so that few cards need printing again."""
MOST_TN_CHANGE = 2
MOST_MINIMUM_CHANGE = 3
MOST_CANDIDATES = 12
"""Crises that are tried as starting ones. Each costs a run of the checks."""


class Aim(NamedTuple):
    harder: bool
    players: int | None


Ladder = list[CrisisGame]
Step = Callable[[CrisisGame], CrisisGame | None]
"""Gives None where it cannot be taken."""


def _ladder(game: CrisisGame, aim: Aim, steps: Iterable[Step]) -> Iterator[CrisisGame]:
    """Takes the steps one upon another, and leaves out any that would give the kit a new warning or error."""
    known = _findings(game, aim)
    for step in steps:
        changed = step(game)
        if changed and _findings(changed, aim) <= known:
            game = changed
            yield game


def _findings(game: CrisisGame, aim: Aim) -> set[object]:
    found = [*check_game(game, KnownMistakes()), *check_room(game, aim.players)]
    return {(finding.code, finding.path) for finding in found}


def _with_crisis(game: CrisisGame, changed: Crisis) -> CrisisGame:
    return replace(game, crises=tuple(changed if each.id == changed.id else each for each in game.crises))


def _crisis(game: CrisisGame, id: str) -> Crisis:
    return next(each for each in game.crises if each.id == id)


def _map_by_map(game: CrisisGame, crises: Iterable[Crisis]) -> list[str]:
    """Their ids, one from each map in turn, so that no one table bears all the changes."""
    by_map: dict[str, list[str]] = {}
    for crisis in crises:
        by_map.setdefault(game.map_at[crisis.location].id, []).append(crisis.id)
    return [id for turn in zip_longest(*by_map.values()) for id in turn if id]


def events(game: CrisisGame, aim: Aim) -> Ladder:
    """One event more in the first of the calmest rounds, or one fewer in the last of the stormiest."""
    rounds = max(1, seat(game, aim.players).rounds - 1)  # the last round's events come too late to matter
    deck = sum(event.copies for event in game.events)

    def step(current: CrisisGame) -> CrisisGame | None:
        counts = [current.settings.events_in(number) for number in range(1, rounds + 1)]
        if aim.harder and sum(counts) < deck:
            counts[counts.index(min(counts))] += 1
        elif not aim.harder and deck and any(counts):
            counts[rounds - 1 - counts[::-1].index(max(counts))] -= 1
        else:
            return None
        while len(counts) > 1 and counts[-1] == counts[-2]:
            counts.pop()
        return replace(current, settings=replace(current.settings, events_per_round=tuple(counts)))

    return list(_ladder(game, aim, [step] * MOST_EVENT_STEPS))


def starting_crises(game: CrisisGame, aim: Aim) -> Ladder:
    """The lightest first. One that an event adds is never set out early, since that would disarm the event."""
    players = seat(game, aim.players).players
    by_events = {event.effect.add_crisis for event in game.events if event.copies}
    added = {effect.add_crisis for _, _, effect in game.effects()}

    def set_out(id: str) -> Step:
        def step(current: CrisisGame) -> CrisisGame:
            crisis = _crisis(current, id)
            fewest = players if crisis.min_players else None
            return _with_crisis(current, replace(crisis, starting=True, min_players=fewest))

        return step

    def take_away(id: str) -> Step:
        def step(current: CrisisGame) -> CrisisGame:
            crisis = _crisis(current, id)
            return _with_crisis(current, replace(crisis, starting=False, copies=crisis.copies if id in added else 0))

        return step

    crises = sorted((crisis for crisis in game.crises if crisis.copies), key=lambda crisis: crisis.minimum)
    if aim.harder:
        waiting = (crisis for crisis in crises if not crisis.starts_with(players) and crisis.id not in by_events)
        steps = map(set_out, _map_by_map(game, waiting))
    else:
        steps = map(take_away, _map_by_map(game, (crisis for crisis in crises if crisis.starts_with(players))))
    return list(islice(_ladder(game, aim, islice(steps, MOST_CANDIDATES)), MOST_STARTING_CHANGES))


def _starting_ids(game: CrisisGame, aim: Aim) -> list[str]:
    """Those whose figures are changed, since they are in every game."""
    return _map_by_map(game, seat(game, aim.players).starting)[:MOST_CRISES_CHANGED]


def resolve_tns(game: CrisisGame, aim: Aim) -> Ladder:
    def change(id: str) -> Step:
        def step(current: CrisisGame) -> CrisisGame | None:
            crisis = _crisis(current, id)
            tn = current.settings.tn(crisis.resolve_tn) + (1 if aim.harder else -1)
            return _with_crisis(current, replace(crisis, resolve_tn=tn)) if tn else None

        return step

    return list(_ladder(game, aim, map(change, _starting_ids(game, aim) * MOST_TN_CHANGE)))


def minimums(game: CrisisGame, aim: Aim) -> Ladder:
    def change(id: str) -> Step:
        def step(current: CrisisGame) -> CrisisGame | None:
            crisis = _crisis(current, id)
            minimum = crisis.minimum + (1 if aim.harder else -1)
            return _with_crisis(current, replace(crisis, minimum=minimum)) if minimum else None

        return step

    ids = [id for id in _starting_ids(game, aim) for _ in range(MOST_MINIMUM_CHANGE)]
    return list(_ladder(game, aim, map(change, ids)))


LEVERS: tuple[Callable[[CrisisGame, Aim], Ladder], ...] = (events, starting_crises, resolve_tns, minimums)
"""In the order in which they are tried: first what needs no card printed again, and the finest last."""
