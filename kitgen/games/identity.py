"""The check that ids are unique, which both games share."""

from collections.abc import Iterable, Iterator

from kitgen.games.findings import Finding, Path
from kitgen.model.problems import quoted


def duplicate_ids(kind: str, entries: Iterable[tuple[Path, str, str]]) -> Iterator[Finding]:
    """Each entry is its path, its id and its name."""
    first: dict[str, tuple[Path, str]] = {}
    for path, id, name in entries:
        earlier, earlier_name = first.setdefault(id, (path, name))
        if earlier != path:
            yield Finding(
                "error",
                "duplicate-id",
                (*path, "id"),
                f"{kind} {quoted(name or id)}: the id {quoted(id)} is taken by {kind} {quoted(earlier_name or id)}",
                "give one of them an id of its own",
                (((*earlier, "id"), "first used here"),),
            )
