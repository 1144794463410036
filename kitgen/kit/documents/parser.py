"""Sets markdown-it up for a kit: CommonMark, with tables, footnotes, front matter, and the kit's own codes."""

import re
from collections.abc import Iterable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from kitgen.text.tokens import RAW

KIT_MARKUP = "kit_markup"
"""The type of a token that is handed on as it was typed."""
_NESTING = 100
"""markdown-it drops what lies deeper. Our own limit is lower, and is reported."""


class _Parser(MarkdownIt):
    """An address is printed or names a file, and never goes into a web page. So it stays as typed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def markdown_parser(codes: Iterable[str]) -> MarkdownIt:
    """A code comes before Markdown of the same spelling, as it comes before the markup of any text."""
    options = {"maxNesting": _NESTING, "inline_definitions": True, "store_labels": True}
    parser = _Parser("commonmark", options).enable(["table", "strikethrough"])
    parser.disable("text_join")  # it would make an escaped star one with the text around it
    parser.use(front_matter_plugin).use(footnote_plugin, inline=False, move_to_end=False)

    with_signs = sorted((code for code in codes if not code.isalnum()), key=len, reverse=True)
    pattern = re.compile("|".join([*map(re.escape, with_signs), RAW]))

    def kit_markup(state: StateInline, is_trial: bool) -> bool:
        found = pattern.match(state.src, state.pos, state.posMax)
        if found and not is_trial:
            state.push(KIT_MARKUP, "", 0).content = found[0]
        if found:
            state.pos = found.end()
        return bool(found)

    parser.inline.ruler.before("text", KIT_MARKUP, kit_markup)
    return parser
