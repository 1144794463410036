"""The columns of a game's spreadsheet that the game has no use for, such as a designer's remarks."""

from collections.abc import Collection, Iterator, Mapping

from kitgen.kit.fields import ColumnPath
from kitgen.model.problems import Location, Problem, nearest, note, quoted
from kitgen.sources.table_rows import listed

SPREADSHEET_SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")


def spare_columns(paths: Mapping[str, ColumnPath], known: Collection[str]) -> list[str]:
    """By header. One that resembles a key that no column gives is more likely a slip, and is not among them."""
    given = {path[0] for path in paths.values()}
    missing = [key for key in known if key not in given]
    return [header for header, path in paths.items() if path[0] not in known and not nearest(path[0], missing)]


def spare_columns_note(deck: str, spare: list[str], headers: Mapping[str, Location]) -> Iterator[Problem]:
    if spare:
        columns = f"column{'s' * (len(spare) > 1)} {listed(spare)}"
        message = f"deck {quoted(deck)}: the game does not read the {columns}"
        hint = 'under the deck in kit.yaml, "columns:" reads it as one of the game\'s keys, and "skip:" ends this note'
        yield note("unread-column", message, headers[spare[0]], hint)
