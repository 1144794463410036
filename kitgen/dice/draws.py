"""The chances of a hand that is drawn from a shuffled deck."""

from math import comb

from kitgen.dice.roll import RollTooLarge
from kitgen.dice.totals import Distribution
from kitgen.model.limits import DRAWN_CARDS, DRAWN_FROM
from kitgen.model.problems import BadValue


def hand_distribution(deck: int, matching: int, drawn: int) -> Distribution:
    """Of how many matching cards a hand holds. All three figures count copies. Raises BadValue."""
    if min(deck, matching, drawn) < 0:
        raise BadValue("a number of cards cannot be below 0", "check the figures")
    if drawn > DRAWN_CARDS:
        raise RollTooLarge(f"a hand of {drawn:,} cards is past the limit of {DRAWN_CARDS:,}", "draw fewer")
    if deck > DRAWN_FROM:
        raise RollTooLarge(f"a deck of {deck:,} cards is past the limit of {DRAWN_FROM:,}", "lower the copies")
    if drawn > deck:
        raise BadValue(f"{drawn:,} cards cannot be drawn from a deck of {deck:,}", f"draw {deck:,} or fewer")
    if matching > deck:
        raise BadValue(f"{matching:,} cards cannot match in a deck of {deck:,}", "take them from the same deck")
    others = deck - matching
    possible = range(max(0, drawn - others), min(drawn, matching) + 1)
    return Distribution({held: comb(matching, held) * comb(others, drawn - held) for held in possible})
