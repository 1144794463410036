"""Who sits where for a head count, and all that follows from it."""

from dataclasses import dataclass
from itertools import cycle, islice, zip_longest

from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis, Role
from kitgen.games.crisis.settings import CrisisSettings, Table
from kitgen.model import limits
from kitgen.model.problems import refusal


@dataclass(frozen=True)
class SeatedTable:
    table: Table
    roles: tuple[Role, ...]
    """One for each player, in the order they are seated. A role repeats once the table's roles run out."""
    maximum: int
    """The Table Maximum."""
    share: int
    """The resources that it places in the Free Stage Round."""


@dataclass(frozen=True)
class Seating:
    players: int
    tables: tuple[SeatedTable, ...]
    shared: int
    """Starting resources beyond the tables' shares that are placed on a shared map."""
    spent: int
    """Starting resources that wait as Spent, for want of a crisis to be placed on."""
    rounds: int
    """How many rounds begin in the game's minutes. The clock may cut the last one short."""
    last_turns: int
    """How many turns of the last round a table has time for."""
    starting: tuple[Crisis, ...]
    """The crises that are set out for this head count."""

    @property
    def most_seats(self) -> int:
        """At any one table."""
        return max(len(seated.roles) for seated in self.tables)

    def turns_at(self, table: SeatedTable) -> int:
        """How many turns a table has in the whole game."""
        seats = len(table.roles)
        return max(0, (self.rounds - 1) * seats + min(seats, self.last_turns))

    @property
    def order(self) -> list[tuple[Table, Role]]:
        """Each player's table and role, in the order that players arrive."""
        seats = ([(seated.table, role) for role in seated.roles] for seated in self.tables)
        return [each for turn in zip_longest(*seats) for each in turn if each]


def table_roles(game: CrisisGame) -> dict[str, list[Role]]:
    """Every printed role of each table, by the table's id: in file order, spare ones last."""
    at: dict[str, list[int]] = {table.id: [] for table in game.settings.tables}
    printed = [(index, role) for index, role in enumerate(game.roles) if role.copies]
    for spare in (False, True):
        # Those with a table go first, so that dealing the others evens the tables out.
        for index, role in sorted(printed, key=lambda entry: not entry[1].table):
            if role.spare != spare:
                continue
            if not role.table:
                min(at.values(), key=len).append(index)
            elif role.table in at:
                at[role.table].append(index)
    return {
        table: sorted((game.roles[index] for index in sorted(indexes)), key=lambda role: role.spare)
        for table, indexes in at.items()
    }


def seat(game: CrisisGame, players: int | None = None) -> Seating:
    """The seating for a head count; without one, the kit's own, in which every role but the spare ones is played.

    Raises KitError for a head count that cannot be seated.
    """
    settings = game.settings
    offered = table_roles(game)
    if players is None:
        seated = [tuple(role for role in offered[table.id] if not role.spare) for table in settings.tables]
    else:
        _check_head_count(players, len(settings.tables))
        seated = []
        for index, table in enumerate(settings.tables):
            seats = len(range(index, players, len(settings.tables)))  # players go to the tables in turn
            seated.append(tuple(islice(cycle(offered[table.id]), seats)))
    head_count = players or sum(map(len, seated))
    maximums = [sum(role.resource for role in roles) for roles in seated]
    starting = tuple(crisis for crisis in game.crises if crisis.starts_with(head_count))
    maps = [game.map_at[crisis.location] for crisis in starting if crisis.location in game.map_at]
    # A table with no starting crisis in reach has nowhere to place a share.
    busy = {table for each in maps for table in each.tables}
    claims = [maximum if table.id in busy else 0 for table, maximum in zip(settings.tables, maximums, strict=True)]
    shares = _shares(settings.resources.start, claims)
    rest = settings.resources.start - sum(shares)
    shared = rest if any(len(set(each.tables)) > 1 for each in maps) else 0
    rounds, last_turns = _rounds_and_last_turns(settings, max(1, *map(len, seated)))
    return Seating(
        players=head_count,
        tables=tuple(map(SeatedTable, settings.tables, seated, maximums, shares)),
        shared=shared,
        spent=rest - shared,
        rounds=rounds,
        last_turns=last_turns,
        starting=starting,
    )


def _rounds_and_last_turns(settings: CrisisSettings, seats: int) -> tuple[int, int]:
    """Every turn that ends in time is played. `seats` are those of the fullest table."""
    whole_rounds, seconds_left = divmod(settings.minutes * 60, settings.round_seconds(seats))
    turns_left = min(seats, seconds_left // settings.seconds_per_turn)
    if turns_left:
        return whole_rounds + 1, turns_left
    return whole_rounds, seats


def _check_head_count(players: int, tables: int) -> None:
    if players > limits.PLAYERS:
        raise refusal("limit", f"{players:,} players is past the limit of {limits.PLAYERS:,}")
    if players < tables:
        message = f"{players} {'player' if players == 1 else 'players'} cannot be seated: every table needs one"
        raise refusal("too-few-players", message, hint=f"give --players {tables} or more")


def _shares(resources: int, maximums: list[int]) -> list[int]:
    """Each table's maximum; or, where the resources do not go that far, shares in proportion to them."""
    total = sum(maximums)
    if total <= resources:
        return maximums
    shares = [resources * maximum // total for maximum in maximums]
    by_remainder = sorted(range(len(shares)), key=lambda index: -(resources * maximums[index] % total))
    for index in by_remainder[: resources - sum(shares)]:
        shares[index] += 1
    return shares
