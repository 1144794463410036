"""One Markdown file while it is read: its lines, and what its parts need to know of each other."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from kitgen.model.problems import Location, Problem
from kitgen.model.spans import Span, SpannedText
from kitgen.text.markup import plain
from kitgen.text.tokens import COLOR_TAG

_COLOR_TAG = re.compile(COLOR_TAG)
_ICON = re.compile(r":[^\W\d_][\w-]*:")


@dataclass
class Manuscript:
    file: str
    """As messages name it."""
    folder: str
    """Its own, from the kit's."""
    lines: list[str]
    words: Mapping[str, Any]
    """`document` in the wording."""
    problems: list[Problem]
    targets: dict[str, str] = field(default_factory=dict)
    """The target of a heading, by each name that a link may call it."""
    known_targets: Mapping[str, str] | None = None
    """All of `targets`, once the file has been read through. The title has no target."""
    anchors: list[str] = field(default_factory=list)
    """Further names for the heading that comes next."""
    footnotes: dict[str, int] = field(default_factory=dict)
    """The number of each that has been referred to, by its label."""
    used_definitions: set[str] = field(default_factory=set)
    reported_tags: set[str] = field(default_factory=set)

    def at(self, line: int, typed: str = "", last_line: int | None = None, after: Location | None = None) -> Location:
        """Where `typed` first stands from that line on, or else where the line's words start. Lines count from 0."""
        for number in range(line, min(len(self.lines), (last_line or line) + 1)):
            start = after.column if after and after.line == number + 1 else 0
            if typed and (column := self.lines[number].find(typed, start) + 1):
                return Location(self.file, number + 1, column, number + 1, column + len(typed))
        text = self.lines[line] if line < len(self.lines) else ""
        return Location(self.file, line + 1, len(text) - len(text.lstrip()) + 1, line + 1, len(text) + 1)

    def spanned(self, text: str, what: str, line: int, last_line: int | None = None) -> SpannedText:
        """A text that remembers its lines. `what` is what a message calls it."""
        last_line = max(line, last_line or line)
        source = "\n".join(self.lines[line : last_line + 1])
        spanned = SpannedText(text)
        spanned.spans = (Span(what, self.at(line).through(self.at(last_line)), len(text), source),)
        return spanned

    def new_target(self, heading: str) -> str:
        """A heading's name in links, as GitHub makes it."""
        stem = _as_in_links(heading) or "section"
        name, count = stem, 0
        while name in self.targets:
            count += 1
            name = f"{stem}-{count}"
        self.targets[name] = name
        for other in (_as_in_links(_ICON.sub("", heading)), *map(str.lower, self.anchors)):
            self.targets.setdefault(other, name)
        self.anchors.clear()
        return name


def words_of(markup: str) -> str:
    """A text without its markup. Its colors are not yet checked, and may be the theme's."""
    return plain(_COLOR_TAG.sub('<span color="black">', markup))


def _as_in_links(heading: str) -> str:
    return re.sub(r"[^\w\- ]", "", unicodedata.normalize("NFC", heading).lower()).replace(" ", "-")


def target_named(address: str) -> str:
    return unicodedata.normalize("NFC", unquote(address.removeprefix("#"))).lower().replace("\ufe0f", "")
