"""Turns words into chunks: finds a typeface for each letter, and shapes them."""

from kitgen.model.cache import Cache
from kitgen.model.glyphs import Word
from kitgen.text.chunks import Chunk, space_chunk, word_chunk
from kitgen.text.font_files import Typeface
from kitgen.text.missing_glyphs import MissingGlyphError, is_blank
from kitgen.text.shaping import NO_NEIGHBOURS, Neighbours, shape
from kitgen.text.typeface_choice import TypefaceChooser, is_symbol

_LIST_INDENT = 0.85  # ems
_MOST_KEPT = 100_000


class WordShaper:
    """Shapes text in one style and direction. A deck has few different words, and each is shaped once."""

    def __init__(self, chooser: TypefaceChooser, tracking: float, level: int, language: str) -> None:
        self.chooser = chooser
        self.typeface = chooser.typeface
        self.tracking = tracking
        self._level = level
        self._language = language
        self._right_to_left = level % 2 == 1
        self._words_with_space: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._words: Cache[str, tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._unbroken: Cache[tuple[str, Neighbours], tuple[Chunk, ...]] = Cache(_MOST_KEPT)
        self._spaces: Cache[Typeface, Chunk] = Cache(_MOST_KEPT)
        self._bullets: Cache[bool, Chunk] = Cache(_MOST_KEPT)

    def shape_text(self, text: str) -> list[Chunk]:
        """For text in which a line may break at every space, and nowhere else. Raises MissingGlyphError."""
        chunks: list[Chunk] = []
        *words, last_word = text.split(" ")
        already_shaped = self._words_with_space.get
        for word in words:
            chunks += already_shaped(word) or self._shape_word_and_space(word)
        chunks += self.shape_word(last_word)
        return chunks

    def shape_unbroken(self, text: str, neighbours: Neighbours = NO_NEIGHBOURS) -> tuple[Chunk, ...]:
        """For text that stays on one line, whatever spaces it has. Raises MissingGlyphError."""
        known = self._unbroken.get((text, neighbours))
        if known is not None:
            return known
        words = text.split(" ")
        chunks: list[Chunk] = []
        for index, word in enumerate(words):
            is_last = index == len(words) - 1
            own = Neighbours(neighbours.before if index == 0 else "", neighbours.after if is_last else "")
            shaped = self._shape_in_typefaces(word, own) if word and any(own) else self.shape_word(word)
            chunks += shaped if is_last else self._with_space(word, shaped)
        unbroken = tuple(chunk._replace(breaks=False) for chunk in chunks)
        self._unbroken.keep((text, neighbours), unbroken)
        return unbroken

    def shape_word(self, word: str) -> tuple[Chunk, ...]:
        """The chunks of a word with no space after it, and no break in it."""
        if not word:
            return ()
        chunks = self._words.get(word)
        if chunks is None:
            chunks = self._shape_in_typefaces(word)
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
        chunks = self._with_space(word, self.shape_word(word))
        self._words_with_space.keep(word, chunks)
        return chunks

    def _with_space(self, word: str, chunks: tuple[Chunk, ...]) -> tuple[Chunk, ...]:
        """Where it can, the space joins the word's last chunk, which halves the chunks that lines are filled with."""
        space = self._space_after(word)
        if chunks and chunks[-1].source is space.source and not self._right_to_left:
            last = chunks[-1]
            joined = Word(last.word.glyphs + space.word.glyphs, last.width + space.width, last.word.tracking)
            return (*chunks[:-1], last._replace(word=joined, width=joined.width, breaks=True))
        return (*chunks, space)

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

    def _shape_in_typefaces(self, text: str, neighbours: Neighbours = NO_NEIGHBOURS) -> tuple[Chunk, ...]:
        """One chunk for each typeface that the text needs."""
        chunks = []
        stretches = self.chooser.divide(text)
        texts = [neighbours.before, *(stretch.text for stretch in stretches), neighbours.after]
        for stretch, before, after in zip(stretches, texts, texts[2:], strict=False):
            own = Neighbours(before, after)
            word = shape(stretch.text, stretch.typeface, self.tracking, self._right_to_left, self._language, own)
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
