"""What the HTML in a Markdown file means on paper."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

AS_MARKUP = {
    **dict.fromkeys(("b", "strong", "code", "kbd", "tt", "samp"), "b"),
    **dict.fromkeys(("i", "em", "cite", "var", "dfn"), "i"),
    **dict.fromkeys(("u", "ins"), "u"),
    **dict.fromkeys(("s", "del", "strike"), "s"),
}
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
PARAGRAPHS = ("p", "div", "center", "section", "article", "details", "summary", "figure", "figcaption")
UNSEEN = ("picture", "source", "html", "body", "main", "thead", "tbody", "tfoot", "wbr")
"""They wrap what is printed, and add nothing to it."""
UNPRINTED = ("script", "style", "head", "template")
OTHER_PARAGRAPHS = ("table", "tr", "ul", "ol", "li", "dl", "dt", "dd", "blockquote", "pre", "hr", "caption", "nav")
OTHERS = (
    *("td", "th", "col", "colgroup", "span", "font", "small", "big", "mark", "abbr", "q", "sub", "sup", "header"),
    *("footer", "aside", "video", "audio", "iframe", "svg", "path", "input", "button", "label", "link", "meta"),
)
"""Any tag that this module does not name is no HTML, and prints as typed: `<player>`."""

_PAGE_BREAK = re.compile(
    r"<!--\s*(page[ -]?break|new[ -]?page)\s*-->|<[^>]*break-(before|after)\s*:\s*(always|page)", re.I
)


class Tag(NamedTuple):
    name: str
    """Empty for a comment or a declaration."""
    closes: bool
    attributes: dict[str, str]


class _OneTag(HTMLParser):
    found = Tag("", False, {})

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.found = Tag(tag, False, {name: value or "" for name, value in attrs})

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self.found = Tag(tag, True, {})


def read_tag(typed: str) -> Tag:
    reader = _OneTag()
    if not typed.startswith(("<!", "<?")):
        reader.feed(typed)
    return reader.found


def is_page_break(typed: str) -> bool:
    return bool(_PAGE_BREAK.match(typed))
