"""Clips a finished face to its shaped die."""

from collections.abc import Sequence

from kitgen.model.die import Die
from kitgen.model.face import Group, Op


def cut_out(ops: Sequence[Op], die: Die, bleed: float) -> list[Op]:
    return [Group(tuple(ops), clip=die.cut)]
