"""Turns characters into glyphs with HarfBuzz: kerning, ligatures, accents and joining."""

import re
from itertools import groupby

import uharfbuzz as hb

from kitgen.base.glyphs import Glyph, Word
from kitgen.layout.text.characters import is_invisible
from kitgen.layout.text.font_files import Typeface

_NO_LIGATURES = {"liga": False, "clig": False}
# Arabic and its kin, and the scripts of India: spacing would tear their letters apart.
_JOINED = re.compile("[\u0600-\u0dff\ufb50-\ufdff\ufe70-\ufefc]")
# Joiners and variation selectors are part of a word. The other invisible characters would only defeat a search.
_SPELLING = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def shape(text: str, typeface: Typeface, tracking: float = 0, right_to_left: bool = False) -> Word:
    """`tracking` is the letter spacing in ems."""
    if tracking and _JOINED.search(text):
        tracking = 0
    buffer = hb.Buffer()
    buffer.add_codepoints([*map(ord, text)])
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = "und"  # otherwise the machine's locale would choose letter forms
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(typeface.shaper, buffer, _NO_LIGATURES if tracking else None)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []
    starts = [info.cluster for info in infos]
    texts = _texts(text, starts[::-1])[::-1] if right_to_left else _texts(text, starts)
    em = typeface.shaper.face.upem
    glyphs = tuple(
        Glyph(
            info.codepoint,
            # Readers turn a right-to-left line round character by character, those of a ligature too.
            meaning[::-1] if right_to_left else meaning,
            at.x_advance / em + tracking if at.x_advance else 0,
            at.x_offset / em if at.x_advance or right_to_left else at.x_offset / em - tracking,
            at.y_offset / em,
        )
        for info, at, meaning in zip(infos, positions, texts, strict=True)
    )
    return Word(glyphs, sum(glyph.advance for glyph in glyphs), tracking)


def _texts(text: str, starts: list[int]) -> list[str]:
    """Deals a text out to its glyphs in reading order, given where each glyph's cluster starts."""
    if starts == list(range(len(text))):
        return list(text)
    counts = [(start, len(list(glyphs))) for start, glyphs in groupby(starts)]
    stops = [*(start for start, _ in counts[1:]), len(text)]
    texts: list[str] = []
    for (start, count), stop in zip(counts, stops, strict=False):
        cluster = "".join(each for each in text[start:stop] if not is_invisible(each) or _SPELLING.match(each))
        texts += [*(cluster[place : place + 1] for place in range(count - 1)), cluster[count - 1 :]]
    return texts
