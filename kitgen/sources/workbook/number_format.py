"""A number as an XLSX cell shows it in English: `25%`, `010`, `$5.50`, `2 coins`, `12k`, `1:30`."""

import operator
import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from kitgen.sources.workbook.format_digits import PLACES, in_places, literal
from kitgen.sources.workbook.format_times import LAST_DAY, as_time, has_date, iso_date, time_parts

BUILT_IN = {
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    **dict.fromkeys((5, 6), '"$"#,##0;("$"#,##0)'),
    **dict.fromkeys((7, 8), '"$"#,##0.00;("$"#,##0.00)'),
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    **dict.fromkeys((14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58), "yyyy-mm-dd"),
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys((37, 38), "#,##0;(#,##0)"),
    **dict.fromkeys((39, 40), "#,##0.00;(#,##0.00)"),
    41: '* #,##0;* (#,##0);* "-"',
    42: '"$"* #,##0;"$"* (#,##0);"$"* "-"',
    43: '* #,##0.00;* (#,##0.00);* "-"??',
    44: '"$"* #,##0.00;"$"* (#,##0.00);"$"* "-"??',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}
"""The formats that a workbook names only by number."""
FIRST_OWN_FORMAT = 164
"""A lower number that is not in BUILT_IN stands for a format of some other language."""

_LONGEST_CODE = 255
_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|a/p|e[-+]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *([-+]?[0-9]+(?:\.[0-9]*)?)\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
_KNOWN_BRACKETS = re.compile(
    r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+|h+|m+|s+|\$[^-]*(?:-[0-9a-f]{1,4}|-[a-z-]+)?)\]",
    re.IGNORECASE,
)
_LANGUAGE = re.compile(r"\[\$[^-\]]*-([^\]]+)\]")
_ENGLISH = re.compile(r"[0-9a-f]{0,2}09|en(-.*)?", re.IGNORECASE)
_TYPED_DATES = ("d-mmm", "d-mmm-yy", "mmm-yy")
"""What a spreadsheet chooses by itself when it takes 1/2 for a date."""


class FormattedNumber(NamedTuple):
    text: str
    is_followed: bool = True
    """False if the cell shows something else."""
    is_date: bool = False


class _Section(NamedTuple):
    """One of the parts of a format between semicolons."""

    tokens: tuple[str, ...]
    condition: tuple[str, float] | None
    time_parts: dict[int, str]
    is_understood: bool


def formatted(number: float, code: str, since_1904: bool = False) -> FormattedNumber:
    sections = [section for section in _sections(code)[:3] if "@" not in section.tokens]
    if not sections:
        return FormattedNumber(general(number))
    section, shows_sign = _section_for(number, sections)
    if section is not None and section.time_parts:
        return _as_date_or_time(number, section, code, since_1904)
    if section is None or not section.is_understood:
        return FormattedNumber(general(number), is_followed=False)

    if any(token.lower() == "general" for token in section.tokens):
        figure = general(abs(number))
        text = "".join(figure if token.lower() == "general" else literal(token) for token in section.tokens)
    elif any(token in PLACES for token in section.tokens):
        text = in_places(abs(number), section.tokens)
        shows_sign = shows_sign and text != in_places(0, section.tokens)
    else:
        text = "".join(map(literal, section.tokens))
        shows_sign = False
    text = " ".join(filter(None, text.split(" ")))

    # Where a cell hides its number, or an accounting format has a dash for 0, rules and templates need the figure.
    is_accounting = any(token.startswith("*") for token in section.tokens)
    if not text or (number == 0 and is_accounting and "0" not in text):
        return FormattedNumber(general(number), is_followed=False)
    if number < 0 and shows_sign:
        text = "-" + text
    return FormattedNumber(text)


def changes_text(code: str) -> bool:
    """Whether the format adds to a cell of text, as `@" VP"` does."""
    for section in _sections(code):
        if "@" in section.tokens:
            return "".join(map(literal, section.tokens)).strip() != "@"
    return False


def general(number: float) -> str:
    """To the 15 digits that a spreadsheet keeps, so 3 and 0.3 rather than 3.0 and 0.30000000000000004."""
    text = f"{number + 0.0:.15g}"
    return f"{Decimal(text):f}" if "e" in text and 1e-10 < abs(number) < 1e21 else text


@lru_cache(maxsize=1024)
def _sections(code: str) -> list[_Section]:
    token_lists: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:_LONGEST_CODE]):
        if token == ";":
            token_lists.append([])
        else:
            token_lists[-1].append(token)
    return [_section(tokens, len(code) <= _LONGEST_CODE) for tokens in token_lists]


def _section(tokens: list[str], is_whole: bool) -> _Section:
    condition = None
    is_understood = is_whole
    parts = time_parts(tokens)
    for token in tokens:
        if found := _CONDITION.fullmatch(token):
            condition = (found[1], float(found[2]))
        elif token.startswith("[") and not _KNOWN_BRACKETS.fullmatch(token):
            is_understood = False  # other digits or another calendar
        elif token.lower() in ("a", "b", "e", "g", "n", "q", "w"):
            is_understood = False  # eras, quarters, weeks, and a word such as BOOLEAN
    has_places = any(token in ("#", "?") for token in tokens)
    if parts and has_places:
        is_understood = False
    return _Section(tuple(tokens), condition, parts, is_understood)


def _section_for(number: float, sections: list[_Section]) -> tuple[_Section | None, bool]:
    """The section, and whether a minus goes before it. One that is only for negative numbers has its own sign."""
    conditions = [section.condition for section in sections]
    if len(sections) > 1 and not any(conditions):
        conditions[0] = (">" if len(sections) == 3 else ">=", 0)
    if len(sections) == 3 and conditions[1] is None:
        conditions[1] = ("<", 0)
    for section, condition in zip(sections, conditions, strict=True):
        if condition is None:
            is_for_negatives = len(sections) == 2 and conditions[0] in ((">=", 0), (">", 0))
            return section, not is_for_negatives
        comparison, bound = condition
        if _COMPARISONS[comparison](number, bound):
            is_for_negatives = comparison in ("<", "<=", "=") and (bound < 0 or condition == ("<", 0))
            return section, not is_for_negatives
    return None, True


def _as_date_or_time(number: float, section: _Section, code: str, since_1904: bool) -> FormattedNumber:
    parts = section.time_parts
    is_date = has_date(parts)
    if not 0 <= number < LAST_DAY:
        return FormattedNumber(general(number), is_followed=False)
    if is_date and not (section.is_understood and _is_spelled_out(parts, code)):
        return FormattedNumber(iso_date(number, parts, since_1904), is_date=True)
    if not section.is_understood:
        return FormattedNumber(general(number), is_followed=False)
    return FormattedNumber(as_time(number, section.tokens, parts, since_1904).strip(), is_date=is_date)


def _is_spelled_out(parts: dict[int, str], code: str) -> bool:
    """Whether a date's format was chosen for its English names, or to show only a part such as the year."""
    if code.lower().replace("\\", "") in _TYPED_DATES:
        return False
    if any(part.startswith(("MMM", "ddd")) for part in parts.values()):
        language = _LANGUAGE.search(code)
        return language is None or bool(_ENGLISH.fullmatch(language[1]))
    return not {"M", "d"} <= {part[0] for part in parts.values()}
