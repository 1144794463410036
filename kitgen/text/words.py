"""Turns words into chunks: divides each where a line may break, finds a typeface for each letter, and shapes them."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.model.cache import Cache
from kitgen.model.glyphs import Word
from kitgen.text.characters import SOFT_HYPHEN, clusters, is_invisible, may_break_between, unbreakable_parts
from kitgen.text.chunks import Chunk, space_chunk, word_chunk
from kitgen.text.font_files import Typeface
from kitgen.text.missing_glyphs import MissingGlyphError, is_control
from kitgen.text.shaping import shape

_LIST_INDENT = 0.85  # ems
_MOST_KEPT = 100_000


class _TextInTypeface(NamedTuple):
    text: str
    typeface: Typeface


class WordShaper:
    """Shapes text in one style and direction. A deck has few different words, and each is shaped once."""

    def __init__(self, chain: Sequence[Typeface], tracking: float, level: int) -> None:
        """`chain` is the style's typeface and then its fallbacks."""
        self.typeface = chain[0]
        self.tracking = tracking
        self._chain = chain
        self._level = level
        self._right_to_left = level % 2 == 1
        self._words_with_space: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._words: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._parts_with_break: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._typefaces: Cache[str, Typeface | None] = Cache(_MOST_KEPT)
        self._spaces: Cache[Typeface, Chunk] = Cache(_MOST_KEPT)
        self._bullets: Cache[bool, Chunk] = Cache(_MOST_KEPT)

    def shape_text(self, text: str, preceding: str) -> list[Chunk]:
        """`preceding` is what stands just before it, perhaps in another style. Raises MissingGlyphError."""
        chunks: list[Chunk] = []
        if text[0] in "-/" and may_break_between(preceding + text[0], text[1:]):  # **fire**-proof
            chunks += [chunk.with_break() for chunk in self.shape_word(text[0])]
            text = text[1:]
        *words, last_word = text.split(" ")
        already_shaped = self._words_with_space.get
        for word in words:
            chunks += already_shaped(word) or self._shape_word_and_space(word)
        chunks += self.shape_word(last_word)
        return chunks

    def shape_word(self, word: str) -> tuple[Chunk, ...]:
        """The chunks of a word with no space after it."""
        if not word:
            return ()
        chunks = self._words.get(word)
        if chunks is None:
            *parts, last_part = unbreakable_parts(word)
            if parts:
                leading = [chunk for part in parts for chunk in self._shape_part_and_break(part)]
                chunks = (*leading, *self.shape_word(last_part))
            else:
                chunks = self._shape_unbreakable(word)
            self._words.keep(word, chunks)
        return chunks

    def bullet(self, right_to_left: bool) -> Chunk:
        """A bullet and a space, as wide together as a list's indent."""
        bullet = self._bullets.get(right_to_left)
        if bullet is None:
            bullet = _widened_to_indent(self._shape_word_and_space("•")[0], right_to_left)
            self._bullets.keep(right_to_left, bullet)
        return bullet

    def lacks(self, character: str) -> bool:
        return not is_invisible(character) and self._typeface_for(character) is None

    def _shape_word_and_space(self, word: str) -> tuple[Chunk, ...]:
        """Where it can, the space joins the word's last chunk, which halves the chunks that lines are filled with."""
        chunks, space = self.shape_word(word), self._space_after(word)
        if chunks and chunks[-1].source is space.source and not self._right_to_left:
            last = chunks[-1]
            joined = Word(last.word.glyphs + space.word.glyphs, last.width + space.width, last.word.tracking)
            chunks = (*chunks[:-1], last._replace(word=joined, width=joined.width, breaks=True))
        else:
            chunks = (*chunks, space)
        self._words_with_space.keep(word, chunks)
        return chunks

    def _space_after(self, word: str) -> Chunk:
        """Words in a fallback font keep that font's space, which suits its script."""
        typeface = None
        if word and not _is_symbol(word[-1]):
            typeface = self._typeface_for(word[-1])
        if typeface is None or not typeface.has(" "):
            typeface = self._typeface_for(" ") or self.typeface
        space = self._spaces.get(typeface)
        if space is None:
            space = space_chunk(typeface.font, shape(" ", typeface, self.tracking), self._level)
            self._spaces.keep(typeface, space)
        return space

    def _shape_part_and_break(self, part: str) -> tuple[Chunk, ...]:
        """The chunks of a part of a word that a line may end after."""
        if known := self._parts_with_break.get(part):
            return known
        chunks = self.shape_word(part)
        if not chunks:
            return ()
        last = chunks[-1].with_break()
        if part.endswith(SOFT_HYPHEN):
            hyphenated = self._shape_unbreakable(part + "-")
            if len(hyphenated) == len(chunks):
                last = last._replace(word_at_end=hyphenated[-1].word, width_at_end=hyphenated[-1].width_at_end)
        chunks = (*chunks[:-1], last)
        self._parts_with_break.keep(part, chunks)
        return chunks

    def _shape_unbreakable(self, text: str) -> tuple[Chunk, ...]:
        """One chunk for each typeface that the text needs."""
        chunks = []
        for stretch in self._divide_by_typeface(text):
            word = shape(stretch.text, stretch.typeface, self.tracking, self._right_to_left)
            if word.glyphs:
                chunks.append(word_chunk(stretch.typeface.font, word, self._level))
        return tuple(chunks)

    def _divide_by_typeface(self, text: str) -> list[_TextInTypeface]:
        if all(self._typeface_for(character) is self.typeface for character in text):
            return [_TextInTypeface(text, self.typeface)]
        stretches: list[_TextInTypeface] = []
        for cluster in clusters(text):
            # A letter and its accents come from one typeface, if any has them all.
            for letter in [cluster] if self._typeface_for(cluster) else cluster:
                typeface = self._typeface_for(letter)
                if typeface is None:
                    raise MissingGlyphError
                if stretches and stretches[-1].typeface is typeface:
                    stretches[-1] = _TextInTypeface(stretches[-1].text + letter, typeface)
                else:
                    stretches.append(_TextInTypeface(letter, typeface))
        return stretches

    def _typeface_for(self, cluster: str) -> Typeface | None:
        if cluster in self._typefaces:
            return self._typefaces[cluster]
        typeface = self._first_typeface_with(cluster)
        self._typefaces.keep(cluster, typeface)
        return typeface

    def _first_typeface_with(self, cluster: str) -> Typeface | None:
        needed = {character for character in cluster if not is_invisible(character)}
        if any(map(is_control, needed)):  # some fonts draw a box for these, which would hide the mistake
            return None
        for typeface in self._chain:
            if all(map(typeface.has, needed)):
                if typeface is not self.typeface and _is_symbol(cluster[0]):
                    return typeface.original or typeface  # thickening would clog a die's pips; a star should not lean
                return typeface
        return None


def _is_symbol(character: str) -> bool:
    return unicodedata.category(character).startswith("S")


def _widened_to_indent(bullet: Chunk, right_to_left: bool) -> Chunk:
    spare = max(0.0, _LIST_INDENT - bullet.width)
    glyphs = list(bullet.word.glyphs)
    if right_to_left:  # the space comes first, and the bullet moves to the far end
        glyphs.reverse()
        glyphs[-1] = glyphs[-1]._replace(x_offset=glyphs[-1].x_offset + spare)
    glyphs[-1] = glyphs[-1]._replace(advance=glyphs[-1].advance + spare)
    word = Word(tuple(glyphs), bullet.width + spare, bullet.word.tracking)
    return bullet._replace(word=word, width=word.width)
