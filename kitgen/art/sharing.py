"""Marks the heavy parts of a drawing as shared, so that they are dealt with once however many faces show them."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from kitgen.model.face import Group, Op, Path, Shading, SharedOps, flattened

_WORTH_SHARING = 200  # lines and curves


def with_shared_runs(ops: Sequence[Op]) -> tuple[Op, ...]:
    """Bitmaps stay outside, as each face must show where they land. They are stored once in any case."""
    marked: list[Op] = []
    for is_vector, neighbors in groupby(ops, _is_vector):
        run = tuple(neighbors)
        if not is_vector:
            marked += [op._replace(ops=with_shared_runs(op.ops)) if isinstance(op, Group) else op for op in run]
        elif _segment_count(run) >= _WORTH_SHARING:
            marked.append(Group(SharedOps(run)))
        else:
            marked += run
    return tuple(marked)


def _is_vector(op: Op) -> bool:
    return all(isinstance(each, Path | Shading) for each, _ in flattened([op]))


def _segment_count(ops: Iterable[Op]) -> int:
    count = 0
    for op in ops:
        if isinstance(op, Group):
            count += _segment_count(op.ops) + (len(op.clip.segments) if op.clip else 0)
        elif isinstance(op, Path):
            count += len(op.outline.segments)
    return count
