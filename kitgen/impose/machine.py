"""A sheet for a cutting machine: Silhouette's registration marks, and the room that they leave."""

from kitgen.impose.sheet import Slot
from kitgen.impose.slots import CAPTION_HEIGHT
from kitgen.model.colors import BLACK
from kitgen.model.face import Op, Path, Stroke
from kitgen.model.geometry import Rect, moved, polyline, rectangle
from kitgen.model.sizes import Size

MARK_INSET = 10.0
_SQUARE = 5.0
_ARM = 20.0
_LINE = Stroke(BLACK, 0.3)
_CLEARANCE = 2.5
"""Art nearer to a mark than this may be taken for a part of it."""
_SHORTEST_CAPTION = 80.0


def registration_marks(page: Size) -> tuple[Op, ...]:
    """A filled square at the top left, and an L at the top right and the bottom left."""
    frame = Rect(0, 0, *page).grown(-MARK_INSET)
    top_right = [(frame.right - _ARM, frame.y), (frame.right, frame.y), (frame.right, frame.y + _ARM)]
    bottom_left = [(frame.x, frame.bottom - _ARM), (frame.x, frame.bottom), (frame.x + _ARM, frame.bottom)]
    square = Path(rectangle(Rect(frame.x, frame.y, _SQUARE, _SQUARE)), BLACK)
    return square, Path(polyline(top_right), None, _LINE), Path(polyline(bottom_left), None, _LINE)


def rooms_between_marks(page: Size, margin: float) -> list[Size]:
    """Centred on the page: one that passes below the square, and one that passes beside it."""
    near = max(margin, MARK_INSET + _CLEARANCE)
    far = max(margin, MARK_INSET + _SQUARE + _CLEARANCE)
    return [Size(page.width - 2 * near, page.height - 2 * far), Size(page.width - 2 * far, page.height - 2 * near)]


def caption_between_marks(page: Size) -> Slot | None:
    """Along the bottom, well away from the L."""
    inset = 2 * MARK_INSET + _ARM
    size = Size(page.width - 2 * inset, CAPTION_HEIGHT)
    top = page.height - MARK_INSET - CAPTION_HEIGHT / 2
    return Slot(size, moved(inset, top)) if size.width >= _SHORTEST_CAPTION else None
