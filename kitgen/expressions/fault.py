"""A template value that cannot be worked out. Whoever evaluates it knows the place and the piece."""

from collections.abc import Iterable
from typing import NamedTuple

from kitgen.model.problems import Location, Problem, did_you_mean, nearest


class MissingField(NamedTuple):
    """A key that a template asked a mapping for."""

    name: str
    others: tuple[str, ...]
    """The keys that the mapping has."""


class Fault(Exception):
    missing: MissingField | None = None
    unknown_name: str | None = None
    """The name that was not found."""
    entry: tuple[str | int, ...] = ()
    """In a list or mapping of templates, the keys and indexes that lead to the one at fault."""

    def __init__(self, code: str, message: str, hint: str = "", suggestion: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.suggestion = suggestion

    def inside(self, key: str | int) -> "Fault":
        """The same fault, as one of the list or mapping that has its template at `key`."""
        fault = Fault(self.code, self.message, self.hint, self.suggestion)
        fault.missing, fault.entry = self.missing, (key, *self.entry)
        fault.unknown_name = self.unknown_name
        return fault

    def at(self, location: Location) -> Problem:
        return Problem("error", self.code, self.message, location, self.hint, suggestion=self.suggestion)


def past_limit(what: str, limit: int) -> Fault:
    return Fault("limit", f"this goes past the limit of {limit:,} {what}", "make it smaller or simpler")


def misspelt(code: str, message: str, name: object, choices: Iterable[str]) -> Fault:
    """The fault for a name that is none of the choices."""
    known = list(choices)
    fault = Fault(code, message, did_you_mean(name, known), nearest(name, known))
    fault.unknown_name = str(name)
    return fault
