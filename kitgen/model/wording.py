"""Fills the blanks of a printed phrase: `{name}` placeholders, and plurals written `{one: ..., other: ...}`."""

import re
from collections.abc import Mapping

from kitgen.model.spans import made_from

PLACEHOLDER = re.compile(r"\{([^\W\d]\w*)\}")
PLURAL_FORMS = ("one", "other")


def fill(entry: object, /, **values: object) -> str:
    """The phrase with its placeholders filled; `n` picks the plural. A placeholder with no value stays as typed.

    The result has the spans of the phrase and of the values that went into it.
    """
    if isinstance(entry, Mapping):
        singular = str(values.get("n")) == "1" and "one" in entry
        entry = entry["one"] if singular else entry.get("other", "")
    phrase = str(entry)
    filled = PLACEHOLDER.sub(lambda match: str(values.get(match[1], match[0])), phrase)
    used = [values.get(name) for name in PLACEHOLDER.findall(phrase)]
    return made_from(filled, entry, *used)
