"""Icons and images."""

from kitgen.art.own_bleed import made_for
from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.node import Widths
from kitgen.layout.boxes.scaled import Scaled
from kitgen.layout.element import Element
from kitgen.model.face import Group
from kitgen.model.geometry import SQUARE, Matrix, Rect, moved, rectangle
from kitgen.model.lengths import INCH
from kitgen.model.problems import Problem
from kitgen.model.sizes import Size

_ICON_GRID = 24
_TOUCHING = 0.05
_SLIVER = 0.5
_ROUNDING = 0.001


class Icon(Scaled):
    """With no size given, it is a little taller than the text around it."""

    def __init__(self, element: Element) -> None:
        self._drawing = element.pictures.get(element.keys.get("icon", ""))
        super().__init__(element, self._drawing.size if self._drawing else Size(1, 1))
        self._usual: float = element.style.font_size * 1.2

    def content_widths(self) -> Widths:
        if isinstance(self.height, float):
            return super().content_widths()
        width = self._usual * self.natural.width / self.natural.height
        return Widths(0 if self.gives_way else width, width)

    def content_height(self, width: float, squeeze: int) -> float:
        return self._usual if self.width is None else super().content_height(width, squeeze)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if self._drawing and width and height:
            line = self.keys.get("stroke_width")
            line = line and line * self.natural.height / _ICON_GRID
            paint = self._drawing.tinted if "color" in self.keys else self._drawing.as_icon
            ops = paint(self.element.style.color, line, self.keys.get("fill"))
            canvas.note_place(self.element, Rect(x, y, width, height))
            canvas.ops.append(Group(ops, self.fitting(Rect(x, y, width, height))))


class Picture(Scaled):
    """A picture with bleed of its own is fitted by what lies inside that, and the bleed shows only past the trim."""

    def __init__(self, element: Element) -> None:
        self._drawing = element.pictures.get(element.keys.get("image", ""))
        super().__init__(element, self._drawing.size if self._drawing else Size(1, 1e-6))
        self._own_bleed: float = element.keys.get("bleed", 0)
        if "dpi" in element.keys and self._drawing and self._drawing.is_bitmap:
            self.unit = INCH / element.keys["dpi"]

    def content_widths(self) -> Widths:
        if not self._drawing:
            return Widths(0, 0)
        widths = super().content_widths()
        if not (self._own_bleed and isinstance(self.height, float)):
            return widths
        more = 2 * self._own_bleed * (self.natural.width / self.natural.height - 1)
        least, most = (width and max(0, width + more) for width in widths)
        return Widths(least, most)

    def content_height(self, width: float, squeeze: int) -> float:
        both_bleeds = 2 * self._own_bleed
        return max(0, super().content_height(width + both_bleeds, squeeze) - both_bleeds)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if not (self._drawing and width and height):
            return
        rect, whole = Rect(x, y, width, height), Rect(0, 0, *self.natural)
        if matrix := self._one_to_one(canvas, rect):
            seen, has_bleed = rect, True
        elif self._own_bleed:
            matrix = self.fitting(rect.grown(self._own_bleed))
            seen, has_bleed = _inside_bleed(matrix.rect(whole), self._own_bleed, rect), True
        else:
            matrix = self.fitting(rect)
            seen, has_bleed = rect if self.keys.get("fit") == "cover" else matrix.rect(whole), False
        canvas.note_place(self.element, seen)
        radii = self.keys.get("radius", SQUARE)
        if has_bleed and radii == SQUARE:
            seen = _out_past_trim(canvas, seen, matrix.rect(whole))
        edge = rectangle(seen, radii)
        if has_bleed:  # or art with just the bleed that is asked for would be mirrored for a rounding error
            seen = seen.grown(_ROUNDING)
        bleed.draw_art(canvas, [Group((Group(self._drawing.ops, matrix),), clip=edge)], seen)

    def _one_to_one(self, canvas: Canvas, rect: Rect) -> Matrix | None:
        """Places a bitmap that fills the face, and has just the pixels for it with a usual bleed. Else None."""
        if "bleed" in self.keys or not (self._drawing and self._drawing.is_bitmap):
            return None
        on_face, trim = canvas.on_face(rect), Rect(0, 0, *canvas.size)
        if max(on_face.beyond(trim), trim.beyond(on_face)) > _TOUCHING:
            return None
        enlarged = canvas.matrix.scale
        made = made_for(self.natural, Size(rect.width * enlarged, rect.height * enlarged))
        if not (made and made.bleed):
            return None
        length = f"{made.bleed:.4g}mm"
        message = f"its picture measures the trim plus {length} of bleed at {made.dpi} dpi, and is placed one to one"
        hint = f'write "bleed: {length}" on this box to say so, or "bleed: 0" to show all of the picture'
        canvas.reporter.add(Problem("note", "own-bleed", message, self.element.box.location, hint))
        pixel = INCH / made.dpi / enlarged
        left = rect.x + (rect.width - self.natural.width * pixel) / 2
        top = rect.y + (rect.height - self.natural.height * pixel) / 2
        return moved(left, top, pixel)


def _inside_bleed(art: Rect, own_bleed: float, box: Rect) -> Rect:
    """What the box shows of the art. A little of the bleed may show, where else a sliver would stay bare."""
    art_trim, leeway = art.grown(-own_bleed), min(own_bleed, _SLIVER)
    if art_trim.width <= 0 or art_trim.height <= 0:
        return art.common(box) or box
    left = box.x if art_trim.x - box.x < leeway else art_trim.x
    top = box.y if art_trim.y - box.y < leeway else art_trim.y
    right = box.right if box.right - art_trim.right < leeway else art_trim.right
    bottom = box.bottom if box.bottom - art_trim.bottom < leeway else art_trim.bottom
    return Rect(left, top, right - left, bottom - top)


def _out_past_trim(canvas: Canvas, seen: Rect, art: Rect) -> Rect:
    """Pushes each side that touches the trim out to the edge of the art."""
    trim = canvas.matrix.inverse().rect(Rect(0, 0, *canvas.size))
    left = art.x if seen.x - trim.x < _TOUCHING else seen.x
    top = art.y if seen.y - trim.y < _TOUCHING else seen.y
    right = art.right if trim.right - seen.right < _TOUCHING else seen.right
    bottom = art.bottom if trim.bottom - seen.bottom < _TOUCHING else seen.bottom
    return Rect(left, top, right - left, bottom - top)
