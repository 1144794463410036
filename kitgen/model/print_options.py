"""How a kit goes on paper. One table serves the flags of `build`, `print:` in kit.yaml and the Python API."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple, get_args

from kitgen.model.lengths import UNITS, millimetres, parse_length
from kitgen.model.problems import Problem, did_you_mean, error, quoted
from kitgen.model.records import Record
from kitgen.model.sizes import PAPERS, Size, parse_size

Sides = Literal["duplex", "duplex-short", "fold", "fronts"]
FLIPS: Mapping[str, Literal["long", "short"]] = {"duplex": "long", "duplex-short": "short"}
GroupBy = Literal["deck", "stock", "envelope"]
_LARGEST_BLEED = 25
_LARGEST_OFFSET = 25
_LARGEST_PAPER = 5080  # 200 inches, past which PDF readers give up


@dataclass(frozen=True)
class PrintOptions:
    paper: Size = PAPERS["a4"]
    """Always upright: kitgen turns a sheet where that fits more."""
    margin: float = 6.35
    bleed: float = 0
    sides: Sides = "duplex"
    back_offset: tuple[float, float] = (0, 0)
    group_by: GroupBy = "deck"
    players: int | None = None
    low_ink: bool = False
    fillable: bool = False

    @property
    def area(self) -> Size:
        """The part of the paper inside the margins."""
        return Size(self.paper.width - 2 * self.margin, self.paper.height - 2 * self.margin)


def _paper(value: object) -> Size:
    try:
        size = Size(*sorted(parse_size(value)))
    except ValueError:
        if any(letter.isdigit() for letter in str(value)[:1]):
            raise
        hint = did_you_mean(value, PAPERS)
        raise ValueError(f"{quoted(value)} is not a paper name or WxH such as 8.5x11in; {hint}") from None
    if size.height > _LARGEST_PAPER:
        raise ValueError(f"{quoted(value)} is past the limit of {_LARGEST_PAPER:,} mm for a page")
    return size


def _margin(value: object) -> float:
    if (length := parse_length(value)) < 0:
        raise ValueError(f"{quoted(value)} is below zero")
    return length


def _bleed(value: object) -> float:
    if (length := _margin(value)) > _LARGEST_BLEED:
        raise ValueError(f"{millimetres(length)} mm is past the limit of {_LARGEST_BLEED} mm; 3mm is usual")
    return length


def _offset(value: object) -> tuple[float, float]:
    parts = list(value) if isinstance(value, list | tuple) else str(value).split(",")
    if len(parts) != 2:
        raise ValueError(f"{quoted(value)} is not two lengths, right and down, such as 1.5,-0.5")
    unit = str(parts[1]).strip().lower()[-2:]
    x, y = parse_length(parts[0], unit if unit in UNITS else "mm"), parse_length(parts[1])
    if max(abs(x), abs(y)) > _LARGEST_OFFSET:
        raise ValueError(f"{quoted(value)} is past the limit of {_LARGEST_OFFSET} mm; printers drift by 4 mm at most")
    return x, y


def _players(value: object) -> int:
    text = str(value).strip()
    if not (text.isascii() and text.isdigit() and len(text) < 9 and int(text) >= 1):
        raise ValueError(f"{quoted(value)} is not a number of players, 1 or more")
    return int(text)


def _switch(value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise ValueError(f"{quoted(value)} is neither true nor false")
    return word in ("true", "yes", "on", "1")


class Option(NamedTuple):
    parse: Callable[[object], Any]
    """From a value as typed. Raises ValueError."""
    kind: Literal["size", "length", "lengths", "choice", "count", "switch"]
    help: str
    choices: tuple[str, ...] = ()


def _choice(choices: tuple[str, ...], description: str) -> Option:
    def parse(value: object) -> str:
        if (word := str(value).strip().lower()) not in choices:
            raise ValueError(f"{quoted(value)} is not one of {', '.join(choices)}")
        return word

    return Option(parse, "choice", description, choices)


OPTIONS = {
    "paper": Option(_paper, "size", "a4 (the default), letter, a3, tabloid, legal, or WxH."),
    "margin": Option(_margin, "length", "The edge of the paper that stays empty. Default: 6.35mm."),
    "bleed": Option(_bleed, "length", "Art past each cut, such as 3mm. Default: none, so that cards share cuts."),
    "sides": _choice(get_args(Sides), "How backs are printed. Default: duplex, flipped on the long edge."),
    "back_offset": Option(_offset, "lengths", "Move the backs right and down, as read from `kitgen calibrate`."),
    "group_by": _choice(get_args(GroupBy), "What each PDF holds. Default: one deck."),
    "players": Option(_players, "count", "Seat the crisis game for this head count."),
    "low_ink": Option(_switch, "switch", "Outlines in place of solid color, for any printer."),
    "fillable": Option(_switch, "switch", "Make filled character sheets editable on screen too."),
}


def read_print_options(
    values: Mapping[str, object] | None, base: PrintOptions | None = None
) -> tuple[PrintOptions, list[Problem]]:
    """`base`, or the defaults, changed by each value that is given and good. A Record's problems have their places."""
    changes: dict[str, Any] = {}
    problems = []
    record = values if isinstance(values, Record) else None
    for key, value in (values or {}).items():
        if key not in OPTIONS:
            at = record.key_at(key) if record else None
            problems.append(
                error("unknown-key", f"there is no print option {quoted(key)}", at, did_you_mean(key, OPTIONS))
            )
        elif value is not None and value != "":
            try:
                changes[key] = OPTIONS[key].parse(value)
            except ValueError as failure:
                message, _, hint = str(failure).partition("; ")
                at = record.at(key) if record else None
                problems.append(error("bad-value", f"print option {key}: {message}", at, hint or OPTIONS[key].help))
    return replace(base or PrintOptions(), **changes), problems


def print_schema() -> dict[str, Any]:
    """The JSON Schema of `print:`."""
    shapes: dict[str, dict[str, Any]] = {
        "size": {"type": "string", "examples": list(PAPERS)},
        "length": {"type": ["string", "number"]},
        "lengths": {"type": ["string", "array"]},
        "count": {"type": "integer", "minimum": 1},
        "switch": {"type": "boolean"},
    }
    properties = {
        name: {"description": option.help, **shapes.get(option.kind, {"enum": list(option.choices)})}
        for name, option in OPTIONS.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}
