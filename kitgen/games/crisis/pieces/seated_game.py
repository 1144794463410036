"""A crisis game seated for one head count, with all that the planning of its pieces draws on."""

from collections.abc import Iterable
from itertools import zip_longest

from kitgen.games.crisis.decks import GREETER, LEAD_GM, LOCKED
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Role
from kitgen.games.crisis.pieces.cross_references import CrossReferences
from kitgen.games.crisis.seating import Seating, table_roles
from kitgen.games.envelopes import PlannedEnvelope, worded_envelopes
from kitgen.games.protocol import KitContext
from kitgen.games.wording import Data
from kitgen.model.piece import Envelope
from kitgen.model.sizes import Size
from kitgen.sources.names import folded, is_device

BONUS_DICE = 6
"""A table's dice beyond its best Skill. A larger roll is rare, and can be made in two handfuls."""


class SeatedGame:
    def __init__(self, game: CrisisGame, seating: Seating, kit: KitContext) -> None:
        self.game = game
        self.seating = seating
        self.kit = kit
        self.refs = CrossReferences(game, kit.rules, kit.theme, kit.words)
        self.piece_names = kit.words["decks"]["pieces"]
        self.head_count_given = kit.players is not None
        self.skills = sorted({role.skill for role in game.roles if role.copies})
        """Each Skill Trait that a role has."""
        self.table_envelopes: dict[str, str] = {}
        """The id of each table's envelope, by the table's id."""
        self.envelopes: dict[str, PlannedEnvelope] = {}
        self._plan_envelopes()

    def _plan_envelopes(self) -> None:
        """A table's envelope has the table's id, unless a folder of that name would be something else's."""
        worded = worded_envelopes(self.kit.words)
        for_any_table = self.kit.words["envelopes"]["table"]
        taken = {*self.kit.reserved_names, *worded}
        for table_id, table in self.refs.tables.items():
            envelope_id = table_id
            while folded(envelope_id) in taken or is_device(envelope_id):
                envelope_id = f"table-{envelope_id}"
            taken.add(folded(envelope_id))
            envelope = Envelope(envelope_id, table["name"], table["code"])
            icon = table["icon"] or for_any_table["icon"]
            self.table_envelopes[table_id] = envelope_id
            self.envelopes[envelope_id] = PlannedEnvelope(envelope, for_any_table["about"], icon, table)
        for envelope_id in (LEAD_GM, LOCKED, GREETER):
            self.envelopes[envelope_id] = worded[envelope_id]

    def map_envelope(self, map_id: str) -> str:
        """A table keeps its own map, and the lead GM a shared one."""
        tables = self.refs.map(map_id)["tables"]
        return self.table_envelopes[tables[0]["id"]] if len(tables) == 1 else LEAD_GM

    def arrivals(self) -> list[tuple[str, Role]]:
        """Each table's id and role, in the order that they are handed out. Spare roles that are printed come last."""
        order = [(table.id, role) for table, role in self.seating.order]
        if not self.head_count_given:
            spares = [
                [(table, role) for role in roles if role.spare] for table, roles in table_roles(self.game).items()
            ]
            order += [each for turn in zip_longest(*spares) for each in turn if each]
        return order

    def seated_tables(self) -> list[Data]:
        """Each table with its players, its resources and its maps."""
        maps = [self.refs.map(each.id) for each in self.game.maps]
        tables = []
        for seated in self.seating.tables:
            table = self.refs.tables[seated.table.id]
            figures = {"players": len(seated.roles), "maximum": seated.maximum, "share": seated.share}
            tables.append({**table, **figures, "maps": [each for each in maps if table in each["tables"]]})
        return tables


def room_for(sizes: Iterable[Size], usual: Size) -> Data:
    """The width and height of a slot that takes a piece of any of these sizes; with none, of the usual size."""
    known = set(sizes)
    if known <= {usual}:  # a layout is given its figures as they are written: 25, not 25.0
        return usual._asdict()
    return {"width": max(size.width for size in known), "height": max(size.height for size in known)}
