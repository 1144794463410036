"""Puts a kit's decks and lists together: applies its own rules to them, and then makes the pieces of its free decks."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from kitgen.expressions.scalars import KitLists
from kitgen.kit.concerns import Concerns
from kitgen.kit.envelopes import Envelopes, envelopes_of_items, shared_out
from kitgen.kit.free_decks import FreeList, free_pieces
from kitgen.kit.rules.applying import apply_rules
from kitgen.kit.rules.declared_fields import DeclaredFields
from kitgen.kit.rules.evaluator import Evaluator
from kitgen.kit.rules.lists import ListAsRead
from kitgen.model.piece import Piece
from kitgen.model.problems import Problem
from kitgen.model.records import Record


class Contents(NamedTuple):
    variables: dict[str, Any]
    """The kit's, with its `lists`."""
    declared: dict[str, DeclaredFields]
    free_pieces: list[Piece]
    unprinted_pieces: list[Piece]


def put_together(
    free: Sequence[FreeList],
    games_lists: Iterable[ListAsRead],
    checks: Sequence[Record],
    variables: Mapping[str, Any],
    envelopes: Envelopes,
    concerns: Concerns,
) -> Contents:
    lists = {read.id: read for read in (*games_lists, *(each.read for each in free))}
    kit_lists = KitLists({id: read.items for id, read in lists.items()})
    for id, read in lists.items():
        if not read.is_whole:
            kit_lists.withhold(id, read.items)
    variables = {**variables, "lists": kit_lists}

    evaluator = Evaluator(variables)
    declared = apply_rules(lists, checks, evaluator, concerns)
    decks = [each for each in free if each.read.is_printed]
    envelope_ids = [envelopes_of_items(deck.read, envelopes, evaluator, concerns) for deck in decks]

    kit_lists.release()
    for read in lists.values():
        for item in read.items:
            item.release()

    pieces = []
    for deck, ids in zip(decks, envelope_ids, strict=True):
        problems: list[Problem] = []
        copies = shared_out(deck.read, ids, envelopes, problems)
        pieces += free_pieces(deck, declared[deck.read.id], copies, envelopes.planned, problems)
        concerns.add(problems, [deck.read.id])
    printed, unprinted = [each for each in pieces if each.copies], [each for each in pieces if not each.copies]
    return Contents(variables, declared, printed, unprinted)


def in_envelopes(pieces: Iterable[Piece], envelopes: Envelopes) -> list[Piece]:
    """A game's pieces, where kit.yaml may have reworded the kit's own envelope."""
    return [
        replace(piece, copies=tuple((envelopes.planned[old.id].envelope, count) for old, count in piece.copies))
        for piece in pieces
    ]
