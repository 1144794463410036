"""Reads a YAML file, going on past the slips that people make when they type one."""

import re
from pathlib import Path
from typing import Any

import yaml

from kitgen.model.collector import collector_paused
from kitgen.model.limits import VALUES_IN_A_FILE
from kitgen.model.problems import KitError, Location, Problem, error, refusal
from kitgen.model.spans import SpannedText
from kitgen.sources.encoding import place_of, read_text
from kitgen.sources.files import display_path
from kitgen.sources.yaml_rereading import parsed_again
from kitgen.sources.yaml_slips import explain
from kitgen.sources.yaml_values import SOFT_BREAK, ValueBuilder

_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_SOFT_BREAKS = re.compile("[\x85\u2028\u2029]")
_NO_BREAK_INDENT = re.compile(r"^ *+(?:-? ?\xa0[ \xa0]*+(?=- |[\w-]+:)|(?:- )?[\w-]++:\xa0)", re.MULTILINE)
_MOST_REPAIRS = 50
_MOST_REREAD_CHARACTERS = 5_000_000

# A caller who writes a piece's data out as YAML gets plain text, where that text remembers its place.
for _representer in (yaml.representer.SafeRepresenter, yaml.representer.Representer):
    _representer.add_representer(SpannedText, lambda dumper, text: dumper.represent_str(str(text)))


def read_yaml(path: Path) -> tuple[Any, list[Problem]]:
    """The file's value: a Record, Items or a string ("" if the file is empty), and the mistakes that it survived.

    Raises KitError if nothing can be read.
    """
    documents, problems = read_documents(path)
    if len(documents) > 1:
        message = 'a line of "---" starts a second document here, and this file can hold only one'
        problems.append(error("yaml-syntax", message, documents[1][1], 'remove the "---" line above'))
    return (documents[0][0] if documents else ""), problems


def read_documents(path: Path, encoding: str | None = None) -> tuple[list[tuple[Any, Location]], list[Problem]]:
    """Each part of the file between `---` lines, with its place. Raises KitError if nothing can be read."""
    text, encoding_problems = read_text(path, encoding)
    try:
        documents, problems = parse_documents(text, display_path(path))
    except KitError as failure:
        raise KitError(sorted([*encoding_problems, *failure.problems], key=_line)) from None
    return documents, sorted([*encoding_problems, *problems], key=_line)


def parse_documents(text: str, file: str, read_only: bool = False) -> tuple[list[tuple[Any, Location]], list[Problem]]:
    """As `read_documents`, for text that is read already. A caller that changes nothing in them needs no copy."""
    return parsed_again(text, file, _parse, read_only)


def _parse(text: str, file: str) -> tuple[list[tuple[Any, Location]], list[Problem]]:
    problems: list[Problem] = []
    if text.count("\n") > VALUES_IN_A_FILE:
        message = f"this file is past the limit of {VALUES_IN_A_FILE:,} lines"
        raise refusal("limit", message, Location(file), "split the file")
    text = _without_unprintables(text, file, problems)
    # YAML would take these for ends of lines, where an editor shows none.
    text, soft_breaks = _SOFT_BREAKS.subn(SOFT_BREAK, text)
    text = _with_plain_indents(text, file, problems)
    lines = text.split("\n")
    reread = 0
    # A slip that stops the parser is mended in a copy and the file read again, so that one run finds them all.
    for _ in range(_MOST_REPAIRS):
        builder = ValueBuilder(file, lines, soft_breaks > 0)
        try:
            with collector_paused():
                return builder.documents(), sorted([*problems, *builder.problems], key=_line)
        except KitError as refused:
            raise KitError([*problems, *refused.problems]) from None
        except yaml.MarkedYAMLError as failure:
            problem, mended = explain(failure, file, lines)
            reread += sum(map(len, lines[: problem.line]))
        repeated = any(earlier.line == problem.line and earlier.code == problem.code for earlier in problems)
        if not repeated:
            problems.append(problem)
        if mended is None or repeated or reread > _MOST_REREAD_CHARACTERS:
            break
        lines = mended
    raise KitError(sorted([*problems, *builder.problems], key=_line))


def _line(problem: Problem) -> int:
    return problem.line or 0


def _without_unprintables(text: str, file: str, problems: list[Problem]) -> str:
    if not (found := _UNPRINTABLE.search(text)):
        return text
    at = place_of(text, found.start(), file)
    message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
    problems.append(error("control-character", message, at, "delete it, or type the line again"))
    return _UNPRINTABLE.sub("_", text)


def _with_plain_indents(text: str, file: str, problems: list[Problem]) -> str:
    """Text pasted from a web page or a mail often has no-break spaces, which YAML would take as part of the key."""
    if "\xa0" not in text or not (found := _NO_BREAK_INDENT.search(text)):
        return text
    message = "this line has no-break spaces where YAML needs plain ones, though they look alike"
    problems.append(error("indentation", message, place_of(text, found.start(), file), "type the spaces again"))
    return _NO_BREAK_INDENT.sub(lambda indent: indent[0].replace("\xa0", " "), text)
