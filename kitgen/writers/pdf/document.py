"""Writes pages as a PDF file. The same pages give the same bytes."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from kitgen.model.face import Face
from kitgen.model.geometry import Matrix, Rect
from kitgen.model.lengths import POINT
from kitgen.model.page import Page
from kitgen.model.progress import Progress, silent
from kitgen.writers.pdf.colors import ColorConversion
from kitgen.writers.pdf.fields import Form
from kitgen.writers.pdf.objects import Objects, box, numbers, string, transform
from kitgen.writers.pdf.painter import EVERYWHERE, Content, Painter

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", None: "/Simplex"}


def write_pdf(
    pages: Sequence[Page],
    *,
    title: str,
    duplex: Literal["long", "short"] | None = None,
    convert: ColorConversion | None = None,
    progress: Progress = silent,
) -> bytes:
    document = _Document(pages, convert)
    for done, page in enumerate(pages, 1):
        document.add(page)
        progress("Writing", done, len(pages))
    return document.finish(title, _DUPLEX[duplex])


class _Document:
    def __init__(self, pages: Sequence[Page], convert: ColorConversion | None) -> None:
        self._objects = Objects()
        self._painter = Painter(self._objects, convert)
        self._form = Form(self._objects, self._painter)
        self._tree = self._objects.reserve()
        self._pages: list[str] = []
        self._uses = Counter(placed.face.key or placed.face for page in pages for placed in page.placed)
        self._stored: dict[str | Face, tuple[str, int]] = {}

    def add(self, page: Page) -> None:
        reference = self._objects.reserve()
        to_paper = Matrix(1 / POINT, 0, 0, -1 / POINT, 0, page.size.height / POINT)
        content = Content([f"q {transform(to_paper)} cm"])
        widgets: list[str] = []
        for placed in page.placed:
            fields_before = content.fields
            content.parts.append(f"q {transform(placed.matrix)} cm {numbers(placed.clip, 4)} re W n")
            self._paint(placed.face, content)
            content.parts.append("Q")
            if content.fields > fields_before:
                widgets += self._form.widgets(placed, to_paper, reference)
        self._painter.paint(page.marks, content)
        content.parts.append("Q")
        entries = {
            "Type": "/Page",
            "Parent": self._tree,
            "MediaBox": box(Rect(0, 0, page.size.width / POINT, page.size.height / POINT)),
            "TrimBox": page.trim_box and box(to_paper.rect(page.trim_box)),
            "BleedBox": page.bleed_box and box(to_paper.rect(page.bleed_box)),
            "Contents": self._objects.stream(content.data()),
            "Resources": content.resources(),
            "Annots": widgets or None,
        }
        self._objects.fill(reference, entries)
        self._pages.append(reference)

    def finish(self, title: str, duplex: str) -> bytes:
        self._objects.fill(self._tree, {"Type": "/Pages", "Kids": self._pages, "Count": len(self._pages)})
        self._painter.embed_fonts()
        catalog = {
            "Type": "/Catalog",
            "Pages": self._tree,
            "ViewerPreferences": {"PrintScaling": "/None", "Duplex": duplex},
            "AcroForm": self._form.finish(),
        }
        return self._objects.finish(catalog, {"Title": string(title), "Creator": "(kitgen)", "Producer": "(ReportLab)"})

    def _paint(self, face: Face, content: Content) -> None:
        """A face that comes only once is drawn in place: a form of its own would make the file much larger."""
        key = face.key or face
        if self._uses[key] == 1:
            self._painter.paint(face.ops, content)
            return
        if key not in self._stored:
            drawn = self._painter.paint(face.ops, Content())
            self._stored[key] = self._painter.form(drawn, EVERYWHERE), drawn.fields
        form, fields = self._stored[key]
        content.call(form)
        content.fields += fields
