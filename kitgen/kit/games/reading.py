"""Reads a kit's games and has the rules check them. Each finding gets the place in the files that it is about."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from kitgen.games.crisis.checks import check_game as check_crisis_game
from kitgen.games.crisis.game import CrisisGame
from kitgen.games.crisis.items import Crisis, Event, Milestone, Role
from kitgen.games.crisis.maps import Map
from kitgen.games.crisis.settings import CrisisSettings
from kitgen.games.findings import Broken, Finding, Path
from kitgen.games.model import Item
from kitgen.games.story.checks import check_game as check_story_game
from kitgen.games.story.game import Character, StoryGame
from kitgen.games.story.settings import StorySettings
from kitgen.kit.games.lists import GameList, read_list
from kitgen.kit.identity import bad_id
from kitgen.kit.kit_file import KitFile
from kitgen.model.problems import Location, Problem, error, quoted
from kitgen.model.records import Record
from kitgen.schema.keys import check_record
from kitgen.schema.places import place_of
from kitgen.sources.files import KitFiles
from kitgen.sources.names import folded, is_id

MODELS: dict[str, type[Item]] = {
    "roles": Role,
    "crises": Crisis,
    "maps": Map,
    "events": Event,
    "milestones": Milestone,
    "characters": Character,
}
Lists = Mapping[str, GameList[Any]]


@dataclass(frozen=True)
class _Typed:
    """One game as it stands in the files."""

    key: str
    settings: Record
    settings_faults: tuple[Path, ...]
    lists: Lists

    def broken(self) -> Broken:
        broken = {name: each.doubtful for name, each in self.lists.items() if not each.whole}
        dropped = [str(fault[0]) for fault in self.settings_faults if fault]
        return broken | ({self.key: dropped} if dropped else {})

    def place(self, path: Path) -> Location:
        if path[:1] == (self.key,):
            return place_of(self.settings, path[1:])
        sources = self.lists[str(path[0])].sources if path and path[0] in self.lists else []
        if len(path) > 1 and isinstance(path[1], int):
            return place_of(sources[path[1]], path[2:])
        return sources[0].location if sources else self.settings.location

    def problems(self, findings: Iterable[Finding]) -> list[Problem]:
        """The findings, but for those about a value that has been reported already."""
        faults = {(self.key, *fault) for fault in self.settings_faults}
        faults |= {(name, *fault) for name, each in self.lists.items() for fault in each.faults}
        around = {fault[:length] for fault in faults for length in range(3, len(fault))}
        return [
            Problem(
                each.severity,
                each.code,
                each.message,
                self.place(each.path),
                each.hint,
                tuple((self.place(path), how) for path, how in each.related),
                self._piece(each.path),
            )
            for each in findings
            if each.path not in around and not any(each.path[:n] in faults for n in range(2, len(each.path) + 1))
        ]

    def _piece(self, path: Path) -> str | None:
        if len(path) > 1 and path[0] in self.lists and isinstance(path[1], int):
            return f"{path[0]}/{self.lists[str(path[0])].items[path[1]].id}"
        return None


def read_crisis_game(kit: KitFile, files: KitFiles, problems: list[Problem]) -> tuple[CrisisGame | None, Lists]:
    """The game is None if its settings are past mending."""
    record = kit.games["crisis_game"]
    settings = check_record(CrisisSettings.group(), record, "crisis_game", problems)
    names = ("roles", "crises", "maps", "events", "milestones")
    lists: Lists = {name: read_list(name, MODELS[name], kit, files, problems) for name in names}
    if settings.value is None:
        return None, lists
    game = CrisisGame(settings.value, **{name: tuple(each.items) for name, each in lists.items()})
    typed = _Typed("crisis_game", record, settings.faults, lists)
    problems += _id_faults(settings.value, typed)
    problems += typed.problems(check_crisis_game(game, typed.broken()))
    return game, lists


def read_story_game(kit: KitFile, files: KitFiles, problems: list[Problem]) -> tuple[StoryGame | None, Lists]:
    record = kit.games["story_game"]
    settings = check_record(StorySettings.group(), record, "story_game", problems)
    lists = {"characters": read_list("characters", Character, kit, files, problems)}
    if settings.value is None:
        return None, lists
    game = StoryGame(settings.value, tuple(lists["characters"].items))
    typed = _Typed("story_game", record, settings.faults, lists)
    problems += typed.problems(check_story_game(game, typed.broken()))
    return game, lists


def _id_faults(settings: CrisisSettings, typed: _Typed) -> Iterable[Problem]:
    """The ids of tables and modes name pieces and envelopes, and so files."""
    for key, kind in (("tables", "table"), ("communication", "mode")):
        seen: dict[str, str] = {}
        for index, entry in enumerate(getattr(settings, key)):
            at = typed.place((typed.key, key, index, "id"))
            if not is_id(entry.id):
                yield bad_id(kind, entry.name, entry.id, at)
            elif (other := seen.setdefault(folded(entry.id), entry.id)) != entry.id:
                message = f"{kind} {quoted(entry.id)} differs from {quoted(other)} only in letter case"
                yield error("duplicate-id", message, at, "give each its own id")
