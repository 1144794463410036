"""Lays out one piece: finds its size and its die, and has each of its sides resolved and drawn."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any, Literal

from kitgen.layout.blame import TypedWhere, field_location, likeliest
from kitgen.layout.boxes.canvas import Surface
from kitgen.layout.boxes.widgets import NodeMaker
from kitgen.layout.dies import die_for
from kitgen.layout.element import Element
from kitgen.layout.fullness import fullness_of
from kitgen.layout.kit_tools import KitTools
from kitgen.layout.onto_back import fronts_and_backs, refuse_on_back, warn_of_lost_text
from kitgen.layout.print_setup import Setup
from kitgen.layout.recurring import NeedsOwnBoxes, RaisingReporter, Recurring
from kitgen.layout.reporter import Reporter
from kitgen.layout.resolve import Resolver
from kitgen.layout.shown import Showing
from kitgen.layout.side import DrawnFace, Side
from kitgen.layout.template.box import Box
from kitgen.layout.template.layout import Layout
from kitgen.model.die import Die
from kitgen.model.face import Leaf
from kitgen.model.laid_out import LaidOut, Mark, Region
from kitgen.model.piece import Envelope, Piece
from kitgen.model.problems import BadValue, KitError, Problem, refusal
from kitgen.model.sizes import Size, parse_size

SAFE_MARGIN = 3.0
_NO_TARGETS: Mapping[str, int] = {}
_SIDES: tuple[Literal["front", "back"], ...] = ("front", "back")


@dataclass
class Job:
    tools: KitTools
    pause: Callable[[], None]
    piece: Piece
    envelope: Envelope | None
    setup: Setup
    layout: Layout
    showing: Showing | None = None
    with_regions: bool = False
    recurring: Recurring | None = None

    def lay_out(self, reporter: Reporter) -> LaidOut:
        """With recurring boxes if that can be done, and else with its own. Raises KitError."""
        recurring, name = self.tools.recurring, self.piece.layout
        if not (self.with_regions or name in recurring.layouts_with_problems):
            with suppress(KitError, NeedsOwnBoxes):
                return replace(self, recurring=recurring)._lay_out(RaisingReporter.beside(reporter))

        recurring.layouts_with_problems.add(name)
        laid = self._lay_out(reporter)
        if not reporter.has_problems:
            recurring.layouts_with_problems.discard(name)
        return laid

    def _lay_out(self, reporter: Reporter) -> LaidOut:
        piece, setup, layout = self.piece, self.setup, self.layout
        settings = self._settings(reporter)
        own_size = _own_size(piece, settings, layout)
        size = own_size or _page_size(piece, setup)

        boxes = [layout.front, layout.back] if layout.back else [layout.front]
        roots = [self._resolve(box, size, 1, 1, reporter) for box in boxes]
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
            with_regions=self.with_regions,
            back_is_free=not (back and is_essential),
            die=self._die(own_size, _enlargement(size, settings), reporter),
        )
        surfaces = surface, surface.from_behind()
        sides = [self._draw(*side, reporter) for side in zip(boxes, roots, surfaces, strict=False)]
        goes_onto_back = sides[0][0].goes_onto_back
        if goes_onto_back and front and back:
            warn_of_lost_text(front, back, reporter)

        sides = fronts_and_backs(sides)
        return LaidOut(
            leaves=tuple(Leaf(*(drawn.face for drawn in leaf if drawn)) for leaf in zip_longest(*sides)),
            problems=(*self.tools.fonts.problems, *self._picture_notes(roots), *reporter.problems),
            page=surface.is_page,
            tile=settings.get("tile", False),
            essential_back=is_essential or goes_onto_back,
            goes_onto_back=goes_onto_back,
            safe=surface.safe,
            shrunk=tuple(Mark(rect, *place) for place, drawn in _by_place(sides) for rect in drawn.shrunk),
            overflows=tuple(Mark(rect, *place) for place, drawn in _by_place(sides) for rect in drawn.overflows),
            regions=_regions(sides, reporter) if self.with_regions else (),
            may_read_lists=bool(layout.compiler.paths_to_lists) or layout.compiler.names_part_by_template,
        )

    def own_size(self, reporter: Reporter) -> Size | None:
        """None for a `page`. Raises KitError."""
        return _own_size(self.piece, self._settings(reporter), self.layout)

    def fullness(self, reporter: Reporter) -> float | None:
        """Raises KitError."""
        settings, layout = self._settings(reporter), self.layout
        size = _own_size(self.piece, settings, layout) or _page_size(self.piece, self.setup)
        boxes = [layout.front, layout.back] if layout.back else [layout.front]
        roots = [self._resolve(box, size, 1, 1, reporter) for box in boxes]
        maker = NodeMaker(self.tools.context, reporter, None, None, {}, back_is_free=True)
        sides = [maker.root(root, is_page=False) for root in roots if root]
        enlarged = max(1, _enlargement(size, settings))
        return fullness_of(sides, size.width / enlarged, size.height / enlarged)

    def _picture_notes(self, roots: Sequence[Element | None]) -> list[Problem]:
        """They name no piece, so a build reports each once."""
        if not self.tools.assets.pictures.has_notes:
            return []
        elements = [element for root in roots if root for element in root.with_descendants()]
        return list(
            dict.fromkeys(note for each in elements for drawing in each.pictures.values() for note in drawing.notes)
        )

    def _settings(self, reporter: Reporter) -> Mapping[str, Any]:
        """The keys at the top of the layout. While these are read, a piece is as large as the printable area."""
        settings = self.layout.settings
        if not settings.settings:
            return settings.fixed
        scope = self.tools.variables.scope(self.piece, self.envelope, self.setup.area)
        return Resolver(self.layout.compiler, self.tools.assets, reporter, self.pause).keys(settings, scope)

    def _die(self, size: Size | None, enlarged: float, reporter: Reporter) -> Die | None:
        box = self.layout.die
        if not (box.fixed or box.settings):
            return None
        scope = self.tools.variables.scope(self.piece, self.envelope, size or self.setup.area)
        keys = Resolver(self.layout.compiler, self.tools.assets, reporter, self.pause).keys(box, scope)
        return die_for(keys, box, size, enlarged, self.piece.deck, reporter)

    def _resolve(
        self,
        box: Box,
        size: Size,
        leaf: int,
        leaves: int,
        reporter: Reporter,
        targets: Mapping[str, int] = _NO_TARGETS,
    ) -> Element | None:
        self.pause()
        scope = self.tools.variables.scope(self.piece, self.envelope, size, leaf, leaves)
        compiler = self.layout.compiler
        resolver = Resolver(compiler, self.tools.assets, reporter, self.pause, leaf > 1, self.recurring, self.showing)
        return resolver.root(box, scope, targets)

    def _draw(self, box: Box, root: Element | None, surface: Surface, reporter: Reporter) -> list[DrawnFace]:
        """One side's faces."""
        key = root and root.identity(), surface, self.tools.fonts_identity
        if known := self.tools.faces.get(key):
            return [known]

        def resolve(leaf: int, leaves: int, targets: Mapping[str, int], reporter: Reporter) -> Element | None:
            return self._resolve(box, surface.size, leaf, leaves, reporter, targets)

        faces = Side(surface, self.tools.context, resolve, self.recurring).draw(root, reporter)
        # Problems and regions name a piece's own lines, and further leaves come from further elements.
        if len(faces) == 1 and faces[0].leaves == 1 and not (reporter.has_problems or surface.with_regions):
            self.tools.faces.keep(key, faces[0])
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
    """A text that shows several of the item's values has a region for each, the likeliest first."""
    regions = []
    for place, drawn in _by_place(sides):
        for element, rect in drawn.places:
            suspects = reporter.suspects(element, element.text_key)
            own = [suspect.span for suspect in suspects if suspect.typed == TypedWhere.IN_THE_ITEM]
            spans = dict.fromkeys([likeliest(suspects), *own])
            regions += [Region(Mark(rect, *place), span) for span in spans if span]
    return tuple(regions)
