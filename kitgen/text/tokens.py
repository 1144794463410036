"""How the signs of markup are spelled."""

import re

from kitgen.model.colors import Color

_JOINER = "\u2063"
"""Invisible. Inside an icon's colons, it lets the icon stand for a code that touches letters or digits."""

RAW = r"<(?i:raw>(?s:(?!<raw>).)*?</raw>)"
COLOR_TAG = r"""<(?i:span +color *= *(?:"[^"<>\n]{0,99}"|'[^'<>\n]{0,99}'|“[^<>\n]{0,99}”|[^\s"'“<>]{1,99}) *>)"""
_OTHER_TAG = r"<(?i:/?(?:[bius]|em|strong)>|/span>|br ?/?>(?: *\n)?)"
_STARS = r"\*(?![\ufe0f\u20e3])(?:\*(?![\ufe0f\u20e3]))*"  # but not the star of the keycap emoji
_ICON = rf":(?<![^\W_]:)[^\W\d_][\w-]*+:(?![^\W_]|{_JOINER})"
_ICON_FOR_CODE = f":{_JOINER}[^{_JOINER}]*+{_JOINER}(?:#[0-9a-f]{{6}})?:"

# Each choice begins with its own fixed character, which lets the search skip plain text quickly.
TAG_OR_ICON = f"{RAW}|{COLOR_TAG}|{_OTHER_TAG}|{_ICON}|{_ICON_FOR_CODE}"
TOKEN = re.compile(f"({_STARS}|\n|{TAG_OR_ICON})")

_TAG_NAME = re.compile("</?([a-zA-Z]+)")
_SAME_AS = {"strong": "b", "em": "i"}


def tag_name(token: str) -> str:
    """One of b, i, u, s, span, br and raw. Empty for a token that is no tag."""
    match = _TAG_NAME.match(token)
    name = match[1].lower() if match else ""
    return _SAME_AS.get(name, name)


def is_line_break(token: str) -> bool:
    return token == "\n" or (token[0] == "<" and token[1:3].lower() == "br")


def inside_raw(token: str) -> str:
    return token[len("<raw>") : -len("</raw>")]


def color_in_tag(token: str) -> str:
    """The color of a `<span color="...">`, as typed."""
    return token.partition("=")[2].strip(" \"'“”>")


def icon_token(name: str, color: Color | None) -> str:
    """An icon that may stand anywhere, and in a color of its own."""
    return f":{_JOINER}{name}{_JOINER}{color or ''}:"


def icon_name_and_color(token: str) -> tuple[str, str]:
    name, _, color = token[1:-1].removeprefix(_JOINER).partition(_JOINER)
    return name, color
