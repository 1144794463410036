"""Reads one of a game's lists, such as its roles, from whichever kind of file the kit keeps it in."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from kitgen.games.findings import Path as ValuePath
from kitgen.games.model import Item
from kitgen.kit.fields import FieldPath, field_path, field_paths, fields_of, headers_of, match_columns
from kitgen.kit.free_decks import read_rows
from kitgen.kit.identity import COPIES_FIELDS, bad_id
from kitgen.kit.kit_file import DeckEntry, KitFile
from kitgen.model.problems import KitError, Problem, error, has_errors, nearest, note, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.schema.keys import check_record
from kitgen.sources.data import DATA_SUFFIXES
from kitgen.sources.files import KitFiles
from kitgen.sources.names import folded, is_id, slug

T = TypeVar("T", bound=Item)

MOST_MISTAKEN = 200
"""Items with mistakes in one list. Past this the cause is the file, and the rest of it is not checked."""


class ListKind(NamedTuple):
    game: str
    item: str
    """What a message calls one entry."""
    required: bool = False


LISTS = {
    "roles": ListKind("crisis_game", "role", required=True),
    "crises": ListKind("crisis_game", "crisis", required=True),
    "maps": ListKind("crisis_game", "map", required=True),
    "events": ListKind("crisis_game", "event"),
    "milestones": ListKind("crisis_game", "milestone"),
    "characters": ListKind("story_game", "character"),
}


@dataclass
class GameList(Generic[T]):
    """The items that could be read, beside the records that they came from."""

    items: list[T] = field(default_factory=list)
    sources: list[Record] = field(default_factory=list)
    faults: list[ValuePath] = field(default_factory=list)
    """Values already reported, each beginning with its item's index."""
    doubtful: list[str] = field(default_factory=list)
    """The ids of the items with mistakes; "" for one whose id is itself in doubt."""
    whole: bool = True

    def printable(self) -> Iterator[tuple[T, Record]]:
        """Each item once. A repeated id has been reported, and would give two pieces one name."""
        seen = set()
        for item, source in zip(self.items, self.sources, strict=True):
            if folded(item.id) not in seen and is_id(item.id):
                seen.add(folded(item.id))
                yield item, source


def read_list(name: str, model: type[T], kit: KitFile, files: KitFiles, problems: list[Problem]) -> GameList[T]:
    found: list[Problem] = []
    path = _list_file(name, kit, files, found)
    rows = read_rows(path, kit.built_in[name], found) if path else None
    read: GameList[T] = GameList()
    kind = LISTS[name].item
    ids: dict[str, str] = {}
    for number, record in enumerate(_records(rows, kit.built_in[name], found) if rows else (), 1):
        if len(read.doubtful) == MOST_MISTAKEN:
            message = f"{MOST_MISTAKEN} {name} have mistakes, so those from here on are not checked yet"
            found.append(note("not-checked", message, record.location))
            read.doubtful.append("")
            break
        title = record["name"] if isinstance(record.get("name"), str) and record["name"] else ""
        owner = f"{kind} {quoted(title)}" if title else f"{kind} number {number}"
        _identify(record, kind, f"{kind}-{number}", found)
        if isinstance(locations := record.get("locations"), list | Record):
            for index, place in enumerate(locations if isinstance(locations, list) else [locations], 1):
                if isinstance(place, Record) and place.get("id", "") == "":
                    _identify(place, "location", f"{record['id']}-{index}", found)
        own = str(record["id"])
        if (other := ids.setdefault(folded(own), own)) != own:
            message = f"{owner}: the id {quoted(own)} differs from {quoted(other)} only in letter case"
            found.append(error("duplicate-id", message, record.at("id"), "give each its own id"))
        checked = check_record(model.group(), record, owner, found)
        if checked.faults:
            read.doubtful.append("" if ("id",) in checked.faults or not title else own)
        if checked.value is None:
            continue
        read.faults += [(len(read.items), *fault) for fault in checked.faults]
        read.items.append(checked.value)
        read.sources.append(record)
    # A table's bad header is one mistake, however many rows stand under it.
    once: dict[object, Problem] = {}
    for each in found:
        once.setdefault((each.location, each.hint) if each.code == "unknown-key" else each, each)
    problems += once.values()
    return replace(read, whole=not has_errors(found))


def _list_file(name: str, kit: KitFile, files: KitFiles, problems: list[Problem]) -> Path | None:
    at = kit.source.key_at(LISTS[name].game)
    try:
        paths = [path for suffix in DATA_SUFFIXES if (path := files.optional(name + suffix, at))]
    except KitError as failure:
        problems += failure.problems
        return None
    if len(paths) > 1:
        message = f"the {name} are in both {paths[0].name} and {paths[1].name}"
        problems.append(error("ambiguous-file", message, at, "keep one, and move or rename the other"))
    if paths:
        return paths[0]
    used = {*LISTS, "kit", "words", *(Path(entry.data or "").stem for entry in kit.free)}
    spare = {Path(each).stem: Path(each) for each in files.listing(".") if Path(each).suffix.lower() in DATA_SUFFIXES}
    near = spare.get(nearest(name, sorted(spare.keys() - used), 0.8) or "")
    rename = f"rename {near} to {name}{near.suffix}" if near else ""
    if LISTS[name].required:
        hint = rename or f"add {name}.yaml or {name}.csv beside kit.yaml"
        problems.append(error("missing-file", f"the crisis game has no list of {name}", at, hint))
    elif near:
        problems.append(warning("unused-file", f"{near} is not read, so the kit has no {name}", at, rename))
    return None


def _records(rows: Items, entry: DeckEntry, problems: list[Problem]) -> Iterator[Record]:
    """The rows under the models' own names, with dotted columns nested."""
    headers = headers_of(rows)
    paths = {header: _own_path(header, path) for header, path in field_paths(rows, headers, problems).items()}
    for ours, theirs in match_columns(entry.columns, headers, f"deck {quoted(entry.id)}", problems).items():
        paths[theirs] = field_path(ours)
    if ("copies",) not in paths.values():
        counts = [header for header, path in paths.items() if path[0] in COPIES_FIELDS]
        paths |= dict.fromkeys(counts[:1], ("copies",))
    for row in rows:
        yield fields_of(row, [(key, paths[key]) for key, value in row.items() if value != "" or len(paths[key]) == 1])


def _own_path(header: str, path: FieldPath) -> FieldPath:
    """Under these fields the keys are the designer's own words, so they stay as typed."""
    if len(path) > 1 and path[0] in ("biodata", "attributes", "skills"):
        return path[0], header.partition(".")[2].strip()
    return path


def _identify(record: Record, kind: str, otherwise: str, problems: list[Problem]) -> None:
    written, name = record.get("id", ""), str(record.get("name", ""))
    if written == "":
        record.put("id", slug(name) or otherwise, record.at("name"))
    elif isinstance(written, str) and not is_id(written.strip()):
        problems.append(bad_id(kind, name, written, record.at("id")))
