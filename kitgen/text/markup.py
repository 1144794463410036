"""Reads the markup of content: bold, italic, line breaks, lists and icons. All else stays as typed."""

import re
import unicodedata
from typing import NamedTuple


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    """Whether `text` is an icon's name."""


class Passage(NamedTuple):
    """The text between two line breaks."""

    spans: list[Span]
    bullet: bool = False
    gap: bool = False
    """Whether a blank line stands before it."""


# Each choice begins with its own fixed character, which lets the search skip plain text quickly.
_TOKEN = re.compile(r"(\*\**|</?[bBiI]>|<[bB][rR] ?/?>(?: *\n)?|\n|:(?<![^\W_]:)[^\W\d_][\w-]*+:(?![^\W_]))")
_OTHER_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_FIRST_UNSPACED_SCRIPT = "\u2e80"
_BOLD, _ITALIC = 2, 1  # as many as the stars that mark each


def parse(text: str) -> list[Passage]:
    if not text.isprintable():
        text = _OTHER_LINE_END.sub("\n", text).replace("\t", " ")
    if not text.isascii():
        # In portions, because the time to sort a pile of accents grows with the square of its height.
        text = "".join([unicodedata.normalize("NFC", text[at : at + 2000]) for at in range(0, len(text), 2000)])
    if not ("*" in text or "<" in text or ":" in text or "\n" in text or "- " in text):
        text = text.strip(" ")
        return [Passage([Span(text)])] if text else []
    passages: list[Passage] = []
    gap = False
    for spans in _lines(_TOKEN.split(text)):
        if not _trim(spans):
            gap = bool(passages)
            continue
        bullet = spans[0].text.startswith("- ")
        if bullet:
            spans[0] = spans[0]._replace(text=spans[0].text[2:])
        if _trim(spans):
            passages.append(Passage(spans, bullet, gap))
            gap = False
    return passages


def capitals(text: str) -> str:
    """The text in capitals, with its icons' names as they were."""
    return "".join(part if index % 2 else part.upper() for index, part in enumerate(_TOKEN.split(text)))


def icon_names(text: str) -> list[str]:
    return [token.strip(":") for token in _TOKEN.findall(text) if token[0] == ":"] if ":" in text else []


def plain(text: str) -> str:
    """A text without its markup. Icons are left as their names."""
    return "\n".join(
        "\n" * passage.gap + "- " * passage.bullet + "".join(span.text for span in passage.spans)
        for passage in parse(text)
    )


def _lines(parts: list[str]) -> list[list[Span]]:
    """The spans of each line, from texts (at even places) and the tokens between them."""
    opens, closes = _pairs(parts)
    spans = [Span(parts[0])] if parts[0] else []
    lines = [spans]
    bold = italic = 0
    for place in range(1, len(parts), 2):
        token, text = parts[place], parts[place + 1]
        if opened := opens.get(place):
            if token[0] == "*" and len(token) > opened:
                spans.append(Span(token[opened:], bold > 0, italic > 0))
            bold, italic = bold + (opened >> 1), italic + (opened & 1)
        elif closed := closes.get(place):
            bold, italic = bold - (closed >> 1), italic - (closed & 1)
            if token[0] == "*":
                text = token[closed:] + text
        elif token[0] == ":":
            spans.append(Span(token[1:-1], bold > 0, italic > 0, icon=True))
        elif _is_line_break(token):
            lines.append(spans := [])
        else:
            text = token + text
        if text:
            spans.append(Span(text, bold > 0, italic > 0))
    return lines


def _pairs(parts: list[str]) -> tuple[dict[int, int], dict[int, int]]:
    """The styles that each token opens and closes, by its place. A token with no partner is in neither."""
    opens: dict[int, int] = {}
    closes: dict[int, int] = {}
    stars: dict[int, list[int]] = {_BOLD: [], _ITALIC: []}
    tags: dict[int, list[int]] = {_BOLD: [], _ITALIC: []}
    for place in range(1, len(parts), 2):
        token = parts[place]
        if token[0] == "*":
            if len(token) <= 3:
                _pair_stars(parts, place, stars, opens, closes)
        elif _is_line_break(token):
            if place > 1 and _is_line_break(parts[place - 2]) and not parts[place - 1].strip():
                stars = {_BOLD: [], _ITALIC: []}
        elif token[0] == "<":
            style = _BOLD if token[-2] in "bB" else _ITALIC
            if token[1] != "/":
                tags[style].append(place)
            elif tags[style]:
                opens[tags[style].pop()] = closes[place] = style
    return opens, closes


def _pair_stars(
    parts: list[str], place: int, waiting: dict[int, list[int]], opens: dict[int, int], closes: dict[int, int]
) -> None:
    count = len(parts[place])
    before, after = parts[place - 1][-1:], parts[place + 1][:1]
    if before.isdigit() and after.isdigit():  # 2*3*4
        return
    styles = (_BOLD, _ITALIC) if count == 3 else (count,)
    if not before.isspace() and (before or (place > 1 and _ends_text(parts[place - 2]))):
        for style in styles:
            if waiting[style]:
                opener = waiting[style].pop()
                opens[opener] = opens.get(opener, 0) | style
                closes[place] = closes.get(place, 0) | style
        if place in closes:
            return
    if after:
        leads = not after.isspace() and after not in ")]},;/"  # (*) and */* are signs
    else:
        leads = place + 2 < len(parts) and _begins_text(parts[place + 2])
    # A single star on the end of a word marks a footnote.
    if leads and not (count == 1 and before.isalnum() and before < _FIRST_UNSPACED_SCRIPT):
        for style in styles:
            waiting[style].append(place)


def _is_line_break(token: str) -> bool:
    return token == "\n" or (token[0] == "<" and token[2] in "rR")


def _begins_text(token: str) -> bool:
    return token[0] == ":" or (token[0] == "<" and token[2] == ">")


def _ends_text(token: str) -> bool:
    return token[0] == ":" or token.startswith("</")


def _trim(spans: list[Span]) -> bool:
    """Takes the spaces off both ends of a line, and says whether anything is left."""
    while spans and not spans[-1].text.strip(" "):
        spans.pop()
    if not spans:
        return False
    first = 0
    while not spans[first].text.strip(" "):
        first += 1
    del spans[:first]
    if spans[0].text[0] == " ":
        spans[0] = spans[0]._replace(text=spans[0].text.lstrip(" "))
    if spans[-1].text[-1] == " ":
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" "))
    return True
