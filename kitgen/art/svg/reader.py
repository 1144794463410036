"""Walks an SVG's elements and makes drawing operations of them."""

import re
from collections.abc import Callable
from dataclasses import replace

from kitgen.art.outlines import PathTooLongError
from kitgen.art.svg import values
from kitgen.art.svg.document import Element, fault, parse_document, past_limit
from kitgen.art.svg.patterns import tiles
from kitgen.art.svg.regions import extent, union
from kitgen.art.svg.shapes import SHAPES, pen, shape_outline
from kitgen.art.svg.styles import INHERITED, Style, Styles
from kitgen.model.colors import BLACK, WHITE
from kitgen.model.face import Bitmap, Group, Image, Op, Path, flattened
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Rect, moved, rectangle
from kitgen.model.limits import IMAGE_PIXELS, NESTING, PATH_SEGMENTS, SVG_ELEMENTS
from kitgen.model.problems import BadValue, KitError, Problem, quoted
from kitgen.model.sizes import Size

Linked = Callable[[str | bytes], Bitmap]
"""Gives the bitmap in a file beside the SVG, or in embedded bytes."""

_AS_PNG = "save the picture as a PNG"
_TEXT = ("text", 'turn the text into shapes ("Object to Path" or "Create Outlines") and save it again')
_MARKERS = ("arrowheads or markers", 'turn them into shapes ("Stroke to Path" or "Expand") and save it again')
_REFUSED_TAGS = {"text": _TEXT, "flowRoot": _TEXT, "foreignObject": ("a piece of a web page", _AS_PNG)}
_REFUSED_STYLES = {
    "filter": ("a filter, such as a blur or a shadow", f"remove the effect, or {_AS_PNG}"),
    "mix-blend-mode": ("a blend mode", f"set it to Normal, or {_AS_PNG}"),
    "transform-box": ("a CSS transform-box", "save it again from the drawing program, as plain SVG"),
}
_URL = re.compile(r"""url\(\s*["']?([^"')]*)["']?\s*\)\s*(.*)""", re.DOTALL)
_GRADIENT_COST = 30  # in elements: each one makes a bitmap


def read_svg(data: bytes, file: str, linked: Linked | None) -> tuple[tuple[Op, ...], Size]:
    """Without `linked` it is read as an icon: shapes only, ready to tint. Raises KitError with all that is wrong."""
    elements = parse_document(data, file)
    root = elements[0]
    try:
        view = values.view_box(root.get("viewBox")) or _stated_size(root)
    except ValueError as failure:
        raise fault("bad-image", f"has no size: {failure}", root.location, "give it a viewBox") from None
    size = Size(view.width, view.height)
    reader = _SvgReader(elements, linked, size)
    ops = _grouped(reader.element(root, INHERITED), moved(-view.x, -view.y))
    if reader.problems:
        raise KitError(reader.problems.values())
    if not ops:
        raise fault("bad-image", "has nothing in it to draw", root.location, "check that its layers are visible")
    # A picture ends at its artboard. An icon seldom strays, and is cheaper to draw unclipped.
    board = Rect(0, 0, *size)
    if linked or not all(_lies_in(op, board) for op in ops):
        ops = [Group(tuple(ops), clip=rectangle(board))]
    return tuple(ops), size


def _stated_size(root: Element) -> Rect:
    width, height = (values.length(root.get(name, "0"), 0) for name in ("width", "height"))
    if min(width, height) < 1e-6:
        raise BadValue("it gives neither a viewBox nor a width and a height")
    return Rect(0, 0, width, height)


def _lies_in(op: Op, board: Rect) -> bool:
    if not isinstance(op, Path):
        return False
    x, y, width, height = op.outline.bounds
    return min(x, y) >= 0 and x + width <= board.width and y + height <= board.height


def _grouped(ops: list[Op], matrix: Matrix = IDENTITY, clip: Outline | None = None, opacity: float = 1) -> list[Op]:
    if not ops or not opacity or not matrix.scale or (clip and not clip.segments):
        return []
    return [Group(tuple(ops), matrix, clip, opacity)] if matrix != IDENTITY or clip or opacity < 1 else ops


def _unsupported(element: Element, what: str, hint: str) -> KitError:
    return fault("unsupported-svg", f"has {what}, which kitgen cannot draw", element.location, hint)


class _SvgReader:
    def __init__(self, elements: list[Element], linked: Linked | None, viewport: Size) -> None:
        self.problems: dict[str, Problem] = {}
        self._styles = Styles(elements)
        self._by_id = {element.get("id"): element for element in reversed(elements) if element.get("id")}
        self._linked = linked
        self._bitmaps: dict[str, Bitmap] = {}
        self._viewport = viewport
        self._depth = self._elements = self._segments = 0
        self._clipping = False

    def element(self, element: Element, parent: Style) -> list[Op]:
        """What the element draws. A fault is noted and the walk goes on, unless it is past a limit."""
        self._count_work(element, elements=1)
        if self._depth > NESTING:
            raise past_limit(f"{NESTING} levels of nesting, or has a part that contains itself", element.location)
        self._depth += 1
        try:
            style = self._styles.of(element, parent)
            ops = [] if style.get("display") == "none" else self._content(element, style)
            return self._with_effects(ops, element, style) if ops else []
        except PathTooLongError:
            raise past_limit(f"{PATH_SEGMENTS:,} lines and curves", element.location) from None
        except (ValueError, ArithmeticError) as failure:
            reason = failure if isinstance(failure, ValueError) else "a number is out of range"
            hint = f"save it again from the drawing program as plain SVG, or {_AS_PNG}"
            problems = fault("bad-image", f"cannot be read: {reason}", element.location, hint).problems
        except KitError as failure:
            problems = tuple(replace(each, location=each.location or element.location) for each in failure.problems)
            if problems[0].code == "limit":
                raise KitError(problems) from None
        finally:
            self._depth -= 1
        if len(self.problems) < 20:
            self.problems.setdefault(problems[0].message, problems[0])
        return []

    def _count_work(self, element: Element, elements: int = 0, segments: int = 0) -> None:
        self._elements += elements
        self._segments += segments
        if self._elements > SVG_ELEMENTS:
            raise past_limit(f"{SVG_ELEMENTS:,} elements in an SVG, counting each reuse", element.location)
        if self._segments > PATH_SEGMENTS:
            raise past_limit(f"{PATH_SEGMENTS:,} lines and curves", element.location)

    def _children(self, element: Element, style: Style) -> list[Op]:
        return [op for child in element.children for op in self.element(child, style)]

    def _content(self, element: Element, style: Style) -> list[Op]:
        tag = element.tag
        if tag in ("g", "a") or element.parent is None:
            return self._children(element, style)
        if tag == "svg":
            return self._nested(element, style, style)
        if tag == "switch":
            plain = (child for child in element.children if child.tag not in ("", "foreignObject", "title", "desc"))
            return self.element(chosen, style) if (chosen := next(plain, None)) else []
        if tag == "use":
            target = self._target(element, element.get("href"))
            if target.tag in ("symbol", "svg"):
                return self._nested(target, self._styles.of(target, style), style)
            ops, frame = self.element(target, style), values.frame(style, self._viewport)
            return _grouped(ops, moved(frame.x, frame.y))
        if style["visibility"] != "visible":
            return []
        if tag in _REFUSED_TAGS and _has_words(element):
            raise _unsupported(element, *_REFUSED_TAGS[tag])
        if tag == "image":
            return self._image(element, style)
        return self._shape(element, style) if tag in SHAPES else []

    def _with_effects(self, ops: list[Op], element: Element, style: Style) -> list[Op]:
        for name, refused in _REFUSED_STYLES.items():
            if style.get(name, "none") not in ("none", "normal", "view-box"):
                raise _unsupported(element, *refused)
        for name in ("clip-path", "mask"):
            if style.get(name, "none") != "none":
                ops = self._clipped(ops, element, style[name])
        matrix = values.transform(style.get("transform", ""))
        if origin := style.get("transform-origin", "").replace("center", "50%").split():
            x, y = map(values.length, [*origin, "50%"][:2], self._viewport)
            matrix = moved(-x, -y).then(matrix).then(moved(x, y))
        return _grouped(ops, matrix, opacity=1 if self._clipping else values.share(style.get("opacity", "1")))

    def _target(self, element: Element, address: str) -> Element:
        if not address.startswith("#"):
            raise _unsupported(element, f"a part from another file, {quoted(address)}", "copy the part into this one")
        if address[1:] not in self._by_id:
            raise BadValue(f"it refers to {quoted(address)}, which is not in it")
        return self._by_id[address[1:]]

    def _nested(self, element: Element, style: Style, placing: Style) -> list[Op]:
        outer = self._viewport
        frame, view = values.frame(style | placing, outer), values.view_box(element.get("viewBox"))
        matrix = values.fitted(view, frame, element.get("preserveAspectRatio")) if view else moved(frame.x, frame.y)
        inner = view or frame
        self._viewport = Size(inner.width, inner.height)
        ops = _grouped(self._children(element, style), matrix)
        self._viewport = outer
        return ops if style.get("overflow") in ("visible", "auto") else _grouped(ops, clip=rectangle(frame))

    def _shape(self, element: Element, style: Style) -> list[Op]:
        outline = shape_outline(element.tag, style, self._viewport)
        self._count_work(element, segments=len(outline.segments))
        if len(outline.segments) < 2:
            return []
        if self._clipping:
            return [Path(outline, WHITE, None, style["clip-rule"] == "evenodd")]
        if any(style[name] != "none" for name in INHERITED if name.startswith("marker")):
            raise _unsupported(element, *_MARKERS)
        shape = Path(outline, even_odd=style["fill-rule"] == "evenodd")
        fill = [] if element.tag == "line" else self._painted(shape, element, style, "fill")
        stroke = self._painted(shape, element, style, "stroke")
        if stroke and style.get("vector-effect") == "non-scaling-stroke":
            raise _unsupported(element, "a line that does not scale", "let its strokes scale, and save it again")
        if style["paint-order"].replace("markers", "").split()[:1] == ["stroke"]:
            return stroke + fill
        if fill and stroke and isinstance(fill[0], Path) and isinstance(stroke[0], Path):
            return [fill[0]._replace(stroke=stroke[0].stroke)]
        return fill + stroke

    def _painted(self, shape: Path, element: Element, style: Style, part: str) -> list[Op]:
        paint, opacity = style[part], values.share(style[f"{part}-opacity"])
        if url := _URL.match(paint):
            address, fallback = url.groups()
            if fallback and address[1:] not in self._by_id:
                paint = fallback
            elif not self._linked:
                paint = str(BLACK)
            elif part == "stroke":
                hint = 'turn the line into a shape ("Stroke to Path" or "Outline Stroke") and save it again'
                raise _unsupported(element, "a gradient or pattern along a line", hint)
            else:
                ops = self._gradient_or_pattern(self._target(element, address), extent([shape]))
                return _grouped(ops, clip=union([(shape.outline, shape.even_odd)]), opacity=opacity)
        if paint == "none":
            return []
        color, alpha = values.color(style["color"] if paint.lower() == "currentcolor" else paint)
        if part == "fill":
            path = shape._replace(fill=color)
        else:
            path = shape._replace(stroke=pen(style, color, self._viewport))
        return _grouped([path], opacity=opacity * alpha) if path.fill or path.stroke else []

    def _gradient_or_pattern(self, server: Element, box: Rect) -> list[Op]:
        """A gradient or pattern that covers `box`. Either may take settings and content from another."""
        chain = [server]
        while chain[-1].get("href") and len(chain) < NESTING:
            chain.append(self._target(chain[-1], chain[-1].get("href")))
        settings = {name: value for link in reversed(chain) for name, value in self._styles.in_place(link).items()}
        content = next((link for link in chain if link.children), server)
        if min(box.width, box.height) <= 0:
            return []
        if server.tag == "pattern":
            return self._pattern(content, settings, box)
        if server.tag not in ("linearGradient", "radialGradient"):
            raise _unsupported(server, f"a fill of the kind {quoted(server.tag)}", _AS_PNG)
        from kitgen.art.svg.gradients import Stop, gradient

        self._count_work(server, elements=_GRADIENT_COST + len(content.children))
        stops: list[Stop] = []
        for style in (self._styles.in_place(child) for child in content.children if child.tag == "stop"):
            paint = style.get("stop-color", "black")
            color, alpha = values.color(style["color"] if paint.lower() == "currentcolor" else paint)
            offset = max(values.share(style.get("offset", "0")), stops[-1].offset if stops else 0)
            stops.append(Stop(offset, color, alpha * values.share(style.get("stop-opacity", "1"))))
        return [gradient(server.tag, settings, stops, box, self._viewport)] if stops else []

    def _pattern(self, content: Element, settings: Style, box: Rect) -> list[Op]:
        tiling = tiles(settings, box, self._viewport)
        self._count_work(content, elements=tiling.total)
        ops: list[Op] = []
        for place in tiling.places:
            drawn = _grouped(self._children(content, self._styles.in_place(content)), tiling.content)
            ops += _grouped(drawn, place, rectangle(tiling.cell))
        return ops

    def _clipped(self, ops: list[Op], element: Element, reference: str) -> list[Op]:
        """Applies a clip path, or a mask of plain shapes, which is how some programs save a clip."""
        url = _URL.match(reference)
        if not url:
            raise _unsupported(element, f"the clip {quoted(reference)}", "use a clip path")
        source = self._target(element, url[1])
        style, was_clipping = self._styles.in_place(source), self._clipping
        self._clipping = source.tag != "mask"
        shapes = self._children(source, style)
        self._clipping = was_clipping
        if not all(_is_plain(op, any_color=style.get("mask-type") == "alpha") for op in shapes):
            raise _unsupported(source, "a soft or layered mask", f"use a plain clip path, or {_AS_PNG}")
        matrix = values.transform(style.get("transform", ""))
        if "objectBoundingBox" in (source.get("clipPathUnits"), source.get("maskContentUnits")):
            matrix = values.onto(extent(ops)).then(matrix)
        paths = [(op, m) for op, m in flattened(shapes, matrix) if isinstance(op, Path)]
        ops = _grouped(ops, clip=union((path.outline.transformed(m), path.even_odd) for path, m in paths))
        if style.get("clip-path", "none") == "none":
            return ops
        self._count_work(source, elements=SVG_ELEMENTS // NESTING)  # clips that name one another must end
        return self._clipped(ops, source, style["clip-path"])

    def _image(self, element: Element, style: Style) -> list[Op]:
        if not self._linked:
            hint = "an icon is shapes in one color: use this file as an image"
            raise fault("unsupported-svg", "has a photo or bitmap in it", element.location, hint)
        address = element.get("href")
        if address not in self._bitmaps:
            self._bitmaps[address] = self._linked(_name_or_bytes(element, address))
            if sum(each.width * each.height for each in self._bitmaps.values()) > IMAGE_PIXELS:
                raise past_limit(f"{IMAGE_PIXELS:,} pixels", element.location)
        bitmap = self._bitmaps[address]
        whole = Rect(0, 0, bitmap.width, bitmap.height)
        frame = values.frame({"width": str(bitmap.width), "height": str(bitmap.height)} | style, self._viewport)
        if min(frame.width, frame.height) <= 0:
            return []
        aspect = element.get("preserveAspectRatio")
        image = Image(bitmap, values.fitted(whole, frame, aspect).rect(whole))
        return _grouped([image], clip=rectangle(frame) if "slice" in aspect else None)


def _name_or_bytes(image: Element, address: str) -> str | bytes:
    """The name of the file that an image links to, or the bytes that it embeds."""
    from base64 import b64decode
    from urllib.parse import unquote

    head, _, body = address.partition(",")
    is_embedded = head.startswith("data:")
    is_svg = "svg" in head[:20] if is_embedded else address.lower().endswith(".svg")
    if is_svg:
        raise _unsupported(image, "another SVG as an image", "paste its shapes in, and save it again")
    return b64decode(unquote(body) + "==") if is_embedded else unquote(address)


def _has_words(element: Element) -> bool:
    return bool("".join(element.text).strip()) or any(map(_has_words, element.children))


def _is_plain(op: Op, any_color: bool) -> bool:
    if isinstance(op, Group):
        return op.opacity == 1 and not op.clip and all(_is_plain(each, any_color) for each in op.ops)
    return isinstance(op, Path) and not op.stroke and (any_color or op.fill == WHITE)
