"""Divides words into syllables, after each of which a line may end with a hyphen. pyphen has the languages' rules.

The glyphs are divided and not shaped again, so a word that stays on one line keeps its kerning.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from kitgen.model.glyphs import Font, Glyph
from kitgen.model.languages import main_language
from kitgen.text.chunks import Chunk
from kitgen.text.glyph_shapes import plain_glyph

if TYPE_CHECKING:
    from pyphen import Pyphen

_LETTERS = re.compile("[A-Za-zÀ-ÖØ-öø-ɏΆΈ-ώЀ-ҁҊ-ԯḀ-ỿ]{5,}")  # Latin, Greek and Cyrillic
_ADDRESS_OR_CODE = re.compile(r"[@_\\=]|://|\w\.\w|[^\W\d]\d|\d[^\W\d]")
"""A hyphen that was added to one of these would be taken for a part of it."""
_LONGEST_WORD = 100
_RULES_FOR = {"": "en-us", "en": "en-us", "de": "de-de", "pt": "pt-pt", "no": "nb"}


def has_rules(language: str) -> bool:
    return _rules(language) is not None


def typed_words(chunks: Sequence[Chunk]) -> Iterator[tuple[int, int]]:
    """The start and stop of the chunks from each space to the next."""
    start = 0
    for stop, chunk in enumerate(chunks, start=1):
        if chunk.ends_in_space or stop == len(chunks):
            yield start, stop
            start = stop


def in_syllables(chunks: Sequence[Chunk], language: str) -> list[Chunk]:
    """A paragraph's chunks with every word divided, except those in which soft hyphens were typed."""
    divided: list[Chunk] = []
    for start, stop in typed_words(chunks):
        word = tuple(chunks[start:stop])
        divided += word if any(chunk.adds_hyphen for chunk in word) else syllables(word, language)
    return divided


@lru_cache(maxsize=16384)
def syllables(word: tuple[Chunk, ...], language: str) -> tuple[Chunk, ...]:
    places = _hyphen_places("".join([chunk.text for chunk in word]), language)
    if not places:
        return word
    divided: list[Chunk] = []
    start = 0
    for chunk in word:
        stop = start + len(chunk.text)
        own_places = {place - start for place in places if start < place <= stop}
        divided += _divided(chunk, own_places) if own_places else [chunk]
        start = stop
    return tuple(divided)


def with_hyphen(chunk: Chunk) -> Chunk:
    """A line may end after it, and then shows a hyphen. It stays as it is if its font has none."""
    hyphen = plain_glyph(chunk.source, "-") if isinstance(chunk.source, Font) else None
    if hyphen is None:
        return chunk
    hyphen = hyphen._replace(advance=hyphen.advance + chunk.word.tracking)
    at_end = chunk.part([*chunk.in_reading_order(chunk.word.glyphs), hyphen])
    return chunk._replace(word_at_end=at_end.word, width_at_end=at_end.width_at_end, breaks=True)


def _hyphen_places(word: str, language: str) -> list[int]:
    """How many characters stand before each place where a hyphen may go."""
    if len(word) > _LONGEST_WORD or _ADDRESS_OR_CODE.search(word):
        return []
    places = []
    for letters in _LETTERS.finditer(word):
        if rules := _rules(language):
            small = "".join([letter.lower()[0] for letter in letters[0]])
            # A place with data changes the spelling, as in Hungarian, and is passed over.
            places += [letters.start() + place for place in rules.positions(small) if not place.data]
    return places


@lru_cache(maxsize=8)
def _rules(language: str) -> "Pyphen | None":
    import pyphen

    name = pyphen.language_fallback(_RULES_FOR.get(language, language))
    if name is None:
        return None
    return pyphen.Pyphen(lang=name, left=2, right=3 if main_language(language) in ("", "en", "fr") else 2)


def _divided(chunk: Chunk, places: set[int]) -> list[Chunk]:
    parts: list[Chunk] = []
    syllable: list[Glyph] = []
    count = 0
    for glyph in _with_ligatures_undone(chunk, places):
        if count in places and glyph.text:  # a glyph with no text is the accent of the letter before
            parts.append(with_hyphen(chunk.part(syllable)))
            syllable = []
        syllable.append(glyph)
        count += len(glyph.text)
    last = chunk.last_part(syllable)
    return [*parts, with_hyphen(last) if count in places and not last.breaks else last]


def _with_ligatures_undone(chunk: Chunk, places: set[int]) -> Iterator[Glyph]:
    """Its glyphs, with single letters for each ligature that a place falls inside."""
    assert isinstance(chunk.source, Font), "an icon has no letters"
    count = 0
    for glyph in chunk.word.glyphs:
        singles = []
        if not places.isdisjoint(range(count + 1, count + len(glyph.text))):
            singles = [plain_glyph(chunk.source, letter) for letter in glyph.text]
        yield from filter(None, singles) if singles and all(singles) else [glyph]
        count += len(glyph.text)
