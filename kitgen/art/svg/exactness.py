"""All that our own reader knows of SVG. Whatever is not listed here sends the picture to resvg."""

import re
from collections.abc import Mapping

from kitgen.model.problems import quoted


class Inexact(Exception):
    """Our reader would not draw this as it is meant. `what` goes on from "the picture has"."""

    def __init__(self, what: str) -> None:
        super().__init__(what)
        self.what = what


def _names(words: str) -> frozenset[str]:
    return frozenset(words.split())


UNDRAWN_TAGS = _names(
    """defs symbol clipPath mask pattern linearGradient radialGradient meshgradient hatch stop marker filter
    title desc metadata style script view cursor font font-face color-profile
    animate animateColor animateMotion animateTransform set"""
)
"""Where they stand they draw nothing. Those that draw elsewhere are examined when something refers to them."""

_FOLLOWED = _names(
    """x y width height cx cy r rx ry x1 y1 x2 y2 fx fy fr d points viewBox preserveAspectRatio transform display
    color opacity fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-dashoffset
    stroke-miterlimit paint-order clip-path mask marker-start marker-mid marker-end offset stop-color stop-opacity
    gradientTransform patternTransform systemLanguage requiredExtensions"""
)
_UNITS = _names("userSpaceOnUse objectBoundingBox")
_FOLLOWED_VALUES = {
    "background": _names("none transparent"),
    "background-color": _names("transparent"),
    "clip": _names("auto"),
    "clip-rule": _names("nonzero evenodd"),
    "clipPathUnits": _UNITS,
    "color-interpolation": _names("auto sRGB srgb"),
    "fill-rule": _names("nonzero evenodd"),
    "filter": _names("none"),
    "gradientUnits": _UNITS,
    "image-rendering": _names("auto optimizeQuality smooth high-quality"),
    "mask-type": _names("alpha luminance"),
    "maskContentUnits": _UNITS,
    "maskUnits": _UNITS,
    "mix-blend-mode": _names("normal"),
    "overflow": _names("visible auto hidden scroll"),
    "patternContentUnits": _UNITS,
    "patternUnits": _UNITS,
    "spreadMethod": _names("pad reflect repeat"),
    "stroke-linecap": _names("butt round square"),
    "stroke-linejoin": _names("miter round bevel"),
    "transform-box": _names("view-box"),
    "vector-effect": _names("none"),
    "visibility": _names("visible hidden collapse"),
}
_WITHOUT_EFFECT = re.compile(
    r"""
    # Names, links, and notes of the program that saved it
      id | class | style | xmlns | version | baseProfile | lang | name | title | alt | type | target | rel | role
    | p-id | t | content(Script|Style)Type | externalResourcesRequired | (data|aria)-.* | .*:.* | -(?!webkit-).*
    # Only on a screen
    | on[a-z]+ | tabindex | focusable | zoomAndPan | cursor | pointer-events | (-webkit-)?user-select
    | (animation|transition).* | (shape|color)-rendering | vertical-align | (max|min)-(width|height) | touch-action
    | color-scheme | margin | position
    # Only for text, filters and blend modes, which go to resvg in any case
    | (font|text).* | (letter|word)-spacing | line-height | writing-mode | direction | unicode-bidi | white-space
    | .*baseline.* | block-progression | inline-size | shape-(inside|subtract|padding|margin) | kerning
    | glyph-orientation-.* | (solid|flood)-(color|opacity) | lighting-color | color-interpolation-filters
    | enable-background | isolation | color-profile
    """,
    re.VERBOSE,
)
_BY_FONT_SIZE = re.compile(r"[0-9.]e[mx]\b")
_IN_WORDS = {
    "filter": "a filter, such as a blur or a shadow",
    "mix-blend-mode": "a blend mode",
    "vector-effect": "a line that does not scale",
}


def unfollowed_setting(declared: Mapping[str, str], is_root: bool) -> str | None:
    """In words, the first of an element's own attributes and styles that our reader would not follow."""
    for name, value in declared.items():
        if name in _FOLLOWED:
            only_sizes_the_file = is_root and name in ("width", "height")
            if not only_sizes_the_file and not value.startswith("url(") and _BY_FONT_SIZE.search(value[:100]):
                return "a length that goes by the size of text"
            if value != "inherit":
                continue
        elif value in _FOLLOWED_VALUES.get(name, ()) or _WITHOUT_EFFECT.fullmatch(name):
            continue
        return _IN_WORDS.get(name, f"the setting {quoted(f'{name}: {value}')}")
    return None
