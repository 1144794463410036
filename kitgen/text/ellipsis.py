"""Ends a line in "…" after as much of its text as fits. Lengths are in ems."""

from collections.abc import Sequence

from kitgen.model.glyphs import Font
from kitgen.text.atoms import Atom, letters, of_glyphs
from kitgen.text.wrapping import Line, Paragraph

ELLIPSIS = "…"
_NEVER_BEFORE_ELLIPSIS = frozenset(",;:.…-‐–—/([{、。，；：（「『،؛")
_JOINS_WORDS = frozenset("-‐/")


def line_with_ellipsis(paragraph: Paragraph, start: int, stop: int, width: float, ellipsis: Atom) -> Line:
    """A line of the paragraph's atoms from `start`, and at most up to `stop`, that ends in the ellipsis."""
    room = width - paragraph.indent - ellipsis.last_width
    atoms = paragraph.atoms[start:stop]
    kept = _whole_words_within(atoms, room) or _letters_within(atoms, room)
    ellipsis = ellipsis._replace(level=int(paragraph.right_to_left))
    if room < 0:
        shortened = Paragraph([ellipsis], None, paragraph.gap, paragraph.right_to_left)
        return shortened, 0, 1, shortened.width
    # The atoms before `start` stay, so that only a list item's first line has the bullet.
    shortened = Paragraph(
        [*paragraph.atoms[:start], *kept, ellipsis], paragraph.bullet, paragraph.gap, paragraph.right_to_left
    )
    return shortened, start, len(shortened.atoms), paragraph.indent + _width(kept) + ellipsis.last_width


def _whole_words_within(atoms: Sequence[Atom], room: float) -> list[Atom]:
    kept: list[Atom] = []
    for count, atom in enumerate(atoms, start=1):
        if count == len(atoms) or _ends_word(atom):
            longer = _without_loose_end(atoms[:count])
            if _width(longer) > room:
                break
            kept = longer
    return kept


def _letters_within(atoms: Sequence[Atom], room: float) -> list[Atom]:
    kept: list[Atom] = []
    for atom in atoms:
        for letter in letters(atom):
            if letter.width > room:
                return _without_loose_end(kept)
            kept.append(letter)
            room -= letter.width
    return _without_loose_end(kept)


def _ends_word(atom: Atom) -> bool:
    """A line may also break after a hyphen or a slash, but the word goes on there."""
    glyphs = atom.last_word.glyphs[:: atom.reading_step]
    return atom.breaks and not (glyphs and glyphs[-1].text in _JOINS_WORDS)


def _without_loose_end(atoms: Sequence[Atom]) -> list[Atom]:
    """The atoms without the spaces and the punctuation at their end."""
    kept = list(atoms)
    while kept and isinstance(font := kept[-1].source, Font):
        last = kept.pop()
        glyphs = list(last.word.glyphs[:: last.reading_step])
        while glyphs and (glyphs[-1].text.isspace() or glyphs[-1].text in _NEVER_BEFORE_ELLIPSIS):
            glyphs.pop()
        if glyphs:
            return [*kept, of_glyphs(font, glyphs[:: last.reading_step], last.word.tracking, last.level)]
    return kept


def _width(atoms: Sequence[Atom]) -> float:
    return sum(atom.width for atom in atoms)
