"""Chooses fonts for an SVG's text among the kit's and the bundled ones, and finds characters that none has."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

from kitgen.art.svg.document import Element, fault
from kitgen.model.glyphs import Font
from kitgen.model.problems import quoted

USUAL_FAMILY = "Source Sans 3"


class OfferedTypeface(Protocol):
    """What is needed here of `text.font_files.Typeface`."""

    @property
    def font(self) -> Font: ...
    @property
    def family(self) -> str: ...
    @property
    def weight(self) -> float: ...
    @property
    def italic(self) -> bool: ...
    def has(self, character: str) -> bool: ...


Typefaces = Callable[[], Sequence[OfferedTypeface]]
"""Gives the kit's and then the bundled ones. It is called only for an SVG that has text."""


class Lettering:
    def __init__(self, typefaces: Typefaces | None) -> None:
        self._list_typefaces = typefaces
        self._families = {USUAL_FAMILY}
        self._characters: set[str] = set()
        self.replaced: list[str] = []
        """The fonts that some text asks for, and that are not there."""

    def settings_for(self, families: str) -> dict[str, str]:
        """What to tell resvg in place of a `font-family`."""
        chosen = self._choose(families)
        if chosen is None:
            return {"font-family": _in_quotes(USUAL_FAMILY)}
        typeface, is_one_style = chosen
        self._families.add(typeface.family)
        settings = {"font-family": _in_quotes(typeface.family)}
        if is_one_style:
            settings["font-weight"] = str(min(900, max(100, int(round(typeface.weight, -2)))))
            settings["font-style"] = "italic" if typeface.italic else "normal"
        return settings

    def add_text(self, element: Element, families: str | None) -> None:
        """Raises KitError for a character that no font has."""
        if not self._typefaces:
            return
        text = element.own_text
        if families and text.strip() and not self._choose(families):
            wanted = _listed(families)[0]
            if wanted not in ("sans-serif", "inherit", *self.replaced):
                self.replaced.append(wanted)
        for character in dict.fromkeys(text):
            if character in self._characters or not _leaves_ink(character):
                continue
            self._characters.add(character)
            able = [typeface for typeface in self._typefaces if typeface.has(character)]
            if not able:
                what = f"has {quoted(character)} (U+{ord(character):04X}) in its text, and no font has that character"
                hint = "put a font that has it in the kit's fonts/ folder, or turn the text into shapes"
                raise fault("missing-glyph", what, element.location, hint)
            if not any(typeface.family == USUAL_FAMILY for typeface in able):
                self._families.add(able[0].family)

    def font_files(self) -> tuple[bytes, ...]:
        """Only those that the text may need, so that no other font changes the picture's digest."""
        if not self._characters:
            return ()
        return tuple(dict.fromkeys(each.font.data for each in self._typefaces if each.family in self._families))

    @cached_property
    def _typefaces(self) -> Sequence[OfferedTypeface]:
        return self._list_typefaces() if self._list_typefaces else ()

    def _choose(self, families: str) -> tuple[OfferedTypeface, bool] | None:
        """The first that is there, and whether the name is of one style, as Illustrator's `SourceSans3-Bold` is."""
        for name in map(_folded, _listed(families)):
            for typeface in self._typefaces:
                if name == _folded(typeface.family):
                    return typeface, False
            for typeface in self._typefaces:
                if name == _folded(typeface.font.name):
                    return typeface, True
        return None


def _listed(families: str) -> list[str]:
    return [name.strip("\"' \t\n") for name in families[:500].split(",")]


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def _in_quotes(family: str) -> str:
    return f'"{family}"' if "'" in family else f"'{family}'"


def _leaves_ink(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"
    return not (character.isspace() or is_variation_selector or unicodedata.category(character) in ("Cc", "Cf"))
