"""The pieces that come from the crisis game's five lists."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from kitgen.games.crisis.decks import CRISES, EVENTS, MAPS, MILESTONES, ROLES
from kitgen.games.crisis.items import Crisis, Role
from kitgen.games.crisis.maps import Map
from kitgen.games.crisis.odds import resolve_chance, resources_for, stage_chance
from kitgen.games.crisis.pieces.rules import difficulty_name
from kitgen.games.crisis.pieces.seated_game import SeatedGame, room_for
from kitgen.games.crisis.seating import table_roles
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.deck_type import PlannedPiece, item_data
from kitgen.games.wording import Data
from kitgen.model.percent import percent
from kitgen.model.sizes import CARDS
from kitgen.schema.models import as_plain


def role_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    """For a given head count, the roles that are played; otherwise all, the spare ones too."""
    table_of = {role.id: table for table, roles in table_roles(seated.game).items() for role in roles}
    first_table = seated.game.settings.tables[0].id
    seats = Counter(role.id for _, role in seated.seating.order)
    by_head_count = seated.head_count_given and not seated.kit.has_errors
    for role, source in seated.kit.items(ROLES):
        copies = seats[role.id] if by_head_count else role.copies
        data = role_data(seated, role, table_of.get(role.id, first_table))
        yield ROLES.piece(role.id, role.name, data, copies, source=source)


def role_data(seated: SeatedGame, role: Role, table: str) -> Data:
    figures = {"skill": role.skill, "resource": role.resource, "spare": role.spare}
    specialty = None
    if role.specialty:
        specialty = {"type": seated.refs.crisis_type(role.specialty.type), "dice": role.specialty.dice}
    return {**item_data(role), "text": role.text, **figures, "specialty": specialty, "table": seated.refs.tables[table]}


def crisis_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    """Each goes in the envelope of its map."""
    settings, refs, words = seated.game.settings, seated.refs, seated.kit.words
    for crisis, source in seated.kit.items(CRISES):
        data = {
            **item_data(crisis),
            "text": crisis.text,
            "type": refs.crisis_type(crisis.type),
            **refs.location_and_map(crisis.location),
            "starting": crisis.starting,
            "min_players": crisis.min_players,
            "minimum": crisis.minimum,
            "stage_tn": settings.tn(crisis.stage_tn),
            "stage_difficulty": difficulty_name(settings, crisis.stage_tn, words),
            "complicated_tn": settings.complicated(crisis.stage_tn),
            "resolve_tn": settings.tn(crisis.resolve_tn),
            "resolve_difficulty": difficulty_name(settings, crisis.resolve_tn, words),
            "outcome": refs.effect(crisis.outcome),
            "consequence": refs.effect(crisis.consequence),
            "milestones": refs.milestones_reached_by(crisis.id),
            "odds": [_odds(settings, crisis, skill) for skill in seated.skills],
        }
        copies = {seated.map_envelope(data["map"]["id"]): crisis.copies}
        yield CRISES.piece(crisis.id, crisis.name, data, copies, source=source)


def _odds(settings: CrisisSettings, crisis: Crisis, skill: int) -> Data:
    return {
        "skill": skill,
        "stage": percent(stage_chance(settings, crisis, skill)),
        "resolve": percent(resolve_chance(settings, crisis, skill)),
        "even": resources_for(settings, crisis, skill, Fraction(1, 2)),
        "likely": resources_for(settings, crisis, skill, Fraction(3, 4)),
    }


def event_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    refs = seated.refs
    for event, source in seated.kit.items(EVENTS):
        data = {
            **item_data(event),
            "text": event.text,
            "map": refs.map(event.map) if event.map else None,
            "prerequisite": refs.event(event.prerequisite) if event.prerequisite else None,
            "effect": refs.effect(event.effect),
        }
        yield EVENTS.piece(event.id, event.name, data, event.copies, source=source)


def milestone_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    for milestone, source in seated.kit.items(MILESTONES):
        data = {
            **item_data(milestone),
            "text": milestone.text,
            "when": seated.refs.condition(milestone.when),
            "effect": seated.refs.effect(milestone.effect),
        }
        yield MILESTONES.piece(milestone.id, milestone.name, data, milestone.copies, source=source)


def map_boards(seated: SeatedGame, crises: Sequence[PlannedPiece], token: Data) -> Iterator[PlannedPiece]:
    """A map's slots take any of its own crisis cards; if it has none, any crisis card. Its trays take a `token`."""
    sizes = seated.kit.sizes_of(crises)
    for board, source in seated.kit.items(MAPS):
        own_sizes = [sizes[card.id] for card in crises if card.id in sizes and card.data["map"]["id"] == board.id]
        slot = room_for(own_sizes or sizes.values(), CARDS["poker"])
        data = {**_map_data(board), **seated.refs.map(board.id), "card": slot, "token": token}
        yield MAPS.piece(board.id, board.name, data, {seated.map_envelope(board.id): board.copies}, source=source)


def _map_data(board: Map) -> Data:
    data: Data = as_plain(board)
    del data["copies"]
    for number, location in enumerate(data["locations"], 1):
        location["number"] = number
    return data
