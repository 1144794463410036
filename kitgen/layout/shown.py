"""The pieces that other pieces show: has each laid out once, and gives its face as a drawing."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from kitgen.art.drawing import Drawing
from kitgen.layout.looks import digest
from kitgen.layout.piece_index import PieceIndex
from kitgen.model.cache import Cache
from kitgen.model.face import Face, FormField, Group, Op, SharedOps
from kitgen.model.laid_out import LaidOut, Numbering, Shown
from kitgen.model.limits import SHOWN_DEPTH, SHOWN_PIECES
from kitgen.model.piece import Envelope, Piece
from kitgen.model.problems import KitError, Problem, quoted, refusal
from kitgen.model.sizes import Size

Numberings = Mapping[str, Numbering] | None
"""What shown pieces are drawn with in place of their own, by reference. With None, each is number 1 of 1."""

_ALONE = Numbering(1, 1, None)


@dataclass(frozen=True, eq=False, kw_only=True)
class PieceDrawing(Drawing):
    face: Face
    pieces_within: int
    """Itself, and all that it shows at any depth."""


class _Drawn(NamedTuple):
    laid: LaidOut
    pieces_within: int
    depth: int


class ShownPieces:
    """All of one kit's pieces, whether they are printed or not."""

    def __init__(
        self, pieces: Sequence[Piece], lay_out: Callable[[Piece, Envelope | None, "Showing"], LaidOut]
    ) -> None:
        self.index = PieceIndex(pieces)
        self.asked_for: set[str] = set()
        """Each reference that a layout has named, or that a piece which it shows has."""
        self._lay_out = lay_out
        self._drawn: Cache[Hashable, _Drawn] = Cache(4_000)
        self._in_hand: list[str] = []
        """The pieces that are being laid out, each for the one before it."""

    @contextmanager
    def laying_out(self, piece: Piece) -> Iterator[None]:
        self._in_hand.append(piece.id)
        try:
            yield
        finally:
            self._in_hand.pop()

    def drawn(self, piece: Piece, numbering: Numbering, outer: "Showing") -> _Drawn:
        """Raises KitError for a circle, and past a limit."""
        if piece.id in self._in_hand:
            circle = [*self._in_hand[self._in_hand.index(piece.id) :], piece.id]
            message = f"pieces show each other in a circle: {' shows '.join(circle)}"
            if len(circle) == 2:
                message = f"a piece cannot show itself, which would go round in a circle: {piece.id}"
            raise refusal("piece-circle", message, hint="take one of these pictures out, or show another piece")
        key = piece.id, numbering, outer.key
        drawn = self._drawn.get(key)
        if drawn is None and len(self._in_hand) <= SHOWN_DEPTH:
            inner = Showing(self, outer.area, outer.numberings)
            numbered = replace(piece, number=numbering.number, deck=replace(piece.deck, count=numbering.deck_count))
            laid = self._lay_out(numbered, numbering.envelope, inner)
            drawn = _Drawn(laid, inner.pieces_within + 1, inner.depth + 1)
            self._drawn.keep(key, drawn)
        if drawn is None or drawn.depth > SHOWN_DEPTH:
            message = f"it is past the limit of {SHOWN_DEPTH} pieces shown inside one another"
            raise refusal("limit", message, hint="see whether they show each other in a circle")
        return drawn


class Showing:
    """What one piece shows of the others."""

    def __init__(self, pieces: ShownPieces, area: Size, numberings: Numberings) -> None:
        self._pieces = pieces
        self.area = area
        self.numberings = numberings
        self.shown: dict[Shown, None] = {}
        self.errors: dict[Problem, None] = {}
        """Those of the shown pieces, which may be laid out nowhere else."""
        self.depth = 0
        self._within_by_box: dict[Hashable, int] = {}

    @cached_property
    def key(self) -> Hashable:
        return self.area, None if self.numberings is None else frozenset(self.numberings.items())

    @property
    def pieces_within(self) -> int:
        return sum(self._within_by_box.values())

    def drawing(self, reference: str, side: str, box: Hashable = None) -> PieceDrawing | None:
        """None for a piece whose errors leave it without a face. Raises KitError.

        `box` tells apart the places that show it, each of which may be filled in more than once.
        """
        self._pieces.asked_for.add(reference)
        try:
            piece = self._pieces.index.find(reference)
        except KitError:
            self.shown[Shown(reference, reference.partition("/")[0], _ALONE, "")] = None
            raise
        numbering = self._numbering(reference, piece)
        laid, pieces_within, depth = self._pieces.drawn(piece, numbering, self)
        self.errors |= dict.fromkeys(problem for problem in laid.problems if problem.severity == "error")
        keys = digest(face.key for face in laid.leaves[0] if face) if laid.leaves else ""
        self.shown |= dict.fromkeys((Shown(reference, piece.deck.id, numbering, keys), *laid.shows))
        self._pieces.asked_for.update(shown.reference for shown in laid.shows)
        self.depth = max(self.depth, depth)
        if not laid.leaves:
            return None

        face = laid.leaves[0].back if side == "back" else laid.leaves[0].front
        if face is None:
            raise refusal(
                "no-back", f"{quoted(piece.id)} has no back to show", hint="show its front, or give it a back"
            )
        self._within_by_box[box, reference, side] = pieces_within
        if self.pieces_within > SHOWN_PIECES:
            raise refusal("limit", f"it is past the limit of {SHOWN_PIECES:,} pieces shown on one", hint="show fewer")
        return PieceDrawing(_as_printed(face.ops), face.size, face.key, face=face, pieces_within=pieces_within)

    def _numbering(self, reference: str, piece: Piece) -> Numbering:
        if self.numberings is None:
            return _ALONE
        own = Numbering(piece.number, piece.deck.count, piece.copies[0][0] if piece.copies else None)
        return self.numberings.get(reference, own)


def _as_printed(ops: Iterable[Op]) -> tuple[Op, ...]:
    """A picture of a form is no form: its fields give way to what they show."""
    printed: list[Op] = []
    for op in ops:
        if isinstance(op, FormField):
            printed += op.appearance if op.kind == "text" or op.checked else ()
        elif isinstance(op, Group) and not isinstance(op.ops, SharedOps):
            printed.append(op._replace(ops=_as_printed(op.ops)))
        else:
            printed.append(op)
    return tuple(printed)
