"""A checked game at one head count, with every name turned into its figure, ready to be played many times."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis
from kitgen.games.crisis.odds import chance
from kitgen.games.crisis.seating import Seating, seat
from kitgen.games.crisis.settings import CrisisSettings


@dataclass(frozen=True, slots=True, eq=False)
class PlayedCrisis:
    """A crisis card as it is played."""

    card: Crisis
    map: str
    tables: tuple[int, ...]
    """The tables that can act on it, by their place in the seating."""
    minimum: int
    stage_tn: int
    complicated_tn: int
    resolve_tn: int


@dataclass(frozen=True)
class Scenario:
    game: CrisisGame
    settings: CrisisSettings
    seating: Seating
    crises: Mapping[str, PlayedCrisis]
    """By the crisis's id."""
    tables_at: Mapping[str, tuple[int, ...]]
    """By the map's id."""
    recover_tn: int

    def chance(self, dice: int, tn: int) -> float:
        return float(chance(dice, tn, self.settings.dice))


def prepare(game: CrisisGame, players: int | None = None, rounds: int | None = None) -> Scenario:
    """The game must have passed its checks. `rounds` replaces the number that fit in its minutes."""
    settings = game.settings
    seating = seat(game, players)
    seating = replace(seating, rounds=rounds or seating.rounds)
    tables_at = {
        each.id: tuple(index for index, table in enumerate(settings.tables) if table.id in each.tables)
        for each in game.maps
    }
    crises = {
        crisis.id: PlayedCrisis(
            card=crisis,
            map=game.map_at[crisis.location].id,
            tables=tables_at[game.map_at[crisis.location].id],
            minimum=crisis.minimum,
            stage_tn=settings.tn(crisis.stage_tn),
            complicated_tn=settings.complicated(crisis.stage_tn),
            resolve_tn=settings.tn(crisis.resolve_tn),
        )
        for crisis in game.crises
    }
    return Scenario(game, settings, seating, crises, tables_at, settings.tn(settings.recover_tn))
