"""Adds and removes entries between brackets or braces, which JSON and YAML write alike."""

import re
from collections.abc import Iterator

from kitgen.model.records import Items, Record
from kitgen.sources.patching.file_text import FileText, Splice
from kitgen.sources.patching.tree import Entry, Step, entries

_ONLY_A_COMMA = re.compile(r"\s*,\s*")
_COMMA_AFTER = re.compile(r"(?:\s*,)?[ \t]*")


def insert_in_brackets(text: FileText, group: Items | Record, after: Step | None, source: str) -> Splice:
    typed = entries(group)
    if not typed:
        before_bracket = text.end(group.location) - 1
        return Splice(before_bracket, before_bracket, source)
    separator = _separator(text, typed)
    if after is None:
        start = text.start(typed[0].at)
        return Splice(start, start, source + separator)
    end = text.end(next(entry for entry in typed if entry.step == after).at)
    return Splice(end, end, separator + source)


def _separator(text: FileText, typed: list[Entry]) -> str:
    """As the group has it between its entries."""
    last = text.start(typed[-1].at)
    if len(typed) > 1 and _ONLY_A_COMMA.fullmatch(between := text.text[text.end(typed[-2].at) : last]):
        return between
    indent = text.text[text.line_start(last) : last]
    return ", " if indent.strip() else f",\n{indent}"


def remove_from_brackets(text: FileText, group: Items | Record, step: Step) -> Iterator[Splice]:
    typed = entries(group)
    index = [entry.step for entry in typed].index(step)
    start, end = text.start(typed[index].at), text.end(typed[index].at)
    if index + 1 < len(typed):
        next_start = text.start(typed[index + 1].at)
        if _ONLY_A_COMMA.fullmatch(text.text, end, next_start):
            yield Splice(start, next_start, "")
    elif index:
        last_end = text.end(typed[index - 1].at)
        if _ONLY_A_COMMA.fullmatch(text.text, last_end, start):
            yield Splice(last_end, end, "")
    # It is the only one, or a comment stands beside it, which stays.
    comma = _COMMA_AFTER.match(text.text, end)
    yield Splice(start, comma.end() if comma else end, "")
