"""The layout stage's one way in: a piece to its faces."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Literal

from kitgen.art.library import Pictures
from kitgen.expressions.run import RUN, Palette, Run
from kitgen.expressions.scalars import Item, typed
from kitgen.expressions.scope import Scope
from kitgen.layout.blame import field_location
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.node import Node
from kitgen.layout.resolve import Resolver
from kitgen.layout.side import Draft, Drawn, Surface, digest, draw_side, face_key
from kitgen.layout.template.box import Box
from kitgen.layout.template.files import LayoutFiles
from kitgen.layout.template.layout import Layout, load_layout
from kitgen.model.colors import BLACK
from kitgen.model.face import Leaf
from kitgen.model.laid_out import LaidOut, Mark
from kitgen.model.lengths import POINT
from kitgen.model.piece import Envelope, Piece
from kitgen.model.problems import KitError, Problem, refusal
from kitgen.model.sizes import Size, parse_size
from kitgen.sources.files import KitFiles
from kitgen.text.fonts import Fonts
from kitgen.text.typesetter import Typesetter

HASH_VERSION = "1"
"""Changing what goes into a hash makes every recorded piece look changed, so it needs a migration."""

SAFE_MARGIN = 3.0
_MOST_REMEMBERED = 50_000
_CERTAIN = ("undefined-variable", "bad-expression", "missing-glyph", "missing-icon", "missing-image", "limit")
"""What is worth reporting of a layout with mistakes of its own. Whether its text fits cannot be told yet."""
_TEXT = {
    "font": "body",
    "font_size": 9 * POINT,
    "bold": False,
    "italic": False,
    "color": BLACK,
    "text_align": "start",
    "line_height": 1.2,
    "letter_spacing": 0.0,
}
_NO_ENVELOPE = {"id": "", "name": "", "code": ""}
_STEADY = {"number": 0, "envelope": _NO_ENVELOPE, "leaf": 1, "leaves": 1, "width": 100, "height": 100}


@dataclass(frozen=True)
class Setup:
    area: Size
    """The printable area, which a layout of size `page` fills."""
    bleed: float = 0
    fillable: bool = False


class Engine:
    """Lays out the pieces of one kit. It reads each file once, so a changed file needs a new engine.

    Given the `previous` one, it draws again only the faces whose filled-in values differ.
    """

    def __init__(
        self, files: KitFiles, kit: Mapping[str, Any], fonts: Sequence[Path] = (), previous: "Engine | None" = None
    ) -> None:
        self.pause: Callable[[], None] = lambda: None
        """Called now and then during a piece. A caller may put one here that raises, to break the work off."""
        theme = kit.get("theme", {})
        self._kit = kit
        self._variables = typed(kit)
        self._palette = Palette(theme.get("colors", {}))
        self._memo: dict[Any, Any] = {}
        self._files = LayoutFiles(files)
        self._pictures = Pictures(files)
        self._fonts = Fonts(files, theme.get("fonts", {}), fonts)
        self._typesetter = Typesetter(self._fonts, self._pictures.icon)
        self._font_key = digest([self._fonts.digest, repr(dict(theme.get("fonts", {})))])
        self._layouts: dict[str, Layout | tuple[Problem, ...]] = {}
        self._faces: dict[str, Drawn] = {}
        self._earlier_faces: dict[str, Drawn] = previous._faces if previous else {}

    def lay_out(self, piece: Piece, envelope: Envelope | None, setup: Setup) -> LaidOut:
        layout = self._layout(piece)
        if not isinstance(layout, Layout):
            return LaidOut(problems=layout)
        if len(self._memo) > _MOST_REMEMBERED:
            self._memo.clear()
        contexts: list[Context] = []
        try:
            laid = self._lay_out(piece, envelope, setup, layout, contexts)
        except KitError as failure:
            last = contexts[-1]
            for problem in failure.problems:
                last.add(problem)
            problems = _problems(contexts)
            if any(problem.code == "limit" for problem in problems):
                # Or every piece of the deck would take as long to refuse.
                self._layouts[piece.layout] = (*layout.problems, *problems)
            laid = LaidOut(problems=problems)
        if layout.problems:
            return LaidOut(problems=(*layout.problems, *(each for each in laid.problems if each.code in _CERTAIN)))
        return laid

    def size_of(self, piece: Piece) -> Size | None:
        """Its size, without laying it out. None for a `page`, or where a mistake in its layout hides the size."""
        layout = self._layout(piece)
        if not isinstance(layout, Layout):
            return None
        setup = Setup(Size(0, 0))
        context = Context(piece, self._kit, self._typesetter, self._pictures, self._memo, self.pause)
        try:
            scope = self._scopes(piece, None)(setup.area, 1, 1)
            size, page = self._size(
                piece, Resolver(context, layout.compiler).keys(layout.settings, scope), layout, setup
            )
        except KitError:
            return None
        return None if page else size

    def templates(self, layout: str) -> frozenset[str]:
        """The names of the files, without folder or suffix, that a layout has drawn on so far."""
        loaded = self._layouts.get(layout)
        names = (*loaded.chain, *loaded.compiler.part_names(), "styles") if isinstance(loaded, Layout) else ()
        return frozenset(Path(name).name.casefold().removesuffix(".yaml").removesuffix(".yml") for name in names)

    def _layout(self, piece: Piece) -> Layout | tuple[Problem, ...]:
        if piece.layout not in self._layouts:
            try:
                self._layouts[piece.layout] = load_layout(piece.layout, piece.deck.location, self._files, self._palette)
            except KitError as failure:
                self._layouts[piece.layout] = failure.problems
        return self._layouts[piece.layout]

    def _lay_out(
        self, piece: Piece, envelope: Envelope | None, setup: Setup, layout: Layout, contexts: list[Context]
    ) -> LaidOut:
        def resolver(left_over: Mapping[object, Node] | None = None) -> Resolver:
            self.pause()
            contexts.append(Context(piece, self._kit, self._typesetter, self._pictures, self._memo, self.pause))
            return Resolver(contexts[-1], layout.compiler, left_over)

        scopes = self._scopes(piece, envelope)
        settings = resolver().keys(layout.settings, scopes(setup.area, 1, 1))
        size, page = self._size(piece, settings, layout, setup)

        def draft(box: Box, leaf: int, leaves: int, left_over: Mapping[object, Node] | None) -> Draft:
            root = resolver(left_over).root(box, scopes(size, leaf, leaves), _TEXT, flowing=page)
            return Draft(root, contexts[-1])

        boxes = [box for box in (layout.front, layout.back) if box]
        drafts = [draft(box, 1, 1, None) for box in boxes]
        firsts = contexts.copy()
        fields = [written for each in drafts for written in each.context.fields]
        drawn_for = settings.get("drawn_for", size)
        surface = Surface(
            size,
            setup.bleed,
            settings.get("safe", 0 if page else SAFE_MARGIN),
            min(size.width / drawn_for.width, size.height / drawn_for.height),
            bool(fields) and (setup.fillable or not any(fields)),
            self._font_key,
        )
        sides: list[list[Drawn]] = []
        final = firsts[:1]
        for box, first in zip(boxes, drafts, strict=True):
            key = face_key(first, surface)
            known = None if first.context.problems else self._faces.get(key) or self._earlier_faces.get(key)
            faces, used = ([known], []) if known else draw_side(first, key, surface, partial(draft, box))
            if len(faces) == 1 and not first.context.problems:
                self._faces[key] = faces[0]
            final += [first.context, *used]
            if first.root or not sides:
                sides.append(faces)

        count = max(map(len, sides))
        sides = [faces + faces[-1:] * (count - len(faces)) for faces in sides]
        shown = [each.steady.get(index, text) for each in firsts for index, text in enumerate(each.shown)]
        return LaidOut(
            tuple(Leaf(*(drawn.face for drawn in leaf)) for leaf in zip(*sides, strict=True)),
            digest([HASH_VERSION, piece.deck.size or "", *shown]),
            (*self._fonts.problems, *_problems(final)),
            page,
            settings.get("tile", False),
            settings.get("essential", False),
            surface.safe,
            _marks(sides, "shrunk"),
            _marks(sides, "overflows"),
        )

    def _size(self, piece: Piece, settings: Mapping[str, Any], layout: Layout, setup: Setup) -> tuple[Size, bool]:
        name = piece.deck.size or settings.get("size", "poker")
        if name.lower() == "page":
            return setup.area, True
        try:
            return parse_size(name), False
        except ValueError as failure:
            typed_in = field_location(piece, ("size",)) if "size" not in layout.settings.fixed else None
            at = piece.deck.location if piece.deck.size else typed_in or layout.settings.locations.get("size")
            message, _, hint = str(failure).partition("; ")
            raise refusal("bad-value", message, at, hint) from None

    def _scopes(self, piece: Piece, envelope: Envelope | None) -> Callable[[Size, int, int], Scope]:
        """Gives the variables for a size, a leaf's number and the count of leaves."""
        item = Item(typed(piece.data))
        deck = {"id": piece.deck.id, "name": piece.deck.name, "face_down": piece.deck.face_down, "count": 0}
        own = {"id": piece.id, "name": piece.name, **_STEADY}
        steady = {**self._variables, "item": item, "deck": deck, "piece": own}
        packed = {"id": envelope.id, "name": envelope.name, "code": envelope.code} if envelope else _NO_ENVELOPE

        def scope(size: Size, leaf: int, leaves: int) -> Scope:
            running = {"number": piece.number, "envelope": packed, "leaf": leaf, "leaves": leaves, **size._asdict()}
            kit = steady | {"deck": deck | {"count": piece.deck.count}, "piece": own | running}
            return Scope({**item, "kit": kit, RUN: Run(self._palette, self._memo, piece.id)}, {"kit": steady})

        return scope


def _problems(contexts: list[Context]) -> tuple[Problem, ...]:
    """Each once, though several boxes may have met it."""
    found = (problem for context in contexts for problem in context.problems)
    return tuple({(problem.code, problem.message, problem.location): problem for problem in found}.values())


def _marks(sides: list[list[Drawn]], kind: Literal["shrunk", "overflows"]) -> tuple[Mark, ...]:
    return tuple(
        Mark(rect, "back" if side else "front", leaf)
        for side, faces in enumerate(sides)
        for leaf, drawn in enumerate(faces, 1)
        for rect in getattr(drawn, kind)
    )
