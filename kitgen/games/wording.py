"""Plain data for layouts, and the printed names of things that the wording does not name."""

from collections.abc import Mapping
from typing import Any

from kitgen.model.spans import made_from

Data = dict[str, Any]
"""Variables for a layout: strings, numbers, booleans, None, and lists and dicts of them."""
Words = Mapping[str, Any]
"""The wording, with the kit's changes."""


def plain_name(identifier: str) -> str:
    """The printed name of something that has only an id."""
    return made_from(identifier.replace("_", " ").replace("-", " ").title(), identifier)
