"""Text for the terminal. A kit's content passes through `plain`, so none of it can act as a control code."""

import json
import re
import sys
import unicodedata
from collections.abc import Sequence

import click

# Control codes other than the line feed, the marks that reorder or break a line, and halves of characters.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ASCII = {"…": "...", "×": "x", "–": "-", "—": "-", "−": "-", "·": "-", "“": '"', "”": '"', "’": "'", "‘": "'"}


def plain(text: object, *, one_line: bool = True) -> str:
    """The text with its control codes, and whatever the terminal cannot show, spelled out."""
    safe = _UNSAFE.sub(lambda match: " " if match[0] == "\t" else ascii(match[0])[1:-1], str(text))
    if one_line:
        safe = safe.replace("\n", "\\n")
    encoding = getattr(sys.stderr, "encoding", None) or "ascii"
    if safe.isascii() or encoding.lower().startswith("utf"):
        return safe
    return "".join(
        letter if letter.encode(encoding, "ignore") else _ASCII.get(letter) or ascii(letter)[1:-1] for letter in safe
    )


def width(text: str) -> int:
    """The columns that a terminal gives to the text."""
    return sum(
        0 if unicodedata.combining(letter) else 2 if unicodedata.east_asian_width(letter) in "WF" else 1
        for letter in text
    )


def say(text: str = "", *, err: bool = False, bold: bool = False) -> None:
    safe = plain(text, one_line=False)
    click.echo(click.style(safe, bold=True) if bold else safe, err=err)


def say_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2).replace("\x7f", "\\u007f"))


def say_table(header: Sequence[str], rows: Sequence[Sequence[object]], total: Sequence[object] | None = None) -> None:
    """Prints rows under a header. A column whose cells all start as figures is set to the right."""
    body = [[_cell(value) for value in row] for row in rows]
    last = [[_cell(value) for value in total]] if total else []
    head = [plain(name) for name in header]
    widths = [max(map(width, column)) for column in zip(head, *body, *last, strict=True)]
    figures = [all(re.fullmatch(r"[-+<>]?[\d,./]*%?", row[index]) for row in body) for index in range(len(head))]

    def line(cells: list[str]) -> str:
        gaps = [" " * (room - width(cell)) for cell, room in zip(cells, widths, strict=True)]
        padded = (gap + cell if right else cell + gap for cell, gap, right in zip(cells, gaps, figures, strict=True))
        return ("  " + "  ".join(padded)).rstrip()

    rule = click.style(line(["-" * room for room in widths]), dim=True)
    lines = [click.style(line(head), bold=True), rule, *map(line, body)]
    if last:
        lines += [rule, click.style(line(last[0]), bold=True)]
    click.echo("\n".join(lines))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _cell(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) else plain(value)
