"""A page: faces in their places on one side of a sheet, as a writer takes it."""

from dataclasses import dataclass
from typing import NamedTuple

from kitgen.model.face import Face, Op
from kitgen.model.geometry import Matrix, Rect
from kitgen.model.sizes import Size


class Placed(NamedTuple):
    face: Face
    matrix: Matrix
    """From the face's coordinates to the page's: millimetres from its top left."""
    clip: Rect
    """The part of the face that shows, in the face's coordinates."""
    label: str = ""
    """Names this copy, so that its form fields differ from those of the others."""


@dataclass(frozen=True)
class Page:
    size: Size
    placed: tuple[Placed, ...] = ()
    marks: tuple[Op, ...] = ()
    """Drawn over the faces, in the page's coordinates."""
    trim_box: Rect | None = None
    bleed_box: Rect | None = None
    bookmarks: tuple[str, ...] = ()
    """The titles in a PDF's outline that lead to this page."""
