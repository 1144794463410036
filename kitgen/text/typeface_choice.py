"""Finds a typeface for each letter and each emoji of a text."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kitgen.model.cache import Cache
from kitgen.text.characters import clusters, is_invisible
from kitgen.text.emoji import AS_TEXT, JOINER, is_meant_as_picture, split_at_emoji
from kitgen.text.font_files import Typeface
from kitgen.text.missing_glyphs import MissingGlyphError, is_control
from kitgen.text.shaping import shape

_MOST_KEPT = 100_000


class TextInTypeface(NamedTuple):
    text: str
    typeface: Typeface


class TypefaceChooser:
    def __init__(self, chain: Sequence[Typeface], bundled_emoji: Callable[[], Typeface]) -> None:
        """`chain` is a style's typeface and then its fallbacks. `bundled_emoji` is called only if they will not do."""
        self.typeface = chain[0]
        self._chain = chain
        self._bundled_emoji = bundled_emoji
        self._for_letters: Cache[str, Typeface | None] = Cache(_MOST_KEPT)
        self._for_emoji: Cache[str, Typeface | None] = Cache(_MOST_KEPT)

    def divide(self, text: str) -> list[TextInTypeface]:
        """One stretch for each change of typeface. Raises MissingGlyphError."""
        parts = split_at_emoji(text)
        if len(parts) == 1 and all(self.typeface_for(character) is self.typeface for character in text):
            return [TextInTypeface(text, self.typeface)]
        stretches: list[TextInTypeface] = []
        for index, part in enumerate(parts):
            for letter, typeface in self._emoji(part) if index % 2 else self._letters(part):
                if stretches and stretches[-1].typeface is typeface:
                    stretches[-1] = TextInTypeface(stretches[-1].text + letter, typeface)
                else:
                    stretches.append(TextInTypeface(letter, typeface))
        return stretches

    def typeface_for(self, cluster: str) -> Typeface | None:
        """For a letter with its accents."""
        if cluster in self._for_letters:
            return self._for_letters[cluster]
        typeface = self._first_typeface_with(cluster)
        self._for_letters.keep(cluster, typeface)
        return typeface

    def missing_from(self, text: str) -> list[str]:
        """The characters that no typeface has."""
        missing: list[str] = []
        for index, part in enumerate(split_at_emoji(text)):
            if not (index % 2 and self._typeface_for_emoji(part)):
                missing += [each for each in part if not is_invisible(each) and self.typeface_for(each) is None]
        return missing

    def _letters(self, text: str) -> Iterator[TextInTypeface]:
        for cluster in clusters(text) if text else ():
            # A letter and its accents come from one typeface, if any has them all.
            for letter in [cluster] if self.typeface_for(cluster) else cluster:
                typeface = self.typeface_for(letter)
                if typeface is None:
                    raise MissingGlyphError(letter)
                yield TextInTypeface(letter, typeface)

    def _emoji(self, emoji: str) -> Iterator[TextInTypeface]:
        """A sequence that no font draws as one picture is drawn as its parts, as Unicode advises."""
        if typeface := self._typeface_for_emoji(emoji):
            yield TextInTypeface(emoji, typeface)
        elif JOINER in emoji:
            for part in emoji.split(JOINER):
                yield from self._emoji(part)
        else:
            yield from self._letters(emoji)

    def _first_typeface_with(self, cluster: str) -> Typeface | None:
        needed = {character for character in cluster if not is_invisible(character)}
        if any(map(is_control, needed)):  # some fonts draw a box for these, which would hide the mistake
            return None
        for typeface in self._chain:
            if all(map(typeface.has, needed)):
                return self._for_symbol(typeface) if is_symbol(cluster[0]) else typeface
        if is_symbol(cluster[0]) and all(map(self._bundled_emoji().has, needed)):
            return self._bundled_emoji()
        return None

    def _typeface_for_emoji(self, emoji: str) -> Typeface | None:
        if emoji in self._for_emoji:
            return self._for_emoji[emoji]
        able = (typeface for typeface in self._in_order_for(emoji) if _draws_as_one(typeface, emoji))
        typeface = next(map(self._for_symbol, able), None)
        self._for_emoji.keep(emoji, typeface)
        return typeface

    def _in_order_for(self, emoji: str) -> Iterator[Typeface]:
        """The typefaces to try. Some come twice."""
        if AS_TEXT in emoji:
            yield from (typeface for typeface in self._chain if not typeface.font.has_colors)
            yield self._bundled_emoji()
        elif is_meant_as_picture(emoji):
            yield from (typeface for typeface in self._chain if typeface.font.has_colors)
            if len(emoji) > 1:
                yield from (typeface for typeface in self._chain if typeface.is_for_emoji)
                yield self._bundled_emoji()
        yield from self._chain
        yield self._bundled_emoji()

    def _for_symbol(self, typeface: Typeface) -> Typeface:
        """Thickening would clog a die's pips, and a star should not lean."""
        return typeface if typeface is self.typeface else typeface.original or typeface


def is_symbol(character: str) -> bool:
    return unicodedata.category(character).startswith("S")


def _draws_as_one(typeface: Typeface, emoji: str) -> bool:
    if len(emoji) == 1:
        return typeface.has(emoji)
    glyphs = shape(emoji, typeface).glyphs
    if any(glyph.id == 0 for glyph in glyphs) or sum(bool(glyph.advance) for glyph in glyphs) != 1:
        return False
    return any(typeface.draws(glyph.id) for glyph in glyphs)
