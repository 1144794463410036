"""Reads JSON into Records and Items. The standard library's reader knows no value's line, and rewrites numbers."""

import json
import re
from typing import Any

from kitgen.model.limits import NESTING, RECORDS_IN_A_FILE, VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, Problem, error, quoted
from kitgen.model.records import Items, Record
from kitgen.sources.nested import repeated_key, too_deep, too_many_groups, too_many_values

_TOKEN = re.compile(
    r'(\s*+)("(?>[^"\\\n]++|\\.)*+"|[-+]?[0-9.][-+0-9.eE]*+|true\b|false\b|null\b|NaN\b|//[^\n]*+|/\*(?s:.*?)\*/|.|\Z)'
)
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
_MOST_PROBLEMS = 200


def read_json(text: str, file: str) -> tuple[list[tuple[Any, Location]], list[Problem]]:
    """Each value at the top of the file (one, or one a line) with its place. `null` is blank. Raises KitError."""
    reader = _JsonReader(text, file)
    values = []
    while token := reader.next():
        values.append(reader.value_and_place(token, 0))
    return values, reader.problems


class _JsonReader:
    def __init__(self, text: str, file: str) -> None:
        self.problems: list[Problem] = []
        self.at = Location(file, 1, 1)
        self._file, self._text, self._tokens = file, text, _TOKEN.finditer(text)
        self._line, self._line_start = 1, 0
        self._values = self._groups = 0

    def next(self) -> str:
        """The next token, or "" at the end. Comments are passed over, as editors allow them."""
        for found in self._tokens:
            space, token = found.groups()
            if "\n" in space:
                self._pass_lines(*found.span(1))
            if not token.startswith(("//", "/*")):
                line, column = self._line, found.end(1) - self._line_start + 1
                self.at = tuple.__new__(Location, (self._file, line, column, line, column + len(token)))
                return token
            self._count()
            if "\n" in token:
                self._pass_lines(*found.span(2))
        return ""

    def _pass_lines(self, start: int, end: int) -> None:
        self._line += self._text.count("\n", start, end)
        self._line_start = self._text.rfind("\n", start, end) + 1

    def _count(self) -> None:
        self._values += 1
        if self._values > VALUES_IN_A_FILE:
            raise too_many_values(self.at)

    def value_and_place(self, token: str, depth: int) -> tuple[Any, Location]:
        """The value that begins with a token."""
        self._count()
        if token in ("{", "["):
            self._groups += 1
            if self._groups > RECORDS_IN_A_FILE:
                raise too_many_groups(self.at)
            if depth >= NESTING:
                raise too_deep(self.at)
            group = self._record(depth + 1) if token == "{" else self._items(depth + 1)
            group.location = group.location.through(self.at)
            return group, group.location
        if len(token) < 2 and not token.isdigit():
            raise self._expected("a value", token)
        if token[0] == '"':
            return self._string(token), self.at
        if token in ("null", "NaN"):
            return "", self.at
        return token, self.at

    def _record(self, depth: int) -> Record:
        record = Record(self.at)
        token = self.next()
        while token != "}":
            if len(token) < 2 or token[0] != '"':
                raise self._expected("a name in double quotes", token)
            key, key_at = self._string(token), self.at
            if (token := self.next()) != ":":
                raise self._expected("a colon", token)
            value, at = self.value_and_place(self.next(), depth)
            if key in record:
                self._report(repeated_key(key, key_at, record.key_at(key)))
            else:
                record.put(key, value, at, key_at)
            token = self._after_entry("}")
        return record

    def _items(self, depth: int) -> Items:
        items = Items(self.at)
        token = self.next()
        while token != "]":
            items.put(*self.value_and_place(token, depth))
            token = self._after_entry("]")
        return items

    def _after_entry(self, closer: str) -> str:
        if (token := self.next()) == ",":
            return self.next()
        if token != closer:
            raise self._expected(f'a comma or "{closer}"', token)
        return token

    def _string(self, token: str) -> str:
        if "\\" not in token:
            return token[1:-1]
        try:
            text: str = json.loads(token, strict=False)
        except ValueError:
            text = "\0"
        if _CONTROL.search(text) or _HALF_A_CHARACTER.search(text):
            message = "a backslash in this text, with what follows it, makes no printable character"
            self._report(error("backslash", message, self.at, "write \\\\ for a backslash, or / in a file's name"))
            return token[1:-1]
        return text.replace("\r\n", "\n")

    def _report(self, problem: Problem) -> None:
        self.problems.append(problem)
        if len(self.problems) > _MOST_PROBLEMS:
            raise KitError(self.problems)

    def _expected(self, what: str, token: str) -> KitError:
        if token == '"':
            problem = error(
                "unclosed-quote", "this quote is not closed on its line", self.at, "for a new line write \\n"
            )
        else:
            message = f"{what} should come here, not {quoted(token, 20) if token else 'the end of the file'}"
            problem = error("json-syntax", message, self.at, "check the commas, brackets and double quotes")
        return KitError([*self.problems, problem])
