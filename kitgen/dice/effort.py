"""How much arithmetic `totals` needs for a roll, known from the roll's shape before any of it is done."""

from math import comb, log10

from kitgen.dice.roll import Pool, Roll, RollTooLarge
from kitgen.model.limits import CHANCE_DIGITS, ROLL_OPERATIONS

_DIGITS_AN_OPERATION = 100
"""Arithmetic on numbers of this length takes about twice as long as on small ones."""
_OPERATIONS_A_TOTAL = 50
"""Each total's chance is put in its lowest terms, and written out."""
_HINT = "use fewer dice, dice with fewer sides, or a lower depth"


def operations_for(roll: Roll) -> int:
    """Never fewer than it takes. Raises RollTooLarge."""
    digits = sum(pool.count * (pool.depth + 1) * log10(len(pool.faces)) for pool in roll.pools)
    if digits > CHANCE_DIGITS:
        raise RollTooLarge(f"the roll's chances would be past the limit of {CHANCE_DIGITS:,} digits", _HINT)

    operations = 0
    totals, spread = 1, 0
    for pool in roll.pools:
        pool_operations, pool_totals, pool_spread = _size_of(pool)
        operations += pool_operations + totals * pool_totals
        spread += pool_spread
        totals = min(totals * pool_totals, spread + 1)
    operations += totals * _OPERATIONS_A_TOTAL
    operations = round(operations * (1 + digits / _DIGITS_AN_OPERATION))
    if operations > ROLL_OPERATIONS:
        message = f"the roll is too large to work out exactly: it is past the limit of {ROLL_OPERATIONS:,} operations"
        raise RollTooLarge(message, _HINT)
    return operations


def _size_of(pool: Pool) -> tuple[int, int, int]:
    """The pool's operations, the most totals that it can have, and the distance from its least to its greatest."""
    scores = {pool.score(face) for face in pool.faces}
    rolls = pool.depth + 1
    highest = pool.score(pool.faces[-1])
    # An exploded die is any face, after the highest face up to `depth` times.
    die_spread = max(scores) - min(scores) + pool.depth * abs(highest)
    die_totals = min(len(scores) * rolls, die_spread + 1)

    def totals_of(dice: int) -> int:
        return min(dice * die_spread + 1, comb(die_totals + dice - 1, dice))

    operations = len(pool.faces) * rolls
    if pool.kept == pool.count:
        operations += sum(totals_of(dice) * die_totals for dice in range(pool.count))
    else:
        ranks = len(pool.faces) * rolls
        # Each factor of a term is a power or a binomial, which is several operations.
        operations += ranks * sum((totals_of(dice) + 10) * (pool.kept - dice + 1) for dice in range(pool.kept))
    return operations, totals_of(pool.kept), pool.kept * die_spread
