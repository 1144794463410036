"""A box with its values filled in: the immutable tree that stands between a template and its drawing."""

from collections.abc import Hashable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from kitgen.art.drawing import Drawing
from kitgen.expressions.scope import Scope
from kitgen.layout.template.box import Box
from kitgen.layout.template.kinds import Share
from kitgen.model.colors import BLACK, Color
from kitgen.model.lengths import POINT
from kitgen.model.problems import Location
from kitgen.text.style import Shadow, TextOutline


class Inherited(NamedTuple):
    """The keys that a box hands down to those inside it, with their defaults."""

    font: str = "body"
    font_size: float = 9 * POINT
    min_font_size: float | None = None
    bold: bool = False
    italic: bool = False
    uppercase: bool = False
    color: Color = BLACK
    text_align: Literal["start", "left", "center", "right", "justify"] = "start"
    line_height: float = 1.2
    letter_spacing: float | Share = 0.0
    hyphenate: bool = False
    text_outline: TextOutline | None = None
    shadow: Shadow | None = None
    language: str = ""
    """The kit's. No box has a key for it."""

    def overridden_by(self, keys: Mapping[str, Any]) -> "Inherited":
        if "font_size" in keys:  # a least size goes with the size that it was set beside
            keys = {"min_font_size": None, **keys}
        return Inherited(*map(keys.get, self._fields, self))


class Element(NamedTuple):
    """All that is drawn is in the first five fields. The last two serve only to say where a problem lies."""

    kind: str | None
    """Its content key; None for an empty box."""
    keys: Mapping[str, Any]
    """Each value is immutable, and equal only to one that draws the same."""
    style: Inherited
    children: tuple["Element", ...]
    pictures: Mapping[str, Drawing]
    """The icons and images that it shows, by the names that it gives them."""
    box: Box
    scope: Scope

    def identity(self) -> Hashable:
        """Its canonical form, from which every cache key is made. Elements with one identity draw the same."""
        pictures = tuple([(name, picture.digest) for name, picture in self.pictures.items()]) if self.pictures else ()
        children = tuple([child.identity() for child in self.children])
        return self.kind, frozenset(self.keys.items()), self.style, pictures, children

    def with_descendants(self) -> Iterator["Element"]:
        waiting = [self]
        while waiting:
            element = waiting.pop()
            yield element
            waiting += element.children

    def part(self, kind: str | None, keys: Mapping[str, Any]) -> "Element":
        """A piece of this box that is laid out as a box of its own, such as a table's cell."""
        return Element(kind, keys, self.style, (), self.pictures, self.box, self.scope)

    def location_of(self, key: str) -> Location:
        """Where the layout sets a key, or else where the box is."""
        return self.box.locations.get(key, self.box.location)

    @property
    def text_key(self) -> str:
        """The key that its words come from."""
        return "value" if self.box.content == "field" else self.box.content or ""


def continues(keys: Mapping[str, Any]) -> bool:
    """Whether what a box cannot hold goes on to a further leaf, or to the back."""
    return keys.get("overflow") in ("continue", "back") and not is_turned(keys)


def is_turned(keys: Mapping[str, Any]) -> bool:
    """Whether a box stands at a quarter turn."""
    return bool(keys.get("rotate", 0) % 180 == 90)
