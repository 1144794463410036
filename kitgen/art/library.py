"""Finds a kit's icons and images by name, and reads each once."""

import hashlib
import re
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kitgen.art.drawing import Drawing
from kitgen.art.icon_colors import with_text_color_marked, without_backdrop
from kitgen.art.svg.lettering import Typefaces
from kitgen.art.svg.links import SvgFile
from kitgen.model.cache import Cache
from kitgen.model.cores import in_order
from kitgen.model.face import Bitmap, Image
from kitgen.model.geometry import Rect
from kitgen.model.limits import ASSET_FILE_BYTES
from kitgen.model.problems import KitError, Location, Problem, quoted, refusal
from kitgen.model.sizes import Size
from kitgen.sources.files import KitFiles, display_path, file_version, read_bytes

_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+://|//", re.IGNORECASE)
_MOST_KEPT = 100_000
_Outcome = Drawing | tuple[Problem, ...]
_unchanged_bitmaps: Cache[Hashable, Drawing] = Cache(_MOST_KEPT)
"""By the file's version, so that the preview does not read every photo again when one file is saved."""
_lucide_icons: Cache[str, Drawing] = Cache(2_000)
"""They are the same for every kit."""


class Pictures:
    """Both look-ups raise KitError. A fault inside an SVG file is placed there, and any other at `at`."""

    def __init__(self, files: KitFiles, typefaces: Typefaces | None = None) -> None:
        """Without `typefaces` an SVG's text is neither checked nor set, which will do only to find and measure."""
        self.has_notes = False
        """Whether any drawing so far has notes."""
        self._files = files
        self._typefaces = typefaces
        self._icons: Cache[str, _Outcome] = Cache(_MOST_KEPT)
        self._images: Cache[str, _Outcome] = Cache(_MOST_KEPT)

    def icon(self, name: str) -> Drawing:
        """The kit's `icons/NAME.svg` or `icons/NAME.png`, or else the Lucide icon."""
        return _read_once(self._icons, name, self._read_icon, None)

    def image(self, name: str, at: Location | None = None) -> Drawing:
        """A bitmap or an SVG file, whatever its name ends in."""
        return _read_once(self._images, name, self._read_image, at)

    def image_size(self, name: str) -> Size:
        """The size of `image(name)`, without decoding a bitmap."""
        from kitgen.art.bitmaps import upright_size

        path = self._find(name)
        if known := _unchanged_bitmaps.get(file_version(path)):
            return known.size
        data = read_bytes(path, ASSET_FILE_BYTES)
        return self.image(name).size if _is_xml(data) else Size(*upright_size(data, path.name))

    def read_bitmaps(self, names: Iterable[str], progress: Callable[[int, int], None]) -> None:
        """On all cores, so that `image` finds them read. Any that is at fault is left for that to report."""
        unread: dict[str, tuple[Path, Hashable]] = {}
        for name in names:
            if name not in self._images:
                with suppress(KitError):
                    path = self._find(name)
                    if (version := file_version(path)) not in _unchanged_bitmaps:
                        unread[name] = path, version
        paths = [path for path, _ in unread.values()]
        drawings = in_order(_sound_bitmap, paths, lambda done: progress(done, len(paths)))
        for (name, (_, version)), drawing in zip(unread.items(), drawings, strict=True):
            if drawing:
                self._images.keep(name, drawing)
                if version:
                    _unchanged_bitmaps.keep(version, drawing)

    def _read_icon(self, name: str) -> Drawing:
        from kitgen.art.lucide_icons import icon_hint, lucide_svg

        if path := own_icon_file(self._files, name):
            return self._own_icon(name, path)
        if known := _lucide_icons.get(name):
            return known
        if data := lucide_svg(name.lower()):
            drawing = self._svg(data, Path(f"{name}.svg"), is_icon=True)
            _lucide_icons.keep(name, drawing)
            return drawing
        hint, suggestion = icon_hint(name, own_icon_names(self._files))
        message = f"there is no icon {quoted(name)}"
        raise KitError(
            [Problem("error", "missing-icon", message, hint=hint, suggestion=suggestion, culprit=f":{name}:")]
        )

    def _own_icon(self, name: str, path: Path) -> Drawing:
        data = read_bytes(path, ASSET_FILE_BYTES)
        if not _is_xml(data):
            return self._read_image(f"icons/{name}{path.suffix}")
        marked = with_text_color_marked(data)
        drawing = self._svg(marked, path, is_icon=True)
        digest = drawing.digest
        if digest == hashlib.sha256(marked).hexdigest():  # records of release 1 know an icon by its file's own bytes
            digest = hashlib.sha256(data).hexdigest()
        return replace(drawing, ops=without_backdrop(drawing.ops, drawing.size), digest=digest)

    def _read_image(self, name: str) -> Drawing:
        path = self._find(name)
        version = file_version(path)
        if known := _unchanged_bitmaps.get(version):
            return known
        data = read_bytes(path, ASSET_FILE_BYTES)
        if _is_xml(data):
            return self._svg(data, path, is_icon=False)
        drawing = _bitmap_drawing(data, path)
        if version:
            _unchanged_bitmaps.keep(version, drawing)
        return drawing

    def _find(self, name: str, folder: Path = Path()) -> Path:
        if _ADDRESS.match(name):
            message = f"the image {quoted(name)} is a web address, and kitgen fetches nothing"
            raise refusal("missing-image", message, None, "save the picture in the kit's folder, and give its path")
        return self._files.find(str(folder / name), None, "image")

    def _svg(self, data: bytes, path: Path, is_icon: bool) -> Drawing:
        from kitgen.art.svg.picture import read_svg

        linked_digests: list[str] = []
        ops, size, notes = read_svg(self._svg_file(data, path, linked_digests), self._typefaces, is_icon)
        digest = hashlib.sha256(data + "".join(linked_digests).encode()).hexdigest()
        self.has_notes |= bool(notes)
        return Drawing(ops, size, digest, notes)

    def _svg_file(self, data: bytes, path: Path, linked_digests: list[str]) -> SvgFile:
        """As each file that it names is read, its digest is added to `linked_digests`."""

        def read_link(target: str | bytes) -> Bitmap | SvgFile:
            if isinstance(target, bytes):
                linked, file = target, path
            else:
                root = self._files.root
                file = self._find(target, path.parent.relative_to(root) if path.is_relative_to(root) else path.parent)
                linked = read_bytes(file, ASSET_FILE_BYTES)
                linked_digests.append(hashlib.sha256(linked).hexdigest())
            if _is_xml(linked):
                return self._svg_file(linked, file, linked_digests)
            return _bitmap(linked, file, is_embedded=isinstance(target, bytes))

        return SvgFile(data, display_path(path), read_link)


def own_icon_file(files: KitFiles, name: str) -> Path | None:
    """Raises KitError if the name leads out of the kit."""
    return files.optional(f"icons/{name}.svg") or files.optional(f"icons/{name}.png")


def own_icon_names(files: KitFiles) -> list[str]:
    return [Path(file).stem for file in files.listing("icons") if file.lower().endswith((".svg", ".png"))]


def _read_once(known: Cache[str, _Outcome], name: str, read: Callable[[str], Drawing], at: Location | None) -> Drawing:
    """Failures are remembered too: a thousand cards may name one broken picture."""
    found = known.get(name)
    if found is None:
        try:
            found = read(name)
        except KitError as failure:
            found = failure.problems
        known.keep(name, found)
    if isinstance(found, Drawing):
        return found
    raise KitError(replace(problem, location=problem.location or at) for problem in found)


def _is_xml(data: bytes) -> bool:
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def _sound_bitmap(path: Path) -> Drawing | None:
    try:
        data = read_bytes(path, ASSET_FILE_BYTES)
        return None if _is_xml(data) else _bitmap_drawing(data, path)
    except KitError:
        return None


def _bitmap_drawing(data: bytes, path: Path) -> Drawing:
    bitmap = _bitmap(data, path)
    size = Size(bitmap.width, bitmap.height)
    return Drawing((Image(bitmap, Rect(0, 0, *size)),), size, bitmap.digest)


def _bitmap(data: bytes, path: Path, is_embedded: bool = False) -> Bitmap:
    from kitgen.art.bitmaps import read_bitmap

    return read_bitmap(data, path.name, Location(display_path(path)), None if is_embedded else path)
