"""The pieces that come from the crisis game's five lists."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from kitgen.games.crisis.items import Crisis, Event, Milestone, Role
from kitgen.games.crisis.maps import Map
from kitgen.games.crisis.odds import resolve_chance, resources_for, stage_chance
from kitgen.games.crisis.seating import table_roles
from kitgen.kit.games.drafts import Draft, item_data
from kitgen.kit.games.reading import Lists
from kitgen.kit.games.room import Room
from kitgen.kit.games.terms import Data, difficulty_name, plain_name
from kitgen.model.percent import percent
from kitgen.model.sizes import Size
from kitgen.schema.models import as_plain


def role_drafts(room: Room, lists: Lists, head_count_given: bool) -> Iterator[Draft]:
    """For a given head count, the roles that are played; otherwise all, the spare ones too."""
    table_of = {role.id: table for table, roles in table_roles(room.game).items() for role in roles}
    seats = Counter(role.id for _, role in room.seating.order)
    for role, source in lists["roles"].printable():
        copies = seats[role.id] if head_count_given else role.copies
        data = role_data(room, role, table_of.get(role.id, room.game.settings.tables[0].id))
        yield Draft("roles", role.id, role.name, "role", data, [(room.envelope("greeter"), copies)], source)


def card_drafts(room: Room, lists: Lists, card: Size) -> Iterator[Draft]:
    """Crises, events, milestones and maps. `card` is the size of a crisis card."""
    lead = room.envelope("lead-gm")
    for crisis, source in lists["crises"].printable():
        data = crisis_data(room, crisis)
        copies = [(room.map_envelope(data["map"]["id"]), crisis.copies)]
        yield Draft("crises", crisis.id, crisis.name, "crisis", data, copies, source)
    for event, source in lists["events"].printable():
        yield Draft("events", event.id, event.name, "event", event_data(room, event), [(lead, event.copies)], source)
    for each, source in lists["milestones"].printable():
        data = milestone_data(room, each)
        yield Draft("milestones", each.id, each.name, "milestone", data, [(lead, each.copies)], source)
    for each, source in lists["maps"].printable():
        copies = [(room.map_envelope(each.id), each.copies)]
        yield Draft("maps", each.id, each.name, "map", _map_data(room, each, card), copies, source)


def role_data(room: Room, role: Role, table: str) -> Data:
    figures = {"skill": role.skill, "resource": role.resource, "spare": role.spare}
    return {**item_data(role), "text": role.text, **figures, "table": room.tables[table]}


def crisis_data(room: Room, crisis: Crisis) -> Data:
    settings = room.game.settings
    return {
        **item_data(crisis),
        "text": crisis.text,
        "type": room.crisis_type(crisis.type),
        **room.whereabouts(crisis.location),
        "starting": crisis.starting,
        "min_players": crisis.min_players,
        "minimum": crisis.minimum,
        "stage_tn": settings.tn(crisis.stage_tn),
        "stage_difficulty": difficulty_name(settings, crisis.stage_tn, room.words),
        "complicated_tn": settings.complicated(crisis.stage_tn),
        "resolve_tn": settings.tn(crisis.resolve_tn),
        "resolve_difficulty": difficulty_name(settings, crisis.resolve_tn, room.words),
        "outcome": room.effect(crisis.outcome),
        "consequence": room.effect(crisis.consequence),
        "odds": [_odds(room, crisis, skill) for skill in room.skills],
    }


def _odds(room: Room, crisis: Crisis, skill: int) -> Data:
    settings = room.game.settings
    return {
        "skill": skill,
        "stage": percent(stage_chance(settings, crisis, skill)),
        "resolve": percent(resolve_chance(settings, crisis, skill)),
        "even": resources_for(settings, crisis, skill, Fraction(1, 2)),
        "likely": resources_for(settings, crisis, skill, Fraction(3, 4)),
    }


def event_data(room: Room, event: Event) -> Data:
    first = event.prerequisite
    return {
        **item_data(event),
        "text": event.text,
        "map": room.map(event.map) if event.map else None,
        "prerequisite": {"id": first, "name": room.event_names.get(first, plain_name(first))} if first else None,
        "effect": room.effect(event.effect),
    }


def milestone_data(room: Room, milestone: Milestone) -> Data:
    when, effect = room.condition(milestone.when), room.effect(milestone.effect)
    return {**item_data(milestone), "text": milestone.text, "when": when, "effect": effect}


def _map_data(room: Room, board: Map, card: Size) -> Data:
    typed = as_plain(board)
    del typed["copies"]
    locations = [{**place, "number": number} for number, place in enumerate(typed["locations"], 1)]
    return {**typed, **room.map(board.id), "locations": locations, "card": card._asdict()}
