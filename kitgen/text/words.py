"""Turns words into chunks: divides each where a line may break, finds a typeface for each letter, and shapes them."""

from kitgen.model.cache import Cache
from kitgen.model.glyphs import Word
from kitgen.text.characters import SOFT_HYPHEN, may_break_between, unbreakable_parts
from kitgen.text.chunks import Chunk, space_chunk, word_chunk
from kitgen.text.font_files import Typeface
from kitgen.text.missing_glyphs import MissingGlyphError, is_blank
from kitgen.text.shaping import shape
from kitgen.text.typeface_choice import TypefaceChooser, is_symbol

_LIST_INDENT = 0.85  # ems
_MOST_KEPT = 100_000


class WordShaper:
    """Shapes text in one style and direction. A deck has few different words, and each is shaped once."""

    def __init__(self, chooser: TypefaceChooser, tracking: float, level: int) -> None:
        self.chooser = chooser
        self.typeface = chooser.typeface
        self.tracking = tracking
        self._level = level
        self._right_to_left = level % 2 == 1
        self._words_with_space: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._words: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._parts_with_break: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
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
        if word and not is_symbol(word[-1]):
            typeface = self.chooser.typeface_for(word[-1])
        if typeface is None or not typeface.has(" "):
            typeface = self.chooser.typeface_for(" ") or self.typeface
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
        for stretch in self.chooser.divide(text):
            word = shape(stretch.text, stretch.typeface, self.tracking, self._right_to_left)
            draws = any(stretch.typeface.draws(glyph.id) for glyph in word.glyphs)
            if not draws and (visible := [each for each in stretch.text if not is_blank(each)]):
                raise MissingGlyphError(*visible)  # the font has them, but puts empty glyphs in their place
            if word.glyphs:
                chunks.append(word_chunk(stretch.typeface.font, word, self._level))
        return tuple(chunks)


def _widened_to_indent(bullet: Chunk, right_to_left: bool) -> Chunk:
    spare = max(0.0, _LIST_INDENT - bullet.width)
    glyphs = list(bullet.word.glyphs)
    if right_to_left:  # the space comes first, and the bullet moves to the far end
        glyphs.reverse()
        glyphs[-1] = glyphs[-1]._replace(x_offset=glyphs[-1].x_offset + spare)
    glyphs[-1] = glyphs[-1]._replace(advance=glyphs[-1].advance + spare)
    word = Word(tuple(glyphs), bullet.width + spare, bullet.word.tracking)
    return bullet._replace(word=word, width=word.width)
