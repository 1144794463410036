"""Turns characters into glyphs with HarfBuzz: kerning, ligatures, accents and joining."""

import re
from itertools import groupby
from operator import itemgetter

import uharfbuzz as hb

from kitgen.model.glyphs import Glyph, Word
from kitgen.text.characters import is_invisible
from kitgen.text.font_files import Typeface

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
    # An accent that was moved into place leaves its text to its letter, or readers would start a new line at it.
    carriers = [
        (info.cluster, bool(at.x_advance or not (at.x_offset or at.y_offset)))
        for info, at in zip(infos, positions, strict=True)
    ]
    texts = _texts(text, carriers[::-1])[::-1] if right_to_left else _texts(text, carriers)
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


def _texts(text: str, carriers: list[tuple[int, bool]]) -> list[str]:
    """Deals a text out to its glyphs in reading order, given where each one's cluster starts and if it takes any."""
    if len(carriers) == len(text) and all(each == (place, True) for place, each in enumerate(carriers)):
        return list(text)
    groups = [(start, [takes for _, takes in glyphs]) for start, glyphs in groupby(carriers, itemgetter(0))]
    stops = [*(start for start, _ in groups[1:]), len(text)]
    texts: list[str] = []
    for (start, takers), stop in zip(groups, stops, strict=False):
        cluster = "".join(each for each in text[start:stop] if not is_invisible(each) or _SPELLING.match(each))
        takers[0] |= not any(takers)
        last = sum(takers) - 1
        shares = iter([*(cluster[place : place + 1] for place in range(last)), cluster[last:]])
        texts += [next(shares) if takes else "" for takes in takers]
    return texts
