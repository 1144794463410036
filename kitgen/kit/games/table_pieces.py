"""What the crisis game needs on its tables beyond the kit's own cards. All of it follows from the seating."""

from collections.abc import Iterable, Iterator

from kitgen.games.crisis.seating import table_roles
from kitgen.kit.games.drafts import Draft
from kitgen.kit.games.room import Room
from kitgen.kit.games.terms import Data
from kitgen.model.sizes import Size
from kitgen.model.wording import fill

FEWEST_SLIPS, MOST_SLIPS = 4, 8
"""For each table. Between these, it gets one for each round."""


def shared_drafts(room: Room) -> Iterator[Draft]:
    """Reference cards and tokens."""
    names, seating, lead = room.words["decks"]["pieces"], room.seating, room.envelope("lead-gm")
    tables = [(room.table_envelopes[seated.table.id], seated) for seated in seating.tables]
    each_player = [(envelope, len(seated.roles)) for envelope, seated in tables]
    yield Draft("reference", "crisis", names["crisis"], "reference-crisis", {"name": names["crisis"]}, each_player)
    each_gm = [(envelope, 1) for envelope, _ in tables] + [(lead, 1)]
    yield Draft("reference", "round", names["round_card"], "reference-round", {"name": names["round_card"]}, each_gm)
    # A complication is a stack of markers on its map, one for each round that it has left.
    longest = max((effect.complication for _, _, effect in room.game.effects()), default=0)
    tokens = {
        "resource": [(envelope, seated.share) for envelope, seated in tables]
        + [(lead, seating.shared + seating.spent)],
        "locked": [(room.envelope("locked"), room.game.settings.resources.locked)],
        "complication": [(room.map_envelope(each.id), longest) for each in room.game.maps],
        "round": [(lead, 1)],
    }
    for kind, copies in tokens.items():
        yield Draft("tokens", kind, names[kind], "token", {"kind": kind, "name": names[kind]}, copies)


def table_drafts(
    room: Room, roles: Iterable[Draft], token: Size, card: Size, head_count_given: bool
) -> Iterator[Draft]:
    """Mode cards, mats, slips, signs and name tents. `token` and `card` are the sizes that a mat has room for."""
    names = room.words["decks"]["pieces"]
    every_table = [(envelope, 1) for envelope in room.table_envelopes.values()]
    for mode in room.rules["communication"]:
        openers = [item.name for _, item, effect in room.game.effects() if effect.open == mode["id"]]
        data = {**mode, "opened_by": list(dict.fromkeys(openers))}
        yield Draft("modes", mode["id"], mode["name"], "mode", data, every_table)
    slips = min(MOST_SLIPS, max(FEWEST_SLIPS, room.seating.rounds))
    offered = table_roles(room.game)
    for table in table_facts(room):
        plain, envelope = room.tables[table["id"]], room.table_envelopes[table["id"]]
        # Spare roles that are printed may be seated on the day, and raise the Table Maximum.
        most = table["maximum"] if head_count_given else sum(role.resource for role in offered[table["id"]])
        for deck, layout, data, copies in (
            ("mats", "mat", {"table": table, "most": most, "token": token._asdict(), "card": card._asdict()}, 1),
            ("slips", "slip", {"table": plain}, slips),
            ("signs", "sign", {"table": table}, 1),
        ):
            yield Draft(deck, table["id"], fill(names[layout], table=table["name"]), layout, data, [(envelope, copies)])
    for role in roles:
        yield role._replace(deck="tents", layout="tent")


def table_facts(room: Room) -> list[Data]:
    """Each table as it is seated."""
    maps = [room.map(each.id) for each in room.game.maps]
    return [
        {
            **room.tables[seated.table.id],
            "players": len(seated.roles),
            "maximum": seated.maximum,
            "share": seated.share,
            "maps": [each for each in maps if room.tables[seated.table.id] in each["tables"]],
        }
        for seated in room.seating.tables
    ]
