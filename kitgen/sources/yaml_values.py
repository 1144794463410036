"""The YAML parser's events to Records and Items, within the limits, noticing where YAML would drop typed text."""

import re
import sys
from typing import Any, NamedTuple

import yaml
from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
    StreamEndEvent,
)

from kitgen.model.limits import NESTING, RECORDS_IN_A_FILE, VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, Problem, did_you_mean, error, quoted, warning
from kitgen.model.records import Items, Record
from kitgen.sources.nested import repeated_key, too_deep, too_many_groups, too_many_values
from kitgen.sources.yaml_slips import in_quotes, quoting_hint

SOFT_BREAK = "\U0010fffd"
"""Stands in for Unicode's line separators while the text is parsed."""

# Only the parser's events are used: unlike its composer, that cannot overflow the C stack.
_Parser = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TIGHT_COMMENT = re.compile(r"[ \t]+(#+[^\s#].*)")
_ESCAPED_CONTROL = re.compile("[\x00-\x08\x0b-\x1f]")
_STANDARD_TAG = "tag:yaml.org,2002:"
_MOST_PROBLEMS = 200


class _Anchored(NamedTuple):
    value: Any
    size: int
    height: int


class ValueBuilder:
    """One reading of one file. Raises the parser's own errors, and KitError past a limit."""

    def __init__(self, file: str, lines: list[str], soft_breaks: bool) -> None:
        self.problems: list[Problem] = []
        self._file, self._lines, self._soft_breaks = file, lines, soft_breaks
        self._next: Any = _Parser("\n".join(lines)).get_event
        self._commented = {number for number, line in enumerate(lines) if "#" in line}
        self._line_numbers = list(range(1, len(lines) + 3))
        """So that all the places on a line share its number, where each would have an int of its own."""
        self._anchors: dict[str, _Anchored] = {}
        self._unused_anchors: dict[str, Any] = {}
        self._size = 0
        self._groups = 0
        self._deepest = 0

    def documents(self) -> list[tuple[Any, Location]]:
        found: list[tuple[Any, Location]] = []
        self._next()
        while type(self._next()) is not StreamEndEvent:
            event = self._next()
            if len(found) > RECORDS_IN_A_FILE:
                raise too_many_groups(self._place(event))
            value, at = self._value_and_place(event, 0)
            if value != "":
                found.append((value, at))
            self._next()
        for name, event in list(self._unused_anchors.items())[:_MOST_PROBLEMS]:
            message = f"{quoted('&' + name)} will not print: at the start of a value, & gives the value a name"
            self._report(warning("needs-quotes", message, self._place(event), self._quoting_hint(event)))
        return found

    def _place(self, event: Any) -> Location:
        start, end, numbers = event.start_mark, event.end_mark, self._line_numbers
        # This runs for every key and value, and takes half the time that calling Location does.
        place = self._file, numbers[start.line], start.column + 1, numbers[end.line], end.column + 1
        return tuple.__new__(Location, place)

    def _value_and_place(self, event: Any, depth: int) -> tuple[Any, Location]:
        """The value that begins with an event, and its place from its first character to its last."""
        at = self._place(event)
        value = self._value(event, at, depth)
        kind = type(event)
        if kind is MappingStartEvent or kind is SequenceStartEvent:
            at = value.location
        elif kind is ScalarEvent and event.style in ("|", ">"):
            at = self._without_blank_lines(at, event.end_mark.line, event.end_mark.column)
        return value, at

    def _without_blank_lines(self, at: Location, row: int, column: int) -> Location:
        """To the parser, a `|` or `>` text ends only where the next value's line begins."""
        while not self._lines[row][:column].strip(" "):
            row -= 1
            column = len(self._lines[row])
        return at._replace(end_line=row + 1, end_column=column + 1)

    def _report(self, problem: Problem) -> None:
        if len(self.problems) < _MOST_PROBLEMS:
            self.problems.append(problem)
        elif problem.severity == "error":
            self.problems.append(problem)
            raise KitError(self.problems)

    def _value(self, event: Any, at: Location, depth: int) -> Any:
        if type(event) is AliasEvent:
            return self._alias(event, at, depth)
        if event.tag and not event.tag.startswith(_STANDARD_TAG):
            self._report(error("needs-quotes", 'text that starts with "!" needs quotes', at, self._quoting_hint(event)))
        if event.anchor is None:
            return self._content(event, at, depth)
        size, deepest, self._deepest = self._size, self._deepest, depth
        value = self._content(event, at, depth)
        self._anchors[event.anchor] = _Anchored(value, self._size - size, self._deepest - depth)
        self._deepest = max(deepest, self._deepest)
        if isinstance(value, str):
            self._unused_anchors[event.anchor] = event
        return value

    def _content(self, event: Any, at: Location, depth: int) -> Any:
        kind = type(event)
        # A long text counts as several values, or a few aliases of it could stand for gigabytes.
        self._size += 1 + (len(event.value) >> 7) if kind is ScalarEvent else 1
        if self._size > VALUES_IN_A_FILE:
            raise too_many_values(at)
        if kind is ScalarEvent:
            return self._scalar(event, at)
        self._reach(depth + 1, at)
        self._groups += 1
        if self._groups > RECORDS_IN_A_FILE:
            raise too_many_groups(at)
        if kind is MappingStartEvent:
            return self._mapping(event, at, depth + 1)
        return self._list(event, at, depth + 1)

    def _list(self, start: Any, at: Location, depth: int) -> Items:
        items = Items(at)
        while type(event := self._next()) is not SequenceEndEvent:
            items.put(*self._value_and_place(event, depth))
        items.location = at.through(self._place(event) if start.flow_style else items.locations[-1])
        return items

    def _reach(self, depth: int, at: Location) -> None:
        if depth > self._deepest:
            self._deepest = depth
            if depth > NESTING:
                raise too_deep(at)

    def _alias(self, event: Any, at: Location, depth: int) -> Any:
        if (anchored := self._anchors.get(event.anchor)) is None:
            message = f'text that starts with "*" needs quotes, unless {quoted("&" + event.anchor)} is set above it'
            hint = did_you_mean(event.anchor, self._anchors) if self._anchors else self._quoting_hint(event)
            self._report(error("needs-quotes", message, at, hint))
            return f"*{event.anchor}"
        self._unused_anchors.pop(event.anchor, None)
        self._size += anchored.size
        if self._size > VALUES_IN_A_FILE:
            raise too_many_values(at)
        self._reach(depth + anchored.height, at)
        return anchored.value

    def _scalar(self, event: Any, at: Location) -> str:
        value: str = event.value
        if not event.style:
            if event.end_mark.line in self._commented:
                value = self._with_comment(event, at)
        elif event.style == '"' and _ESCAPED_CONTROL.search(value.replace("\r\n", "\n")):
            message = "between double quotes, a backslash and the letter after it become an invisible character"
            self._report(error("backslash", message, at, "use single quotes, or write / for \\ in a file's name"))
        return value.replace(SOFT_BREAK, "\n") if self._soft_breaks else value

    def _with_comment(self, event: Any, at: Location) -> str:
        """`#` with no space after it was more likely meant as text than as a comment."""
        line = self._lines[event.end_mark.line]
        value: str = event.value
        if not (comment := _TIGHT_COMMENT.match(line, event.end_mark.column)):
            return value
        lost = comment[1].rstrip()
        message = f'"#" starts a comment, so {quoted(lost)} is left out'
        here = Location(self._file, event.end_mark.line + 1, comment.start(1) + 1)
        if value:
            hint = f'{self._quoting_hint(event)} (or, for a comment, put a space after the "#")'
            self._report(warning("comment", message, here, hint))
            return value
        self._report(error("comment", message, here, quoting_hint(line, comment.start(1))))
        return lost

    def _mapping(self, start: Any, at: Location, depth: int) -> Record:
        record = Record(at)
        merged: list[tuple[Any, Location]] = []
        next_event, place, flow = self._next, self._place, start.flow_style
        locations, key_locations = record.locations, record.key_locations
        while type(key_event := next_event()) is not MappingEndEvent:
            key_at = place(key_event)
            simple = type(key_event) is ScalarEvent and not key_event.tag and not key_event.anchor
            key = sys.intern(key_event.value) if simple else self._unusual_key(key_event, key_at, depth)
            if self._soft_breaks and simple:
                key = key.replace(SOFT_BREAK, " ")
            value, value_at = self._value_and_place(next_event(), depth)
            if not isinstance(key, str):
                message = "a list cannot stand before a colon"
                self._report(error("needs-quotes", message, key_at, self._quoting_hint(key_event)))
            elif flow and value == "" and not self._has_colon(key_event):
                self._lone_words(record, key, key_at, start)
            elif key == "<<" and simple and not key_event.style:
                merged.append((value, value_at))
            elif key in record:
                self._report(repeated_key(key, key_at, key_locations[key]))
            else:
                record[key], locations[key], key_locations[key] = value, value_at, key_at
        record.location = at.through(place(key_event) if flow else value_at)
        for value, value_at in merged:
            self._merge(record, value, value_at)
        return record

    def _unusual_key(self, event: Any, at: Location, depth: int) -> Any:
        mark = event.start_mark
        if type(event) is MappingStartEvent:
            # `{{ name }}`: stop here, as the parser does at other text that needs quotes.
            raise yaml.MarkedYAMLError(problem="found braces", problem_mark=mark)
        return self._value(event, at, depth)

    def _has_colon(self, key_event: Any) -> bool:
        line: str = self._lines[key_event.end_mark.line]
        return line[key_event.end_mark.column : key_event.end_mark.column + 80].lstrip().startswith(":")

    def _lone_words(self, record: Record, words: str, at: Location, start: Any) -> None:
        """Words between braces with no colon: the tail of a text that a comma split, or a placeholder."""
        before = next(reversed(record), None)
        if re.match(r"[\w-]+:\S", words):
            hint = "write " + words[:60].replace(":", ": ", 1)
            self._report(error("yaml-syntax", f"{quoted(words)} needs a space after its colon", at, hint))
        elif before is not None and isinstance(record[before], str):
            record[before] += f", {words}"
            message = f"between braces a comma ends the text, so the comma split {quoted(words)} off from {before}"
            self._report(error("split-text", message, at, f"put it in quotes: {before}: {in_quotes(record[before])}"))
        else:
            message = f'text that starts with "{{" needs quotes; as it stands, {quoted(words)} is a key with no value'
            self._report(error("needs-quotes", message, self._place(start), self._quoting_hint(start)))

    def _merge(self, record: Record, value: Any, at: Location) -> None:
        for other in value if isinstance(value, Items) else [value]:
            if not isinstance(other, Record):
                self._report(error("yaml-syntax", '"<<" takes a group of keys', at, "write it as <<: *name"))
                continue
            for key, entry in other.items():
                if key not in record:
                    record.put(key, entry, other.at(key), other.key_at(key))

    def _quoting_hint(self, event: Any) -> str:
        return quoting_hint(self._lines[event.start_mark.line], event.start_mark.column)
