"""The filters that kitgen adds to Jinja's, and safe forms of those that could make a huge value."""

import hashlib
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from kitgen.expressions.fault import Fault, misspelt, past_limit
from kitgen.expressions.odds_filters import draw_chance
from kitgen.expressions.run import Run
from kitgen.expressions.scalars import Blank, Numeral, blank_as_zero, joined, printed
from kitgen.model.colors import BLACK, WHITE
from kitgen.model.limits import VALUE_CHARACTERS
from kitgen.model.percent import percent as as_percent
from kitgen.model.problems import quoted
from kitgen.model.wording import PLACEHOLDER

_WIDE_FORMAT = re.compile(r"%[^a-zA-Z%]*(?:\*|[0-9]{3})|%\(")


def tint(run: Run, color: Any, percent: float) -> str:
    return str(run.palette.color(color).mixed(WHITE, percent / 100))


def shade(run: Run, color: Any, percent: float) -> str:
    return str(run.palette.color(color).mixed(BLACK, percent / 100))


def legible(run: Run, background: Any, dark: Any = "black") -> str:
    """White, or the dark color, whichever reads better on the background."""
    return str(max(WHITE, run.palette.color(dark), key=run.palette.color(background).contrast))


def vary(run: Run, salt: Any, low: Any, high: float | None = None) -> Any:
    """A number between two, or an entry of a list: always the same for one piece and salt."""
    digest = hashlib.blake2b(f"{run.seed}\0{printed(salt)}".encode(errors="replace"), digest_size=6).digest()
    share = int.from_bytes(digest) / 256**6
    if high is None:
        return low[int(share * len(low))]
    return round(low + share * (high - low), 2)


def fill(run: Run, wording: Any, /, **values: Any) -> str:
    """Puts values into a wording's `{placeholders}`. Where it has the forms `one` and `other`, `n` picks one."""
    if isinstance(wording, Mapping):
        wording = wording["one" if values.get("n") == 1 and "one" in wording else "other"]
    parts = PLACEHOLDER.split(printed(wording))  # the names are at the odd places
    for name in parts[1::2]:
        if name not in values:
            raise misspelt("unknown-placeholder", f"the wording has no value for {{{name}}}", name, values)
    return joined(printed(values[part]) if index % 2 else part for index, part in enumerate(parts))


def signed(run: Run, number: float) -> str:
    figure = printed(abs(number or 0))
    if number > 0:
        return f"+{figure}"
    if number < 0:
        return f"−{figure}"
    return figure


def percent(run: Run, chance: Any) -> str:
    if re.fullmatch(r"[0-9]+/[0-9]+", str(chance)):
        return as_percent(Fraction(str(chance)))
    return as_percent(float(chance))


def length(run: Run, value: Any) -> int:
    return len(str(value) if isinstance(value, Numeral) else value)


def join(run: Run, entries: Iterable[Any], d: Any = "", attribute: str | None = None) -> str:
    return joined((printed(_field(entry, attribute)) for entry in entries), printed(d))


def replace(run: Run, text: Any, old: Any, new: Any, count: int = -1) -> str:
    text, old, new = printed(text), printed(old), printed(new)
    if text.count(old) * len(new) > VALUE_CHARACTERS:
        raise past_limit("characters in one value", VALUE_CHARACTERS)
    return str(text.replace(old, new, count))


def format_(run: Run, pattern: Any, *values: Any) -> str:
    if _WIDE_FORMAT.search(printed(pattern)):
        raise past_limit("for a width in a format", 99)
    run.within_limits(values)
    return printed(pattern) % values


def batch(run: Run, entries: Iterable[Any], size: int, fill_with: Any = None) -> list[list[Any]]:
    if size > VALUE_CHARACTERS:
        raise past_limit("entries in one value", VALUE_CHARACTERS)
    every = list(entries)
    if fill_with is not None:
        every += [fill_with] * (-len(every) % size)
    return [every[start : start + size] for start in range(0, len(every), size)]


def round_(run: Run, number: float, precision: int = 0, method: str = "common") -> float:
    from jinja2.filters import do_round

    return do_round(number or 0, max(-12, min(12, precision)), method)  # type: ignore[arg-type]


def sum_(run: Run, entries: Iterable[Any], attribute: str | None = None, start: float = 0) -> float:
    return sum((_field(entry, attribute) or 0 for entry in entries), start + 0)


def _field(entry: Any, attribute: str | None) -> Any:
    """A dotted name leads through groups and references, as it does for Jinja's own filters."""
    if not attribute:
        return entry
    if isinstance(entry, str | int | float) and isinstance(attribute, str):
        hint = "give it a list of items; a field that names several needs refers_to and many: true"
        raise Fault("bad-expression", f"{quoted(attribute)} is asked of something that has no fields", hint)
    if not isinstance(entry, dict):
        return entry[attribute]
    with suppress(KeyError):
        return entry[attribute]
    first, dot, rest = str(attribute).partition(".")
    if not dot:
        raise misspelt("bad-expression", f"there is no field {quoted(attribute)} here", attribute, map(str, entry))
    inner = _field(entry, first)
    return inner if isinstance(inner, Blank) else _field(inner, rest)


OWN: dict[str, Callable[..., Any]] = {
    "tint": tint,
    "shade": shade,
    "legible": legible,
    "vary": vary,
    "fill": fill,
    "signed": signed,
    "percent": percent,
    "draw_chance": draw_chance,
}
REPLACED: dict[str, Callable[..., Any]] = {
    "abs": lambda run, number: abs(blank_as_zero(number)),
    "batch": batch,
    "count": length,
    "format": format_,
    "join": join,
    "length": length,
    "replace": replace,
    "round": round_,
    "string": lambda run, value: printed(value),
    "sum": sum_,
}
FROM_JINJA = (
    *("capitalize", "d", "default", "dictsort", "first", "float", "groupby", "int", "items", "last", "list"),
    *("lower", "map", "max", "min", "reject", "rejectattr", "reverse", "select", "selectattr", "sort", "title"),
    *("trim", "truncate", "unique", "upper", "wordcount"),
)
