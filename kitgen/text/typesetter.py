"""Sets marked-up text in a style: the way in to this package."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from typing import TYPE_CHECKING

from kitgen.model.glyphs import Font, Word
from kitgen.model.problems import KitError, Problem, error, quoted
from kitgen.text.atoms import NOTHING, Atom, MissingGlyphError, Vocabulary
from kitgen.text.block import ICON_HEIGHT, Block, Text
from kitgen.text.characters import may_break_between
from kitgen.text.direction import embedding_levels, has_right_to_left
from kitgen.text.fonts import Fonts
from kitgen.text.markup import Passage, Span, parse
from kitgen.text.style import TextStyle
from kitgen.text.wrapping import Paragraph

if TYPE_CHECKING:
    from kitgen.art.drawing import Drawing

__all__ = ["Block", "Text", "Typesetter"]

_Voice = tuple[str, bool, bool, float]
"""All of a style that shaping depends on: font, bold, italic, and letter spacing in ems."""
_LIST_INDENT = 0.85  # ems
_MOST_CHARACTERS_NAMED = 5
_ICON_STAND_IN = "\ufffc"


class Typesetter:
    def __init__(self, fonts: Fonts, icon: Callable[[str], "Drawing"]) -> None:
        self._fonts = fonts
        self._icon = icon
        self._vocabulary = lru_cache(maxsize=512)(self._new_vocabulary)
        # Labels recur on every card, and a text that must shrink is set again at each size.
        self._composed = lru_cache(maxsize=256)(self._compose)

    def paragraphs(self, text: str, style: TextStyle) -> Text:
        """Raises KitError, with no location, for an unknown font or icon or a character that no font has."""
        voice = style.font, style.bold, style.italic, round(style.letter_spacing / style.size, 5)
        paragraphs, regular = self._composed(text, voice)
        return Text(paragraphs, style, regular)

    def font(self, style: TextStyle) -> Font:
        return self._fonts.chain(style.font, style.bold, style.italic)[0].font

    def _new_vocabulary(self, voice: _Voice, bold: bool, italic: bool, level: int) -> Vocabulary:
        font, all_bold, all_italic, tracking = voice
        return Vocabulary(self._fonts.chain(font, bold or all_bold, italic or all_italic), tracking, level)

    def _compose(self, text: str, voice: _Voice) -> tuple[list[Paragraph], Vocabulary]:
        regular = self._vocabulary(voice, False, False, 0)
        passages = parse(text)
        mixed = has_right_to_left(text)
        paragraphs: list[Paragraph] = []
        try:
            for passage in passages:
                base, spans = _by_direction(passage.spans) if mixed else (0, [(span, 0) for span in passage.spans])
                if atoms := self._atoms(spans, voice):
                    bullet = _bullet(regular, base == 1) if passage.bullet else None
                    paragraphs.append(Paragraph(atoms, bullet, passage.gap and bool(paragraphs), base == 1))
        except (MissingGlyphError, KitError):
            raise KitError(self._problems(passages, voice)) from None
        return paragraphs, regular

    def _atoms(self, spans: Sequence[tuple[Span, int]], voice: _Voice) -> list[Atom]:
        atoms: list[Atom] = []
        before, emphasis = " ", (False, False)
        for (text, bold, italic, icon), level in spans:
            name, text = text, _ICON_STAND_IN if icon else text
            if before[-1] != " " and text[0] != " " and atoms and may_break_between(before, text):
                atoms[-1] = atoms[-1]._replace(breaks=True)
            before = before[-3:] + text
            if icon:
                atoms.append(_icon_atom(self._icon(name), level))
                continue
            if text != " ":  # some readers lose a space that stands in a font of its own
                emphasis = bold, italic
            vocabulary = self._vocabulary(voice, *emphasis, level)
            if text[0] in "-/" and may_break_between(before[: len(before) - len(text) + 1], text[1:]):  # **fire**-proof
                atoms += [atom._replace(breaks=True) for atom in vocabulary.unspaced(text[0])]
                text = text[1:]
            *words, last = text.split(" ")
            atoms += chain.from_iterable(map(vocabulary.__getitem__, words))
            atoms += vocabulary.unspaced(last)
        while atoms and atoms[-1].last_word is NOTHING:  # a space before something invisible
            atoms.pop()
        return atoms

    def _problems(self, passages: Sequence[Passage], voice: _Voice) -> list[Problem]:
        """Every unknown icon and missing character of a text, and not only the first."""
        problems: list[Problem] = []
        missing: dict[str, None] = {}
        for span in dict.fromkeys(span for passage in passages for span in passage.spans):
            if not span.icon:
                missing |= dict.fromkeys(filter(self._vocabulary(voice, span.bold, span.italic, 0).lacks, span.text))
            elif len(problems) < _MOST_CHARACTERS_NAMED:
                try:
                    self._icon(span.text)
                except KitError as failure:
                    problems += failure.problems
        return [*dict.fromkeys(problems), *_missing_glyphs(list(missing))]


def _by_direction(spans: Sequence[Span]) -> tuple[int, list[tuple[Span, int]]]:
    """A paragraph's level, and its spans divided wherever the level changes."""
    base, levels = embedding_levels("".join(_ICON_STAND_IN if span.icon else span.text for span in spans))
    remaining = iter(levels)
    divided: list[tuple[Span, int]] = []
    for span in spans:
        if span.icon:
            divided.append((span, next(remaining)))
            continue
        for level, run in groupby(zip(span.text, remaining, strict=False), lambda pair: pair[1]):
            divided.append((span._replace(text="".join(character for character, _ in run)), level))
    return base, divided


def _icon_atom(drawing: "Drawing", level: int) -> Atom:
    room = Word((), ICON_HEIGHT * drawing.size.width / drawing.size.height)
    return Atom(drawing, room, room.width, room, room.width, False, level)


def _bullet(vocabulary: Vocabulary, right_to_left: bool) -> Atom:
    """A bullet and a space, as wide together as a list's indent."""
    atom = vocabulary["•"][0]
    word = _spread(atom.word, right_to_left)
    return atom._replace(word=word, width=word.width)


@lru_cache(maxsize=64)
def _spread(bullet: Word, right_to_left: bool) -> Word:
    spare = max(0.0, _LIST_INDENT - bullet.width)
    *first, last = bullet.glyphs[::-1] if right_to_left else bullet.glyphs
    shift = spare if right_to_left else 0
    last = last._replace(advance=last.advance + spare, x_offset=last.x_offset + shift)
    return Word((*first, last), bullet.width + spare, bullet.tracking)


def _missing_glyphs(characters: Sequence[str]) -> Iterator[Problem]:
    controls = [each for each in characters if unicodedata.category(each) in ("Cc", "Cs")]
    if controls:
        message = f"the text holds the invisible control character {_listed(controls)}, which cannot be printed"
        yield error("missing-glyph", message, hint="delete it, or type the text again; check the file's encoding too")
    if others := [each for each in characters if each not in controls]:
        hint = "put a .ttf, .otf or .ttc font that has it in the kit's fonts/ folder, or give one with --font FILE"
        yield error("missing-glyph", f"no font has the character {_listed(others)}", hint=hint)


def _listed(characters: Sequence[str]) -> str:
    names = [
        f"{quoted(each)} (U+{ord(each):04X})" if each.isprintable() else f"U+{ord(each):04X}"
        for each in characters[:_MOST_CHARACTERS_NAMED]
    ]
    more = len(characters) - len(names)
    return ", ".join(names) + (f" and {more:,} more" if more else "")
