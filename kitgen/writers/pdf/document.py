"""Writes pages as a PDF file, on reportlab's canvas. The same pages give the same bytes."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Literal

from kitgen.model.face import Face
from kitgen.model.geometry import Matrix, Rect
from kitgen.model.lengths import POINT
from kitgen.model.page import Page
from kitgen.model.print_options import PICTURE_DPI
from kitgen.model.progress import Progress, silent
from kitgen.writers.pdf.adapter import PdfCanvas
from kitgen.writers.pdf.colors import ColorConversion
from kitgen.writers.pdf.fields import FormFields
from kitgen.writers.pdf.images import Images
from kitgen.writers.pdf.painter import Painter
from kitgen.writers.pdf.streams import Stream, StreamWriter
from kitgen.writers.pdf.syntax import corners, numbers, transform
from kitgen.writers.shown_parts import shown_parts

_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}


def write_pdf(
    pages: Sequence[Page],
    *,
    title: str,
    duplex: Literal["long", "short"] | None = None,
    convert: ColorConversion | None = None,
    picture_dpi: float = PICTURE_DPI,
    progress: Progress = silent,
) -> bytes:
    """Raises KitError if a picture's file has changed or gone since it was laid out."""
    canvas = PdfCanvas()
    canvas.setTitle(_encodable(title))
    canvas.setCreator("kitgen")
    canvas.setProducer("ReportLab")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[duplex])
    images = Images(canvas)
    images.store(shown_parts(pages, picture_dpi), convert, progress)
    writer = _PageWriter(canvas, pages, images, convert)
    for done, page in enumerate(pages, 1):
        writer.write(page)
        progress("Writing", done, len(pages))
    writer.finish()
    images.finish()
    return canvas.file_bytes()


class _PageWriter:
    def __init__(
        self, canvas: PdfCanvas, pages: Sequence[Page], images: Images, convert: ColorConversion | None
    ) -> None:
        self._canvas = canvas
        self._streams = StreamWriter(convert)
        self._painter = Painter(canvas, images, convert)
        self._fields = FormFields(canvas, self._streams, self._painter)
        self._uses = Counter(placed.face.key or placed.face for page in pages for placed in page.placed)
        self._repeated_faces: dict[str | Face, Stream] = {}
        self._placing = cache(_placing)  # sheet after sheet has its faces in the same places

    def write(self, page: Page) -> None:
        canvas = self._canvas
        # Faces are in millimetres from the top left, and paper is in points from the bottom left.
        to_paper = Matrix(1 / POINT, 0, 0, -1 / POINT, 0, page.size.height / POINT)
        canvas.setPageSize((page.size.width / POINT, page.size.height / POINT))
        canvas.setTrimBox(_page_box(page.trim_box, to_paper))
        canvas.setBleedBox(_page_box(page.bleed_box, to_paper))
        for number, title in enumerate(page.bookmarks):
            key = f"{canvas.getPageNumber()}.{number}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(_encodable(title), key)

        canvas.saveState()
        canvas.addLiteral(f"{transform(to_paper)} cm")
        for placed in page.placed:
            canvas.addLiteral(self._placing(placed.matrix, placed.clip))
            stream = self._paint_face(placed.face)
            canvas.addLiteral("Q")
            if stream.has_fields:
                self._fields.add(placed, to_paper)
        self._painter.paint(self._streams.stream(page.marks).steps)
        canvas.restoreState()
        canvas.showPage()

    def finish(self) -> None:
        """Only now is it known which glyphs each font needs."""
        for font in self._streams.fonts.values():
            font.embed(self._canvas)
        self._fields.finish()

    def _paint_face(self, face: Face) -> Stream:
        """A face that comes only once is drawn in place: a form of its own would make the file much larger."""
        key = face.key or face
        if self._uses[key] == 1:
            stream = self._streams.stream(face.ops)
            self._painter.paint(stream.steps)
            return stream
        if key not in self._repeated_faces:
            self._repeated_faces[key] = self._streams.stream(face.ops)
        stream = self._repeated_faces[key]
        self._painter.paint_as_form(stream.steps)
        return stream


def _placing(matrix: Matrix, clip: Rect) -> str:
    return f"q {transform(matrix)} cm {numbers(clip, 4)} re W n"


def _page_box(box: Rect | None, to_paper: Matrix) -> tuple[float, float, float, float] | None:
    """None is given to the canvas too, or it would keep the box of the page before."""
    return corners(to_paper.rect(box)) if box else None


def _encodable(text: str) -> str:
    """A title may come from a file's name that is not valid Unicode."""
    return text.encode("utf-8", "replace").decode()
