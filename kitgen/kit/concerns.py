"""Keeps each problem of loading with the decks and lists that it concerns, so that `--only` can pass it over."""

from collections.abc import Collection, Iterable, Mapping

from kitgen.model.problems import Problem


class Concerns:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        """All of the kit's. One that was not added here concerns every deck."""
        self._ids_by_problem: dict[Problem, frozenset[str]] = {}
        self._readers: dict[str, set[str]] = {}

    def add(self, problems: Iterable[Problem], ids: Collection[str]) -> None:
        """With no ids, they concern every deck. Two decks that are read from one file may have the same problem."""
        for problem in problems:
            self.problems.append(problem)
            if ids:
                self._ids_by_problem[problem] = self._ids_by_problem.get(problem, frozenset()).union(ids)

    def note_reader(self, reader: str, ids: Iterable[str]) -> None:
        """A deck or list refers to these, or shows something of them."""
        for id in ids:
            self._readers.setdefault(id, set()).add(reader)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self._ids_by_problem)

    def by_problem(self, always: Collection[str]) -> dict[Problem, frozenset[str]]:
        """An error also concerns whatever reads its list, at however many removes. Every problem concerns `always`."""
        widened = {ids: _reached(ids, self._readers) for ids in set(self._ids_by_problem.values())}
        concerned = {}
        for problem, ids in self._ids_by_problem.items():
            concerned[problem] = (widened[ids] if problem.severity == "error" else ids).union(always)
        return concerned


def _reached(ids: frozenset[str], readers: Mapping[str, Collection[str]]) -> frozenset[str]:
    reached, waiting = set(ids), list(ids)
    while waiting:
        further = set(readers.get(waiting.pop(), ())) - reached
        reached |= further
        waiting += further
    return frozenset(reached)
