"""All that goes into the box for the crisis game: pieces, envelopes and supplies."""

from collections.abc import Sequence
from dataclasses import replace

from kitgen.games.crisis.decks import GREETER, LEAD_GM, LOCKED, TENTS
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.pieces import cards, table_pieces
from kitgen.games.crisis.pieces.guides import guides
from kitgen.games.crisis.pieces.large_print import large_print_sheets
from kitgen.games.crisis.pieces.seated_game import BONUS_DICE, SeatedGame, room_for
from kitgen.games.crisis.seating import seat
from kitgen.games.deck_type import PlannedPiece
from kitgen.games.protocol import Components, KitContext, Supply
from kitgen.games.supplies import dice, pencils, staff, supply
from kitgen.games.wording import Data
from kitgen.model.problems import KitError, Problem
from kitgen.model.sizes import CARDS, Size
from kitgen.model.wording import fill

_USUAL_TOKEN = Size(25, 25)
"""Stands in where a token's size cannot be told."""


def components(game: CrisisGame, kit: KitContext) -> Components:
    problems: tuple[Problem, ...] = ()
    try:
        seating = seat(game, kit.players)
    except KitError as failure:
        problems = failure.problems
        seating = seat(game)
        kit = replace(kit, has_errors=True)
    seated = SeatedGame(game, seating, kit)
    roles = list(cards.role_cards(seated))
    crises = list(cards.crisis_cards(seated))
    pieces = [*roles, *crises, *cards.event_cards(seated), *cards.milestone_cards(seated)]
    tokens = [] if kit.has_errors else list(table_pieces.tokens(seated))
    # A locked resource lies on maps and mats too, once it is unlocked.
    resource_slot = _room_for_tokens(seated, tokens, "resource", "locked")
    pieces += cards.map_boards(seated, crises, resource_slot)
    if not kit.has_errors:
        pieces += [*_derived_pieces(seated, pieces, tokens, resource_slot), *table_pieces.name_tents(roles)]
    if kit.large_print and not kit.has_errors:
        pieces += list(large_print_sheets(seated, pieces))
    seats = [f"{TENTS.id}/{role.id}" for _, role in seated.arrivals()]
    envelopes = list(seated.envelopes.values())
    return Components(
        pieces, envelopes, _supplies(seated), problems, _staff(seated), seats, fallback_envelopes={LOCKED: LEAD_GM}
    )


def _room_for_tokens(seated: SeatedGame, tokens: Sequence[PlannedPiece], *kinds: str) -> Data:
    sizes = seated.kit.sizes_of(tokens)
    return room_for((sizes[kind] for kind in kinds if kind in sizes), _USUAL_TOKEN)


def _derived_pieces(
    seated: SeatedGame, from_lists: Sequence[PlannedPiece], tokens: Sequence[PlannedPiece], resource_slot: Data
) -> list[PlannedPiece]:
    modes = list(table_pieces.mode_cards(seated))
    mode_slot = room_for(seated.kit.sizes_of(modes).values(), CARDS["poker"])
    round_slot = _room_for_tokens(seated, tokens, "round")
    return [
        *modes,
        *table_pieces.reference_cards(seated),
        *tokens,
        *table_pieces.mats_slips_and_signs(seated, resource_slot, mode_slot),
        *guides(seated, from_lists, round_slot),
    ]


def _supplies(seated: SeatedGame) -> list[Supply]:
    """Players take turns, so one set of dice serves a table. Its GM and its slips need a pencil each."""
    settings, words = seated.game.settings, seated.kit.words
    tables = seated.table_envelopes.values()
    best_skill = max((role.skill for role in seated.game.roles), default=0)
    return [
        *table_pieces.beads(seated),
        dice(dict.fromkeys(tables, best_skill + BONUS_DICE), settings.dice.sides, words),
        pencils({**dict.fromkeys(tables, 2), LEAD_GM: 1, GREETER: 1}, words),
        supply("timer", fill(words["decks"]["supplies"]["timer"], minutes=settings.minutes), {LEAD_GM: 1}),
    ]


def _staff(seated: SeatedGame) -> list[Supply]:
    """With one table, its GM does it all."""
    words, tables = seated.kit.words, seated.table_envelopes.values()
    lead = staff("lead", {LEAD_GM: 1}, words)
    if len(tables) == 1:
        return [lead]
    return [lead, staff("table", dict.fromkeys(tables, 1), words), staff("greeter", {GREETER: 1}, words)]
