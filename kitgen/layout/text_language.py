"""Which language a text is in: the kit's, but for built-in wording that the kit has not translated."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.model.spans import SpannedText
from kitgen.text.capitals import has_dotted_capital_i
from kitgen.text.markup import plain

_WORD = re.compile(r"[^\W\d_]{2,}")


class KitLanguage:
    def __init__(self, code: str, wording: Mapping[str, object]) -> None:
        self.code = code
        self.misspells_english_capitals = has_dotted_capital_i(code)
        self._wording = wording

    def with_own_language(self, text: Element, reporter: Reporter) -> Element:
        """A text is English if none of the user's values is behind it, and the built-in wording has all its words."""
        words = _WORD.findall(plain(text.keys.get("text", "")).lower())
        if not self._english_words.issuperset(words):
            return text
        if any(suspect.span.length for suspect in reporter.suspects(text, "text")):
            return text
        return text._replace(style=text.style._replace(language="en"))

    @cached_property
    def _english_words(self) -> frozenset[str]:
        return frozenset(_WORD.findall(" ".join(_built_in_phrases(self._wording)).lower()))


def _built_in_phrases(wording: object) -> Iterator[str]:
    """A kit's own phrases know where they were typed."""
    if isinstance(wording, Mapping):
        wording = list(wording.values())
    if isinstance(wording, list):
        for entry in wording:
            yield from _built_in_phrases(entry)
    elif isinstance(wording, str) and not isinstance(wording, SpannedText):
        yield wording
