"""Reads the markup of content: bold, italic, line breaks, lists and icons. All else stays as typed."""

import re
import unicodedata
from typing import NamedTuple

from kitgen.text.emphasis import BOLD, ITALIC, is_line_break, pair_tokens

# Each choice begins with its own fixed character, which lets the search skip plain text quickly.
_TOKEN = re.compile(r"(\*\**|</?[bBiI]>|<[bB][rR] ?/?>(?: *\n)?|\n|:(?<![^\W_]:)[^\W\d_][\w-]*+:(?![^\W_]))")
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


def parse(text: str) -> list[MarkedParagraph]:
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
        bullet = first.text.startswith("- ")
        if bullet:
            fragments = _trimmed([first._replace(text=first.text.removeprefix("- ")), *fragments[1:]])
        if fragments:
            paragraphs.append(MarkedParagraph(fragments, bullet, gap))
            gap = False
    return paragraphs


def capitals(text: str) -> str:
    """The text in capitals, with its icons' names as they were."""
    parts = _TOKEN.split(text)
    parts[::2] = [between_tokens.upper() for between_tokens in parts[::2]]
    return "".join(parts)


def icon_names(text: str) -> list[str]:
    if ":" not in text:
        return []
    return [token.strip(":") for token in _TOKEN.findall(text) if token.startswith(":")]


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
    parts = _TOKEN.split(text)
    texts, tokens = parts[::2], parts[1::2]
    opens, closes = pair_tokens(tokens, texts)
    line = [Fragment(texts[0])] if texts[0] else []
    lines = [line]
    bold = italic = 0  # how many pairs of each are open
    for index, token in enumerate(tokens):
        following = texts[index + 1]
        if opened := opens.get(index):
            if token[0] == "*" and len(token) > opened:  # more stars than found a partner
                line.append(Fragment(token[opened:], bold > 0, italic > 0))
            bold += bool(opened & BOLD)
            italic += bool(opened & ITALIC)
        elif closed := closes.get(index):
            bold -= bool(closed & BOLD)
            italic -= bool(closed & ITALIC)
            if token[0] == "*":
                following = token[closed:] + following
        elif token[0] == ":":
            line.append(Fragment(token.strip(":"), bold > 0, italic > 0, icon=True))
        elif is_line_break(token):
            line = []
            lines.append(line)
        else:
            following = token + following
        if following:
            line.append(Fragment(following, bold > 0, italic > 0))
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
