"""The second pass: lays out, from templates, what can only be said once the sheets are known."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from kitgen.impose.documents import ink_filter
from kitgen.impose.sheet import Slot
from kitgen.kit.cache.look_up import LookUp, noted_work
from kitgen.kit.cache.pieces import PieceCache
from kitgen.layout.engine import Engine, Setup
from kitgen.model.cores import in_order
from kitgen.model.face import Leaf
from kitgen.model.geometry import Rect, moved
from kitgen.model.laid_out import LaidOut
from kitgen.model.page import Page, Placed
from kitgen.model.piece import Deck, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import Problem, quoted, warning
from kitgen.model.sizes import PAPERS, Size
from kitgen.paperwork.names import MOST_CHARACTERS, IncidentalName, shortened, with_names_as_text
from kitgen.text.markup import raw

_THINNEST_PIECE = 5
_LEAST_MARGIN = 6.35
_GREATEST_MARGIN = 12.7
_SMALLEST_PAPER = Size(PAPERS["a4"].width, PAPERS["letter"].height)
_NAME_LIMITS = (MOST_CHARACTERS, 160, 80, 40, 20, 10)
"""Tried in turn while a layout overflows: a kit's own may not cut names short, as the built-in ones do."""


class LineInSlot(NamedTuple):
    """A line of words in a sheet's margin."""

    layout: str
    variables: Mapping[str, object]
    slot: Slot


class PaperworkMaker:
    """Collects the problems of all that it lays out."""

    def __init__(self, engine: Engine, options: PrintOptions, cache: PieceCache | None = None) -> None:
        self._engine = engine
        self._cache = cache
        self.words = engine.variables.words
        self._options = options
        self._ink_filter = ink_filter(options)
        self._glyph_found: dict[str, bool] = {}
        self._problems: dict[Problem, None] = {}
        self.paper = options.paper if options.paper.holds(_SMALLEST_PAPER) else PAPERS["a4"]
        """For pages of instructions, which need more room than cards may."""

    @property
    def problems(self) -> list[Problem]:
        return list(self._problems)

    def incidental_name(self, name: str) -> IncidentalName:
        """The name on one line, with "?" for each character that no font has."""
        name = " ".join(name.replace(":", ": ").split())  # so that nothing in it is taken for an icon
        name = shortened(name, MOST_CHARACTERS)
        if name.isascii() and name.isprintable():
            return IncidentalName(name)
        printed = "".join(letter if self._has_glyph(letter) else "?" for letter in name)
        if printed != name:
            message = f"no font has all of {quoted(name)}, so captions, plans and reports show {quoted(printed)}"
            self._problems[warning("missing-glyph", message, hint="rename it, or add a font that has it")] = None
        return IncidentalName(printed)

    def as_typed(self, text: str) -> str:
        """Markup that prints the text itself, with "?" for each character that no font has."""
        printable = "".join(letter if " " <= letter <= "~" or self._has_glyph(letter) else "?" for letter in text)
        return raw(printable) if printable else ""

    def lines_in_slots(self, lines: Sequence[LineInSlot]) -> list[list[Placed]]:
        """Each in the middle of its slot. One is left out if its layout has an error."""
        results = self._lay_out([_line_piece(line) for line in lines], self._options.area)
        return [_in_slot(self._leaves_of(laid), line.slot) for line, laid in zip(lines, results, strict=True)]

    def pages(self, layout: str, variables: Mapping[str, object], sideways: bool = False) -> list[Page]:
        """A page for each face of a `page` layout, which lies in the middle of it."""
        paper = self.paper.turned() if sideways else self.paper
        margin = min(max(self._options.margin, _LEAST_MARGIN), _GREATEST_MARGIN)
        area = Size(paper.width - 2 * margin, paper.height - 2 * margin)
        pages = []
        (laid,) = self._lay_out([_piece(layout, variables, None)], area)
        for leaf in self._leaves_of(laid):
            for face in filter(None, leaf):
                matrix = moved((paper.width - face.size.width) / 2, (paper.height - face.size.height) / 2)
                pages.append(Page(paper, (Placed(self._ink_filter(face), matrix, Rect(0, 0, *face.size)),)))
        return pages

    def _lay_out(self, pieces: Sequence[Piece], area: Size) -> list[LaidOut]:
        """Those that overflow are tried again with shorter names."""
        results: dict[int, LaidOut] = {}
        waiting = list(range(len(pieces)))
        for most in _NAME_LIMITS:
            tries = [_with_names_cut(pieces[place], most) for place in waiting]
            results.update(zip(waiting, self._lay_out_as_they_are(tries, Setup(area)), strict=True))
            waiting = [place for place in waiting if any(each.code == "overflow" for each in results[place].problems)]
            if not waiting:
                break
        return list(results.values())

    def _lay_out_as_they_are(self, pieces: Sequence[Piece], setup: Setup) -> list[LaidOut]:
        look_up = LookUp(self._cache, pieces, setup)
        work = partial(noted_work, self._engine, lambda piece: [self._engine.lay_out(piece, None, setup)])
        return [laid for (laid,) in look_up.completed_by(in_order(work, look_up.missing, is_bulky=True))]

    def _leaves_of(self, result: LaidOut) -> tuple[Leaf, ...]:
        """Its problems are collected."""
        # Nobody asked for the names of files and decks to be printed here, so one that is cut is no fault.
        self._problems |= dict.fromkeys(problem for problem in result.problems if problem.code != "broken-word")
        return result.leaves

    def _has_glyph(self, letter: str) -> bool:
        if letter not in self._glyph_found:
            trial = self._engine.lay_out(_piece("tile-label", {"tile": letter}, None), None, Setup(self._options.area))
            self._glyph_found[letter] = all(problem.code != "missing-glyph" for problem in trial.problems)
        return self._glyph_found[letter]


def _in_slot(leaves: Sequence[Leaf], slot: Slot) -> list[Placed]:
    if not leaves:
        return []
    overhang = (max(slot.size.height, _THINNEST_PIECE) - slot.size.height) / 2
    return [Placed(leaves[0].front, moved(0, -overhang).then(slot.matrix), Rect(0, overhang, *slot.size))]


def _line_piece(line: LineInSlot) -> Piece:
    width, height = line.slot.size
    return _piece(line.layout, line.variables, f"{width:.3f}x{max(height, _THINNEST_PIECE):.3f}mm")


def _with_names_cut(piece: Piece, most: int) -> Piece:
    return replace(piece, data={key: with_names_as_text(value, most) for key, value in piece.data.items()})


def _piece(layout: str, data: Mapping[str, object], size: str | None) -> Piece:
    return Piece(f"{layout}/{layout}", Deck(layout, stock="paper", size=size), layout, layout, data, kind="layout")
