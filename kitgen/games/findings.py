"""What a check of the rules finds. It points at a value by its path, since the rules know no files."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from kitgen.model.problems import Severity

Path = tuple[str | int, ...]
"""Such as ("crises", 3, "location") or ("crisis_game", "tables", 0, "maximum"). Indexes count in the game's lists."""

Broken = Mapping[str, Collection[str]]
"""What was left out of a game for being invalid, so that the checks do not report the same mistake again.

A list's name ("roles") gives the ids of the items left out; it is present, even with no ids, whenever that list is
incomplete. A game's key ("crisis_game") gives the settings that were dropped.
"""


@dataclass(frozen=True)
class Finding:
    severity: Severity
    code: str
    path: Path
    message: str
    hint: str = ""
    related: tuple[tuple[Path, str], ...] = ()
    """Other values that play a part, each with a few words on how."""


def sound(broken: Broken, *parts: str) -> bool:
    """Whether these lists and settings are all whole."""
    dropped = {*broken.get("crisis_game", ()), *broken.get("story_game", ())}
    return not any(part in broken or part in dropped for part in parts)
