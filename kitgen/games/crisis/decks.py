"""The crisis game's deck types, and the things in it that have ids."""

from typing import Any

from kitgen.games.crisis.items import Crisis, Event, Milestone, Role
from kitgen.games.crisis.maps import Map
from kitgen.games.deck_type import LARGE_PRINT_ID, REFERENCE_CARDS, TOKENS, DeckType, IdGroup, Reference

LEAD_GM, LOCKED, GREETER = "lead-gm", "locked", "greeter"
"""The envelopes that are not a table's."""

TABLE_IDS = IdGroup("table", ("crisis_game", "tables"), names_files=True)
MODE_IDS = IdGroup("mode", ("crisis_game", "communication"), names_files=True)
LOCATION_IDS = IdGroup("location", ("maps", "locations"), none_found="no map has a location")
CRISIS_IDS = IdGroup("crisis", ("crises",))
EVENT_IDS = IdGroup("event", ("events",))
MAP_IDS = IdGroup("map", ("maps",))


def _in_effect(field: str) -> tuple[Reference, ...]:
    return Reference((field, "add_crisis"), CRISIS_IDS), Reference((field, "open"), MODE_IDS)


ROLES = DeckType(
    "roles",
    layout="role",
    envelope=GREETER,
    noun="role",
    fields=Role.group(),
    required=True,
    references=(Reference(("table",), TABLE_IDS),),
)
CRISES = DeckType(
    "crises",
    layout="crisis",
    noun="crisis",
    fields=Crisis.group(),
    required=True,
    references=(Reference(("location",), LOCATION_IDS), *_in_effect("outcome"), *_in_effect("consequence")),
)
EVENTS = DeckType(
    "events",
    layout="event",
    envelope=LEAD_GM,
    face_down=True,
    noun="event",
    fields=Event.group(),
    references=(Reference(("map",), MAP_IDS), Reference(("prerequisite",), EVENT_IDS), *_in_effect("effect")),
)
MILESTONES = DeckType(
    "milestones",
    layout="milestone",
    envelope=LEAD_GM,
    noun="milestone",
    fields=Milestone.group(),
    references=(Reference(("when", "crisis"), CRISIS_IDS), *_in_effect("effect")),
)
MAPS = DeckType(
    "maps",
    layout="map",
    stock="paper",
    noun="map",
    fields=Map.group(),
    required=True,
    references=(Reference(("tables",), TABLE_IDS),),
)
MODES: DeckType[Any] = DeckType("modes", layout="mode")
MATS: DeckType[Any] = DeckType("mats", layout="mat")
SLIPS: DeckType[Any] = DeckType("slips", layout="slip", stock="paper")
TENTS: DeckType[Any] = DeckType("tents", layout="tent", stands=True, envelope=GREETER, noun="tent")
SIGNS: DeckType[Any] = DeckType("signs", layout="sign", stands=True)
GUIDES: DeckType[Any] = DeckType("guides", envelope=LEAD_GM, stock="paper")
LARGE_PRINT: DeckType[Any] = DeckType(
    LARGE_PRINT_ID, envelope=GREETER, stock="paper", noun="large-print sheet", gives_way=True, has_captions=False
)

DECK_TYPES: tuple[DeckType[Any], ...] = (
    *(ROLES, CRISES, EVENTS, MILESTONES, MODES, REFERENCE_CARDS, TOKENS),
    *(MAPS, MATS, SLIPS, TENTS, SIGNS, GUIDES, LARGE_PRINT),
)
