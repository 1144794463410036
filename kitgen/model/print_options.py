"""How a kit goes on paper."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from kitgen.model.sizes import PAPERS, Size

Sides = Literal["duplex", "duplex-short", "manual", "fold", "fronts"]
FLIPS: Mapping[str, Literal["long", "short"]] = {"duplex": "long", "duplex-short": "short"}
BACKS_BEHIND = (*FLIPS, "manual")
"""The sides that put backs on the other side of the sheet."""
PICTURE_DPI = 450
GroupBy = Literal["deck", "stock", "envelope", "one"]


@dataclass(frozen=True)
class PrintOptions:
    paper: Size = PAPERS["a4"]
    """Always upright: kitgen turns a sheet where that fits more."""
    margin: float = 6.35
    bleed: float = 0
    sides: Sides = "duplex"
    back_offset: tuple[float, float] = (0, 0)
    group_by: GroupBy = "deck"
    players: int | None = None
    low_ink: bool = False
    fillable: bool = False
    picture_dpi: int = PICTURE_DPI
    """The finest that a picture is stored at."""
    without: tuple[str, ...] = ()
    """The decks and envelopes to leave out, as they were typed."""
    large_print: bool = False
    rooms: int = 1
    names: str = ""
    """A sign-up sheet in the kit's folder."""
    gap: float = 0
    nest: bool = False
    reverse_backs: bool = False
    """Whether a file of backs starts with the last sheet's."""
    for_cutter: bool = False
    """Whether a machine cuts the sheets. Only an export sets it."""

    @property
    def area(self) -> Size:
        """The part of the paper inside the margins."""
        return Size(self.paper.width - 2 * self.margin, self.paper.height - 2 * self.margin)
