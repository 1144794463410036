"""The data of the pages that run the room: the GM guide, the room tracker and the Greeter's sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest

from kitgen.games.crisis.items import Role
from kitgen.games.crisis.odds import chance
from kitgen.games.crisis.seating import seat, table_roles
from kitgen.kit.games.crisis_cards import role_data
from kitgen.kit.games.drafts import Draft
from kitgen.kit.games.room import Room
from kitgen.kit.games.supplies import BONUS_DICE
from kitgen.kit.games.table_pieces import table_facts
from kitgen.kit.games.terms import Data
from kitgen.model.limits import PLAYERS
from kitgen.model.percent import percent
from kitgen.model.piece import Envelope
from kitgen.model.sizes import Size

MOST_ROUNDS = 60
"""Rows on the tracker. Only a game of many hours has more."""


def guide_drafts(room: Room, cards: Sequence[Draft], token: Size, head_count_given: bool) -> Iterator[Draft]:
    """`cards` are the drafts of the game's lists, which the guide indexes."""
    names, seating, lead = room.words["decks"]["pieces"], room.seating, room.envelope("lead-gm")
    index = {deck: _index(cards, deck) for deck in ("roles", "crises", "events", "milestones", "maps")}
    plan = {
        "players": seating.players,
        "tables": table_facts(room),
        "shared": seating.shared,
        "spent": seating.spent,
        "rounds": _rounds(room),
        "round_count": seating.rounds,
    }
    set_out = {crisis.id for crisis in seating.starting}
    crises = [{**crisis, "set_out": crisis["id"] in set_out} for crisis in index["crises"]]
    maps = [
        {**room.map(each.id), "crises": sorted((c for c in crises if c["map"]["id"] == each.id), key=_by_location)}
        for each in room.game.maps
    ]
    by_head_count = [crisis for crisis in crises if crisis["starting"] and crisis["min_players"]]
    by_head_count.sort(key=lambda crisis: crisis["min_players"])
    guide = {**plan, **index, "crises": crises, "maps": maps, "by_head_count": by_head_count, "odds": _grid(room)}
    # With one table, its GM is the lead GM.
    readers: list[Envelope] = [lead, *(room.table_envelopes.values() if len(room.tables) > 1 else ())]
    yield Draft(
        "guides", "gm", names["guide"], "guide", {**guide, "skills": room.skills}, [(each, 1) for each in readers]
    )
    tracker = {**plan, "milestones": index["milestones"], "token": token._asdict(), "starting": len(set_out)}
    yield Draft("guides", "tracker", names["tracker"], "tracker", tracker, [(lead, 1)])
    greeter = {**plan, "seats": _seats(room, head_count_given), "by_head_count": by_head_count}
    yield Draft("guides", "greeter", names["greeter"], "greeter", greeter, [(room.envelope("greeter"), 1)])


def _by_location(crisis: Data) -> int:
    return int(crisis["location"]["number"])


def _index(cards: Sequence[Draft], deck: str) -> list[Data]:
    """Each printed card's variables, with the code of its envelope."""
    return [
        {**card.data, "envelope": envelope.code}
        for card in cards
        if card.deck == deck
        for envelope, copies in card.copies
        if copies
    ]


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _rounds(room: Room) -> list[Data]:
    settings = room.game.settings
    fullest = max(len(seated.roles) for seated in room.seating.tables)
    length = fullest * settings.seconds_per_turn + settings.seconds_between_rounds
    deck = sum(event.copies for event in room.game.events)
    rounds = []
    for number in range(1, min(max(room.seating.rounds, 1), MOST_ROUNDS) + 1):
        events = min(deck, settings.events_in(number))
        deck -= events
        rounds.append(
            {
                "number": number,
                "begins": _clock((number - 1) * length),
                "ends": _clock(number * length),
                "events": events,
            }
        )
    return rounds


def _grid(room: Room) -> Data:
    """The chance of each target number in the game on each number of dice that is likely to be rolled."""
    settings = room.game.settings
    used = [tn for crisis in room.game.crises for tn in (crisis.stage_tn, crisis.resolve_tn)]
    used += [*settings.difficulties, settings.recover_tn, *(mode.tn for mode in settings.communication)]
    lowest, highest = room.skills[0], room.skills[-1] + BONUS_DICE
    dice = list(range(lowest, highest + 1, (highest - lowest) // 14 + 1))
    rows = [
        {"tn": tn, "chances": [_cell(chance(each, tn, settings.dice)) for each in dice]}
        for tn in sorted(set(map(settings.tn, used)))
    ]
    return {"dice": dice, "rows": rows}


def _cell(odds: Fraction) -> Data:
    return {"text": percent(odds), "value": float(odds)}


def _seats(room: Room, head_count_given: bool) -> list[Data]:
    """The roles in the order that they are handed out, each with how the room stands if its player is the last."""
    order = [(table.id, role) for table, role in room.seating.order]
    if not head_count_given:
        spares = ([(table, role) for role in roles if role.spare] for table, roles in table_roles(room.game).items())
        order += [each for turn in zip_longest(*spares) for each in turn if each]
    seats = []
    seated: list[Role] = []
    for table, role in order[:PLAYERS]:
        seated.append(replace(role, table=table, spare=False))
        now = seat(replace(room.game, roles=tuple(seated)))
        figures = {each.table.id: {"maximum": each.maximum, "share": each.share} for each in now.tables}
        seats.append(
            {
                "players": now.players,
                "role": role_data(room, role, table),
                "playable": all(each.roles for each in now.tables),
                "tables": list(figures.values()),
                "table": figures[table],
                "rest": now.shared + now.spent,
                "rounds": now.rounds,
                "starting": len(now.starting),
            }
        )
    return seats
