"""The print options' keys. One table serves the flags of `build`, `print:` in kit.yaml and the Python API."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from kitgen.model.lengths import UNITS, millimetres, parse_length
from kitgen.model.limits import ROOMS
from kitgen.model.print_options import GroupBy, PrintOptions, Sides
from kitgen.model.problems import BadValue, Problem, did_you_mean, nearest, quoted
from kitgen.model.sizes import PAPERS, Size, parse_size
from kitgen.schema.keys import GroupOf, Key, check_record
from kitgen.schema.kinds import FLAG, ID, OneOf, Parsed, WholeNumber

_LARGEST_BLEED = 25
_LARGEST_OFFSET = 25
_LARGEST_PAPER = 5080  # 200 inches, past which PDF readers give up
_MOST_PLAYERS = 99_999_999  # only what counts as a number of players; a game has its own, lower limit


def _read_paper(value: object) -> Size:
    try:
        size = Size(*sorted(parse_size(value)))
    except BadValue:
        if str(value)[:1].isdigit():
            raise
        message = f"{quoted(value)} is not a paper name or WxH such as 8.5x11in"
        raise BadValue(message, did_you_mean(value, PAPERS), nearest(value, PAPERS)) from None
    if size.height > _LARGEST_PAPER:
        raise BadValue(f"{quoted(value)} is past the limit of {_LARGEST_PAPER:,} mm for a page")
    return size


def _read_margin(value: object) -> float:
    length = parse_length(value)
    if length < 0:
        raise BadValue(f"{quoted(value)} is below zero")
    return length


def _read_bleed(value: object) -> float:
    length = _read_margin(value)
    if length > _LARGEST_BLEED:
        raise BadValue(f"{millimetres(length)} mm is past the limit of {_LARGEST_BLEED} mm", "3mm is usual")
    return length


def _read_offset(value: object) -> tuple[float, float]:
    parts = list(value) if isinstance(value, list | tuple) else str(value).split(",")
    if len(parts) != 2:
        raise BadValue(f"{quoted(value)} is not two lengths, right and down, such as 1.5,-0.5")
    last_unit = str(parts[1]).strip().lower()[-2:]
    right = parse_length(parts[0], last_unit if last_unit in UNITS else "mm")
    down = parse_length(parts[1])
    if max(abs(right), abs(down)) > _LARGEST_OFFSET:
        raise BadValue(f"{quoted(value)} is past the limit of {_LARGEST_OFFSET} mm", "printers drift by 4 mm at most")
    return right, down


def _read_without(value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list | tuple) else [value]
    if not all(isinstance(entry, str) for entry in entries):
        raise BadValue("must be a list of decks and envelopes, such as [tokens, slips]")
    names = tuple(name.strip() for entry in entries for name in str(entry).split(",") if name.strip())
    return () if names == ("nothing",) else names


_WITHOUT = Parsed(_read_without, {"type": ["array", "string"], "items": {"type": "string"}})
_PAPER = Parsed(_read_paper, {"type": "string", "examples": list(PAPERS)})
_MARGIN = Parsed(_read_margin, {"type": ["string", "number"]})
_BLEED = Parsed(_read_bleed, {"type": ["string", "number"]})
_OFFSET = Parsed(_read_offset, {"type": ["string", "array"]})

OPTIONS = {
    "paper": Key(_PAPER, "a4 (the default), letter, a3, tabloid, legal, or WxH."),
    "margin": Key(_MARGIN, "The edge of the paper that stays empty. Default: 6.35mm."),
    "bleed": Key(_BLEED, "Art past each cut, such as 3mm. Default: none, so that cards share cuts."),
    "gap": Key(_MARGIN, "Bare paper between pieces, besides their bleed. Default: none."),
    "nest": Key(FLAG, "Pack hexagons in a honeycomb and circles in offset rows, for scissors or a punch."),
    "sides": Key(OneOf(get_args(Sides)), "How backs are printed. Default: duplex, flipped on the long edge."),
    "back_offset": Key(_OFFSET, "Move the backs right and down, as read from `kitgen calibrate`."),
    "reverse_backs": Key(FLAG, "For --sides manual: the last sheet's back comes first, if `kitgen calibrate` says so."),
    "group_by": Key(
        OneOf(get_args(GroupBy)), "What each PDF holds. Default: a deck; one makes a single file for a copy shop."
    ),
    "players": Key(WholeNumber(1, _MOST_PLAYERS), "Seat the game for this head count."),
    "rooms": Key(WholeNumber(1, ROOMS), "Share the players among so many rooms, each with a kit of its own."),
    "names": Key(ID, "A sign-up sheet, whose names go on the tents."),
    "without": Key(_WITHOUT, "Decks or envelopes to leave out, with commas between."),
    "large_print": Key(FLAG, "Add sheets at 18 pt or more: the cards that a player has to read."),
    "low_ink": Key(FLAG, "Outlines in place of solid color, for any printer."),
    "fillable": Key(FLAG, "Make filled character sheets editable on screen too."),
    "picture_dpi": Key(WholeNumber(10, 9_600), "Bring finer pictures down to so many pixels an inch. Default: 450."),
}
PRINT: GroupOf[dict[str, Any]] = GroupOf(OPTIONS, dict)


def read_print_options(
    values: Mapping[str, object] | None, base: PrintOptions | None = None
) -> tuple[PrintOptions, list[Problem]]:
    """`base`, or the defaults, changed by each value that is given and good. A Record's problems have their places."""
    problems: list[Problem] = []
    read = check_record(PRINT, values or {}, "print", problems).value or {}
    changes = {name: value for name, value in read.items() if value is not None}
    return replace(base or PrintOptions(), **changes), problems
