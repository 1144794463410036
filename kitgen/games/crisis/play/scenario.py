"""A checked game at one head count, with every name turned into its figure, ready to be played many times."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis, type_id
from kitgen.games.crisis.odds import chance
from kitgen.games.crisis.seating import Seating, seat
from kitgen.games.crisis.settings import CrisisSettings


@dataclass(frozen=True, slots=True, eq=False)
class PlayedCrisis:
    """A crisis card as it is played."""

    card: Crisis
    type: str
    """The id of its type."""
    map: str
    tables: tuple[int, ...]
    """The tables that can act on it, by their place in the seating."""
    minimum: int
    stage_tn: int
    complicated_tn: int
    resolve_tn: int
    dice: tuple[tuple[int, ...], ...]
    """What each seat of each table brings to its Resolve: Skill and specialty."""
    shared: bool
    """Whether more than one table can act on it."""


class PlayedMode(NamedTuple):
    """A mode of communication as it is played."""

    tn: int
    carries: int


@dataclass(frozen=True)
class Scenario:
    game: CrisisGame
    settings: CrisisSettings
    seating: Seating
    crises: Mapping[str, PlayedCrisis]
    """By the crisis's id."""
    tables_at: Mapping[str, tuple[int, ...]]
    """By the map's id."""
    modes: Mapping[str, PlayedMode]
    """By the mode's id."""
    recover_tn: int

    def chance(self, dice: int, tn: int) -> float:
        return float(chance(dice, tn, self.settings.dice))


def prepare(game: CrisisGame, players: int | None = None, rounds: int | None = None) -> Scenario:
    """The game must have passed its checks. `rounds` replaces the number that fit in its minutes."""
    settings = game.settings
    seating = seat(game, players)
    if rounds:
        seating = replace(seating, rounds=rounds, last_turns=seating.most_seats)
    tables_at = {
        each.id: tuple(index for index, table in enumerate(settings.tables) if table.id in each.tables)
        for each in game.maps
    }
    crises = {
        crisis.id: PlayedCrisis(
            card=crisis,
            type=type_id(crisis.type),
            map=game.map_at[crisis.location].id,
            tables=tables_at[game.map_at[crisis.location].id],
            minimum=crisis.minimum,
            stage_tn=settings.tn(crisis.stage_tn),
            complicated_tn=settings.complicated(crisis.stage_tn),
            resolve_tn=settings.tn(crisis.resolve_tn),
            dice=tuple(
                tuple(role.skill + role.specialty_dice(crisis) for role in seated.roles) for seated in seating.tables
            ),
            shared=len(tables_at[game.map_at[crisis.location].id]) > 1,
        )
        for crisis in game.crises
    }
    modes = {mode.id: PlayedMode(settings.tn(mode.tn), mode.carries) for mode in settings.communication}
    return Scenario(game, settings, seating, crises, tables_at, modes, settings.tn(settings.recover_tn))
