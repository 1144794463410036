"""Counts the words that a player reads."""

import re

from kitgen.model.colors import BLACK
from kitgen.model.symbols import Symbols
from kitgen.text import markup
from kitgen.text.codes import Codes

_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
"""Chinese and Japanese have no spaces, and each of their characters counts as a word."""


def _codes_in_black(symbols: Symbols) -> Codes:
    """Colors make no difference here, so a wrong one is left for `kitgen check` to find."""
    return Codes(symbols, read_color=lambda name: BLACK)


_NO_CODES = _codes_in_black({})


def without_markup(text: str) -> str:
    return markup.plain(_NO_CODES.replaced(text))


class WordCounter:
    def __init__(self, symbols: Symbols) -> None:
        self._codes = _codes_in_black(symbols)

    def count(self, text: str) -> int:
        """Markup, icons and lone signs are no words."""
        lines = []
        for paragraph in markup.parse(self._codes.replaced(text)):
            lines.append("".join(" " if fragment.icon else fragment.text for fragment in paragraph.fragments))
        spaced, characters = _UNSPACED.subn(" ", " ".join(lines))
        return characters + sum(any(map(str.isalnum, word)) for word in spaced.split())
