"""An SVG file to a tree of elements that remember their lines, within the limits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from xml.parsers import expat

from kitgen.model.limits import NESTING, SVG_CHARACTERS, SVG_ELEMENTS
from kitgen.model.problems import KitError, Location, quoted, refusal

_SVG = "http://www.w3.org/2000/svg"
_EMBEDDED = re.compile(rb"""href=["']data:[^"'<>]{100,}""")
_SAVE_AGAIN = "save it again from the drawing program, as plain SVG"


@dataclass(eq=False)
class Element:
    tag: str
    """Empty for an element of some other vocabulary, such as a drawing program's own notes."""
    attributes: dict[str, str]
    location: Location
    parent: "Element | None" = None
    children: list["Element"] = field(default_factory=list)
    content: list["Element | str"] = field(default_factory=list)
    """Its children and the text between them."""

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default).strip()

    def ancestors(self) -> Iterator["Element"]:
        ancestor = self.parent
        while ancestor:
            yield ancestor
            ancestor = ancestor.parent

    @property
    def own_text(self) -> str:
        return "".join(each for each in self.content if isinstance(each, str))

    @property
    def has_words(self) -> bool:
        return bool(self.own_text.strip()) or any(child.has_words for child in self.children)


def fault(code: str, what: str, at: Location, hint: str) -> KitError:
    """An error that opens with the file's name: `what` goes on from there."""
    return refusal(code, f"the picture {quoted(PurePath(at.file).name)} {what}", at, hint)


def past_limit(what: str, at: Location) -> KitError:
    return fault(
        "limit", f"is past the limit of {what}", at, "simplify it and save it as plain SVG, or save it as a PNG"
    )


def parse_document(data: bytes, file: str) -> list[Element]:
    """Every element in the file's order, the root first. Raises KitError."""
    embedded = sum(match.end() - match.start() for match in _EMBEDDED.finditer(data))
    if len(data) - embedded > SVG_CHARACTERS:
        raise past_limit(f"{SVG_CHARACTERS:,} characters, besides embedded pictures", Location(file))
    parser = expat.ParserCreate()
    parser.buffer_text = True
    elements: list[Element] = []
    opened: list[Element] = []
    prefixes = {""}
    references = data.count(b"&")

    def here() -> Location:
        return Location(file, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(elements) >= SVG_ELEMENTS:
            raise past_limit(f"{SVG_ELEMENTS:,} elements in an SVG", here())
        if len(opened) >= NESTING:
            raise past_limit(f"{NESTING} levels of nesting", here())
        for key, value in list(attributes.items()):
            if key.startswith("xmlns:") and value == _SVG:
                prefixes.add(key.removeprefix("xmlns:"))
            elif key.endswith(":href"):
                attributes.setdefault("href", value)
        prefix, _, tag = name.rpartition(":")
        is_ours = prefix in prefixes and (bool(prefix) or attributes.get("xmlns", _SVG) in (_SVG, ""))
        element = Element(tag if is_ours else "", attributes, here(), opened[-1] if opened else None)
        if opened:
            opened[-1].children.append(element)
            opened[-1].content.append(element)
        elements.append(element)
        opened.append(element)

    def entity(name: str, is_parameter: bool, value: str | None, *_: str | None) -> None:
        # Illustrator names a few short texts this way. Any other use can only fetch a file or swell.
        if is_parameter or value is None:
            raise fault("bad-image", f"takes {quoted(name)} from another file", here(), _SAVE_AGAIN)
        if "&" in value or len(value) * references > SVG_CHARACTERS:
            raise past_limit(f"one level and {SVG_CHARACTERS:,} characters of XML entities", here())

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: opened.pop()
    parser.CharacterDataHandler = lambda text: opened[-1].content.append(text)
    parser.EntityDeclHandler = entity
    parser.specified_attributes = True
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, ValueError, LookupError):
        raise fault("bad-image", "is damaged or cut short", here(), _SAVE_AGAIN) from None
    if elements[0].tag != "svg":
        raise fault("bad-image", "is not an SVG drawing", elements[0].location, _SAVE_AGAIN)
    return elements
