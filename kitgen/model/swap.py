"""One line of a reprint slip."""

from typing import Literal, NamedTuple

Reason = Literal["new", "changed", "added", "replaced", "removed", "surplus"]


class Swap(NamedTuple):
    """What happens to one piece in one envelope."""

    envelope: str
    piece: str
    name: str
    reason: Reason
    take_out: int
    put_in: int
