"""Clips a finished face to its shaped die, and carries whatever touches the cut straight out into the bleed."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from kitgen.model.die import Die
from kitgen.model.face import Group, Image, Op, Path, Shading
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Rect, bounding, rectangle
from kitgen.model.polygons import Line, common, filled, grown, lines_of, outline_of, parts_inside, widened, without

_TOUCHING = 0.05
_SEAM = 0.1
"""The bleed starts this far inside the cut, beneath the art, so that no hairline shows between them."""
_SAME_SIZE = 1.0


class _Ring(NamedTuple):
    """The bleed round a die."""

    polygons: tuple[Line, ...]
    rim: tuple[Line, ...]
    """It runs just inside the cut. Art touches the cut where it covers the rim."""
    reach: float
    """From the rim to the ring's furthest point."""
    box: Rect
    """Of the die."""
    bleed: float


def cut_out(ops: Sequence[Op], die: Die, bleed: float) -> list[Op]:
    art = Group(tuple(ops), clip=die.cut)
    if not bleed:
        return [art]
    ring = _ring(die, bleed)
    return [Group(tuple(_carried(ops, IDENTITY, ring.rim, ring)), is_bleed=True), art]


@lru_cache(maxsize=64)
def _ring(die: Die, bleed: float) -> _Ring:
    cut = lines_of(die.cut)
    box = bounding(cut[0])
    outside, reach = die.with_bleed(bleed), bleed + _SEAM
    if die.shape == "rounded":
        reach += min(math.dist(point, (-bleed, -bleed)) for point in cut[0])
    rim = []
    for polygon in grown(cut, -_TOUCHING):
        # Its two ends meet along a side, since at a corner they would leave a wedge bare.
        middle = (polygon[0][0] + polygon[-1][0]) / 2, (polygon[0][1] + polygon[-1][1]) / 2
        rim.append((middle, *polygon, middle))
    return _Ring(tuple(without(outside, grown(cut, -_SEAM))), tuple(rim), reach, box, bleed)


def _carried(ops: Sequence[Op], matrix: Matrix, rim: tuple[Line, ...], ring: _Ring) -> Iterator[Op]:
    """The bleed of some operations, in the face's coordinates. `rim` is as much of it as their clips leave."""
    for op in ops:
        if isinstance(op, Group) and not op.backing:
            inner = op.matrix.then(matrix)
            left = _covered(rim, op.clip, inner, op.clip_even_odd) if op.clip else rim
            if left and (carried := tuple(_carried(op.ops, inner, left, ring))):
                yield Group(carried, opacity=op.opacity)
        elif isinstance(op, Path):
            if op.fill and (stretches := _covered(rim, op.outline, matrix, op.even_odd)):
                yield Path(_beside(stretches, ring), op.fill)
            if (
                op.stroke
                and not op.stroke.dash
                and (stretches := _under_line(rim, op.outline, matrix, op.stroke.width))
            ):
                yield Path(_beside(stretches, ring), op.stroke.color)
        elif isinstance(op, Image | Shading) and (stretches := _covered(rim, rectangle(op.rect), matrix, False)):
            yield Group(tuple(_continued(op, matrix, ring)), clip=_beside(stretches, ring))


@lru_cache(maxsize=4096)
def _covered(rim: tuple[Line, ...], outline: Outline, matrix: Matrix, even_odd: bool) -> tuple[Line, ...]:
    return tuple(parts_inside(rim, filled(lines_of(outline.transformed(matrix)), even_odd)))


@lru_cache(maxsize=4096)
def _under_line(rim: tuple[Line, ...], outline: Outline, matrix: Matrix, width: float) -> tuple[Line, ...]:
    return tuple(parts_inside(rim, widened(lines_of(outline.transformed(matrix)), width * matrix.scale / 2)))


@lru_cache(maxsize=1024)
def _beside(stretches: tuple[Line, ...], ring: _Ring) -> Outline:
    """The part of the ring that lies straight out from some stretches of the rim."""
    return outline_of(common(widened(stretches, ring.reach), ring.polygons))


def _continued(op: Image | Shading, matrix: Matrix, ring: _Ring) -> Iterator[Op]:
    """A gradient runs on. A picture shows as far as it goes, and is mirrored in its sides from there."""
    if not matrix.scale:
        return
    needed = ring.box.grown(ring.bleed)
    if isinstance(op, Shading):
        yield Group((op._replace(rect=matrix.inverse().rect(needed.grown(1))),), matrix)
        return

    seen = matrix.rect(op.rect)
    if max(seen.beyond(ring.box), ring.box.beyond(seen)) < _SAME_SIZE:
        # It may be clear outside the cut, as a round token's picture often is. Then this enlarged copy shows.
        across, down = needed.width / ring.box.width, needed.height / ring.box.height
        enlarged = Matrix(across, 0, 0, down, needed.x - ring.box.x * across, needed.y - ring.box.y * down)
        yield Group((op,), matrix.then(enlarged))
    edges = op.rect.grown(-_SEAM / matrix.scale)
    for (across, x), (down, y) in product(_mirrors(edges.x, edges.right), _mirrors(edges.y, edges.bottom)):
        copy = Matrix(across, 0, 0, down, x, y).then(matrix)
        if copy.rect(op.rect).overlap(needed):
            yield Group((op,), copy)


def _mirrors(start: float, end: float) -> list[tuple[float, float]]:
    """Along one axis, the scale and shift of a mirror image at each end, and last of the picture itself."""
    return [(-1, 2 * start), (-1, 2 * end), (1, 0)]
