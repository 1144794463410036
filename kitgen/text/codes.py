"""Rewrites a text before it is set: a kit's codes become their symbols, and named colors become figures.

After that, the text alone says what is printed, so it can serve as a cache's key.
"""

import re
from collections.abc import Callable
from functools import cached_property

from kitgen.model.colors import Color, parse_color
from kitgen.model.limits import VALUE_CHARACTERS
from kitgen.model.problems import BadValue, KitError, Problem, refusal
from kitgen.model.symbols import Symbols
from kitgen.text import tokens

_SPACED_LETTER = r"(?:(?=[\x00-\u07ff\u1e00-\u1fff])[^\W\d_])"
"""Latin, Greek, Cyrillic, Hebrew or Arabic: scripts that put spaces between their words."""


class Codes:
    def __init__(self, symbols: Symbols, read_color: Callable[[str], Color] = parse_color) -> None:
        self._symbols = symbols
        self._read_color = read_color

    def replaced(self, text: str) -> str:
        """Raises KitError, with no location, for a color that there is not or a text that grows too long."""
        if not self._symbols and "<" not in text:
            return text
        parts = self._code_or_token.split(text)
        length = len(text)
        for index in range(1, len(parts), 2):
            found = parts[index]
            if found in self._symbols:
                parts[index] = self.markup_for(found)
                length += len(parts[index]) - len(found)
                if length > VALUE_CHARACTERS:
                    message = f"with its symbols, the text is past the limit of {VALUE_CHARACTERS:,} characters"
                    raise refusal("limit", message, hint="shorten it, or the texts that its codes stand for")
            else:
                parts[index] = self._with_color_in_figures(found)
        return "".join(parts)

    def are_in(self, text: str) -> bool:
        return bool(self._symbols) and any(found in self._symbols for found in self._code_or_token.findall(text))

    def without(self, text: str) -> str:
        """The text with a space in place of each code and each raw stretch."""
        parts = self._code_or_token.split(text)
        for index in range(1, len(parts), 2):
            if parts[index] in self._symbols or tokens.tag_name(parts[index]) == "raw":
                parts[index] = " "
        return "".join(parts)

    def markup_for(self, code: str) -> str:
        """A symbol's text is not searched for codes again. Raises KitError."""
        icon, text, color = self._symbols[code]
        if icon:
            return tokens.icon_token(icon, color)
        parts = tokens.TOKEN.split(text)
        for index in range(1, len(parts), 2):
            if parts[index].startswith(":"):
                parts[index] = tokens.icon_token(tokens.icon_name_and_color(parts[index])[0], None)
            else:
                parts[index] = self._with_color_in_figures(parts[index])
        text = "".join(parts)
        return f'<span color="{color}">{text}</span>' if color else text

    @cached_property
    def _code_or_token(self) -> re.Pattern[str]:
        """Tags and icons are matched too, so that no code is found inside one."""
        longest_first = sorted(self._symbols, key=len, reverse=True)
        return re.compile("(" + "|".join([*map(_pattern_for, longest_first), tokens.TAG_OR_ICON]) + ")")

    def _with_color_in_figures(self, token: str) -> str:
        if token[:6].lower() != "<span ":
            return token
        try:
            return f'<span color="{self._read_color(tokens.color_in_tag(token))}">'
        except BadValue as bad:
            problem = Problem("error", "bad-color", bad.message, hint=bad.hint, suggestion=bad.suggestion)
            raise KitError([problem]) from None


def _pattern_for(code: str) -> str:
    """A code of letters alone, such as VP, is not looked for inside longer words."""
    if re.fullmatch(f"{_SPACED_LETTER}+", code):
        return f"{code}(?<!{_SPACED_LETTER}{code})(?!{_SPACED_LETTER})"
    return re.escape(code)
