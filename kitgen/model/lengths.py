"""Lengths. Inside kitgen every length is in millimetres, type sizes too."""

import re

from kitgen.model.limits import LENGTH_MM
from kitgen.model.problems import BadValue, quoted

INCH = 25.4
POINT = INCH / 72
TOLERANCE = 1e-3
"""Lengths closer than this are equal: three poker cards fill Letter's printable height exactly, but not in floats."""

UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, "pt": POINT}
_LENGTH = re.compile(r"([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]{1,3})?) ?(mm|cm|in|pt)?")


def parse_length(value: object, unit: str = "mm") -> float:
    """Millimetres for `3mm`, `0.5in`, `9pt` or `2cm`; a bare number is in `unit`. Raises BadValue."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        length = value * UNITS[unit] if abs(value) < 1e9 else float("inf")
    elif match := _LENGTH.fullmatch(str(value).strip().lower()[:100]):
        length = float(match[1]) * UNITS[match[2] or unit]
    else:
        raise BadValue(f"{quoted(value)} is not a length such as 3mm, 0.5in or 9pt")
    if not abs(length) <= LENGTH_MM:
        raise BadValue(f"{quoted(value)} is past the limit of {LENGTH_MM:,} mm for a length")
    return length


def millimetres(length: float) -> str:
    """A length's figure for a message: at most two decimals, and no trailing zeros."""
    return f"{round(length, 2):g}"
