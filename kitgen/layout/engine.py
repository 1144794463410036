"""The layout stage's one way in: a piece to its faces.

1. Compile: `template/` reads and checks a layout once, and gives a tree of boxes.
2. Resolve: `resolve.py` fills those in with the piece's data, and gives an immutable tree of elements.
3. Measure and draw: `side.py` makes nodes (`boxes/`) of the elements, and has them place themselves on a canvas.

The engine keeps what lasts for a whole kit. A `Job` takes one piece through steps 2 and 3.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from types import MappingProxyType
from typing import Any

from kitgen.expressions.value import FieldPath
from kitgen.layout.job import Job
from kitgen.layout.kit_tools import KitTools
from kitgen.layout.looks import look_of
from kitgen.layout.print_setup import Setup
from kitgen.layout.reporter import Reporter
from kitgen.layout.shown import Numberings, Showing, ShownPieces
from kitgen.layout.template.files import LayoutFiles
from kitgen.layout.template.layout import Layout, load_layout, load_settings
from kitgen.model.laid_out import LaidOut
from kitgen.model.piece import Envelope, Piece
from kitgen.model.problems import KitError, Problem, has_errors
from kitgen.model.sizes import Size
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles

__all__ = ["Engine", "Setup"]

_CERTAIN = ("undefined-variable", "bad-expression", "missing-glyph", "missing-icon", "missing-image", "limit")
"""What is worth reporting of a layout with mistakes of its own. Whether its text fits cannot be told yet."""
_HASHED_SETUP = Setup(Size(197.3, 284.3))
"""A4 inside the usual margins."""


class Engine:
    """Lays out the pieces of one kit. It reads each file once, so a changed file needs a new engine.

    Given the `previous` one, it draws again only the faces whose elements differ.
    """

    def __init__(
        self,
        files: KitFiles,
        kit: Mapping[str, Any],
        fonts: Sequence[Path] = (),
        previous: "Engine | None" = None,
        fallback_fonts: Sequence[Path] = (),
        symbols: Symbols | None = None,
    ) -> None:
        self.pause: Callable[[], None] = lambda: None
        """Called now and then during a piece. A caller may put one here that raises, to break the work off."""
        self.files = files
        self._kit = kit
        self._given_fonts = fonts
        self._fallback_fonts = fallback_fonts
        self._symbols = symbols
        previous_tools = previous._tools if previous else None
        self._tools: KitTools = KitTools(files, kit, fonts, fallback_fonts, symbols, previous_tools)
        self.variables = self._tools.variables
        self.assets = self._tools.assets
        self._layout_files = LayoutFiles(files)
        self._layouts: dict[str, Layout | tuple[Problem, ...]] = {}
        self._shown = ShownPieces((), self._lay_out_shown)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets a new engine for the same kit."""
        made_from = self.files, self._kit, self._given_fonts, None, self._fallback_fonts, self._symbols
        return Engine, made_from, {"pieces": self._shown.index.pieces}

    def __setstate__(self, state: Mapping[str, Any]) -> None:
        self.use_pieces(state["pieces"])

    def lay_out(
        self,
        piece: Piece,
        envelope: Envelope | None,
        setup: Setup,
        *,
        with_hash: bool = False,
        with_regions: bool = False,
        shown_as: Numberings = MappingProxyType({}),
    ) -> LaidOut:
        """Its faces and problems. The hash and the regions each cost more work, and are found only if asked for."""
        showing = Showing(self._shown, setup.area, shown_as)
        return self._checked(piece, envelope, setup, showing, with_hash, with_regions)

    def expect_successor(self) -> None:
        """From now on it keeps more faces, for an engine that will be given this as its `previous`."""
        self._tools.keep_more_faces()

    def use_pieces(self, pieces: Sequence[Piece]) -> None:
        """Takes all those that a `piece` box may show."""
        if pieces is not self._shown.index.pieces:
            self._shown = ShownPieces(pieces, self._lay_out_shown)

    def forget_layouts(self) -> None:
        """Also that any has passed a limit."""
        self._layouts.clear()
        self._shown = ShownPieces(self._shown.index.pieces, self._lay_out_shown)

    def still_shows(self, laid: LaidOut, setup: Setup) -> bool:
        """Whether the pieces that are pictured on one from an earlier kit would be drawn the same."""
        showing = Showing(self._shown, setup.area, {})
        try:
            for shown in laid.shows:
                showing.drawing(shown.reference, "front")
        except KitError:
            return False
        return not showing.errors and showing.shown.keys() == set(laid.shows)

    def _lay_out_shown(self, piece: Piece, envelope: Envelope | None, showing: Showing) -> LaidOut:
        return self._checked(piece, envelope, Setup(showing.area), showing, with_hash=False, with_regions=False)

    def _checked(
        self,
        piece: Piece,
        envelope: Envelope | None,
        setup: Setup,
        showing: Showing,
        with_hash: bool,
        with_regions: bool,
    ) -> LaidOut:
        """The piece with its own problems, its layout's, and the errors of those that it shows."""
        layout = self.layout_of(piece)
        if not isinstance(layout, Layout):
            return LaidOut(problems=layout)

        reporter = Reporter(piece, self._kit)
        job = Job(self._tools, self.pause, piece, envelope, setup, layout, showing, with_regions)
        try:
            with self._shown.laying_out(piece):
                laid = job.lay_out(reporter)
        except KitError as failure:
            reporter.add_refusal(failure)
            laid = LaidOut(problems=reporter.problems)
            if any(problem.code == "limit" for problem in laid.problems):
                # Or every piece of the deck would take as long to refuse.
                self._layouts[piece.layout] = (*layout.problems, *laid.problems)

        if showing.shown:
            laid = replace(laid, problems=(*laid.problems, *showing.errors), shows=tuple(showing.shown))
        if layout.problems:
            return LaidOut(problems=(*layout.problems, *(each for each in laid.problems if each.code in _CERTAIN)))
        return replace(laid, hash=self._hash(job, laid)) if with_hash and laid.leaves else laid

    def fullness(self, piece: Piece, envelope: Envelope | None, setup: Setup) -> float | None:
        """How full its side with the most text is, as `fullness.py` has it. None if a mistake stands in the way."""
        layout = self.layout_of(piece)
        if not isinstance(layout, Layout) or layout.problems:
            return None
        reporter = Reporter(piece, self._kit)
        showing = Showing(self._shown, setup.area, {})
        try:
            fullness = Job(self._tools, self.pause, piece, envelope, setup, layout, showing).fullness(reporter)
        except KitError:
            return None
        return None if has_errors(reporter.problems) else fullness

    def size_of(self, piece: Piece) -> Size | None:
        """Its size, without laying it out. None for a `page`, or where a mistake in its layout hides the size."""
        try:
            layout = load_settings(piece.layout, piece.deck.location, self._layout_files, self.variables.palette)
            job = Job(self._tools, self.pause, piece, None, _HASHED_SETUP, layout)
            return job.own_size(Reporter(piece, self._kit))
        except KitError:
            return None

    def layout_of(self, piece: Piece) -> Layout | tuple[Problem, ...]:
        """The piece's layout, compiled, or the problems that stand in the way."""
        if piece.layout not in self._layouts:
            try:
                layout = load_layout(piece.layout, piece.deck.location, self._layout_files, self.variables.palette)
                self._layouts[piece.layout] = layout
            except KitError as failure:
                self._layouts[piece.layout] = failure.problems
        return self._layouts[piece.layout]

    def paths_to_lists(self, layout: str) -> frozenset[FieldPath]:
        """What a layout, and the parts that it has drawn on so far, may read of `kit.lists`."""
        loaded = self._layouts.get(layout)
        return frozenset(loaded.compiler.paths_to_lists if isinstance(loaded, Layout) else ())

    def take_pieces_asked_for(self) -> dict[str, Piece | None]:
        """What layouts have asked to show since the last call, at any depth, by its reference."""
        asked_for = {reference: self._shown.index.get(reference) for reference in sorted(self._shown.asked_for)}
        self._shown.asked_for.clear()
        return asked_for

    def use_lists(self, lists: Mapping[str, Any]) -> None:
        """Takes a newer `kit.lists`. Whatever an engine keeps of the older one is keyed by its values."""
        self._kit = {**self._kit, "lists": lists}
        self.variables.use_lists(lists)

    def templates(self, layout: str) -> frozenset[str]:
        """The names of the files, without folder or suffix, that a layout has drawn on so far."""
        loaded = self._layouts.get(layout)
        names = (*loaded.chain, *loaded.compiler.part_names(), "styles") if isinstance(loaded, Layout) else ()
        return frozenset(Path(name).name.casefold().removesuffix(".yaml").removesuffix(".yml") for name in names)

    def _hash(self, job: Job, laid: LaidOut) -> str:
        """The look of a piece with its running number, envelope and print options held fixed."""
        piece, setup = job.piece, job.setup
        fills_another_page = laid.page and setup.area != _HASHED_SETUP.area
        if job.layout.compiler.reads_running_fact or fills_another_page or setup.bleed or setup.fillable:
            alone = replace(piece, number=1, deck=replace(piece.deck, count=1))
            showing = Showing(self._shown, _HASHED_SETUP.area, None)
            fixed = replace(job, piece=alone, envelope=None, setup=_HASHED_SETUP, showing=showing, with_regions=False)
            # One that cannot be laid out so is known by its look as it is.
            with suppress(KitError), self._shown.laying_out(piece):
                laid = fixed.lay_out(Reporter(alone, self._kit))
        return look_of(laid.leaves)
