"""A chance as a percentage that never passes for a certainty."""

from fractions import Fraction


def percent(chance: Fraction | float) -> str:
    """To the nearest whole percent. Only the impossible is 0%, and only the certain 100%."""
    rounded = int(chance * 100 + Fraction(1, 2))
    if rounded == 0 and chance > 0:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"
