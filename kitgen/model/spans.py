"""Text that remembers where it was typed, so that a fault on a face is reported at the line that caused it.

An item's own fields are traced through its `Record`. This is for text that reaches a piece from elsewhere: the
wording, the kit's title, a game's settings, another item.
"""

from typing import NamedTuple

from kitgen.model.problems import Location


class Span(NamedTuple):
    """One value as it stands in a file."""

    field: str
    """What a message calls it, such as `terms.effects.unlock`."""
    location: Location
    length: int
    """In characters."""
    source: str = ""
    """The whole lines that it stands on, where those are known."""

    def narrowed_to(self, words: str) -> "Span":
        """With the place of these words in it, if they can be found."""
        index = self.source.find(words) if words else -1
        if index < 0 or self.location.line is None:
            return self
        line = self.location.line + self.source.count("\n", 0, index)
        column = index - self.source.rfind("\n", 0, index)
        return self._replace(location=Location(self.location.file, line, column, line, column + len(words)))


class SpannedText(str):
    """A string like any other. What its methods return is plain again; `made_from` carries the spans over."""

    __slots__ = ("spans",)
    spans: tuple[Span, ...]


def typed_at(text: str, field: str, location: Location) -> SpannedText:
    spanned = SpannedText(text)
    spanned.spans = (Span(field, location, len(text)),)
    return spanned


def made_from(text: str, *parts: object) -> str:
    """The text, with the spans of the parts that it was put together from."""
    spans = tuple(span for part in parts if isinstance(part, SpannedText) for span in part.spans)
    if not spans:
        return text
    spanned = SpannedText(text)
    spanned.spans = spans
    return spanned
