"""Lays out one side of a piece, on as many leaves as its content needs: resolve, measure, draw, and again."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from kitgen.layout.boxes.canvas import Canvas, Surface
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.node import LeftOver
from kitgen.layout.boxes.widgets import WHOLE_PAGE, NodeMaker, goes_onto_back
from kitgen.layout.die_bleed import cut_out
from kitgen.layout.element import Element
from kitgen.layout.looks import face_of
from kitgen.layout.recurring import Recurring
from kitgen.layout.reporter import Reporter
from kitgen.model.face import Face
from kitgen.model.geometry import Rect, moved
from kitgen.model.limits import LEAVES
from kitgen.model.problems import KitError, error, refusal

_MOST_PASSES = 5
"""How many leaves there are, and where targets land, is known only after a pass; "page 12" could itself move a line."""


class DrawnFace(NamedTuple):
    face: Face
    shrunk: tuple[Rect, ...]
    overflows: tuple[Rect, ...]
    places: tuple[tuple[Element, Rect], ...]
    """Where each text and picture landed, if the surface asks for that."""
    leaves: int
    """How many leaves its templates were told that there are."""
    goes_onto_back: bool
    """Whether the next face is this one's back."""
    targets: tuple[str, ...] = ()


@dataclass
class Side:
    surface: Surface
    context: Context
    resolve: Callable[[int, int, Mapping[str, int], Reporter], Element | None]
    """Fills the side's boxes in, given a leaf's number, how many leaves there are, and the leaf of each target."""
    recurring: Recurring | None = None

    def draw(self, first: Element | None, reporter: Reporter) -> list[DrawnFace]:
        """`first` is the side resolved as leaf 1 of 1. Raises KitError past the limit of leaves."""
        expected = 1
        targets: dict[str, int] = {}
        for passes in range(1, _MOST_PASSES + 1):
            found = reporter.blank()
            try:
                root = first if passes == 1 else self.resolve(1, expected, targets, found)
                faces = self._pass(root, expected, targets, found)
            except KitError:
                reporter.take_over(found)
                raise
            landed = {name: leaf for leaf, face in reversed(list(enumerate(faces, 1))) for name in face.targets}
            have_moved = any(targets.get(name, 1) != leaf for name, leaf in landed.items())
            if len(faces) == expected and not have_moved:
                break
            if passes == _MOST_PASSES and have_moved and root:
                message = "its page numbers do not settle: printing one moves the box that it names to another page"
                found.add(error("unsettled-pages", message, root.box.location, "add or cut a few words before it"))
            expected, targets = len(faces), landed
        reporter.take_over(found)
        return faces

    def _pass(
        self, root: Element | None, expected: int, targets: Mapping[str, int], reporter: Reporter
    ) -> list[DrawnFace]:
        faces: list[DrawnFace] = []
        left_over: LeftOver | None = None
        while True:
            is_back = len(faces) == 1 and faces[0].goes_onto_back
            side = replace(self, surface=self.surface.from_behind()) if is_back else self
            canvas = side._leaf(root, left_over, reporter)
            faces.append(_finished(canvas, side.surface, expected))
            if not canvas.left_over or root is None:
                return faces
            if len(faces) == LEAVES:
                message = f"it runs past the limit of {LEAVES} cards or pages"
                raise refusal("limit", message, root.box.location, "shorten it, or split it")
            left_over = canvas.left_over
            if WHOLE_PAGE not in left_over:
                leaf = len(faces) + 1
                root = self.resolve(leaf, max(expected, leaf), targets, reporter)

    def _leaf(self, root: Element | None, left_over: LeftOver | None, reporter: Reporter) -> Canvas:
        canvas = self._try(root, left_over, reporter, {})
        if canvas.fallbacks:
            # The room that was kept for boxes which `first_fit` then passed over is shared out again.
            again = self._try(root, left_over, reporter, canvas.fallbacks)
            if not again.overflows:
                canvas = again
        reporter.take_over(canvas.reporter)
        return canvas

    def _try(
        self, root: Element | None, left_over: LeftOver | None, reporter: Reporter, fallbacks: Mapping[int, int]
    ) -> Canvas:
        canvas = Canvas(self.surface, reporter.blank())
        if root is None:
            return canvas
        back_is_free = self.surface.back_is_free
        if left_over and goes_onto_back(left_over):
            canvas.overflow_remark = ", even with the back"
        elif not back_is_free and any(each.keys.get("overflow") == "back" for each in root.with_descendants()):
            canvas.overflow_remark = ", and the back has content of its own"
        maker = NodeMaker(self.context, reporter, left_over, self.recurring, fallbacks, back_is_free)
        node = maker.root(root, self.surface.is_page)
        size, enlarged = self.surface.size, self.surface.enlarged
        if enlarged > 1:
            with canvas.group(moved(0, 0, enlarged)):
                node.place(canvas, 0, 0, size.width / enlarged, size.height / enlarged)
        else:
            node.place(canvas, 0, 0, *size)
        return canvas


def _finished(canvas: Canvas, surface: Surface, leaves: int) -> DrawnFace:
    ops = cut_out(canvas.ops, canvas.shaped_die, surface.bleed) if canvas.shaped_die else canvas.ops
    face = face_of(surface.size, ops, surface.bleed, surface.die)
    shrunk, places = tuple(canvas.shrunk), tuple(canvas.places)
    return DrawnFace(
        face, shrunk, canvas.overflow_marks(), places, leaves, goes_onto_back(canvas.left_over), tuple(canvas.targets)
    )
