"""Sheets for players who cannot read the cards: each role, the player's card, and the crises of each map."""

from collections.abc import Iterator, Sequence

from kitgen.games.crisis.decks import CRISES, LARGE_PRINT, ROLES
from kitgen.games.crisis.pieces.seated_game import SeatedGame
from kitgen.games.crisis.pieces.teaching import roll_lesson
from kitgen.games.deck_type import PlannedPiece


def large_print_sheets(seated: SeatedGame, cards: Sequence[PlannedPiece]) -> Iterator[PlannedPiece]:
    """`cards` are the pieces from the game's lists. The Greeter keeps the roles, and each table gets the rest."""
    printed = [card for card in cards if any(card.copies.values())]
    for role in printed:
        if role.deck == ROLES.id:
            yield LARGE_PRINT.piece(f"role-{role.id}", role.name, role.data, layout="large-role", source=role.source)

    name = seated.piece_names["crisis"]
    one_a_table = dict.fromkeys(seated.table_envelopes.values(), 1)
    yield LARGE_PRINT.piece("actions", name, roll_lesson(seated.game), one_a_table, layout="large-actions")

    for each in seated.game.maps:
        board = seated.refs.map(each.id)
        crises = [card.data for card in printed if card.deck == CRISES.id and card.data["map"]["id"] == each.id]
        crises.sort(key=lambda crisis: (not crisis["starting"], crisis["location"]["number"]))
        readers = {seated.table_envelopes[table["id"]]: 1 for table in board["tables"]}
        if crises:
            data = {"map": board, "crises": crises}
            yield LARGE_PRINT.piece(f"crises-{each.id}", each.name, data, readers, layout="large-crises")
