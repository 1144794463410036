"""Checks that the room can be set up: tables, seats, starting crises and resources."""

from collections.abc import Iterator
from itertools import accumulate

from kitgen.games.crisis.checks.references import all_known
from kitgen.games.crisis.decks import TABLE_IDS
from kitgen.games.crisis.game import CrisisGame, titled
from kitgen.games.crisis.seating import seat
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.model.problems import quoted
from kitgen.schema.places import ValuePath


def seating_known(game: CrisisGame, known: KnownMistakes) -> bool:
    """Whether every role is there, and at a table that is."""
    ids = [table.id for table in game.settings.tables]
    placed = all(role.table in ids for role in game.roles if role.table)
    return known.none_in("roles", "tables") and placed and len(set(ids)) == len(ids)


def tables(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    ids = [table.id for table in game.settings.tables]
    for index, each in enumerate(game.maps):
        if not each.tables:
            message = f"{titled(each)}: no table can reach it"
            yield Finding("error", "unreachable-map", ("maps", index, "tables"), message, f"add tables: [{ids[0]}]")
    if not known.none_in("tables", "maps") or not all_known(game, TABLE_IDS) or not all(m.tables for m in game.maps):
        return
    reaching = {table for each in game.maps for table in each.tables}
    for index, table in enumerate(game.settings.tables):
        if game.maps and table.id not in reaching:
            message, hint = f"{titled(table)} has no map to act on", f"add {quoted(table.id)} to a map's tables"
            yield Finding("warning", "table-without-map", ("crisis_game", "tables", index), message, hint)


def carrying(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    if len(game.settings.tables) > 1 or not known.none_in("tables"):
        return
    for index, mode in enumerate(game.settings.communication):
        if mode.carries:
            path = ("crisis_game", "communication", index, "carries")
            message = f"{titled(mode)}: carries does nothing, since there is no other table"
            yield Finding("warning", "unused-carries", path, message, "remove carries, or add a table")


def seats(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    if not seating_known(game, known):
        return
    seating = seat(game)
    for index, seated in enumerate(seating.tables):
        table, path = seated.table, ("crisis_game", "tables", index)
        if not seated.roles:
            hint = f"give a role table: {table.id}, and leave it not spare"
            yield Finding("error", "table-without-roles", path, f"{titled(table)} has no roles", hint)
        elif table.maximum not in (None, seated.maximum):
            traits = " + ".join(str(role.resource) for role in seated.roles[:20])
            if len(seated.roles) > 20:
                traits += " + …"
            yield Finding(
                "error",
                "wrong-maximum",
                (*path, "maximum"),
                f"{titled(table)}: maximum is {table.maximum}, but its roles' Resource Traits add up to "
                f"{seated.maximum} ({traits})",
                f"set maximum to {seated.maximum}, or change a role's resource",
            )
    by_size = sorted(seating.tables, key=lambda seated: len(seated.roles))
    least, most = by_size[0], by_size[-1]
    if least.roles and len(most.roles) - len(least.roles) > 1:
        yield Finding(
            "warning",
            "uneven-tables",
            ("crisis_game", "tables", seating.tables.index(most)),
            f"{titled(most.table)} seats {len(most.roles)}, but {titled(least.table)} only {len(least.roles)}",
            "move a role to the smaller table, or mark one spare: true",
        )
    no_whole_round = (seating.rounds, seating.last_turns) < (1, len(most.roles))
    if no_whole_round and known.none_in("minutes", "seconds_per_turn", "seconds_between_rounds"):
        settings = game.settings
        seconds = settings.round_seconds(len(most.roles))
        message = f"the game is lost at set-up: a round takes {seconds} seconds, and minutes is {settings.minutes}"
        hint = "raise minutes, or lower seconds_per_turn"
        yield Finding("error", "lost-at-setup", ("crisis_game", "minutes"), message, hint)


def starting_crises(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    first: dict[str, int] = {}
    for index, crisis in enumerate(game.crises):
        if crisis.starting and (earlier := first.setdefault(crisis.location, index)) != index:
            yield Finding(
                "error",
                "shared-location",
                ("crises", index, "location"),
                f"{titled(crisis)}: {titled(game.crises[earlier])} also starts at {quoted(crisis.location)}",
                "move one of them, or let an event add it later",
                ((("crises", earlier, "location"), "the other starting crisis"),),
            )
        if crisis.min_players and not crisis.starting:
            message = f"{titled(crisis)}: min_players does nothing, since it is not a starting crisis"
            hint = "add starting: true, or remove min_players"
            yield Finding("warning", "unused-min-players", ("crises", index, "min_players"), message, hint)
    if not known.none_in("crises"):
        return
    if not first:
        hint = "give at least one crisis starting: true"
        yield Finding("error", "no-starting-crisis", ("crises",), "no crisis is on the maps at the start", hint)
    elif not any(crisis.starts_with(len(game.settings.tables)) for crisis in game.crises):
        index = next(iter(first.values()))
        message = "every starting crisis has min_players, so a small group would start with none"
        hint = "remove min_players from at least one"
        yield Finding("error", "no-starting-crisis", ("crises", index, "min_players"), message, hint)


def lost_at_setup(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    settings = game.settings
    crises, resources = sum(crisis.starting for crisis in game.crises), settings.resources.start
    if known.none_in("resources", "overrun_ratio") and settings.overrun(crises, resources):
        yield Finding(
            "error",
            "lost-at-setup",
            ("crisis_game", "resources", "start"),
            f"the game is lost at set-up: its starting crises ({crises}) are more than {settings.overrun_ratio} times "
            f"its resources ({resources})",
            "start with more resources or fewer crises, or raise overrun_ratio",
        )


def locked_resources(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    if not known.none_in("resources"):
        return
    locked = game.settings.resources.locked
    unlocks = list(game.unlocks())
    total = sum(count for _, _, count in unlocks)
    setting: ValuePath = ("crisis_game", "resources", "locked")
    if total > locked:
        running = accumulate(count for _, _, count in unlocks)
        path, card, count = next(each for each, so_far in zip(unlocks, running, strict=True) if so_far > locked)
        yield Finding(
            "error",
            "too-many-unlocked",
            (*path, "unlock"),
            f"{titled(card)}: it unlocks {count}, and all cards together unlock {total}, but only {locked} are locked",
            f"unlock {total - locked} fewer, or set resources.locked to {total}",
            ((setting, "the locked resources"),),
        )
    elif total < locked and known.none_in("crises", "events", "milestones"):
        message = f"nothing unlocks {locked - total} of the {locked} locked resources"
        hint = f"add unlock: {locked - total} to an effect, or set resources.locked to {total}"
        yield Finding("warning", "never-unlocked", setting, message, hint)
