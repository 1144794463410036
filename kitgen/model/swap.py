"""One line of a reprint slip."""

from typing import Literal, NamedTuple

Reason = Literal["new", "changed", "renamed", "added", "replaced", "removed", "surplus", "recounted"]


class Difference(NamedTuple):
    """One edit to a field. A side is empty where the field was blank."""

    field: str
    old: str
    new: str


class Swap(NamedTuple):
    """What happens to one piece in one envelope, or to a supply there, which is "recounted"."""

    envelope: str
    piece: str
    name: str
    reason: Reason
    take_out: int
    put_in: int
    differences: tuple[Difference, ...] | None = None
    """Empty if the piece looks different though its own fields do not. None if there is nothing to compare."""
