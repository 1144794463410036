"""A number as an XLSX cell shows it: `25%`, `010`, `+1`, `1.10`, `1:30`. Dates are always year-month-day."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58), "y"),
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "y h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
    37: "#,##0",
    38: "#,##0",
    39: "#,##0.00",
    40: "#,##0.00",
    47: "mm:ss",
}
"""The formats that a workbook names only by number."""

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|.', re.IGNORECASE | re.DOTALL)
_WIDE = Context(prec=700, rounding=ROUND_HALF_UP)


class _Section(NamedTuple):
    kind: Literal["general", "digits", "fraction", "date", "time"]
    pattern: str
    """Its signs with a meaning, in lower case."""
    before: str
    after: str


def is_date(code: str) -> bool:
    return _sections(code)[0].kind == "date"


def formatted(number: float, code: str, since_1904: bool = False) -> str:
    sections = _sections(code)
    section, sign = sections[0], "-" if number < 0 else ""
    if number < 0 and len(sections) > 1:
        section, sign = sections[1], ""
    elif number == 0 and len(sections) > 2:
        section = sections[2]
    if section.kind in ("date", "time"):
        return _moment(number, section, since_1904) if 0 <= number < 2_950_000 else general(number)
    if not section.pattern or (number == 0 and not section.pattern.strip("?")):
        # Shown as a dash or a word, or hidden. The figure is what rules and templates need.
        return general(number)
    if section.kind == "digits":
        figure = _digits(abs(number), section.pattern)
    else:
        figure = _fraction(abs(number), section.pattern) if section.kind == "fraction" else general(abs(number))
    return f"{sign}{section.before}{figure}{section.after}".strip()


def general(number: float) -> str:
    """To the 15 digits that a spreadsheet keeps, so 3 and 0.3 rather than 3.0 and 0.30000000000000004."""
    text = f"{number + 0.0:.15g}"
    return f"{Decimal(text):f}" if "e" in text and 1e-10 < abs(number) < 1e21 else text


@lru_cache(maxsize=1024)
def _sections(code: str) -> list[_Section]:
    groups: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255]):
        if token == ";":
            groups.append([])
        elif token.startswith(("[<", "[>", "[=")):
            return [_Section("general", "general", "", "")]
        else:
            groups[-1].append(token)
    return [_section(tokens) for tokens in groups]


def _section(tokens: list[str]) -> _Section:
    lowered = [token.lower() for token in tokens]
    signs = "".join(token for token in lowered if len(token) == 1 or re.fullmatch(r"am/pm|\[[hms]+\]", token))
    if re.search("[ydhms]", signs):
        return _Section("date" if re.search("[yd]", signs) or not re.search("[hs]", signs) else "time", signs, "", "")
    places = [index for index, token in enumerate(lowered) if token in ("0", "#", "?", "@", "general")]
    if not places:
        return _Section("general", "", "", "")
    first, last = places[0] - (lowered[places[0] - 1 : places[0]] == ["."]), places[-1]
    pattern = "".join(lowered[first : last + 1]).replace("\\", "")
    before, after = ("".join(map(_literal, part)) for part in (tokens[:first], tokens[last + 1 :]))
    if "/" in signs and "?" in pattern:
        return _Section("fraction", signs.strip(), "", "")
    if not re.fullmatch(r"[0#?,]*\.?[0#?]*", pattern) or after.startswith(","):
        return _Section("general", pattern, *((before, after) if pattern == "general" else ("", "")))
    return _Section("digits", pattern + "%" * ("%" in tokens), before, after)


def _literal(token: str) -> str:
    if len(token) == 1:
        return token
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")


def _digits(number: float, pattern: str) -> str:
    whole, _, decimals = pattern.rstrip("%").partition(".")
    value = Decimal(f"{number:.15g}") * (100 if pattern.endswith("%") else 1)
    integer, _, fraction = f"{_WIDE.quantize(value, Decimal(10) ** -len(decimals)):f}".partition(".")
    integer = f"{int(integer):,}" if "," in whole else integer.zfill(whole.count("0"))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    return f"{integer}.{fraction}" if fraction else integer


def _fraction(number: float, pattern: str) -> str:
    above, _, below = pattern.partition("/")
    value = Fraction(number).limit_denominator(int(below) if below.isdecimal() and int(below) else 10 ** len(below))
    whole, rest = divmod(value, 1)
    return f"{whole} {rest}" if whole and rest and above.count("?") < len(above) else str(value)


def _moment(days: float, section: _Section, since_1904: bool) -> str:
    pattern, seconds = section.pattern, round(days * 86400)
    hours, minutes, rest = seconds // 3600, seconds // 60 % 60, f":{seconds % 60:02}" if "s" in pattern else ""
    if section.kind == "date":
        # Spreadsheets count a 29 February 1900 that never was.
        epoch = datetime(1904, 1, 1) if since_1904 else datetime(1899, 12, 30 if days >= 60 else 31)
        date = (epoch + timedelta(seconds=seconds)).date().isoformat()
        return f"{date} {hours % 24:02}:{minutes:02}{rest}" if "h" in pattern and seconds % 86400 else date
    if "h" not in pattern:
        return f"{seconds // 60:0{min(2, pattern.count('m'))}}{rest}"
    if "am/pm" in pattern:
        return f"{hours % 12 or 12}:{minutes:02}{rest} {'AM' if hours % 24 < 12 else 'PM'}"
    return f"{hours:0{min(2, pattern.count('h'))}}:{minutes:02}{rest}"
