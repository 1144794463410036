"""Says which characters of a text cannot be printed, and what to do about them."""

import unicodedata
from collections.abc import Iterable, Sequence

from kitgen.model.problems import Problem, quoted
from kitgen.text.characters import is_invisible

_MOST_NAMED = 5


class MissingGlyphError(Exception):
    """No font draws the characters that are its `args`."""


def is_blank(character: str) -> bool:
    """Whether it is meant to leave no ink."""
    return unicodedata.category(character) == "Zs" or character == "\u2800" or is_invisible(character)


def is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs")


def missing_glyph_problems(characters: Iterable[str]) -> list[Problem]:
    distinct = dict.fromkeys(characters)
    problems = []
    if controls := [character for character in distinct if is_control(character)]:
        message = f"the text holds the invisible control character {_listed(controls)}, which cannot be printed"
        hint = "delete it, or type the text again; check the file's encoding too"
        problems.append(Problem("error", "missing-glyph", message, hint=hint, culprit=controls[0]))
    if others := [character for character in distinct if not is_control(character)]:
        hint = "put a .ttf, .otf or .ttc font that has it in the kit's fonts/ folder, or add --fallback-font FILE"
        message = f"no font has the character {_listed(others)}"
        problems.append(Problem("error", "missing-glyph", message, hint=hint, culprit=others[0]))
    return problems


def _listed(characters: Sequence[str]) -> str:
    names = ", ".join(map(_named, characters[:_MOST_NAMED]))
    if len(characters) > _MOST_NAMED:
        return f"{names} and {len(characters) - _MOST_NAMED:,} more"
    return names


def _named(character: str) -> str:
    code = f"U+{ord(character):04X}"
    return f"{quoted(character)} ({code})" if character.isprintable() else code
