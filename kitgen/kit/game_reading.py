"""Reads one game's settings and lists, and has them checked. Each finding gets its place in the files."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitgen.games.deck_type import IdGroup
from kitgen.games.findings import Finding, KnownMistakes
from kitgen.games.letter_case import respelled_items
from kitgen.games.protocol import list_types
from kitgen.games.references import Parts, duplicate_ids, members, unknown_ids
from kitgen.kit.identity import bad_id
from kitgen.kit.item_lists import ItemList, find_list_file, read_list
from kitgen.kit.kit_file import GameEntry, KitFile
from kitgen.model.problems import Location, Problem, error, has_errors, quoted
from kitgen.model.records import Record
from kitgen.schema.keys import check_record
from kitgen.schema.places import ValuePath, place_of
from kitgen.sources.files import KitFiles
from kitgen.sources.names import folded, is_id


@dataclass(frozen=True)
class ReadGame:
    content: Any
    """What the game assembled. None if its settings could not be read."""
    lists: Mapping[str, ItemList]
    problems: list[Problem]
    parts: Parts


def read_game(entry: GameEntry, kit_file: KitFile, files: KitFiles, players: int | None = None) -> ReadGame:
    game, key = entry.game, entry.key
    assert entry.settings is not None
    problems: list[Problem] = []
    settings = check_record(game.settings, entry.settings, key, problems)
    lists = _read_lists(entry, kit_file, files)
    for read in lists.values():
        problems += read.problems
    if settings.value is None:
        return ReadGame(None, lists, problems, {})

    as_typed = {key: settings.value, **{name: read.items for name, read in lists.items()}}
    for (name, index), item in respelled_items(game.deck_types, as_typed).items():
        lists[name].items[index] = item
    items = {name: tuple(read.items) for name, read in lists.items()}
    content = game.assemble(settings.value, items)
    parts = {key: settings.value, **items}
    known = KnownMistakes(
        lists={name: read.mistaken_ids for name, read in lists.items() if read.has_errors},
        settings={str(path[0]) for path in settings.faults if path},
    )
    findings = [
        *duplicate_ids([*(deck_type.ids for deck_type in list_types(game)), *game.id_groups], parts),
        *unknown_ids(game.deck_types, parts, known),
        *game.check(content, known),
    ]
    reported = {(key, *path) for path in settings.faults}
    reported |= {(name, *path) for name, read in lists.items() for path in read.reported}
    places = _Places(key, entry.settings, lists)
    for group in game.id_groups:
        if group.names_files:
            problems += _ids_unfit_for_files(group, parts, places)
    problems += [places.problem(finding) for finding in _not_yet_reported(findings, reported)]
    if not has_errors(problems):
        problems += map(places.problem, game.check_room(content, players))
    return ReadGame(content, lists, problems, parts)


def _read_lists(entry: GameEntry, kit_file: KitFile, files: KitFiles) -> dict[str, ItemList]:
    stems_in_use = {"kit", "words", *(Path(deck.data or "").stem for deck in (*kit_file.free, *kit_file.lists))}
    stems_in_use |= {deck_type.id for each in kit_file.games for deck_type in list_types(each.game)}
    owner, at = f"the {entry.name} game", kit_file.source.key_at(entry.key)
    lists = {}
    for deck_type in list_types(entry.game):
        path, problems = find_list_file(deck_type, owner, at, files, stems_in_use)
        read = ItemList()
        if path:
            read = read_list(deck_type, path, kit_file.built_in[deck_type.id], entry.game.id_groups, kit_file.preset)
        read.problems = problems + read.problems
        lists[deck_type.id] = read
    return lists


def _not_yet_reported(findings: Iterable[Finding], reported: set[ValuePath]) -> Iterator[Finding]:
    """Leaves out a finding about a reported value, about a part of one, or about a field that holds one."""
    holders = {path[:length] for path in reported for length in range(3, len(path))}
    for finding in findings:
        path = finding.path
        is_within_reported = any(path[:length] in reported for length in range(2, len(path) + 1))
        if not is_within_reported and path not in holders:
            yield finding


@dataclass(frozen=True)
class _Places:
    """Where in the files each value of one game stands."""

    key: str
    settings: Record
    lists: Mapping[str, ItemList]

    def location(self, path: ValuePath) -> Location:
        match path:
            case (self.key, *rest):
                return place_of(self.settings, tuple(rest))
            case (str(name), int(index), *rest):
                return place_of(self.lists[name].sources[index], tuple(rest))
            case (str(name), *_) if name in self.lists and self.lists[name].sources:
                return self.lists[name].sources[0].location
        return self.settings.location

    def piece_id(self, path: ValuePath) -> str | None:
        match path:
            case (str(name), int(index), *_) if name in self.lists:
                return f"{name}/{self.lists[name].items[index].id}"
        return None

    def problem(self, finding: Finding) -> Problem:
        return Problem(
            finding.severity,
            finding.code,
            finding.message,
            self.location(finding.path),
            finding.hint,
            related=tuple((self.location(path), how) for path, how in finding.related),
            piece=self.piece_id(finding.path),
            suggestion=finding.suggestion,
        )


def _ids_unfit_for_files(group: IdGroup, parts: Parts, places: _Places) -> Iterator[Problem]:
    first_spelling: dict[str, str] = {}
    for member in members(group, parts):
        at = places.location((*member.path, "id"))
        if not is_id(member.id):
            yield bad_id(group.noun, member.name, member.id, at)
            continue
        other = first_spelling.setdefault(folded(member.id), member.id)
        if other != member.id:
            message = f"{group.noun} {quoted(member.id)} differs from {quoted(other)} only in letter case"
            yield error("duplicate-id", message, at, "give each its own id")
