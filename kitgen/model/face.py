"""A face: one side of a piece, as drawing operations in millimetres from its top left trim corner."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from kitgen.model.colors import Color
from kitgen.model.die import Die, DieShape
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Point, Rect, bounding
from kitgen.model.glyphs import Font, GlyphRun
from kitgen.model.problems import Location
from kitgen.model.sizes import Size

if TYPE_CHECKING:
    import PIL.Image


USUAL_MITER_LIMIT = 10.0


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    miter_limit: float = USUAL_MITER_LIMIT
    """A pointed corner that is longer than this many widths is beveled."""


class Path(NamedTuple):
    outline: Outline
    fill: Color | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


class PixelBox(NamedTuple):
    """A part of a bitmap, by its edges."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top


class PixelSource(ABC):
    """Gives a bitmap's pixels when a file is written, on any thread. It is pickled with the face, so it is small."""

    @abstractmethod
    def read(self, part: PixelBox, size: tuple[int, int]) -> "PIL.Image.Image":
        """That part, scaled to exactly `size`, in mode L, LA, RGB, RGBA or CMYK. May raise KitError."""

    def text_mask(self, part: PixelBox, size: tuple[int, int]) -> "PIL.Image.Image | None":
        """In mode L, how far each pixel of `read` belongs to a letter. None if it is not known to have any."""
        return None

    def whole_jpeg(self) -> bytes | None:
        """All of the picture as a JPEG file with no metadata, if that can be had without decoding it."""
        return None


@dataclass(frozen=True, eq=False)
class Bitmap:
    """An upright picture, not yet decoded. Two with one `digest` are the same picture."""

    digest: str
    width: int
    height: int
    pixels: PixelSource
    source: Location | None = None
    is_lossy: bool = False
    """Its file is a JPEG or the like, so it may be stored as one."""
    is_vector: bool = False
    """Its pixels are drawn afresh at any resolution, and its width and height only measure its parts."""


class Image(NamedTuple):
    bitmap: Bitmap
    rect: Rect


class ColorStop(NamedTuple):
    offset: float
    color: Color
    opacity: float = 1.0


class Shading(NamedTuple):
    """Fills `rect` with colors that blend. A group's transform puts it in place.

    A linear one runs from x = 0 to x = 1, and a radial one from the origin out to the circle of radius 1. The offsets
    rise strictly, and before the first and past the last their colors go on.
    """

    shape: Literal["linear", "radial"]
    stops: tuple[ColorStop, ...]
    rect: Rect


class FormField(NamedTuple):
    """A place to type or tick on screen. `appearance` draws its value, or for a check box its ticked state."""

    name: str
    kind: Literal["text", "check"]
    rect: Rect
    appearance: tuple["Op", ...]
    font: Font
    size: float
    color: Color
    value: str = ""
    checked: bool = False
    align: Literal["left", "center", "right"] = "left"
    multiline: bool = False


class Backing(NamedTuple):
    """What lies behind a text to set it off."""

    kind: Literal["outline", "shadow"]
    color: Color


class Group(NamedTuple):
    """Operations under one transform. `clip` is in the same coordinates as `ops`."""

    ops: tuple["Op", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    backing: Backing | None = None
    """Set if it is the backing of the operations that follow it in its parent. Only low ink treats that apart."""
    clip_even_odd: bool = False
    is_colored_symbol: bool = False
    """An icon or emoji in colors of its own, by which players tell it from the others."""
    is_bleed: bool = False
    """It holds only the bleed round a shaped die."""


Op = Path | GlyphRun | Image | Shading | FormField | Group


class SharedOps(tuple[Op, ...]):
    """A group's operations that are many, and likely to come on many faces: only paths, shadings and groups of those.

    Whoever walks a face may deal with them once and keep the result, and a PDF stores them once. A walk that has no
    business with paths should pass the group on as it is, since a plain tuple in its place is not shared.
    """

    def __eq__(self, other: object) -> bool:
        """By digest, since each core makes a copy of its own, and comparing those in full at every use is slow."""
        return isinstance(other, SharedOps) and self._digest == other._digest

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._digest)

    @cached_property
    def _digest(self) -> bytes:
        return hashlib.sha256(repr(self).encode()).digest()

    @cached_property
    def bounds(self) -> Rect:
        return shape_bounds(self)


@dataclass(frozen=True, eq=False)
class Face:
    """Its art runs `bleed` past the trim and may stray further, so whoever draws a face clips it."""

    size: Size
    ops: tuple[Op, ...]
    bleed: float = 0
    key: str = ""
    """Faces that a PDF would hold alike have one key. Empty where that is not known."""
    look: str = ""
    """Digests what shows on paper, and nothing else. Empty where that is not known."""
    die: Die | None = None
    """As seen from this side. Where it is shaped, the art is already clipped to it and its bleed."""

    @property
    def shape(self) -> DieShape:
        return self.die.shape if self.die else "rectangle"

    @property
    def art(self) -> tuple[Op, ...]:
        """Its operations, without the bleed round a shaped die."""
        return tuple(op for op in self.ops if not (isinstance(op, Group) and op.is_bleed))


class Leaf(NamedTuple):
    """One card or page of a piece."""

    front: Face
    back: Face | None = None


def flattened(ops: Iterable[Op], matrix: Matrix = IDENTITY, with_shared: bool = True) -> Iterator[tuple[Op, Matrix]]:
    """Every operation but the groups, in drawing order, with the transform that it is drawn under.

    A search for text or bitmaps is quicker without the `SharedOps`, which hold none.
    """
    for op in ops:
        if not isinstance(op, Group):
            yield op, matrix
        elif with_shared or not isinstance(op.ops, SharedOps):
            yield from flattened(op.ops, op.matrix.then(matrix), with_shared)


def shape_bounds(ops: Iterable[Op]) -> Rect:
    """A rectangle round all but text and form fields, with room for the lines' widths."""
    corners: list[Point] = []
    for op in ops:
        if isinstance(op, Group):
            box = op.matrix.rect(op.clip.bounds if op.clip else shape_bounds(op.ops))
        elif isinstance(op, Path):
            box = op.outline.bounds.grown(op.stroke.width * op.stroke.miter_limit if op.stroke else 0)
        elif isinstance(op, (Image, Shading)):
            box = op.rect
        else:
            continue
        corners += (box.x, box.y), (box.right, box.bottom)
    return bounding(corners)
