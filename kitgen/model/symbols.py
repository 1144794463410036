"""What a designer's own codes, such as {W} or %n, print as."""

from collections.abc import Mapping
from typing import NamedTuple

from kitgen.model.colors import Color


class Symbol(NamedTuple):
    """An icon, or else a text."""

    icon: str = ""
    text: str = ""
    color: Color | None = None


Symbols = Mapping[str, Symbol]
"""By their codes."""
