"""Finds which stars and tags of a text pair up, and which are only signs, as in 2*3 or (*)."""

from typing import NamedTuple

from kitgen.text.tokens import is_line_break, tag_name

BOLD, ITALIC = 2, 1
"""Bits, each worth as many as the stars that mark it. So three stars are `BOLD | ITALIC`."""
UNDERLINED, STRUCK, COLORED = 4, 8, 16

_EMPHASIS_OF_TAG = {"b": BOLD, "i": ITALIC, "u": UNDERLINED, "s": STRUCK, "span": COLORED}
_FIRST_UNSPACED_SCRIPT = "\u2e80"
_MOST_STARS = 3


class Pairs(NamedTuple):
    """The emphasis that each token opens or closes, by its index. A token with no partner is in neither."""

    opens: dict[int, int]
    closes: dict[int, int]


def pair_tokens(tokens: list[str], texts: list[str]) -> Pairs:
    """`tokens` are the stars, tags, line breaks and icons. `tokens[n]` stands between `texts[n]` and `texts[n + 1]`."""
    opens: dict[int, int] = {}
    closes: dict[int, int] = {}
    open_stars: dict[int, list[int]] = {BOLD: [], ITALIC: []}
    open_tags: dict[int, list[int]] = {emphasis: [] for emphasis in _EMPHASIS_OF_TAG.values()}
    for index, token in enumerate(tokens):
        if token[0] == "*":
            between_digits = texts[index][-1:].isdigit() and texts[index + 1][:1].isdigit()
            if between_digits or len(token) > _MOST_STARS:
                continue
            marked = (BOLD, ITALIC) if len(token) == _MOST_STARS else (len(token),)
            for emphasis in marked:
                if open_stars[emphasis] and _may_close(tokens, texts, index):
                    opener = open_stars[emphasis].pop()
                    opens[opener] = opens.get(opener, 0) | emphasis
                    closes[index] = closes.get(index, 0) | emphasis
            if index not in closes and _may_open(tokens, texts, index):
                for emphasis in marked:
                    open_stars[emphasis].append(index)
        elif is_line_break(token):
            ends_blank_line = index > 0 and is_line_break(tokens[index - 1]) and not texts[index].strip()
            if ends_blank_line:
                open_stars = {BOLD: [], ITALIC: []}
        elif emphasis := _EMPHASIS_OF_TAG.get(tag_name(token), 0):
            if not token.startswith("</"):
                open_tags[emphasis].append(index)
            elif open_tags[emphasis]:
                opens[open_tags[emphasis].pop()] = closes[index] = emphasis
    return Pairs(opens, closes)


def _may_close(tokens: list[str], texts: list[str], index: int) -> bool:
    """Stars close only straight after a word, an icon or a closing tag."""
    if before := texts[index]:
        return not before[-1].isspace()
    return index > 0 and tokens[index - 1].lower().startswith((":", "</", "<raw>"))


def _may_open(tokens: list[str], texts: list[str], index: int) -> bool:
    """Stars open only straight before a word, an icon or an opening tag."""
    before, after = texts[index][-1:], texts[index + 1][:1]
    if tokens[index] == "*" and before.isalnum() and before < _FIRST_UNSPACED_SCRIPT:
        return False  # a single star on the end of a word marks a footnote
    if after:
        return not after.isspace() and after not in ")]},;/"  # (*) and */* are signs
    if index + 1 == len(tokens):
        return False
    following = tokens[index + 1]
    return following[0] in ":<" and not following.startswith("</") and not is_line_break(following)
