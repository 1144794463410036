"""Puts streams on the canvas, and stores once whatever is drawn again and again."""

from collections.abc import Iterable
from itertools import count

from kitgen.model.face import Shading
from kitgen.model.geometry import Rect
from kitgen.model.limits import LENGTH_MM
from kitgen.writers.pdf.adapter import PdfCanvas
from kitgen.writers.pdf.colors import ColorConversion
from kitgen.writers.pdf.images import Images
from kitgen.writers.pdf.shadings import add_opacity_mask, draw_shading
from kitgen.writers.pdf.streams import FadedGroup, LargePath, SharedDrawing, Step, UnitImage
from kitgen.writers.pdf.syntax import corners, numbers

_EVERYWHERE = Rect(0, 0, 0, 0).grown(2 * LENGTH_MM)


class Painter:
    def __init__(self, canvas: PdfCanvas, images: Images, convert: ColorConversion | None) -> None:
        self._canvas = canvas
        self._convert = convert
        self._images = images
        self._form_numbers = count(1)
        self._forms: dict[tuple[tuple[Step, ...], Rect], str] = {}
        self._layer_forms: dict[tuple[Step, ...], str] = {}
        self._shading_forms: dict[Shading, str] = {}
        self._drawing_forms: dict[SharedDrawing, str] = {}
        self._large_paths_seen: set[LargePath] = set()

    def paint(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if isinstance(step, str):
                self._canvas.addLiteral(step)
            elif isinstance(step, LargePath):
                self._paint_large_path(step)
            elif isinstance(step, FadedGroup):
                self._paint_faded(step)
            elif isinstance(step, SharedDrawing):
                self._paint_shared(step)
            elif isinstance(step, UnitImage):
                self._images.draw(step.bitmap)
            else:
                self._paint_shading(step)

    def paint_as_form(self, steps: tuple[Step, ...], bounds: Rect = _EVERYWHERE) -> None:
        """Equal forms are stored once."""
        name = self._forms.get((steps, bounds))
        if name is None:
            name = self._forms[steps, bounds] = self.begin_form(bounds)
            self.paint(steps)
            self._canvas.end_form(name)
        self._canvas.doForm(name)

    def begin_form(self, bounds: Rect) -> str:
        """Returns the name that the new form has on the canvas."""
        name = str(next(self._form_numbers))
        self._canvas.beginForm(name, *corners(bounds))  # type: ignore[arg-type]  # its stubs allow only whole numbers
        return name

    def _paint_large_path(self, path: LargePath) -> None:
        """In place the first time, and as a form if it comes again."""
        if path in self._large_paths_seen:
            self.paint_as_form((path.operators,), path.bounds)
        else:
            self._large_paths_seen.add(path)
            self._canvas.addLiteral(path.operators)

    def _paint_shared(self, drawing: SharedDrawing) -> None:
        if drawing not in self._drawing_forms:
            name = self._drawing_forms[drawing] = self.begin_form(_room_for(drawing.bounds))
            self.paint(drawing.steps)
            self._canvas.end_form(name)
        self._canvas.doForm(self._drawing_forms[drawing])

    def _paint_faded(self, group: FadedGroup) -> None:
        """As one layer, so that parts which overlap do not show through each other."""
        self._canvas.saveState()
        self._canvas.setFillAlpha(group.opacity)
        self._canvas.setStrokeAlpha(group.opacity)
        if group.steps not in self._layer_forms:
            name = self._layer_forms[group.steps] = self.begin_form(_room_for(group.shape_bounds))
            if group.has_curved_lines:
                self._paint_unseen(group.shape_bounds)
            self.paint(group.steps)
            self._canvas.end_form(name, as_layer=True)
        self._canvas.doForm(self._layer_forms[group.steps])
        self._canvas.restoreState()

    def _paint_unseen(self, area: Rect) -> None:
        """PDFium makes a layer as large as what is in it, but takes a curved line for smaller and cuts its edge off."""
        self._canvas.saveState()
        self._canvas.setFillAlpha(0)
        self._canvas.addLiteral(f"{numbers(area)} re f")
        self._canvas.restoreState()

    def _paint_shading(self, shading: Shading) -> None:
        """In a form, which bounds it. Without one, the canvas would store it anew each time."""
        if shading not in self._shading_forms:
            name = self._shading_forms[shading] = self.begin_form(shading.rect)
            mask = add_opacity_mask(self._canvas, shading)
            draw_shading(self._canvas, shading, self._convert)
            self._canvas.end_form(name, opacity_mask=mask)
        self._canvas.doForm(self._shading_forms[shading])


def _room_for(shapes: Rect) -> Rect:
    """A form's bounds. A drawing's own units may run to larger figures than any length in millimetres."""
    return _EVERYWHERE.grown(max(0, shapes.beyond(_EVERYWHERE)))
