"""Fills the blanks of a printed phrase: `{name}` placeholders, and plurals written `{one: ..., other: ...}`."""

import re
from collections.abc import Mapping

PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)\}")
PLURAL_FORMS = ("one", "other")


def fill(entry: object, /, **values: object) -> str:
    """The phrase with its placeholders filled; `n` picks the plural. A placeholder with no value stays as typed."""
    if isinstance(entry, Mapping):
        entry = entry["one"] if str(values.get("n")) == "1" and "one" in entry else entry.get("other", "")
    return PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), str(entry))
