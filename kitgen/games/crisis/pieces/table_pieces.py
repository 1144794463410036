"""What the crisis game needs on its tables beyond the kit's own cards. All of it follows from the seating."""

from collections import Counter
from collections.abc import Iterable, Iterator

from kitgen.games.crisis.decks import LEAD_GM, LOCKED, MATS, MODES, SIGNS, SLIPS, TENTS
from kitgen.games.crisis.pieces.seated_game import SeatedGame
from kitgen.games.crisis.pieces.teaching import roll_lesson
from kitgen.games.crisis.seating import table_roles
from kitgen.games.deck_type import REFERENCE_CARDS, TOKENS, PlannedPiece
from kitgen.games.protocol import Supply
from kitgen.games.supplies import supply
from kitgen.games.wording import Data
from kitgen.model.wording import fill

FEWEST_SLIPS, MOST_SLIPS = 4, 8
"""For each table, unless the kit gives a number. Between these, it gets one for each whole round."""


def mode_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    one_a_table = dict.fromkeys(seated.table_envelopes.values(), 1)
    for mode in seated.kit.rules["communication"]:
        openers = [card.name for _, card, effect in seated.game.effects() if effect.open == mode["id"]]
        yield MODES.piece(mode["id"], mode["name"], {**mode, "opened_by": list(dict.fromkeys(openers))}, one_a_table)


def reference_cards(seated: SeatedGame) -> Iterator[PlannedPiece]:
    """Without a head count, the spare roles are printed too, and each has a player's card."""
    roles_at = table_roles(seated.game)
    one_a_player = {}
    for each in seated.seating.tables:
        roles = each.roles if seated.head_count_given else roles_at[each.table.id]
        one_a_player[seated.table_envelopes[each.table.id]] = len(roles)
    name = seated.piece_names["crisis"]
    data = {"name": name, **roll_lesson(seated.game)}
    yield REFERENCE_CARDS.piece("crisis", name, data, one_a_player, layout="reference-crisis")
    one_a_gm = dict.fromkeys([*seated.table_envelopes.values(), LEAD_GM], 1)
    name = seated.piece_names["round_card"]
    yield REFERENCE_CARDS.piece("round", name, {"name": name}, one_a_gm, layout="reference-round")


def resources_by_envelope(seated: SeatedGame) -> dict[str, int]:
    """How many resources start in each envelope, the locked ones too."""
    seating = seated.seating
    shares = {seated.table_envelopes[each.table.id]: each.share for each in seating.tables}
    return {**shares, LEAD_GM: seating.shared + seating.spent, LOCKED: seated.game.settings.resources.locked}


def beads(seated: SeatedGame) -> Iterator[Supply]:
    if seated.game.settings.resources.counters == "beads":
        yield supply("beads", seated.kit.words["decks"]["supplies"]["beads"], resources_by_envelope(seated))


def tokens(seated: SeatedGame) -> Iterator[PlannedPiece]:
    game, names = seated.game, seated.piece_names
    if game.settings.resources.counters == "tokens":
        starting = resources_by_envelope(seated)
        locked = {LOCKED: starting.pop(LOCKED)}
        # Only its envelope makes a resource locked. Once it is out, it must be like any other.
        for kind, copies in (("resource", starting), ("locked", locked)):
            yield TOKENS.piece(kind, names[kind], {"kind": kind, "name": names["resource"]}, copies)

    # A complication is a stack of markers on its map, one for each round that it has left.
    longest = max((effect.complication for _, _, effect in game.effects()), default=0)
    complications: Counter[str] = Counter()
    for each in game.maps:
        complications[seated.map_envelope(each.id)] += longest
    for kind, copies in (("complication", complications), ("round", {LEAD_GM: 1})):
        yield TOKENS.piece(kind, names[kind], {"kind": kind, "name": names[kind]}, copies)


def mats_slips_and_signs(seated: SeatedGame, token: Data, card: Data) -> Iterator[PlannedPiece]:
    """`token` and `card` are the sizes that a mat leaves room for: a resource's, and a mode card's."""
    names = seated.piece_names
    roles_at = table_roles(seated.game)
    for table in seated.seated_tables():
        id, name = table["id"], table["name"]
        envelope = seated.table_envelopes[id]
        # Spare roles that are printed may be seated on the day, and raise the Table Maximum.
        most = table["maximum"] if seated.head_count_given else sum(role.resource for role in roles_at[id])
        mat = {"table": table, "most": most, "token": token, "card": card}
        yield MATS.piece(id, fill(names["mat"], table=name), mat, {envelope: 1})
        slip = {"table": seated.refs.tables[id]}
        yield SLIPS.piece(id, fill(names["slip"], table=name), slip, {envelope: _slips_a_table(seated)})
        yield SIGNS.piece(id, fill(names["sign"], table=name), {"table": table}, {envelope: 1})


def _slips_a_table(seated: SeatedGame) -> int:
    settings = seated.game.settings
    if settings.slips is not None:
        return settings.slips
    round_seconds = settings.round_seconds(max(1, seated.seating.most_seats))
    return min(MOST_SLIPS, max(FEWEST_SLIPS, settings.minutes * 60 // round_seconds))


def name_tents(roles: Iterable[PlannedPiece]) -> Iterator[PlannedPiece]:
    for role in roles:
        yield TENTS.piece(
            role.id, role.name, {**role.data, "attendee": ""}, sum(role.copies.values()), source=role.source
        )
