"""The pages that run the room: the host's guide, the GM guide, the room tracker and the Greeter's sheet."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from kitgen.games.crisis.decks import GREETER, GUIDES, LEAD_GM
from kitgen.games.crisis.items import Role
from kitgen.games.crisis.odds import chance
from kitgen.games.crisis.pieces.cards import role_data
from kitgen.games.crisis.pieces.host import FREE_STAGE_MINUTES, host_data
from kitgen.games.crisis.pieces.seated_game import BONUS_DICE, SeatedGame
from kitgen.games.crisis.pieces.spare_rounds import spare_rounds
from kitgen.games.crisis.seating import seat
from kitgen.games.deck_type import PlannedPiece
from kitgen.games.wording import Data
from kitgen.model.limits import PLAYERS
from kitgen.model.percent import percent

MOST_ROUNDS = 60
"""Rows on the tracker. Only a game of many hours has more."""
MOST_ODDS_COLUMNS = 14


def guides(seated: SeatedGame, cards: Sequence[PlannedPiece], round_token: Data) -> Iterator[PlannedPiece]:
    """`cards` are the pieces from the game's lists. `round_token` is the size that the tracker leaves room for."""
    names, seating = seated.piece_names, seated.seating
    on_every_page = {
        "players": seating.players,
        "tables": seated.seated_tables(),
        "shared": seating.shared,
        "spent": seating.spent,
        "rounds": _rounds(seated),
        "round_count": seating.rounds,
        "free_stage_minutes": FREE_STAGE_MINUTES,
    }
    set_out = {crisis.id for crisis in seating.starting}
    crises = [{**crisis, "set_out": crisis["id"] in set_out} for crisis in _index(seated, cards, "crises")]
    by_head_count = [crisis for crisis in crises if crisis["starting"] and crisis["min_players"]]
    by_head_count.sort(key=lambda crisis: crisis["min_players"])
    milestones = _index(seated, cards, "milestones")

    guide = {
        **on_every_page,
        "roles": _index(seated, cards, "roles"),
        "crises": crises,
        "events": _index(seated, cards, "events"),
        "milestones": milestones,
        "maps": [_map_with_crises(seated, each.id, crises) for each in seated.game.maps],
        "by_head_count": by_head_count,
        "odds": _odds_table(seated),
        "skills": seated.skills,
        "schedule": _event_schedule(seated.game.settings.events_per_round),
        "timeline": [],
    }
    with_host = {**guide, **host_data(seated)}
    if len(seated.table_envelopes) > 1:
        readers = [LEAD_GM, *seated.table_envelopes.values()]
        yield GUIDES.piece("host", names["host"], with_host, layout="host-guide")
        yield GUIDES.piece("gm", names["guide"], guide, dict.fromkeys(readers, 1), layout="guide")
    else:  # one person is host, lead GM and GM, and gets one booklet
        yield GUIDES.piece("gm", names["host_and_guide"], with_host, layout="guide")

    tracker = {**on_every_page, "milestones": milestones, "token": round_token, "starting": len(set_out)}
    tracker["spare_rounds"] = spare_rounds(seated, _rounds(seated))
    yield GUIDES.piece("tracker", names["tracker"], tracker, layout="tracker")

    greeter = {**on_every_page, "seats": _seats(seated), "by_head_count": by_head_count}
    yield GUIDES.piece("greeter", names["greeter"], greeter, {GREETER: 1}, layout="greeter")


def _index(seated: SeatedGame, cards: Sequence[PlannedPiece], deck: str) -> list[Data]:
    """Each printed card's variables, with the code of its envelope."""
    return [
        {**_card_for_guide(seated, card.data), "envelope": seated.envelopes[envelope].envelope.code}
        for card in cards
        if card.deck == deck
        for envelope, copies in card.copies.items()
        if copies
    ]


def _card_for_guide(seated: SeatedGame, card: Mapping[str, Any]) -> Data:
    """No built-in guide prints a card's text. One that held it would be laid out again after every edit to it."""
    return {name: value for name, value in card.items() if name != "text" or seated.kit.has_own_layouts}


def _map_with_crises(seated: SeatedGame, map_id: str, crises: list[Data]) -> Data:
    own = [crisis for crisis in crises if crisis["map"]["id"] == map_id]
    own.sort(key=lambda crisis: crisis["location"]["number"])
    return {**seated.refs.map(map_id), "crises": own}


def _event_schedule(events_per_round: Sequence[int]) -> list[Data]:
    """Each run of rounds that end with the same number of events. The last run goes on for ever."""
    runs: list[Data] = []
    first = 1
    for events, rounds in groupby(events_per_round):
        last = first + len(list(rounds)) - 1
        runs.append({"first": first, "last": last, "events": events})
        first = last + 1
    return runs


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _rounds(seated: SeatedGame) -> list[Data]:
    settings = seated.game.settings
    seconds = settings.round_seconds(seated.seating.most_seats)
    events_left = sum(event.copies for event in seated.game.events)
    rounds = []
    for number in range(1, min(max(seated.seating.rounds, 1), MOST_ROUNDS) + 1):
        events = min(events_left, settings.events_in(number))
        events_left -= events
        begins, ends = _clock((number - 1) * seconds), _clock(min(number * seconds, settings.minutes * 60))
        rounds.append({"number": number, "begins": begins, "ends": ends, "events": events})
    return rounds


def _odds_table(seated: SeatedGame) -> Data:
    """The chance of each target number in the game on each number of dice that is likely to be rolled."""
    settings = seated.game.settings
    used = [tn for crisis in seated.game.crises for tn in (crisis.stage_tn, crisis.resolve_tn)]
    used += [*settings.difficulties, settings.recover_tn, *(mode.tn for mode in settings.communication)]
    lowest, highest = seated.skills[0], seated.skills[-1] + BONUS_DICE
    columns = list(range(lowest, highest + 1, (highest - lowest) // MOST_ODDS_COLUMNS + 1))
    rows = []
    for tn in sorted(set(map(settings.tn, used))):
        chances = [chance(dice, tn, settings.dice) for dice in columns]
        rows.append({"tn": tn, "chances": [{"text": percent(each), "value": float(each)} for each in chances]})
    return {"dice": columns, "rows": rows}


def _seats(seated: SeatedGame) -> list[Data]:
    """The roles in the order that they are handed out, each with how the room stands if its player is the last."""
    seats = []
    arrived: list[Role] = []
    for table, role in seated.arrivals()[:PLAYERS]:
        arrived.append(replace(role, table=table, spare=False))
        so_far = seat(replace(seated.game, roles=tuple(arrived)))
        figures = {each.table.id: {"maximum": each.maximum, "share": each.share} for each in so_far.tables}
        seats.append(
            {
                "players": so_far.players,
                "role": _card_for_guide(seated, role_data(seated, role, table)),
                "playable": all(each.roles for each in so_far.tables),
                "tables": list(figures.values()),
                "table": figures[table],
                "rest": so_far.shared + so_far.spent,
                "rounds": so_far.rounds,
                "starting": len(so_far.starting),
            }
        )
    return seats
