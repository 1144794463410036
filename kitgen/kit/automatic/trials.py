"""Tries cards with the layout engine, to find the largest of several designs that a deck's cards fit."""

from bisect import bisect_left, insort
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, replace
from typing import Any

from kitgen.kit.automatic.design import DeckDesign
from kitgen.layout.engine import Engine, Setup
from kitgen.model.face import flattened
from kitgen.model.glyphs import GlyphRun
from kitgen.model.laid_out import LaidOut
from kitgen.model.lengths import POINT
from kitgen.model.piece import AUTOMATIC_FIELD, Piece

Card = Mapping[str, Any]
"""A card's `kit.auto`."""

_FULLEST_TRIED = 3
_ORDINARY_TRIED = 9
_STEPS_FOR_OUTLIERS = 2
"""A deck goes down this many steps for its few fullest cards. If they need more, they shrink by themselves."""


class Trials:
    """Lays out made-up cards in the place of one piece of the deck, and so with its layout, size and fonts."""

    def __init__(self, engine: Engine, setup: Setup, piece: Piece) -> None:
        self._engine = engine
        self._setup = setup
        self._piece = piece

    def fits(self, card: Card, design: DeckDesign) -> bool:
        """On one card, with nothing shrunk."""
        laid = self._lay_out(card, design)
        return len(laid.leaves) == 1 and not (laid.shrunk or laid.overflows)

    def fits_across(self, card: Card, design: DeckDesign) -> bool:
        """With nothing shrunk, on however many cards."""
        laid = self._lay_out(card, design)
        return bool(laid.leaves) and not (laid.shrunk or laid.overflows)

    def name_fits(self, card: Card, design: DeckDesign) -> bool:
        """Whether a card that has only a name prints it at the design's size."""
        for leaf in self._lay_out(card, design).leaves[:1]:
            sizes = [op.size / POINT for op, _ in flattened(leaf.front.ops) if isinstance(op, GlyphRun)]
            return max(sizes, default=0) > design.name_size - 0.01
        return False

    def _lay_out(self, card: Card, design: DeckDesign) -> LaidOut:
        data = {**self._piece.data, AUTOMATIC_FIELD: {**card, "design": asdict(design)}}
        return self._engine.lay_out(replace(self._piece, data=data, source=None), None, self._setup)


def cards_to_try(cards: Sequence[Card], fullness: Callable[[Card], int]) -> tuple[list[Card], int]:
    """The fullest cards and the fullest ordinary ones, and how many of these may turn out to be outliers.

    A tenth of a deck may be outliers. `fullness` only chooses the cards: whether they fit is measured.
    """
    ranked = sorted(cards, key=fullness, reverse=True)
    outliers = max(1, len(cards) // 10) if len(cards) > 2 else 0
    fullest = ranked[: min(outliers, _FULLEST_TRIED)]
    return fullest + ranked[outliers : outliers + _ORDINARY_TRIED], len(fullest)


def best_design(
    designs: Sequence[DeckDesign], cards: Sequence[Card], fits: Callable[[Card, DeckDesign], bool], outliers: int = 0
) -> DeckDesign:
    """The first of the designs, each roomier than the one before, that the cards fit; or else the last."""
    last = len(designs) - 1
    needs = [0] * (outliers + 1)
    """The steps that the most demanding cards so far need, least first."""
    for card in cards:
        if needs[0] < last and not fits(card, designs[needs[0]]):
            step = bisect_left(designs, True, needs[0] + 1, last, key=lambda design: fits(card, design))
            insort(needs, step)
            del needs[0]
    return designs[max(step for step in needs if step <= needs[0] + _STEPS_FOR_OUTLIERS)]
