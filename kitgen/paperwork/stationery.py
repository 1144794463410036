"""The second pass: lays out, from templates, what can only be said once the sheets are known."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from typing import Any
from unicodedata import east_asian_width

from kitgen.impose.documents import ink_filter
from kitgen.impose.sheet import Slot
from kitgen.layout.engine import Engine, Setup
from kitgen.model.face import Leaf
from kitgen.model.geometry import Rect, moved
from kitgen.model.page import Page, Placed
from kitgen.model.piece import Deck, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem, quoted, warning
from kitgen.model.sizes import PAPERS, Size

_THINNEST_PIECE = 5
_MARGINS = (6.35, 12.7)
_SMALLEST_PAPER = Size(PAPERS["a4"].width, PAPERS["letter"].height)


class Stationery:
    """Collects the problems of all that it lays out."""

    def __init__(self, engine: Engine, options: PrintOptions) -> None:
        self._engine = engine
        self._options = options
        self._ink_filter = ink_filter(options)
        self._has_glyph = cache(self._try_glyph)
        self._problems: dict[Problem, None] = {}
        self.paper = options.paper if options.paper.holds(_SMALLEST_PAPER) else PAPERS["a4"]
        """For pages of instructions, which need more room than cards may."""

    @property
    def problems(self) -> list[Problem]:
        return list(self._problems)

    def printable(self, name: str, longest: int = 60) -> str:
        """A name that the designer never asked to print, such as a file's, made so that it cannot fail a build."""
        name = " ".join(name.replace(":", ": ").split())  # so that nothing in it is taken for an icon
        # Capitals, and the letters of Chinese and its like, take up to twice the room.
        widths = accumulate(2 if east_asian_width(c) in "WF" else 1.4 if c.isupper() else 1 for c in name)
        fitting = sum(width <= longest for width in widths)
        name = name if fitting == len(name) else name[: fitting - 1] + "…"
        if name.isascii() and name.isprintable():
            return name
        shown = "".join(letter if self._has_glyph(letter) else "?" for letter in name)
        if shown != name:
            message = f"no font has all of {quoted(name)}, so captions and the print plan show {quoted(shown)}"
            self._problems[warning("missing-glyph", message, hint="rename it, or add a font that has it")] = None
        return shown

    def strip(self, layout: str, data: Mapping[str, Any], slot: Slot) -> list[Placed]:
        """A line of words in the middle of a slot."""
        width, height = slot.size.width, max(slot.size.height, _THINNEST_PIECE)
        spare = (height - slot.size.height) / 2
        leaves = self._lay_out(layout, data, f"{width:.3f}x{height:.3f}mm", self._options.area)
        matrix = moved(0, -spare).then(slot.matrix)
        return [Placed(front, matrix, Rect(0, spare, *slot.size)) for front, _ in leaves[:1]]

    def pages(self, layout: str, data: Mapping[str, Any], sideways: bool = False) -> list[Page]:
        """A page for each face of a `page` layout, which lies in the middle of it."""
        paper = self.paper.turned() if sideways else self.paper
        margin = min(max(self._options.margin, _MARGINS[0]), _MARGINS[1])
        leaves = self._lay_out(layout, data, None, Size(paper.width - 2 * margin, paper.height - 2 * margin))
        pages = []
        for face in (face for leaf in leaves for face in leaf if face):
            matrix = moved((paper.width - face.size.width) / 2, (paper.height - face.size.height) / 2)
            pages.append(Page(paper, (Placed(self._ink_filter(face), matrix, Rect(0, 0, *face.size)),)))
        return pages

    def _lay_out(self, layout: str, data: Mapping[str, Any], size: str | None, area: Size) -> tuple[Leaf, ...]:
        laid = self._engine.lay_out(_piece(layout, data, size), None, Setup(area))
        self._problems |= dict.fromkeys(laid.problems)
        return laid.leaves

    def _try_glyph(self, letter: str) -> bool:
        laid = self._engine.lay_out(_piece("tile-label", {"tile": letter}, None), None, Setup(self._options.area))
        return all(problem.code != "missing-glyph" for problem in laid.problems)


def _piece(layout: str, data: Mapping[str, Any], size: str | None) -> Piece:
    return Piece(f"{layout}/{layout}", Deck(layout, stock="paper", size=size), layout, layout, data, kind="layout")
