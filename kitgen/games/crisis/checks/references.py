"""Checks that ids are unique, and that each reference leads somewhere."""

from collections.abc import Iterator

from kitgen.games.crisis.game import CrisisGame, titled
from kitgen.games.findings import Broken, Finding, Path, sound
from kitgen.games.identity import duplicate_ids
from kitgen.model.problems import did_you_mean, quoted

MOST_HINTS = 50
"""Finding the nearest id is slow, and past this many mistakes the cause is something else."""


def unique_ids(game: CrisisGame, broken: Broken) -> Iterator[Finding]:
    settings = game.settings
    lists = {"roles": "role", "crises": "crisis", "maps": "map", "events": "event", "milestones": "milestone"}
    for key, kind in lists.items():
        yield from duplicate_ids(kind, (((key, n), each.id, each.name) for n, each in enumerate(getattr(game, key))))
    for key, kind in (("tables", "table"), ("communication", "mode")):
        entries = enumerate(getattr(settings, key))
        yield from duplicate_ids(kind, ((("crisis_game", key, n), each.id, each.name) for n, each in entries))
    yield from duplicate_ids(
        "location",
        (
            (("maps", index, "locations", n), location.id, location.name)
            for index, each in enumerate(game.maps)
            for n, location in enumerate(each.locations)
        ),
    )


def _references(game: CrisisGame) -> Iterator[tuple[Path, str, str, str]]:
    """Each reference: its path, who makes it, the kind of thing it names, and the id."""
    for index, role in enumerate(game.roles):
        yield ("roles", index, "table"), titled(role), "table", role.table
    for index, crisis in enumerate(game.crises):
        yield ("crises", index, "location"), titled(crisis), "location", crisis.location
    for index, each in enumerate(game.maps):
        for n, table in enumerate(each.tables):
            yield ("maps", index, "tables", n), titled(each), "table", table
    for index, event in enumerate(game.events):
        yield ("events", index, "map"), titled(event), "map", event.map
        yield ("events", index, "prerequisite"), titled(event), "event", event.prerequisite
    for index, milestone in enumerate(game.milestones):
        yield ("milestones", index, "when", "crisis"), titled(milestone), "crisis", milestone.when.crisis
    for path, card, effect in game.effects():
        yield (*path, "add_crisis"), titled(card), "crisis", effect.add_crisis
        yield (*path, "open"), titled(card), "mode", effect.open


def _dangling(game: CrisisGame, broken: Broken) -> Iterator[tuple[Path, str, str, str, dict[str, str]]]:
    """The references that lead nowhere, each with the names by id of what it could have named."""
    names = {
        "table": {each.id: each.name for each in game.settings.tables},
        "mode": {each.id: each.name for each in game.settings.communication},
        "location": {location.id: location.name for each in game.maps for location in each.locations},
        "map": {each.id: each.name for each in game.maps},
        "event": {each.id: each.name for each in game.events},
        "crisis": {each.id: each.name for each in game.crises},
    }
    for kind, key in (("map", "maps"), ("event", "events"), ("crisis", "crises")):
        names[kind] |= dict.fromkeys(broken.get(key, ()), "")
        # An item with no id to its name, or a file that could not be read, may hold any id.
        if key in broken and not (broken[key] and all(broken[key])):
            del names[kind]
    for kind, part in (("table", "tables"), ("mode", "communication"), ("location", "maps")):
        if not sound(broken, part):
            del names[kind]
    for path, who, kind, id in _references(game):
        if id and kind in names and id not in names[kind]:
            yield path, who, kind, id, names[kind]


def all_known(game: CrisisGame, *kinds: str) -> bool:
    """Whether every reference to these kinds of thing leads somewhere. If not, what they meant may seem unused."""
    return not any(kind in kinds for _, _, kind, _, _ in _dangling(game, {}))


def known_ids(game: CrisisGame, broken: Broken) -> Iterator[Finding]:
    for count, (path, who, kind, id, names) in enumerate(_dangling(game, broken)):
        lack = "no map has a location" if kind == "location" else f"there is no {kind}"
        hint = f"use the id of one of the kit's {kind} entries"
        if count < MOST_HINTS:
            named = [other for other, name in names.items() if name.casefold() == id.casefold()]
            hint = did_you_mean(named[0] if named else id, names)
        yield Finding("error", f"unknown-{kind}", path, f"{who}: {lack} {quoted(id)}", hint)


def known_difficulties(game: CrisisGame, broken: Broken) -> Iterator[Finding]:
    if not sound(broken, "difficulties"):
        return
    settings = game.settings
    tns: list[tuple[Path, str, int | str]] = [(("crisis_game", "recover_tn"), "crisis_game", settings.recover_tn)]
    for index, mode in enumerate(settings.communication):
        tns.append((("crisis_game", "communication", index, "tn"), titled(mode), mode.tn))
    for index, crisis in enumerate(game.crises):
        tns += [(("crises", index, key), titled(crisis), getattr(crisis, key)) for key in ("stage_tn", "resolve_tn")]
    for path, who, tn in tns:
        if isinstance(tn, str) and tn not in settings.difficulties:
            message = f"{who}: {path[-1]} {quoted(tn)} is neither a number nor a difficulty"
            yield Finding("error", "unknown-difficulty", path, message, did_you_mean(tn, settings.difficulties))


def prerequisites(game: CrisisGame, broken: Broken) -> Iterator[Finding]:
    index_of = {event.id: index for index, event in enumerate(game.events)}
    walked_from: dict[int, int] = {}
    for start in range(len(game.events)):
        trail: list[int] = []
        at: int | None = start
        while at is not None and at not in walked_from:
            walked_from[at] = start
            trail.append(at)
            prerequisite = game.events[at].prerequisite
            at = index_of.get(prerequisite) if prerequisite else None
        if at is None or walked_from[at] != start:
            continue
        cycle = [game.events[index] for index in trail[trail.index(at) :]]
        path, who = ("events", at, "prerequisite"), titled(cycle[0])
        if len(cycle) == 1:
            hint = "name another event, or remove the prerequisite"
            yield Finding("error", "own-prerequisite", path, f"{who} is its own prerequisite", hint)
        else:
            names = [quoted(event.name) for event in cycle[:8]] + ["…"] * (len(cycle) > 8) + [quoted(cycle[0].name)]
            message = f"{who}: its prerequisites run in a circle: {' needs '.join(names)}"
            yield Finding("warning", "prerequisite-cycle", path, message, "remove one of these prerequisites")
