"""The fields that every item of a game's list has."""

from dataclasses import dataclass

from kitgen.model import limits
from kitgen.schema.kinds import ANYTHING, ID, TEXT, WholeNumber
from kitgen.schema.lists import NamesTo
from kitgen.schema.models import Model, optional, required


@dataclass(frozen=True, kw_only=True)
class ListItem(Model):
    """An entry of one of a game's lists, which is printed as a piece."""

    id: str = optional(ID, "How other items refer to this one. The default is made from the name.", "")
    name: str = required(TEXT, "The name, as printed.")
    copies: int = optional(WholeNumber(0, limit=limits.PIECES), "How many to print.", 1)
    icon: str = optional(ID, "The name of an icon for its badge.", "")
    image: str = optional(TEXT, "A picture file, shown in place of the badge.", "")
    art: dict[str, object] = optional(
        NamesTo(ANYTHING, strict=True), "Any values for the kit's own layouts and parts.", {}
    )
