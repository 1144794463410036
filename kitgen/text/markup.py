"""Reads the markup of content: emphasis, color, line breaks, lists and icons. All else stays as typed."""

import re
import unicodedata
from typing import NamedTuple

from kitgen.model.colors import Color, parse_color
from kitgen.text.emphasis import BOLD, COLORED, ITALIC, STRUCK, UNDERLINED, pair_tokens
from kitgen.text.marks import NO_MARKS, Marks
from kitgen.text.tokens import TOKEN, color_in_tag, icon_name_and_color, inside_raw, is_line_break, tag_name

_RAW_TAG_START = re.compile("<(?=/?raw>)", re.IGNORECASE)
_OTHER_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_ICON_STAND_IN = "\ufffc"
_PORTION = 2000


class Fragment(NamedTuple):
    """Text that is all in one emphasis, or one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    """Whether `text` is an icon's name."""
    level: int = 0
    """Its bidirectional level, which `direction` fills in."""
    marks: Marks = NO_MARKS
    raw: bool = False
    """Whether it stood in `<raw>`, where a dash begins no list."""

    @property
    def characters(self) -> str:
        """What the rules for direction and line breaks see of it."""
        return _ICON_STAND_IN if self.icon else self.text


class MarkedParagraph(NamedTuple):
    """The text between two line breaks that were typed."""

    fragments: list[Fragment]
    bullet: bool = False
    gap: bool = False
    """Whether a blank line stands before it."""
    right_to_left: bool = False
    """`direction` fills this in."""


class _OpenPairs:
    """The stars and tags that are open at one place in a text."""

    def __init__(self) -> None:
        self._counts = dict.fromkeys((BOLD, ITALIC, UNDERLINED, STRUCK), 0)
        self._colors: list[Color] = []
        self._marks = NO_MARKS

    def open(self, emphasis: int, token: str) -> None:
        if emphasis == COLORED:
            self._colors.append(parse_color(color_in_tag(token)))
        self._count(emphasis, 1)

    def close(self, emphasis: int) -> None:
        if emphasis == COLORED:
            self._colors.pop()
        self._count(emphasis, -1)

    def fragment(self, text: str) -> Fragment:
        return Fragment(text, self._counts[BOLD] > 0, self._counts[ITALIC] > 0, marks=self._marks)

    def icon(self, token: str) -> Fragment:
        name, color = icon_name_and_color(token)
        marks = self._marks._replace(color=parse_color(color), one_color=True) if color else self._marks
        return self.fragment(name)._replace(icon=True, marks=marks)

    def _count(self, emphasis: int, change: int) -> None:
        for each in self._counts:
            if emphasis & each:
                self._counts[each] += change
        if emphasis & (UNDERLINED | STRUCK | COLORED):
            color = self._colors[-1] if self._colors else None
            self._marks = Marks(self._counts[UNDERLINED] > 0, self._counts[STRUCK] > 0, color)


def parse(text: str) -> list[MarkedParagraph]:
    """The text has been through `codes`, which checks its colors."""
    text = _normalized(text)
    if not ("*" in text or "<" in text or ":" in text or "\n" in text or "- " in text):
        text = text.strip(" ")
        return [MarkedParagraph([Fragment(text)])] if text else []
    paragraphs: list[MarkedParagraph] = []
    gap = False
    for line in _typed_lines(text):
        fragments = _trimmed(line)
        if not fragments:
            gap = bool(paragraphs)
            continue
        first = fragments[0]
        bullet = first.text.startswith("- ") and not first.raw
        if bullet:
            fragments = _trimmed([first._replace(text=first.text.removeprefix("- ")), *fragments[1:]])
        if fragments:
            paragraphs.append(MarkedParagraph(fragments, bullet, gap))
            gap = False
    return paragraphs


def raw(text: str) -> str:
    """Markup that prints the text as it stands."""
    return "<raw>" + _RAW_TAG_START.sub("<</raw><raw>", text) + "</raw>"


def icon_names(text: str) -> list[str]:
    if ":" not in text:
        return []
    return [icon_name_and_color(token)[0] for token in TOKEN.findall(text) if token.startswith(":")]


def plain(text: str) -> str:
    """A text without its markup. Icons are left as their names."""
    lines = []
    for paragraph in parse(text):
        if paragraph.gap:
            lines.append("")
        words = "".join(fragment.text for fragment in paragraph.fragments)
        lines.append(f"- {words}" if paragraph.bullet else words)
    return "\n".join(lines)


def _normalized(text: str) -> str:
    """With one kind of line end, no tabs, and each accent joined to its letter."""
    if not text.isprintable():
        text = _OTHER_LINE_END.sub("\n", text).replace("\t", " ")
    if text.isascii():
        return text
    # In portions, because the time to sort a pile of accents grows with the square of its height.
    portions = [text[start : start + _PORTION] for start in range(0, len(text), _PORTION)]
    return "".join([unicodedata.normalize("NFC", portion) for portion in portions])


def _typed_lines(text: str) -> list[list[Fragment]]:
    """The fragments of each line. Stars and tags with no partner stay as text."""
    parts = TOKEN.split(text)
    texts, tokens = parts[::2], parts[1::2]
    opens, closes = pair_tokens(tokens, texts)
    lines = [[Fragment(texts[0])] if texts[0] else []]
    pairs = _OpenPairs()
    for index, token in enumerate(tokens):
        following = texts[index + 1]
        if opened := opens.get(index):
            if token[0] == "*" and len(token) > opened:  # more stars than found a partner
                lines[-1].append(pairs.fragment(token[opened:]))
            pairs.open(opened, token)
        elif closed := closes.get(index):
            pairs.close(closed)
            if token[0] == "*":
                following = token[closed:] + following
        elif token[0] == ":":
            lines[-1].append(pairs.icon(token))
        elif is_line_break(token):
            lines.append([])
        elif tag_name(token) == "raw":
            for number, raw_line in enumerate(inside_raw(token).split("\n")):
                if number:
                    lines.append([])
                if raw_line:
                    lines[-1].append(pairs.fragment(raw_line)._replace(raw=True))
        else:
            following = token + following
        if following:
            lines[-1].append(pairs.fragment(following))
    return lines


def _trimmed(line: list[Fragment]) -> list[Fragment]:
    """A line without the spaces at its ends."""
    start, stop = 0, len(line)
    while start < stop and not line[start].text.strip(" "):
        start += 1
    if start == stop:
        return []
    while not line[stop - 1].text.strip(" "):
        stop -= 1
    line = line[start:stop]
    if line[0].text.startswith(" "):
        line[0] = line[0]._replace(text=line[0].text.lstrip(" "))
    if line[-1].text.endswith(" "):
        line[-1] = line[-1]._replace(text=line[-1].text.rstrip(" "))
    return line
