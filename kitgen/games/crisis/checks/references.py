"""Checks of references that the deck types cannot declare: difficulties, types, and circles of prerequisites."""

from collections.abc import Iterator

from kitgen.games.crisis.decks import DECK_TYPES
from kitgen.games.crisis.game import CrisisGame, titled
from kitgen.games.crisis.items import type_id
from kitgen.games.deck_type import IdGroup
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.references import dangling_references
from kitgen.model.problems import did_you_mean, nearest, quoted
from kitgen.schema.places import ValuePath


def all_known(game: CrisisGame, *groups: IdGroup) -> bool:
    """Whether every reference to these things leads somewhere. If not, what they meant may seem unused."""
    lists = {deck_type.id: getattr(game, deck_type.id) for deck_type in DECK_TYPES if deck_type.fields}
    dangling = dangling_references(DECK_TYPES, {"crisis_game": game.settings, **lists}, KnownMistakes())
    return not any(reference.to in groups for reference in dangling)


def known_difficulties(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    if not known.none_in("difficulties"):
        return
    settings = game.settings
    tns: list[tuple[ValuePath, str, int | str]] = [(("crisis_game", "recover_tn"), "crisis_game", settings.recover_tn)]
    for index, mode in enumerate(settings.communication):
        tns.append((("crisis_game", "communication", index, "tn"), titled(mode), mode.tn))
    for index, crisis in enumerate(game.crises):
        tns += [(("crises", index, key), titled(crisis), getattr(crisis, key)) for key in ("stage_tn", "resolve_tn")]
    for path, who, tn in tns:
        if isinstance(tn, str) and tn not in settings.difficulties:
            message = f"{who}: {path[-1]} {quoted(tn)} is neither a number nor a difficulty"
            hint, meant = did_you_mean(tn, settings.difficulties), nearest(tn, settings.difficulties)
            yield Finding("error", "unknown-difficulty", path, message, hint, suggestion=meant)


def known_types(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
    if not (game.crises and known.none_in("crises")):
        return
    types = {type_id(crisis.type): crisis.type for crisis in game.crises}
    for index, role in enumerate(game.roles):
        if not role.specialty or role.id in known.lists.get("roles", ()):
            continue
        typed = role.specialty.type
        if type_id(typed) not in types:
            message = f"{titled(role)}: its specialty is {quoted(typed)}, and no crisis has that type"
            hint, meant = did_you_mean(typed, types.values()), nearest(typed, types.values())
            path = ("roles", index, "specialty", "type")
            yield Finding("error", "unknown-type", path, message, hint, suggestion=meant)


def prerequisites(game: CrisisGame, known: KnownMistakes) -> Iterator[Finding]:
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
            names = [quoted(event.name) for event in cycle[:8]]
            if len(cycle) > 8:
                names.append("…")
            names.append(quoted(cycle[0].name))
            message = f"{who}: its prerequisites run in a circle: {' needs '.join(names)}"
            yield Finding("warning", "prerequisite-cycle", path, message, "remove one of these prerequisites")
