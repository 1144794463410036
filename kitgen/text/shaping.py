"""Turns characters into glyphs with HarfBuzz: kerning, ligatures, accents and joining."""

import re
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from kitgen.model.glyphs import Glyph, Word
from kitgen.text.characters import is_invisible
from kitgen.text.font_files import Typeface

_NO_LIGATURES = {"liga": False, "clig": False}
# Arabic and its kin, and the scripts of India: spacing would tear their letters apart.
_JOINED = re.compile("[\u0600-\u0dff\ufb50-\ufdff\ufe70-\ufefc]")
# Joiners, selectors and the tags of flags are part of a word. Other invisible characters would only defeat a search.
_SPELLING = re.compile("[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]")


class Neighbours(NamedTuple):
    """The characters on each side of a text, which are set apart from it but decide the forms of its letters."""

    before: str = ""
    after: str = ""


NO_NEIGHBOURS = Neighbours()
_glyph = lru_cache(maxsize=8192, typed=True)(Glyph)
"""Words share their glyphs, of which few are different."""


def shape(
    text: str,
    typeface: Typeface,
    tracking: float = 0,
    right_to_left: bool = False,
    language: str = "",
    neighbours: Neighbours = NO_NEIGHBOURS,
) -> Word:
    """`tracking` is the letter spacing in ems."""
    if tracking and _JOINED.search(text):
        tracking = 0
    buffer = hb.Buffer()
    before, after = neighbours
    buffer.add_codepoints([*map(ord, before + text + after)], len(before), len(text))
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = language or "und"  # or else the machine's locale would choose letter forms
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(typeface.harfbuzz_font, buffer, _NO_LIGATURES if tracking else None)
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or []

    cluster_starts = [info.cluster - len(before) for info in infos]
    # An accent that was moved into place leaves its text to its letter, or PDF readers would start a new line at it.
    takes_text = [bool(at.x_advance) or not (at.x_offset or at.y_offset) for at in positions]
    if right_to_left:
        in_reading_order = _text_of_each_glyph(text, cluster_starts[::-1], takes_text[::-1])
        # PDF readers turn a right-to-left line round character by character, those of a ligature too.
        glyph_texts = [glyph_text[::-1] for glyph_text in reversed(in_reading_order)]
    else:
        glyph_texts = _text_of_each_glyph(text, cluster_starts, takes_text)

    em = typeface.harfbuzz_font.face.upem
    glyphs = []
    for info, at, glyph_text in zip(infos, positions, glyph_texts, strict=True):
        advance, x_offset = at.x_advance / em, at.x_offset / em
        if advance:
            advance += tracking
        elif not right_to_left:
            x_offset -= tracking  # an accent goes back over the spacing that follows its letter
        glyphs.append(_glyph(info.codepoint, glyph_text, advance, x_offset, at.y_offset / em))
    return Word(tuple(glyphs), sum(glyph.advance for glyph in glyphs), tracking)


def _text_of_each_glyph(text: str, cluster_starts: list[int], takes_text: list[bool]) -> list[str]:
    """What each glyph stands for when the page is searched or copied. The lists have an entry for each glyph.

    HarfBuzz says only at which character a glyph's cluster starts. A ligature has one glyph for several characters,
    and a letter with an accent may have several glyphs.
    """
    if cluster_starts == list(range(len(text))) and all(takes_text):
        return list(text)
    clusters = [list(glyphs) for _, glyphs in groupby(range(len(cluster_starts)), key=cluster_starts.__getitem__)]
    bounds = pairwise([*(cluster_starts[glyphs[0]] for glyphs in clusters), len(text)])
    glyph_texts = [""] * len(cluster_starts)
    for glyphs, (start, stop) in zip(clusters, bounds, strict=True):
        characters = "".join(each for each in text[start:stop] if not is_invisible(each) or _SPELLING.match(each))
        # Each glyph that takes text gets one character, and the last of them all that are left.
        *others, last = [glyph for glyph in glyphs if takes_text[glyph]] or glyphs[:1]
        for glyph, character in zip(others, characters, strict=False):
            glyph_texts[glyph] = character
        glyph_texts[last] = characters[len(others) :]
    return glyph_texts
