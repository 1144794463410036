"""What the crisis game needs on its tables beyond the kit's own cards. All of it follows from the seating."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from kitgen.games.crisis.decks import LEAD_GM, LOCKED, MATS, MODES, SIGNS, SLIPS, TENTS
from kitgen.games.crisis.pieces.seated_game import SeatedGame
from kitgen.games.crisis.seating import table_roles
from kitgen.games.deck_type import REFERENCE_CARDS, TOKENS, PlannedPiece
from kitgen.games.wording import Data
from kitgen.model.wording import fill

FEWEST_SLIPS, MOST_SLIPS = 4, 8
"""For each table. Between these, it gets one for each round."""


def mode_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    one_a_table = dict.fromkeys(seated.table_envelopes.values(), 1)
    for mode in seated.kit.rules["communication"]:
        openers = [card.name for _, card, effect in seated.game.effects() if effect.open == mode["id"]]
        yield MODES.piece(mode["id"], mode["name"], {**mode, "opened_by": list(dict.fromkeys(openers))}, one_a_table)


def reference_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    one_a_player = {seated.table_envelopes[each.table.id]: len(each.roles) for each in seated.seating.tables}
    name = seated.piece_names["crisis"]
    yield REFERENCE_CARDS.piece("crisis", name, {"name": name}, one_a_player, layout="reference-crisis")
    one_a_gm = dict.fromkeys([*seated.table_envelopes.values(), LEAD_GM], 1)
    name = seated.piece_names["round_card"]
    yield REFERENCE_CARDS.piece("round", name, {"name": name}, one_a_gm, layout="reference-round")


def tokens(seated: SeatedGame) -> Iterator[PlannedPiece]:
    game, seating = seated.game, seated.seating
    resources = {seated.table_envelopes[each.table.id]: each.share for each in seating.tables}
    resources[LEAD_GM] = seating.shared + seating.spent
    # A complication is a stack of markers on its map, one for each round that it has left.
    longest = max((effect.complication for _, _, effect in game.effects()), default=0)
    complications: Counter[str] = Counter()
    for each in game.maps:
        complications[seated.map_envelope(each.id)] += longest
    copies_of: dict[str, Mapping[str, int]] = {
        "resource": resources,
        "locked": {LOCKED: game.settings.resources.locked},
        "complication": complications,
        "round": {LEAD_GM: 1},
    }
    for kind, copies in copies_of.items():
        name = seated.piece_names[kind]
        yield TOKENS.piece(kind, name, {"kind": kind, "name": name}, copies)


def mats_slips_and_signs(seated: SeatedGame, token: Data, card: Data) -> Iterator[PlannedPiece]:
    """`token` and `card` are the sizes that a mat leaves room for: a resource's, and a mode card's."""
    names = seated.piece_names
    slips = min(MOST_SLIPS, max(FEWEST_SLIPS, seated.seating.rounds))
    roles_at = table_roles(seated.game)
    for table in seated.seated_tables():
        id, name = table["id"], table["name"]
        envelope = seated.table_envelopes[id]
        # Spare roles that are printed may be seated on the day, and raise the Table Maximum.
        most = table["maximum"] if seated.head_count_given else sum(role.resource for role in roles_at[id])
        mat = {"table": table, "most": most, "token": token, "card": card}
        yield MATS.piece(id, fill(names["mat"], table=name), mat, {envelope: 1})
        yield SLIPS.piece(id, fill(names["slip"], table=name), {"table": seated.refs.tables[id]}, {envelope: slips})
        yield SIGNS.piece(id, fill(names["sign"], table=name), {"table": table}, {envelope: 1})


def name_tents(roles: Iterable[PlannedPiece]) -> Iterator[PlannedPiece]:
    for role in roles:
        yield TENTS.piece(role.id, role.name, role.data, sum(role.copies.values()), source=role.source)
