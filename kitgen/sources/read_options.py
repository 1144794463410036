"""How a data file is to be read, and what comes of reading all its lists."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model.records import Items

EVERY_WORKSHEET = "all"


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None
    worksheet: str | None = None
    """It also chooses among the lists of a YAML or JSON file."""
    header: int | None = None
    """The row of the column names, from 1. With 0 there is none, and columns go by their letters."""
    groups: bool | None = None
    """Whether outer keys and heading rows name groups of cards. None judges by the file."""
    copies_column: str | None = None
    """The header of the column that counts copies, if it has none of the usual names."""
    stands_alone: bool = False
    """The file is in no kit, so a likely reading is taken. A kit must go on meaning what it meant, and is only
    told of it."""

    def advice(self, flag: str, key: str) -> str:
        """A setting as this user would write it, to follow a word such as "with"."""
        if self.stands_alone:
            return flag
        return f'"{key}" on the deck in kit.yaml'


class NamedList(NamedTuple):
    """A worksheet's cards, or a group's. The name is empty for a file's only list."""

    name: str
    items: Items
