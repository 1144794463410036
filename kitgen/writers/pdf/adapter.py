"""reportlab's canvas, with the few things that its public interface lacks. No other module reaches beneath that."""

import hashlib
import io
import threading
import zlib
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc, pdfmetrics, pdfutils
from reportlab.pdfgen.canvas import Canvas

from kitgen.writers.pdf.syntax import Entries, spell

_ZLIB_LEVEL = 3  # zlib's default takes twice as long over page contents, for a tenth less
_SETTINGS_LOCK = threading.Lock()  # rl_config is shared by the whole process


class PdfCanvas(Canvas):
    """Methods in camel case are reportlab's. One that adds an object returns the reference to it, such as `7 0 R`."""

    _doc: Any
    _shadingUsed: dict[str, str]

    def __init__(self) -> None:
        no_font: Any = _NoFont()
        pdfmetrics.registerFont(no_font)
        super().__init__(
            io.BytesIO(), invariant=1, pdfVersion=(1, 7), pageCompression=0, initialFontName=no_font.fontName
        )
        self._jpeg_names: set[str] = set()
        self._doc.info = _UndatedInfo()
        self._doc.signature = hashlib.md5(usedforsecurity=False)  # the file's id, from its contents and not the date

    def file_bytes(self) -> bytes:
        """`getpdfdata`, which by itself would have every picture in memory three times over."""
        objects = self._doc.idToObject
        for name in objects:
            if isinstance(objects[name], pdfdoc.PDFImageXObject | pdfdoc.PDFStream):
                objects[name] = _DroppedOnceWritten(objects[name])
        return bytes(self.getpdfdata())  # type: ignore[no-untyped-call]

    # Pages and forms

    def showPage(self) -> None:
        """Packs the page at once. reportlab would keep every page unpacked until the end, and add ASCII85."""
        super().showPage()
        page = self._doc.Pages[-1]
        page.Contents = self._stream(page.stream.encode("ascii"), {})
        page.stream = None

    def end_form(
        self, name: str, *, as_layer: bool = False, matrix: str | None = None, opacity_mask: str | None = None
    ) -> str:
        """`endForm`, which by itself loses the form's transparency and shadings. A layer fades as a whole.

        `opacity_mask` refers to a grey form. This one shows where that is white, and not where it is black.
        """
        resources: Any = pdfdoc.PDFResourceDictionary(ProcSet=[])
        resources.basicFonts()
        resources.setShading(self._shadingUsed)
        self.endForm(Resources=resources, Matrix=matrix)
        form = self._doc.idToObject[self._doc.getXObjectName(name)]
        resources.XObject = form.XObjects or {}
        resources.ExtGState = form.ExtGState or {}
        if opacity_mask:
            masked = _dictionary({"SMask": {"S": "/Luminosity", "G": opacity_mask}})
            resources.ExtGState = {"Masked": masked}
            form.stream = b"/Masked gs\n" + form.stream
        form.Contents = self._stream(form.stream, {"Group": {"S": "/Transparency"}} if as_layer else {})
        form.stream = None
        return self._reference(form)

    # Pictures

    def draw_jpeg(self, name: str, jpeg: bytes) -> None:
        """`drawImage` over the unit square, for a file that `reportlab_reads`. One name is stored once."""
        if name not in self._jpeg_names:
            self._jpeg_names.add(name)
            self._doc.signature.update(jpeg)
        with _SETTINGS_LOCK:
            ascii85, rl_config.useA85 = rl_config.useA85, 0
            try:
                self.drawImage(_JpegSource(name, jpeg), 0, 0, 1, 1)
            finally:
                rl_config.useA85 = ascii85

    def add_image(self, name: str, data: bytes, entries: Entries) -> None:
        """An image that is packed already, for `doForm` to draw over the unit square."""
        self._doc.addForm(name, self._stream(data, entries))

    # Objects of our own, for fonts and form fields

    def add_font(self, name: str, entries: Entries) -> None:
        """Every page and form can then show text in the font of this name."""
        self._doc.idToObject[pdfdoc.BasicFonts][name] = self.add_dictionary(entries)

    def add_annotation(self, entries: Entries) -> str:
        """Puts it on the page that is being drawn."""
        annotation = _dictionary(entries)
        annotation["P"] = self._doc.thisPageRef()
        self._addAnnotation(annotation)  # type: ignore[attr-defined]
        return self._reference(annotation)

    def add_dictionary(self, entries: Entries) -> str:
        return self._reference(_dictionary(entries))

    def extend_dictionary(self, reference: str, entries: Entries) -> None:
        """For entries that were not known when other objects had to refer to the dictionary."""
        name = self._doc.numberToId[int(reference.split()[0])]
        self._doc.idToObject[name].dict.update(_dictionary(entries).dict)

    def add_stream(self, data: bytes, entries: Entries) -> str:
        return self._reference(self._stream(data, entries))

    def set_form_fields(self, entries: Entries) -> None:
        self.setCatalogEntry("AcroForm", _dictionary(entries))

    def _stream(self, data: bytes, entries: Entries) -> pdfdoc.PDFStream:
        """Packs `data`, unless the entries name the filter that it is packed with."""
        if "Filter" not in entries:
            data = zlib.compress(data, _ZLIB_LEVEL)
            entries = {**entries, "Filter": "/FlateDecode"}
        self._doc.signature.update(data)
        return pdfdoc.PDFStream(_dictionary(entries), data)

    def _reference(self, pdf_object: pdfdoc.PDFObject) -> str:
        return str(self._doc.Reference(pdf_object).format(self._doc), "ascii")


def reportlab_reads(jpeg: bytes, size: tuple[int, int]) -> bool:
    """Where reportlab cannot read a JPEG's header, it draws a stock picture in its place and says nothing."""
    try:
        header: Any = pdfutils.readJPEGInfo(io.BytesIO(jpeg))
    except Exception:  # it has no one kind of error
        return False
    return tuple(header[:2]) == size


def _dictionary(entries: Entries) -> pdfdoc.PDFDictionary:
    spelled = {key: spell(value).encode("ascii") for key, value in entries.items() if value is not None}
    return pdfdoc.PDFDictionary(spelled)


class _JpegSource:
    """Stands in for an ImageReader, which `drawImage` would decode whole just to name the picture."""

    def __init__(self, name: str, jpeg: bytes) -> None:
        self._name = name
        self._jpeg = jpeg

    def __str__(self) -> str:
        return self._name

    def jpeg_fh(self) -> io.BytesIO:
        return io.BytesIO(self._jpeg)


class _DroppedOnceWritten(pdfdoc.PDFObject):
    def __init__(self, pdf_object: Any) -> None:
        self._object = pdf_object

    def format(self, document: Any) -> Any:
        pdf_object, self._object = self._object, None
        return pdf_object.format(document)


class _NoFont:
    """The font that a canvas starts with. Helvetica would be listed, unembedded, though nothing is set in it."""

    fontName = name = "kitgen-no-font"
    _dynamicFont = True  # which is embedded only if it is used
    _multiByte = False

    @property
    def face(self) -> "_NoFont":
        return self


class _UndatedInfo(pdfdoc.PDFInfo):
    """reportlab would state a date: today's, which changes the bytes, or a false one."""

    def format(self, document: Any) -> Any:
        texts = {"Title": self.title, "Creator": self.creator, "Producer": self.producer}
        return pdfdoc.PDFDictionary({key: pdfdoc.PDFString(text) for key, text in texts.items()}).format(document)
