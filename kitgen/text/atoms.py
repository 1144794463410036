"""Atoms, the least parts that lines are made of, and the vocabulary that shapes each word into them once."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from kitgen.model.glyphs import Font, Glyph, Word
from kitgen.text.characters import SOFT_HYPHEN, clusters, is_attached, is_invisible, unbreakable_parts
from kitgen.text.font_files import Typeface
from kitgen.text.shaping import shape

if TYPE_CHECKING:
    from kitgen.art.drawing import Drawing

NOTHING = Word((), 0)


class Atom(NamedTuple):
    """Glyphs of one font, or an icon. Lengths are in ems."""

    source: "Font | Drawing"
    word: Word
    width: float
    last_word: Word
    """How it looks at the end of a line: without its space, or with its hyphen."""
    last_width: float
    breaks: bool = False
    """Whether a line may end after it."""
    level: int = 0
    """Its bidirectional level: odd ones read from the right."""

    @property
    def reading_step(self) -> int:
        """The step of a slice that puts its glyphs, which are stored from left to right, in reading order."""
        return -1 if self.level % 2 else 1


class MissingGlyphError(Exception):
    """No font has one of a word's characters."""


class Vocabulary(dict[str, tuple[Atom, ...]]):
    """In one style, the atoms of each word together with the space after it."""

    def __init__(self, chain: Sequence[Typeface], tracking: float, level: int = 0) -> None:
        self.chain = chain
        self._tracking = tracking
        self._level = level
        self._unspaced: dict[str, tuple[Atom, ...]] = {"": ()}
        self._typefaces: dict[str, Typeface | None] = {}
        self._parts: dict[str, tuple[Atom, ...]] = {}
        self._spaces: dict[Typeface, Atom] = {}

    def __missing__(self, text: str) -> tuple[Atom, ...]:
        atoms, space = self.unspaced(text), self._space_after(text[-1:])
        if atoms and atoms[-1].source is space.source and not self._level % 2:
            last = atoms[-1]
            word = Word(last.word.glyphs + space.word.glyphs, last.width + space.width, last.word.tracking)
            self[text] = (*atoms[:-1], last._replace(word=word, width=word.width, breaks=True))
        else:
            self[text] = (*atoms, space)
        return self[text]

    def unspaced(self, text: str) -> tuple[Atom, ...]:
        """The atoms of a word with no space after it."""
        if text not in self._unspaced:
            parts = unbreakable_parts(text)
            if len(parts) == 1:
                self._unspaced[text] = self._shaped(text)
            else:
                leading = (atom for part in parts[:-1] for atom in self._breaking(part))
                self._unspaced[text] = (*leading, *self.unspaced(parts[-1]))
        return self._unspaced[text]

    def lacks(self, character: str) -> bool:
        return not is_invisible(character) and self._typeface(character) is None

    def _space_after(self, character: str) -> Atom:
        """Words in a fallback font keep that font's space, which suits its script."""
        typeface = self._typeface(character) if character and not _is_symbol(character) else None
        if typeface is None or not typeface.has(" "):
            typeface = self._typeface(" ") or self.chain[0]
        if typeface not in self._spaces:
            word = shape(" ", typeface, self._tracking)
            self._spaces[typeface] = Atom(typeface.font, word, word.width, NOTHING, 0, True, self._level)
        return self._spaces[typeface]

    def _breaking(self, part: str) -> tuple[Atom, ...]:
        """The atoms of a part of a word that a line may end after."""
        atoms = self.unspaced(part)
        if not atoms or part in self._parts:
            return self._parts.get(part, ())
        last = atoms[-1]._replace(breaks=True)
        if part.endswith(SOFT_HYPHEN):
            hyphenated = self._shaped(part + "-")
            if len(hyphenated) == len(atoms):
                last = last._replace(last_word=hyphenated[-1].word, last_width=hyphenated[-1].last_width)
        self._parts[part] = (*atoms[:-1], last)
        return self._parts[part]

    def _shaped(self, text: str) -> tuple[Atom, ...]:
        first = self.chain[0]
        if all(self._typeface(character) is first for character in text):
            runs = [(first, text)]
        else:
            chosen = [pair for cluster in clusters(text) for pair in self._with_typefaces(cluster)]
            runs = [(typeface, "".join(map(itemgetter(1), run))) for typeface, run in groupby(chosen, itemgetter(0))]
        words = [(typeface.font, shape(run, typeface, self._tracking, self._level % 2 == 1)) for typeface, run in runs]
        return tuple(_atom(font, word, self._level) for font, word in words if word.glyphs)

    def _with_typefaces(self, cluster: str) -> list[tuple[Typeface, str]]:
        """A letter and its accents come from one font, if any has them all."""
        if typeface := self._typeface(cluster):
            return [(typeface, cluster)]
        pairs = [(typeface, character) for character in cluster if (typeface := self._typeface(character))]
        if len(pairs) < len(cluster):
            raise MissingGlyphError
        return pairs

    def _typeface(self, cluster: str) -> Typeface | None:
        if cluster not in self._typefaces:
            needed = {character for character in cluster if not is_invisible(character)}
            # Some fonts draw a box for control characters, which would hide the mistake.
            printable = all(unicodedata.category(character) not in ("Cc", "Cs") for character in needed)
            able = (typeface for typeface in self.chain if printable and all(map(typeface.has, needed)))
            found = next(able, None)
            if found and found is not self.chain[0] and _is_symbol(cluster[0]):
                found = found.original or found  # thickening would clog a die's pips, and a star should not lean
            self._typefaces[cluster] = found
        return self._typefaces[cluster]


def letters(atom: Atom) -> list[Atom]:
    """An atom divided between its letters, in reading order, for a word that is wider than its box."""
    if not isinstance(atom.source, Font) or not atom.last_word.glyphs:
        return [atom]
    step = atom.reading_step
    groups: list[list[Glyph]] = []
    for glyph in atom.word.glyphs[::step]:
        if groups and (glyph.text in ("", " ") or not glyph.advance or is_attached(glyph.text[0])):
            groups[-1].append(glyph)
        else:
            groups.append([glyph])
    parts = [_atom(atom.source, _word(group[::step], atom.word.tracking), atom.level) for group in groups]
    last = _word(atom.last_word.glyphs[::step][len(atom.word.glyphs) - len(groups[-1]) :][::step], atom.word.tracking)
    parts[-1] = parts[-1]._replace(last_word=last, last_width=last.width - last.tracking, breaks=atom.breaks)
    return parts


def of_glyphs(font: Font, glyphs: Sequence[Glyph], tracking: float, level: int) -> Atom:
    return _atom(font, _word(glyphs, tracking), level)


def _is_symbol(character: str) -> bool:
    return unicodedata.category(character)[0] == "S"


def _word(glyphs: Sequence[Glyph], tracking: float) -> Word:
    return Word(tuple(glyphs), sum(glyph.advance for glyph in glyphs), tracking)


def _atom(font: Font, word: Word, level: int) -> Atom:
    # The spacing after a line's last letter is not part of the line, or centred labels would sit to the left.
    return Atom(font, word, word.width, word, word.width - word.tracking, False, level)
