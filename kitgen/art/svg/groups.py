"""Puts operations in a group only where that does something, and drops what could not show."""

from kitgen.model.face import Group, Op, Path
from kitgen.model.geometry import IDENTITY, Matrix, Outline


def grouped(ops: list[Op], matrix: Matrix = IDENTITY, clip: Outline | None = None, opacity: float = 1) -> list[Op]:
    if not ops or not opacity or not matrix.scale:
        return []
    if matrix == IDENTITY and clip is None and opacity == 1:
        return ops
    return [Group(tuple(ops), matrix, clip, opacity)]


def clipped(ops: list[Op], shape: Path, opacity: float = 1) -> list[Op]:
    """To what filling the shape would cover."""
    if not ops or not opacity or not shape.outline.segments:
        return []
    return [Group(tuple(ops), clip=shape.outline, opacity=opacity, clip_even_odd=shape.even_odd)]
