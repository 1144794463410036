"""The words that a face shows, read back from its glyphs for the search."""

import unicodedata
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from kitgen.model.face import Face, FormField, flattened
from kitgen.model.glyphs import GlyphRun, Word

_WIDEST_GAP_IN_A_WORD = 0.1  # ems
_HYPHENS = ("-", "\u2010", "\u00ad")
_known: WeakKeyDictionary[Face, str] = WeakKeyDictionary()


def printed_words(face: Face) -> str:
    """Each word once, with spaces between. One that is broken at a line's end is also given whole."""
    if face not in _known:
        _known[face] = " ".join(dict.fromkeys(_words(face)))
    return _known[face]


def _words(face: Face) -> Iterator[str]:
    last = ""
    for word in "".join(_texts(face)).split():
        yield word
        if last.endswith(_HYPHENS):
            yield last + word
            yield last[:-1] + word
        last = word


def _texts(face: Face) -> Iterator[str]:
    last: GlyphRun | None = None
    for op, _ in flattened(face.ops, with_shared=False):
        if isinstance(op, FormField):
            yield f" {op.value} "
        elif isinstance(op, GlyphRun):
            # A change of weight or color in the middle of a word starts a new run.
            if not (last and last.y == op.y and abs(op.x - last.x - last.width) < _WIDEST_GAP_IN_A_WORD * op.size):
                yield " "
            yield from map(_in_reading_order, op.words)
            last = op


def _in_reading_order(word: Word) -> str:
    text = "".join(glyph.text for glyph in word.glyphs)
    is_right_to_left = not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return text[::-1] if is_right_to_left else text
