"""Text for the terminal. A kit's content passes through `plain`, so none of it can act as a control code."""

import json
import re
import sys
import unicodedata
from collections.abc import Sequence

import click

# Control codes other than the line feed, the marks that reorder or break a line, and halves of characters.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FIGURE = re.compile(r"[-+<>]?[\d,./]*%?")
_ASCII = {"…": "...", "×": "x", "–": "-", "—": "-", "−": "-", "·": "-", "“": '"', "”": '"', "’": "'", "‘": "'"}


def plain(text: object, *, one_line: bool = True) -> str:
    """The text with its control codes, and whatever the terminal cannot show, spelled out."""
    safe = _UNSAFE.sub(lambda match: _escaped(match[0]), str(text).replace("\t", " "))
    if one_line:
        safe = safe.replace("\n", "\\n")
    encoding = getattr(sys.stderr, "encoding", None) or "ascii"
    if safe.isascii() or encoding.lower().startswith("utf"):
        return safe
    return "".join(_showable(letter, encoding) for letter in safe)


def width(text: str) -> int:
    """The columns that a terminal gives to the text."""
    letters = [letter for letter in text if not unicodedata.combining(letter)]
    wide = [letter for letter in letters if unicodedata.east_asian_width(letter) in ("W", "F")]
    return len(letters) + len(wide)


def say(text: str = "", *, err: bool = False, bold: bool = False) -> None:
    safe = plain(text, one_line=False)
    click.echo(click.style(safe, bold=True) if bold else safe, err=err)


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2).replace("\x7f", "\\u007f"))


def say_table(header: Sequence[str], rows: Sequence[Sequence[object]], total: Sequence[object] | None = None) -> None:
    """Prints rows under a header. A column whose cells all start as figures is set to the right."""
    head = [plain(name) for name in header]
    body = [[_cell(value) for value in row] for row in rows]
    foot = [[_cell(value) for value in total]] if total else []
    widths = [max(map(width, column)) for column in zip(head, *body, *foot, strict=True)]
    to_the_right = [all(_FIGURE.fullmatch(row[index]) for row in body) for index in range(len(head))]

    def line(cells: list[str]) -> str:
        padded = []
        for cell, room, is_right in zip(cells, widths, to_the_right, strict=True):
            gap = " " * (room - width(cell))
            padded.append(gap + cell if is_right else cell + gap)
        return ("  " + "  ".join(padded)).rstrip()

    rule = click.style(line(["-" * room for room in widths]), dim=True)
    lines = [click.style(line(head), bold=True), rule, *map(line, body)]
    for row in foot:
        lines += [rule, click.style(line(row), bold=True)]
    click.echo("\n".join(lines))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _showable(letter: str, encoding: str) -> str:
    if letter.encode(encoding, "ignore"):
        return letter
    return _ASCII.get(letter) or _escaped(letter)


def _escaped(letter: str) -> str:
    return ascii(letter)[1:-1]


def _cell(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else plain(value)
