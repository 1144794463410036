"""What a check of the rules finds. It points at a value by its path, since the rules know no files."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from kitgen.model.problems import Severity
from kitgen.schema.places import ValuePath


@dataclass(frozen=True)
class Finding:
    severity: Severity
    code: str
    path: ValuePath
    """From a list's id or the game's key, as in ("crises", 3, "location"). Indexes count the items that were read."""
    message: str
    hint: str = ""
    related: tuple[tuple[ValuePath, str], ...] = ()
    """Other values that play a part, each with a few words on how."""
    suggestion: str | None = None
    """What was most likely meant, where a name is misspelt."""


@dataclass(frozen=True)
class KnownMistakes:
    """What was reported while a game was read, so that its checks do not report what only follows from that."""

    lists: Mapping[str, Collection[str]] = field(default_factory=dict)
    """Each list with an error, and the ids of its items that have one. An id that is itself in doubt is ""."""
    settings: Collection[str] = ()
    """The keys of the settings with an error."""

    def none_in(self, *parts: str) -> bool:
        """Whether these lists and settings were all read without an error."""
        return not any(part in self.lists or part in self.settings for part in parts)
