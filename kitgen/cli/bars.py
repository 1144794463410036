"""Bars for the tables in a terminal."""

from kitgen.cli.terminal import plain

_LONGEST = 30


def bar(share: float) -> str:
    """For a share from 0 to 1, in blocks where the terminal has them. Only a share of 0 has none."""
    block = "█" if plain("█") == "█" else "#"
    return block * max(round(share * _LONGEST), share > 0)
