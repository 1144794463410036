"""Takes the columns that a deck's `skip` names out of its rows, before anything else sees them."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from kitgen.kit.deck_entries import DeckEntry
from kitgen.kit.fields import ColumnPath, field_path, headers_of
from kitgen.model.problems import Location, Problem, error, note, quoted, unknown_name
from kitgen.model.records import Items, Record
from kitgen.sources.names import variable

_CELL_PROBLEMS = (
    "failed-formula",
    "unsaved-formula",
    "date-cell",
    "number-format",
    "unnamed-column",
    "duplicate-column",
)


def column_paths(rows: Iterable[Record], outer: ColumnPath = (), label: str = "") -> dict[str, ColumnPath]:
    """Every column that can be skipped, as typed: `stats`, and `stats.move` too."""
    rows = list(rows)
    paths = {}
    for header in headers_of(rows):
        path = (*outer, *field_path(header))
        paths[label + header] = path
        if len(path) > len(outer) + 1:
            paths.setdefault(label + header.partition(".")[0], path[: len(outer) + 1])
        if groups := [row[header] for row in rows if isinstance(row.get(header), Record)]:
            paths |= column_paths(groups, path, f"{label}{header}.")
    return paths


def skipped_names(entry: DeckEntry, columns: dict[str, ColumnPath], problems: list[Problem]) -> list[str]:
    """The columns that the entry means, as the file spells them. Commas part them, except in a column's own name."""
    found = []
    for index, typed in enumerate(entry.skip):
        names = [typed]
        if not _columns_called(typed, columns):
            names = [name.strip() for name in typed.split(",") if name.strip()]
        for name in names:
            matches = _columns_called(name, columns)
            found += matches
            if not matches and columns:
                message = f"deck {quoted(entry.id)}: there is no column {quoted(name)} to skip"
                problems.append(unknown_name("unknown-column", message, _place_of_skip(entry, index), name, columns))
    return found


def _place_of_skip(entry: DeckEntry, index: int) -> Location | None:
    typed = entry.source.get("skip") if entry.source else None
    return typed.at(index) if isinstance(typed, Items) else entry.at("skip")


def _columns_called(name: str, columns: dict[str, ColumnPath]) -> list[str]:
    """`Cost ($)` is not `Cost` where both are there, but `Notes` on one card is `notes` on another."""
    spelled_so = [column for column in columns if column.casefold() == name.casefold()]
    return spelled_so or [column for column, path in columns.items() if path in (field_path(name), (variable(name),))]


def without_columns(rows: Items, names: Collection[str], places: set[Location], problems: list[Problem]) -> Items:
    """The places of the cells that are taken out, and of their headers, are added to `places`."""
    kept = Items(rows.location)
    emptied = []
    for row in rows:
        rest = _without(row, names, "", places)
        if any(rest.values()) or not any(row.values()):
            kept.put(rest, rest.location)
        else:
            emptied.append(row.location)
    if emptied and not kept:
        problems.append(error("empty-deck", "every column with a value is skipped", rows.location, "skip fewer"))
    elif emptied:
        message = f"left out the rows that have values only in skipped columns ({len(emptied):,}, from this one)"
        problems.append(note("skipped-rows", message, emptied[0]))
    return kept


def _without(row: Record, names: Collection[str], label: str, places: set[Location]) -> Record:
    rest = Record(row.location)
    for key, value in row.items():
        name = label + key
        is_in_skipped_group = "." in key and len(field_path(key)) > 1 and label + key.partition(".")[0] in names
        if name in names or is_in_skipped_group:
            places.update((row.at(key), row.key_at(key)))
        elif isinstance(value, Record):
            rest.put(key, _without(value, names, f"{name}.", places), row.at(key), row.key_at(key))
        else:
            rest.put(key, value, row.at(key), row.key_at(key))
    return rest


def problems_elsewhere(problems: Sequence[Problem], places: Collection[Location]) -> Iterator[Problem]:
    """What is wrong in a skipped cell does not matter."""
    return (problem for problem in problems if problem.code not in _CELL_PROBLEMS or problem.location not in places)
