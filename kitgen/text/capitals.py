"""Puts text in capitals, as its language does that."""

import re
import unicodedata

from kitgen.model.languages import main_language

_GREEK_WORD = re.compile("[\u0386\u0388-\u03ce\u1f00-\u1ffc]+")
_GREEK_ACCENTS = re.compile("[\u0300\u0301\u0304\u0306\u0313\u0314\u0342]")
_VOWELS_SAID_APART = re.compile("([αεου]\u0301ι|[αεηο]\u0301υ)(?![\u0300-\u036f])", re.IGNORECASE)
_DIAERESIS = "\u0308"


def has_dotted_capital_i(language: str) -> bool:
    return main_language(language) in ("tr", "az")


def capitals(text: str, language: str) -> str:
    if has_dotted_capital_i(language):
        text = text.replace("i", "İ")
    elif main_language(language) == "el":
        text = _GREEK_WORD.sub(lambda word: _without_greek_accents(word[0]), text)
    elif main_language(language) == "lt":  # a small i keeps its dot under an accent, and a capital does not
        text = re.sub("(?<=[iįj])\u0307", "", text)
    upper = text.upper()
    if len(upper) == len(text):
        return upper
    # A few capitals come apart from their accents.
    return "".join([unicodedata.normalize("NFC", character.upper()) for character in text])


def _without_greek_accents(word: str) -> str:
    """Where the accent showed that two vowels are said apart, the second gets a diaeresis in its place."""
    if word in ("ή", "Ή"):  # "or", which would be taken for "the"
        return word
    letters = _VOWELS_SAID_APART.sub(rf"\1{_DIAERESIS}", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", _GREEK_ACCENTS.sub("", letters))
