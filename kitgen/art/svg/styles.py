"""Works out each SVG element's style from its attributes, the file's style sheets and its parents."""

import re

from kitgen.art.svg.document import Element, past_limit
from kitgen.art.svg.style_sheets import Declarations, StyleSheets
from kitgen.art.svg.values import is_paint
from kitgen.model.limits import SVG_CHARACTERS

Style = dict[str, str]
INHERITED: Style = {
    "clip-rule": "nonzero",
    "color": "black",
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "marker-end": "none",
    "marker-mid": "none",
    "marker-start": "none",
    "paint-order": "normal",
    "stroke": "none",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "visibility": "visible",
}
MARKERS = ("marker-start", "marker-mid", "marker-end")
PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background", "background-color")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_MOST_VARIABLES = 16  # in one value, counting those that they lead to
_FONT = re.compile(r"(.*?)(?<![\w.])([0-9.]+(?:[a-z]+|%))(?:\s*/\s*\S+)?\s+(\S.*)")


class Styles:
    def __init__(self, elements: list[Element]) -> None:
        self._sheets = StyleSheets(elements)
        self._declared: dict[Element, Style] = {}
        self._characters = 0

    def of(self, element: Element, parent: Style) -> Style:
        style = {name: parent[name] for name in INHERITED} | self.declared(element)
        # Every value is read again at each reuse, so that is how its size counts.
        self.count_characters(len(style) + sum(len(value) for value in style.values() if len(value) > 50), element)
        return style

    def in_place(self, element: Element) -> Style:
        """The style of an element where it stands in the file, as a gradient's stop or a clip path has it."""
        return self.of(element, self.in_place(element.parent) if element.parent else INHERITED)

    def declared(self, element: Element) -> Style:
        """What its attributes and the rules say of the element itself, with nothing inherited."""
        if element not in self._declared:
            self._declared[element] = self._cascade(element)
        return self._declared[element]

    def nearest(self, element: Element, name: str) -> str | None:
        """What the element declares, or else the closest ancestor that does."""
        declaring = (each for each in (element, *element.ancestors()) if name in self.declared(each))
        return next((self.declared(each)[name] for each in declaring), None)

    def count_characters(self, count: int, element: Element) -> None:
        self._characters += count
        if self._characters > 2 * SVG_CHARACTERS:
            raise past_limit(f"{2 * SVG_CHARACTERS:,} characters, counting each reuse", element.location)

    def _cascade(self, element: Element) -> Style:
        declarations = self._sheets.declarations_for(element)
        declarations.sort(key=lambda declaration: "!" in declaration[1])  # !important ones go last
        written = [(name, value.strip()) for name, value in element.attributes.items() if name != "font"]
        for name, value in declarations:
            written += _longhands(name, value.partition("!")[0].strip())
        variables = {name: value for name, value in written if name.startswith("--")}

        style: Style = {}
        for name, value in written:
            if not value or name.endswith("href"):
                continue
            if "var(" in value:
                value = self._with_variables(value, variables, element)
            if name in PAINTS and name in style and not is_paint(value):
                continue  # Figma, for one, writes a plain color first and then one for wide screens
            inherits = value == "inherit" and name in INHERITED
            if inherits or value in ("", "unset") or (name, value.lower()) == ("color", "currentcolor"):
                style.pop(name, None)
            else:
                style[name] = value
        return style

    def _with_variables(self, value: str, own: Style, element: Element) -> str:
        """With each `var(--name, fallback)` filled in. One that has no value is left, and cannot be read."""
        for _ in range(_MOST_VARIABLES):
            variable = _VARIABLE.search(value)
            if not variable:
                break
            name = variable[1].lower()
            found = own.get(name) or (element.parent and self.nearest(element.parent, name)) or variable[2]
            if not found:
                break
            value = value[: variable.start()] + found.strip() + value[variable.end() :]
            self.count_characters(len(value), element)
        return value


def _longhands(name: str, value: str) -> Declarations:
    if name == "marker":
        return [(marker, value) for marker in MARKERS]
    font = _FONT.fullmatch(value[:300]) if name == "font" else None
    if not font:
        return [(name, value)]
    longhands = [("font-style", "normal"), ("font-weight", "normal"), ("font-size", font[2]), ("font-family", font[3])]
    for word in font[1].split():
        if word in ("italic", "oblique"):
            longhands.append(("font-style", word))
        elif word in ("bold", "bolder", "lighter") or word.isdigit():
            longhands.append(("font-weight", word))
        elif word == "small-caps":
            longhands.append(("font-variant", word))
    return longhands
