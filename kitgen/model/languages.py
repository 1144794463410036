"""Language codes, such as `de` and `pt-BR`. An empty one stands for a kit that names no language."""

import re

from kitgen.model.problems import BadValue, quoted

_CODE = re.compile("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}")
_EXAMPLES = "write its two-letter code, such as de, fr or tr, perhaps with a country, as in pt-BR"
_MEANT = {
    "cn": "zh",
    "cz": "cs",
    "deu": "de",
    "dk": "da",
    "eng": "en",
    "fra": "fr",
    "fre": "fr",
    "ger": "de",
    "gr": "el",
    "jp": "ja",
    "spa": "es",
    "tur": "tr",
    "ua": "uk",
}
"""Codes of countries, and longer codes, that are often typed for a language's."""


def parse_language(value: object) -> str:
    """The code in small letters, with hyphens. Raises BadValue."""
    code = value.strip().lower().replace("_", "-") if isinstance(value, str) else ""
    if meant := _MEANT.get(main_language(code)):
        raise BadValue(f"{quoted(value)} is not a language's code", f'did you mean "{meant}"?', meant)
    if not _CODE.fullmatch(code):
        raise BadValue(f"{quoted(value)} is not a language's code", _EXAMPLES)
    return code


def main_language(code: str) -> str:
    """Without any country or script."""
    return code.partition("-")[0]
