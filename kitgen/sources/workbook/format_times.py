"""A number of days as the time, the duration or the date that a format makes of it."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from kitgen.sources.workbook.format_digits import literal

LAST_DAY = 2_950_000
_PART = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|am/pm|a/p", re.IGNORECASE)
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_SECONDS_IN = {"h": 3600, "m": 60, "s": 1}


def time_parts(tokens: Sequence[str]) -> dict[int, str]:
    """The tokens that stand for a part of a time or date, by index and in lower case. A month's are `M`s."""
    parts = {index: token.lower() for index, token in enumerate(tokens) if _PART.fullmatch(token)}
    letters = ["", *(part.strip("[")[0] for part in parts.values()), ""]
    for position, (index, part) in enumerate(parts.items()):
        is_minutes = len(part) <= 2 and (letters[position] == "h" or letters[position + 2] == "s")
        if part[0] == "m" and not is_minutes:
            parts[index] = part.upper()
    return parts


def has_date(parts: dict[int, str]) -> bool:
    return any(part[0] in "yMd" for part in parts.values())


def iso_date(days: float, parts: dict[int, str], since_1904: bool) -> str:
    """Year, month and day, and the time too if the format has one."""
    whole_days, seconds = divmod(round(days * 86400), 86400)
    text = _date(whole_days, since_1904).isoformat()
    letters = {part[0] for part in parts.values()}
    if "h" in letters and seconds:
        text += f" {seconds // 3600:02}:{seconds // 60 % 60:02}"
        if "s" in letters:
            text += f":{seconds % 60:02}"
    return text


def as_time(days: float, tokens: Sequence[str], parts: dict[int, str], since_1904: bool) -> str:
    """With English names for months and weekdays. `days` is from 0 to LAST_DAY."""
    decimal_places = _decimals_of_seconds(tokens, parts)
    seconds, fraction = divmod(round(days * 86400 * 10 ** len(decimal_places)), 10 ** len(decimal_places))
    decimals = dict(zip(decimal_places, f"{fraction:0{len(decimal_places)}}", strict=False))
    has_twelve_hours = any(part in ("am/pm", "a/p") for part in parts.values())
    hour = seconds // 3600 % 24
    text = ""
    for index, token in enumerate(tokens):
        part = parts.get(index)
        if part is None:
            text += decimals.get(index, literal(token))
        elif part == "am/pm":
            text += "AM" if hour < 12 else "PM"
        elif part == "a/p":
            text += "a" if hour < 12 else "p"
        elif part[0] == "[":
            text += str(seconds // _SECONDS_IN[part[1]]).zfill(len(part) - 2)
        elif part[0] == "h":
            text += _padded((hour % 12 or 12) if has_twelve_hours else hour, part)
        elif part[0] in "ms":
            text += _padded(seconds // _SECONDS_IN[part[0]] % 60, part)
        else:
            text += _date_part(_date(seconds // 86400, since_1904), part)
    return text


def _decimals_of_seconds(tokens: Sequence[str], parts: dict[int, str]) -> list[int]:
    """The indexes of the zeros in `ss.00`."""
    for index, part in parts.items():
        if "s" in part and list(tokens[index + 1 : index + 2]) == ["."]:
            end = index + 2
            while end < len(tokens) and tokens[end] == "0":
                end += 1
            return list(range(index + 2, end))
    return []


def _date(days: int, since_1904: bool) -> date:
    if since_1904:
        return date(1904, 1, 1) + timedelta(days)
    # Spreadsheets count a 29 February 1900 that never was.
    return date(1899, 12, 30 if days >= 60 else 31) + timedelta(days)


def _date_part(day: date, part: str) -> str:
    if part[0] == "y":
        return str(day.year) if len(part) > 2 else f"{day.year % 100:02}"
    if len(part) <= 2:
        return _padded(day.month if part[0] == "M" else day.day, part)
    name = _MONTHS.split()[day.month - 1] if part[0] == "M" else _WEEKDAYS.split()[day.weekday()]
    if part == "MMMMM":
        return name[0]
    return name[:3] if len(part) == 3 else name


def _padded(number: int, part: str) -> str:
    return str(number).zfill(min(2, len(part)))
