"""The hint for a name that is unknown only because its column is skipped."""

from collections.abc import Iterable
from dataclasses import replace

from kitgen.model.problems import Problem, quoted
from kitgen.sources.names import variable


def with_skipped_hint(problem: Problem, name: str | None, skip: Iterable[str]) -> Problem:
    """The problem as it is, unless the deck's `skip` has the name, or a field of a group that is called so."""
    if name is None:
        return problem
    for entry in skip:
        for column in (entry, *map(str.strip, entry.split(","))):
            if variable(name) in (variable(column), variable(column.rpartition(".")[2])):
                hint = f'the column {quoted(column)} is under "skip:" in kit.yaml: take it out of there to use it'
                return replace(problem, hint=hint, suggestion=None)
    return problem
