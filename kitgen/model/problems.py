"""Problems as data: what is wrong, where, and what to do about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Location(NamedTuple):
    """A place in a file. Lines and columns count from 1; in a workbook they are the row and the column.

    A reader also gives the end of each value that stands in the file: the place just after it, with its quotes or
    brackets. The end is exact if the file was read without errors. Places compare and print by their start alone.
    """

    file: str
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple) and self[:3] == other[:3]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: tuple[object, ...]) -> bool:
        return self[:3] < other[:3]

    def __hash__(self) -> int:
        return hash(self[:3])

    def without_end(self) -> "Location":
        return Location(self.file, self.line, self.column)

    def through(self, last: "Location") -> "Location":
        """From the start of this place to the end of another."""
        return Location(self.file, self.line, self.column, last.end_line, last.end_column)


@dataclass(frozen=True)
class Problem:
    """One finding. An error stops a build, a warning is a likely slip, and a note says what kitgen chose."""

    severity: Severity
    code: str
    message: str
    location: Location | None = None
    hint: str = ""
    related: tuple[tuple[Location, str], ...] = ()
    """Other places that play a part, each with a few words on how."""
    piece: str | None = None
    """The id of the piece that it concerns, where there is one."""
    suggestion: str | None = None
    """What was most likely meant, where a name is misspelt."""
    fault: str = ""
    """The message without the piece's name, for a problem that one layout may cause on many pieces."""
    culprit: str = field(default="", compare=False, repr=False)
    """The characters at fault in a longer text, by which their line is found."""

    @property
    def file(self) -> str | None:
        return self.location.file if self.location else None

    @property
    def line(self) -> int | None:
        return self.location.line if self.location else None

    @property
    def column(self) -> int | None:
        return self.location.column if self.location else None

    def __str__(self) -> str:
        where = f"{self.location}: " if self.location else ""
        return f"{where}{self.severity}: {self.message} [{self.code}]"


class KitError(Exception):
    """The work cannot go on. `problems` holds all that was found, warnings too."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class BadValue(ValueError):
    """A value cannot be read. Whoever reads it knows its place, and makes a Problem of this."""

    def __init__(self, message: str, hint: str = "", suggestion: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.suggestion = suggestion

    def __str__(self) -> str:
        """Message and hint as one sentence, for where there is no separate place for a hint."""
        return f"{self.message}; {self.hint}" if self.hint else self.message


def error(code: str, message: str, location: Location | None = None, hint: str = "") -> Problem:
    return Problem("error", code, message, location, hint)


def warning(code: str, message: str, location: Location | None = None, hint: str = "") -> Problem:
    return Problem("warning", code, message, location, hint)


def note(code: str, message: str, location: Location | None = None, hint: str = "") -> Problem:
    return Problem("note", code, message, location, hint)


def refusal(code: str, message: str, location: Location | None = None, hint: str = "") -> KitError:
    """A KitError of one error, ready to raise."""
    return KitError([error(code, message, location, hint)])


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def quoted(value: object, longest: int = 60) -> str:
    """A user's value as it stands in a message: in quotes, on one line, and not too long."""
    text = " ".join(str(value)[: longest * 4].split())
    return f'"{text}"' if len(text) <= longest else f'"{text[: longest - 1]}…"'


def nearest(word: object, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that the word is most likely a slip for, if any is near."""
    by_folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(str(word)[:100].casefold(), by_folded, 1, cutoff)
    return by_folded[close[0]] if close else None


def did_you_mean(word: object, choices: Iterable[str]) -> str:
    """A hint that names the nearest choice, or else lists the first few."""
    names = list({choice.casefold(): choice for choice in choices}.values())
    if close := nearest(word, names):
        return f'did you mean "{close}"?'
    if not names:
        return "there are none to choose from"
    return "choose from " + ", ".join(names[:12]) + (", …" if len(names) > 12 else "")


def unknown_name(code: str, message: str, location: Location | None, name: object, choices: Iterable[str]) -> Problem:
    """The error for a name that is none of the choices."""
    known = list(choices)
    return Problem("error", code, message, location, did_you_mean(name, known), suggestion=nearest(name, known))
