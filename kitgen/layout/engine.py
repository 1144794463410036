"""The layout stage's one way in: a piece to its faces.

1. Compile: `template/` reads and checks a layout once, and gives a tree of boxes.
2. Resolve: `resolve.py` fills those in with the piece's data, and gives an immutable tree of elements.
3. Measure and draw: `side.py` makes nodes (`boxes/`) of the elements, and has them place themselves on a canvas.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from kitgen.art.library import Pictures
from kitgen.expressions.value import FieldPath
from kitgen.layout.blame import field_location, likeliest
from kitgen.layout.boxes.canvas import Surface
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.widgets import NodeMaker
from kitgen.layout.dies import die_for
from kitgen.layout.element import Element
from kitgen.layout.fullness import fullness_of
from kitgen.layout.looks import look_of
from kitgen.layout.onto_back import fronts_and_backs, refuse_on_back, warn_of_lost_text
from kitgen.layout.reporter import Reporter
from kitgen.layout.resolve import KitAssets, Resolver
from kitgen.layout.shown import Numberings, Showing, ShownPieces
from kitgen.layout.side import DrawnFace, Side
from kitgen.layout.template.box import Box
from kitgen.layout.template.files import LayoutFiles
from kitgen.layout.template.layout import Layout, load_layout, load_settings
from kitgen.layout.text_language import KitLanguage
from kitgen.layout.unnumbered import Unnumbered
from kitgen.layout.variables import Variables
from kitgen.model.cache import Cache
from kitgen.model.die import Die
from kitgen.model.face import Leaf
from kitgen.model.laid_out import LaidOut, Mark, Region
from kitgen.model.piece import Envelope, Piece
from kitgen.model.print_options import PrintOptions
from kitgen.model.problems import BadValue, KitError, Problem, has_errors, refusal
from kitgen.model.sizes import Size, parse_size
from kitgen.model.symbols import Symbols
from kitgen.sources.files import KitFiles
from kitgen.text.codes import Codes
from kitgen.text.fonts import Fonts
from kitgen.text.typesetter import Typesetter

SAFE_MARGIN = 3.0
_FACES_KEPT, _FACES_HANDED_ON = 500, 4_000
"""Few faces come twice in one build, and the key of each takes more memory than the face."""
_CERTAIN = ("undefined-variable", "bad-expression", "missing-glyph", "missing-icon", "missing-image", "limit")
"""What is worth reporting of a layout with mistakes of its own. Whether its text fits cannot be told yet."""
_NO_TARGETS: Mapping[str, int] = {}
_SIDES: tuple[Literal["front", "back"], ...] = ("front", "back")


@dataclass(frozen=True)
class Setup:
    """The print options that reach a face."""

    area: Size
    """The printable area, which a layout of size `page` fills."""
    bleed: float = 0
    fillable: bool = False

    @classmethod
    def of(cls, options: PrintOptions) -> "Setup":
        return cls(options.area, options.bleed, options.fillable)


_HASHED_SETUP = Setup(Size(197.3, 284.3))
"""A4 inside the usual margins."""


class _Request(NamedTuple):
    piece: Piece
    envelope: Envelope | None
    setup: Setup
    layout: Layout
    with_regions: bool = False
    unnumbered: Unnumbered | None = None
    is_for_hash: bool = False
    showing: Showing | None = None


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
        self._theme = kit.get("theme", {})
        self.variables = Variables(kit)
        codes = Codes(symbols or {}, self.variables.palette.color)
        language = KitLanguage(kit.get("language", ""), kit.get("words", {}))
        self.assets = KitAssets(
            Pictures(files, lambda: self._fonts.typefaces()),
            self.variables.palette,
            self._theme.get("map"),
            Cache(50_000),
            language,
            codes,
        )
        self._layout_files = LayoutFiles(files)
        self._layouts: dict[str, Layout | tuple[Problem, ...]] = {}
        self._faces: Cache[Hashable, DrawnFace] = previous._faces if previous else Cache(_FACES_KEPT)
        self._shown = ShownPieces((), self._lay_out_shown)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets a new engine for the same kit."""
        made_from = self.files, self._kit, self._given_fonts, None, self._fallback_fonts, self._symbols
        return Engine, made_from, {"pieces": self._shown.pieces}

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
        self._faces.capacity = _FACES_HANDED_ON

    def use_pieces(self, pieces: Sequence[Piece]) -> None:
        """Takes all those that a `piece` box may show."""
        if pieces is not self._shown.pieces:
            self._shown = ShownPieces(pieces, self._lay_out_shown)

    def forget_layouts(self) -> None:
        """Also that any has passed a limit."""
        self._layouts.clear()
        self._shown = ShownPieces(self._shown.pieces, self._lay_out_shown)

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
        unnumbered = Unnumbered() if with_hash else None
        request = _Request(piece, envelope, setup, layout, with_regions, unnumbered, showing=showing)
        try:
            with self._shown.laying_out(piece):
                laid = self._lay_out(request, reporter)
        except KitError as failure:
            for problem in failure.problems:
                reporter.add(problem)
            laid = LaidOut(problems=reporter.problems)
            if any(problem.code == "limit" for problem in laid.problems):
                # Or every piece of the deck would take as long to refuse.
                self._layouts[piece.layout] = (*layout.problems, *laid.problems)

        if showing.shown:
            laid = replace(laid, problems=(*laid.problems, *showing.errors), shows=tuple(showing.shown))
        if layout.problems:
            return LaidOut(problems=(*layout.problems, *(each for each in laid.problems if each.code in _CERTAIN)))
        return replace(laid, hash=self._hash(request, laid)) if with_hash and laid.leaves else laid

    def fullness(self, piece: Piece, envelope: Envelope | None, setup: Setup) -> float | None:
        """How full its side with the most text is, as `fullness.py` has it. None if a mistake stands in the way."""
        layout = self.layout_of(piece)
        if not isinstance(layout, Layout) or layout.problems:
            return None
        reporter = Reporter(piece, self._kit)
        request = _Request(piece, envelope, setup, layout, showing=Showing(self._shown, setup.area, {}))
        maker = NodeMaker(self._context, reporter, None, None, {}, back_is_free=True)
        try:
            settings = self._settings(request, reporter)
            size = _own_size(piece, settings, layout) or _page_size(piece, setup)
            boxes = [layout.front, layout.back] if layout.back else [layout.front]
            roots = [self._resolve(request, box, size, 1, 1, reporter) for box in boxes]
            sides = [maker.root(root, is_page=False) for root in roots if root]
            enlarged = max(1, _enlargement(size, settings))
            fullness = fullness_of(sides, size.width / enlarged, size.height / enlarged)
        except KitError:
            return None
        return None if has_errors(reporter.problems) else fullness

    def size_of(self, piece: Piece) -> Size | None:
        """Its size, without laying it out. None for a `page`, or where a mistake in its layout hides the size."""
        try:
            layout = load_settings(piece.layout, piece.deck.location, self._layout_files, self.variables.palette)
            settings = self._settings(_Request(piece, None, _HASHED_SETUP, layout), Reporter(piece, self._kit))
            return _own_size(piece, settings, layout)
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

    @property
    def pieces_looked_up(self) -> int:
        """It rises whenever a layout asks for another piece to show."""
        return self._shown.look_ups

    def use_lists(self, lists: Mapping[str, Any]) -> None:
        """Takes a newer `kit.lists`. Nothing that an engine keeps depends on the older one."""
        self._kit = {**self._kit, "lists": lists}
        self.variables.use_lists(lists)

    def templates(self, layout: str) -> frozenset[str]:
        """The names of the files, without folder or suffix, that a layout has drawn on so far."""
        loaded = self._layouts.get(layout)
        names = (*loaded.chain, *loaded.compiler.part_names(), "styles") if isinstance(loaded, Layout) else ()
        return frozenset(Path(name).name.casefold().removesuffix(".yaml").removesuffix(".yml") for name in names)

    @cached_property
    def _fonts(self) -> Fonts:
        return Fonts(self.files, self._theme.get("fonts", {}), self._given_fonts, self._fallback_fonts)

    @cached_property
    def _fonts_identity(self) -> Hashable:
        """The font files, and which of them the theme's names stand for."""
        return self._fonts.digest, frozenset((alias, str(name)) for alias, name in self._theme.get("fonts", {}).items())

    @cached_property
    def _context(self) -> Context:
        return Context(Typesetter(self._fonts, self.assets.pictures.icon))

    def _lay_out(self, request: _Request, reporter: Reporter) -> LaidOut:
        piece, setup, layout = request.piece, request.setup, request.layout
        settings = self._settings(request, reporter)
        own_size = _own_size(piece, settings, layout)
        size = own_size or _page_size(piece, setup)

        boxes = [layout.front, layout.back] if layout.back else [layout.front]
        roots = [self._resolve(request, box, size, 1, 1, reporter) for box in boxes]
        if len(roots) == 2 and roots[1] is None:  # the back's `when` leaves it out
            del boxes[1], roots[1]

        front, back = roots[0], roots[1] if len(roots) == 2 else None
        if back:
            refuse_on_back(back, reporter)
        is_essential = settings.get("essential", False)

        surface = Surface(
            size=size,
            is_page=own_size is None,
            bleed=setup.bleed,
            safe=settings.get("safe", SAFE_MARGIN if own_size else 0),
            enlarged=_enlargement(size, settings),
            live_fields=layout.compiler.has_fields and _has_live_fields(roots, setup.fillable),
            with_regions=request.with_regions,
            back_is_free=not (back and is_essential),
            die=self._die(request, own_size, _enlargement(size, settings), reporter),
        )
        surfaces = surface, surface.from_behind()
        sides = [self._draw(request, *side, reporter) for side in zip(boxes, roots, surfaces, strict=False)]
        goes_onto_back = sides[0][0].goes_onto_back
        if goes_onto_back and front and back:
            warn_of_lost_text(front, back, reporter)

        sides = fronts_and_backs(sides)
        return LaidOut(
            leaves=tuple(Leaf(*(drawn.face for drawn in leaf if drawn)) for leaf in zip_longest(*sides)),
            problems=(*self._fonts.problems, *self._picture_notes(roots), *reporter.problems),
            page=surface.is_page,
            tile=settings.get("tile", False),
            essential_back=is_essential or goes_onto_back,
            goes_onto_back=goes_onto_back,
            safe=surface.safe,
            shrunk=tuple(Mark(rect, *place) for place, drawn in _by_place(sides) for rect in drawn.shrunk),
            overflows=tuple(Mark(rect, *place) for place, drawn in _by_place(sides) for rect in drawn.overflows),
            regions=_regions(sides, reporter) if request.with_regions else (),
        )

    def _picture_notes(self, roots: Sequence[Element | None]) -> list[Problem]:
        """They name no piece, so a build reports each once."""
        if not self.assets.pictures.has_notes:
            return []
        elements = [element for root in roots if root for element in root.with_descendants()]
        return list(
            dict.fromkeys(note for each in elements for drawing in each.pictures.values() for note in drawing.notes)
        )

    def _hash(self, request: _Request, laid: LaidOut) -> str:
        """The look of a piece with its running number, envelope and print options held fixed."""
        piece, setup = request.piece, request.setup
        fills_another_page = laid.page and setup.area != _HASHED_SETUP.area
        if request.layout.compiler.reads_running_fact or fills_another_page or setup.bleed or setup.fillable:
            alone = replace(piece, number=1, deck=replace(piece.deck, count=1))
            showing = Showing(self._shown, _HASHED_SETUP.area, None)
            fixed = _Request(alone, None, _HASHED_SETUP, request.layout, False, request.unnumbered, True, showing)
            # One that cannot be laid out so is known by its look as it is.
            with suppress(KitError), self._shown.laying_out(piece):
                laid = self._lay_out(fixed, Reporter(alone, self._kit))
        return look_of(laid.leaves)

    def _settings(self, request: _Request, reporter: Reporter) -> Mapping[str, Any]:
        """The keys at the top of the layout. While these are read, a piece is as large as the printable area."""
        settings = request.layout.settings
        if not settings.settings:
            return settings.fixed
        scope = self.variables.scope(request.piece, request.envelope, request.setup.area)
        return Resolver(request.layout.compiler, self.assets, reporter, self.pause).keys(settings, scope)

    def _die(self, request: _Request, size: Size | None, enlarged: float, reporter: Reporter) -> Die | None:
        box = request.layout.die
        if not (box.fixed or box.settings):
            return None
        scope = self.variables.scope(request.piece, request.envelope, size or request.setup.area)
        keys = Resolver(request.layout.compiler, self.assets, reporter, self.pause).keys(box, scope)
        return die_for(keys, box, size, enlarged, request.piece.deck, reporter)

    def _resolve(
        self,
        request: _Request,
        box: Box,
        size: Size,
        leaf: int,
        leaves: int,
        reporter: Reporter,
        targets: Mapping[str, int] = _NO_TARGETS,
    ) -> Element | None:
        self.pause()
        scope = self.variables.scope(request.piece, request.envelope, size, leaf, leaves)
        unnumbered = request.unnumbered if leaves == 1 else None
        compiler = request.layout.compiler
        resolver = Resolver(compiler, self.assets, reporter, self.pause, leaf > 1, unnumbered, request.showing)
        return resolver.root(box, scope, size, targets)

    def _draw(
        self, request: _Request, box: Box, root: Element | None, surface: Surface, reporter: Reporter
    ) -> list[DrawnFace]:
        """One side's faces."""
        key = root and root.identity(), surface, self._fonts_identity
        # The layout for a hash does not meet all problems again, so its faces are kept apart from printed ones.
        own_key = (key, "hash") if request.is_for_hash else key
        if known := self._faces.get(key) or self._faces.get(own_key):
            return [known]

        def resolve(leaf: int, leaves: int, targets: Mapping[str, int], reporter: Reporter) -> Element | None:
            return self._resolve(request, box, surface.size, leaf, leaves, reporter, targets)

        faces = Side(surface, self._context, resolve, request.unnumbered).draw(root, reporter)
        # Problems and regions name a piece's own lines, and further leaves come from further elements.
        if len(faces) == 1 and faces[0].leaves == 1 and not (reporter.has_problems or surface.with_regions):
            self._faces.keep(own_key, faces[0])
        return faces


def _own_size(piece: Piece, settings: Mapping[str, Any], layout: Layout) -> Size | None:
    """None for a `page`. Raises KitError."""
    name = piece.deck.size or settings.get("size", "poker")
    if name.lower() == "page":
        return None
    try:
        return parse_size(name)
    except BadValue as failure:
        at = layout.settings.locations.get("size")
        if piece.deck.size:
            at = piece.deck.location
        elif "size" not in layout.settings.fixed:
            at = field_location(piece, ("size",)) or at
        raise refusal("bad-value", failure.message, at, failure.hint) from None


def _page_size(piece: Piece, setup: Setup) -> Size:
    """Two pages of a booklet share the printable area."""
    return Size(setup.area.height / 2, setup.area.width) if piece.deck.binding == "booklet" else setup.area


def _enlargement(size: Size, settings: Mapping[str, Any]) -> float:
    drawn_for: Size = settings.get("drawn_for", size)
    return min(size.width / drawn_for.width, size.height / drawn_for.height)


def _has_live_fields(roots: Sequence[Element | None], fillable: bool) -> bool:
    """A piece is a form if it has fields, and either nothing is written in them or that is asked for."""
    written = []
    for root in filter(None, roots):
        for element in root.with_descendants():
            if element.kind == "field":
                written.append(bool(element.keys.get("value")))
            elif element.kind == "pips" and "name" in element.keys:
                written.append(element.keys.get("pips", 0) > 0)
    return bool(written) and (fillable or not any(written))


def _by_place(sides: list[list[DrawnFace]]) -> list[tuple[tuple[Literal["front", "back"], int], DrawnFace]]:
    """Each face, after its side and the number of its leaf."""
    return [
        ((side, leaf), drawn) for side, faces in zip(_SIDES, sides, strict=False) for leaf, drawn in enumerate(faces, 1)
    ]


def _regions(sides: list[list[DrawnFace]], reporter: Reporter) -> tuple[Region, ...]:
    regions = []
    for place, drawn in _by_place(sides):
        for element, rect in drawn.places:
            if span := likeliest(reporter.suspects(element, element.text_key)):
                regions.append(Region(Mark(rect, *place), span))
    return tuple(regions)
