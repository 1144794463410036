"""Writes an SVG afresh for resvg, which never sees the user's own file.

The copy names no file: its pictures are inlined, and its other references stay inside it. It has no CSS either, since
resvg follows less of that than we do, and draws a color that it cannot read as black.
"""

import re
from contextlib import suppress
from html import escape
from typing import NamedTuple

from kitgen.art.svg import values
from kitgen.art.svg.document import Element, fault, past_limit
from kitgen.art.svg.lettering import USUAL_FAMILY, Lettering
from kitgen.art.svg.links import SvgFile
from kitgen.art.svg.reader import ReadSvg, read_shapes
from kitgen.art.svg.styles import PAINTS, Style
from kitgen.model.colors import Color
from kitgen.model.face import Bitmap
from kitgen.model.geometry import Rect
from kitgen.model.limits import SVGS_IN_AN_SVG
from kitgen.model.problems import BadValue
from kitgen.model.sizes import Size

_LEFT_OUT_TAGS = ("", "style", "script", "metadata", "title", "desc", "foreignObject", "flowRoot")
_TEXT_TAGS = ("text", "tspan", "textPath")
_LEFT_OUT_NAMES = ("style", "class", "xmlns")
_ONLY_AS_CSS = ("mix-blend-mode", "isolation", "font-kerning")
_TRANSFORMS = ("transform", "gradientTransform", "patternTransform")
_PLAIN_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*|xml:space")


class PlainCopy(NamedTuple):
    """A whole SVG document, as text with a picture wherever a data address is to stand."""

    parts: tuple["str | Bitmap | PlainCopy", ...]
    size: Size
    """In the drawing's own units."""

    def recolored(self, old: Color, new: Color) -> "PlainCopy":
        """With `new` for each paint that is `old`. The pictures in it stay as they are."""
        parts = (part.replace(f'="{old}ff"', f'="{new}ff"') if isinstance(part, str) else part for part in self.parts)
        return self._replace(parts=tuple(parts))


class Copier:
    """Copies one picture, with any SVG that it holds as an image. Raises KitError."""

    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self.inner: list[ReadSvg] = []

    def copy(self, svg: ReadSvg, is_inner: bool = False) -> PlainCopy:
        root, view = svg.root, svg.view
        settings = self._settings(root, svg)
        settings |= {"width": str(view.width), "height": str(view.height)}
        settings |= {"x": "0", "y": "0", "viewBox": " ".join(map(str, view)), "overflow": "hidden"}
        settings.setdefault("font-family", f"'{USUAL_FAMILY}'")
        parts: list[str | Bitmap | PlainCopy] = [f'<svg xmlns="http://www.w3.org/2000/svg"{_spelled(settings)}>']
        if background := settings.get("background-color") or settings.get("background"):
            parts.append(_rectangle(view, background))
        for child in root.children:
            self._add(child, svg, parts, is_inner)
        return PlainCopy((*parts, "</svg>"), Size(view.width, view.height))

    def _add(self, element: Element, svg: ReadSvg, parts: list[str | Bitmap | PlainCopy], is_inner: bool) -> None:
        tag, address = element.tag, element.get("href")
        if tag in _LEFT_OUT_TAGS or not _PLAIN_NAME.fullmatch(tag) or _is_unseen(element, svg):
            return
        settings = self._settings(element, svg)
        parts.append(f"<{tag}{_spelled(settings)}")
        if address.startswith("#"):
            if tag != "image" and address[1:] in svg.by_id:  # resvg would take any other for a file's name
                parts.append(_spelled({"href": address}))
        elif address and tag in ("image", "feImage"):
            picture = self._picture(element, svg, is_inner)
            if isinstance(picture, PlainCopy) and tag == "image" and not settings.keys() & {"width", "height"}:
                parts.append(_spelled({"width": str(picture.size.width)}))  # or it would go by its pixels
            parts += ' href="', picture, '"'
        parts.append(">")

        is_text = tag in _TEXT_TAGS or (tag == "a" and any(each.tag == "text" for each in element.ancestors()))
        if is_text:
            self._lettering.add_text(element, svg.styles.nearest(element, "font-family"))
        for content in element.content:
            if isinstance(content, Element):
                self._add(content, svg, parts, is_inner)
            elif is_text:
                parts.append(escape(content))
        parts.append(f"</{tag}>")

    def _settings(self, element: Element, svg: ReadSvg) -> Style:
        declared = svg.styles.declared(element)
        svg.styles.count_characters(sum(map(len, declared.values())), element)
        settings: Style = {}
        for name, value in declared.items():
            if _PLAIN_NAME.fullmatch(name) and name not in _LEFT_OUT_NAMES:
                settings[name] = _in_plain_form(name, value)
        lender = svg.by_id.get(element.get("href")[1:])
        for name in ("gradientTransform", "patternTransform"):  # resvg borrows all else by itself
            if lender and name in svg.styles.declared(lender):
                settings.setdefault(name, _in_plain_form(name, svg.styles.declared(lender)[name]))
        if settings.get("font-family", "inherit") != "inherit":
            settings |= self._lettering.settings_for(settings["font-family"])
        as_css = [
            f"{name}:{settings.pop(name)}" for name in _ONLY_AS_CSS if re.fullmatch(r"[a-z-]+", settings.get(name, ""))
        ]
        if as_css:
            settings["style"] = ";".join(as_css)
        return settings

    def _picture(self, element: Element, svg: ReadSvg, is_inner: bool) -> Bitmap | PlainCopy:
        picture = svg.links.picture(element)
        if not isinstance(picture, SvgFile):
            return picture
        if is_inner:
            what = "is an image in another SVG, and has an SVG as an image itself"
            raise fault("unsupported-svg", what, element.location, "paste its shapes in, and save it again")
        if len(self.inner) >= SVGS_IN_AN_SVG:
            raise past_limit(f"{SVGS_IN_AN_SVG} other SVGs as images", element.location)
        self.inner.append(read_shapes(picture))
        return self.copy(self.inner[-1], is_inner=True)


def _is_unseen(element: Element, svg: ReadSvg) -> bool:
    """A hidden layer often holds notes, or a photo for tracing, which need no font and no file."""
    if element.tag not in ("text", "image") or element in svg.drawn:
        return False
    if svg.styles.nearest(element, "visibility") in ("hidden", "collapse"):
        return True
    return any(svg.styles.declared(each).get("display") == "none" for each in (element, *element.ancestors()))


def _in_plain_form(name: str, value: str) -> str:
    """Colors and transforms in their oldest spelling. What we cannot read is left for resvg to try."""
    with suppress(BadValue):
        if name in _TRANSFORMS:
            return f"matrix({' '.join(map(str, values.transform(value)))})"
        if name in PAINTS and value.lower() == "currentcolor":
            return "currentColor"
        if name in PAINTS:
            color, opacity = values.color(value)
            return f"{color}{round(opacity * 255):02x}"
    return value


def _spelled(settings: Style) -> str:
    return "".join(f' {name}="{escape(value)}"' for name, value in settings.items())


def _rectangle(rect: Rect, fill: str) -> str:
    settings = {name: str(figure) for name, figure in rect._asdict().items()}
    return f"<rect{_spelled(settings | {'fill': fill, 'fill-opacity': '1', 'stroke': 'none'})}/>"
