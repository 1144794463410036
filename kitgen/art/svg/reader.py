"""Walks an SVG's elements and makes drawing operations of them, noting whatever it would not draw exactly."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kitgen.art.outlines import PathTooLongError
from kitgen.art.svg import values
from kitgen.art.svg.document import Element, fault, parse_document, past_limit
from kitgen.art.svg.exactness import UNDRAWN_TAGS, Inexact, unfollowed_setting
from kitgen.art.svg.gradients import gradient
from kitgen.art.svg.groups import clipped, grouped
from kitgen.art.svg.links import Links, SvgFile
from kitgen.art.svg.patterns import tiles
from kitgen.art.svg.regions import extent, union
from kitgen.art.svg.shapes import SHAPES, image_ops, pen, shape_outline, with_dots_as_lines
from kitgen.art.svg.styles import INHERITED, MARKERS, Style, Styles
from kitgen.model.colors import WHITE, Color
from kitgen.model.face import ColorStop, Group, Op, Path, flattened
from kitgen.model.geometry import IDENTITY, Rect, moved, rectangle
from kitgen.model.limits import NESTING, PATH_SEGMENTS, SVG_ELEMENTS
from kitgen.model.problems import BadValue, KitError, Location, Problem, quoted
from kitgen.model.sizes import Size

_AS_PNG = "save the picture as a PNG"
_MOST_TILED_ELEMENTS = 2_000  # in all patterns together; resvg draws more
_MOST_TILES = 10**9
_PAINT_SERVERS = ("linearGradient", "radialGradient", "pattern")
_OF_ANY_GRADIENT = ("gradientUnits", "gradientTransform", "spreadMethod")
_MASK_REGION = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}


class Finding(NamedTuple):
    what: str
    """Goes on from "the picture has"."""
    location: Location


@dataclass
class ReadSvg:
    root: Element
    view: Rect
    styles: Styles
    links: Links
    by_id: dict[str, Element]
    ops: list[Op] = field(default_factory=list)
    """From (0, 0). They are the picture only if nothing is `inexact`."""
    inexact: Finding | None = None
    """The first thing that our reader would not draw exactly."""
    altered: list[Finding] = field(default_factory=list)
    """What resvg does not draw exactly either."""
    drawn: set[Element] = field(default_factory=set)


def read_shapes(file: SvgFile, is_icon: bool = False) -> ReadSvg:
    """Raises KitError with all that is wrong. It goes on past what is inexact, so the limits hold for resvg too."""
    elements = parse_document(file.data, file.name)
    root = elements[0]
    try:
        view = values.view_box(root.get("viewBox")) or values.stated_size(root.attributes)
    except ValueError as failure:
        raise fault("bad-image", f"has no size: {failure}", root.location, "give it a viewBox") from None
    by_id = {element.get("id"): element for element in reversed(elements) if element.get("id")}
    svg = ReadSvg(root, view, Styles(elements), Links(file), by_id)
    reader = _SvgReader(svg, is_icon)
    svg.ops = grouped(reader.element(root, INHERITED), moved(-view.x, -view.y))
    if reader.problems:
        raise KitError(reader.problems.values())
    return svg


def _unsupported(element: Element, what: str, hint: str) -> KitError:
    """For what resvg cannot draw either."""
    return fault("unsupported-svg", f"has {what}, which kitgen cannot draw", element.location, hint)


class _SvgReader:
    def __init__(self, svg: ReadSvg, is_icon: bool) -> None:
        self.problems: dict[str, Problem] = {}
        self._svg = svg
        self._is_icon = is_icon
        self._styles = svg.styles
        self._viewport = Size(svg.view.width, svg.view.height)
        self._depth = self._elements = self._segments = self._tiled_elements = 0
        self._clipping = False

    def element(self, element: Element, parent: Style) -> list[Op]:
        """What the element draws. A fault is noted and the walk goes on, unless it is past a limit."""
        self._count_work(element, elements=1)
        if not element.tag or element.tag in UNDRAWN_TAGS or not _is_for_us(element):
            return []
        if self._depth > NESTING:
            raise past_limit(f"{NESTING} levels of nesting, or has a part that contains itself", element.location)
        outside = self._depth, self._viewport, self._clipping
        self._depth += 1
        try:
            style = self._styles.of(element, parent)
            if style.get("display") == "none":
                return []
            self._svg.drawn.add(element)
            ops = self._content(element, style)
            return self._with_effects(ops, element, style)
        except Inexact as inexact:
            self._leave_to_resvg(inexact.what, element)
            return []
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
            self._depth, self._viewport, self._clipping = outside
        if len(self.problems) < 20:
            self.problems.setdefault(problems[0].message, problems[0])
        return []

    def _leave_to_resvg(self, what: str, element: Element) -> None:
        self._svg.inexact = self._svg.inexact or Finding(what, element.location)

    def _note_altered(self, what: str, element: Element) -> None:
        if all(finding.what != what for finding in self._svg.altered):
            self._svg.altered.append(Finding(what, element.location))

    def _examine(self, element: Element) -> None:
        """Every element whose settings are read comes through here."""
        if not self._svg.inexact and (what := unfollowed_setting(self._styles.declared(element), not element.parent)):
            self._leave_to_resvg(what, element)

    def _count_work(self, element: Element, elements: int = 0, segments: int = 0) -> None:
        self._elements += elements
        self._segments += segments
        if self._elements > SVG_ELEMENTS:
            raise past_limit(f"{SVG_ELEMENTS:,} elements in an SVG, counting each reuse", element.location)
        if self._segments > PATH_SEGMENTS:
            raise past_limit(f"{PATH_SEGMENTS:,} lines and curves", element.location)

    def _target(self, element: Element, address: str) -> Element:
        if not address.startswith("#"):
            raise _unsupported(element, f"a part from another file, {quoted(address)}", "copy the part into this one")
        if address[1:] not in self._svg.by_id:
            raise BadValue(f"it refers to {quoted(address)}, which is not in it")
        return self._svg.by_id[address[1:]]

    # Structure

    def _children(self, element: Element, style: Style) -> list[Op]:
        return [op for child in element.children for op in self.element(child, style)]

    def _content(self, element: Element, style: Style) -> list[Op]:
        tag = element.tag
        if tag in ("text", "flowRoot", "foreignObject"):
            self._words(element, style)
            return []
        self._examine(element)
        if self._clipping and tag not in (*SHAPES, "use"):
            raise Inexact("a group or picture in a clip path")
        if tag in ("g", "a") or element.parent is None:
            return self._children(element, style)
        if tag == "svg":
            if not ("width" in style and "height" in style):
                self._leave_to_resvg("an inner drawing with no size", element)
            return self._nested(element, style, values.frame(style, self._viewport))
        if tag == "switch":
            choices = (child for child in element.children if child.tag not in ("", "foreignObject", "title", "desc"))
            chosen = next(filter(_is_for_us, choices), None)
            return self.element(chosen, style) if chosen else []
        if tag == "use":
            return self._use(element, style)
        if tag not in (*SHAPES, "image"):
            raise Inexact(f"an element {quoted(tag)}")
        if style["visibility"] != "visible":
            return []
        if tag == "image":
            return image_ops(self._svg.links.picture(element), style, self._viewport)
        return self._shape(element, style)

    def _words(self, element: Element, style: Style) -> None:
        if element.tag == "foreignObject" and not element.has_words:
            self._note_altered("an effect for web pages, such as an angular gradient, which is left out", element)
            raise Inexact("a piece of a web page")
        if not element.has_words and all(child.tag != "tref" for child in element.children):
            return
        if element.tag == "text":
            raise Inexact("text")
        if style["visibility"] != "visible":
            return
        if element.tag == "flowRoot":
            raise _unsupported(element, "flowed text", 'use "Convert to Text" in Inkscape, and save it again')
        raise _unsupported(element, "a piece of a web page", _AS_PNG)

    def _use(self, element: Element, style: Style) -> list[Op]:
        target, frame = self._target(element, element.get("href")), values.frame(style, self._viewport)
        if _has_clip(style) and (frame.x or frame.y or target.tag == "symbol"):
            self._leave_to_resvg("a clip on a reused part", element)
        if target.tag != "symbol":
            if target.tag == "svg":
                self._leave_to_resvg("an inner drawing that is reused", element)
            return grouped(self.element(target, style), moved(frame.x, frame.y))
        self._examine(target)
        inner = self._styles.of(target, style)
        if self._clipping or _has_clip(inner) or "transform" in inner or "display" in inner:
            self._leave_to_resvg("a symbol with a clip or a transform", target)
        return grouped(self._nested(target, inner, frame), opacity=values.share(inner.get("opacity", "1")))

    def _nested(self, element: Element, style: Style, frame: Rect) -> list[Op]:
        if min(frame.width, frame.height) <= 0:
            self._leave_to_resvg("an inner drawing with no size", element)
        view = values.view_box(element.get("viewBox"))
        matrix = values.fitted(view, frame, element.get("preserveAspectRatio")) if view else moved(frame.x, frame.y)
        outer, inner = self._viewport, view or frame
        self._viewport = Size(inner.width, inner.height)
        ops = grouped(self._children(element, style), matrix)
        self._viewport = outer
        return ops if style.get("overflow") in ("visible", "auto") else grouped(ops, clip=rectangle(frame))

    def _with_effects(self, ops: list[Op], element: Element, style: Style) -> list[Op]:
        if style.get("transform-box", "view-box") != "view-box" and "transform" in style:
            raise _unsupported(element, "a CSS transform-box", "save it again from the drawing program, as plain SVG")
        if url := values.URL.match(style.get("filter", "")):
            self._target(element, url[1])  # without its filter, resvg would leave the element out
        matrix = values.transform(style.get("transform", ""))
        if element.tag == "svg" and (matrix != IDENTITY or _has_clip(style)):
            self._leave_to_resvg("a clip or a transform on a whole drawing", element)
        for name, tag in (("clip-path", "clipPath"), ("mask", "mask")):
            if style.get(name, "none") != "none" and (ops or self._svg.inexact):
                box = extent(shape_outline(element.tag, style, self._viewport)) if element.tag in SHAPES else None
                ops = self._clipped(ops, element, style[name], tag, box)
        opacity = style.get("opacity", "1")
        return grouped(ops, matrix, opacity=1 if self._clipping or opacity == "inherit" else values.share(opacity))

    def _clipped(self, ops: list[Op], element: Element, reference: str, tag: str, box: Rect | None) -> list[Op]:
        """Applies a clip path, or a mask of plain shapes, which is how some programs save a clip."""
        url = values.URL.match(reference)
        if not url:
            raise Inexact(f"the clip {quoted(reference)}")
        source = self._target(element, url[1])
        self._examine(source)
        style, was_clipping = self._styles.in_place(source), self._clipping
        self._clipping = tag == "clipPath"
        shapes = self._children(source, style)
        self._clipping = was_clipping
        is_mask, matrix = tag == "mask", values.transform(style.get("transform", ""))
        is_layered = source.tag != tag or "mask" in style or (is_mask and (_has_clip(style) or matrix != IDENTITY))
        if is_layered or not all(_is_plain(op, any_color=style.get("mask-type") == "alpha") for op in shapes):
            raise Inexact("a soft or layered mask")

        if style.get("maskContentUnits" if is_mask else "clipPathUnits") == "objectBoundingBox":
            matrix = values.onto(_measured(box)).then(matrix)
        paths = [(op, placing) for op, placing in flattened(shapes, matrix) if isinstance(op, Path)]
        ops = clipped(ops, union([path._replace(outline=path.outline.transformed(placing)) for path, placing in paths]))
        if is_mask and style.get("maskUnits") == "userSpaceOnUse":
            return grouped(ops, clip=rectangle(values.frame(_MASK_REGION | style, self._viewport)))
        if is_mask:
            region = values.onto(_measured(box)).rect(values.frame(_MASK_REGION | style, Size(1, 1)))
            return grouped(ops, clip=rectangle(region))
        if style.get("clip-path", "none") == "none":
            return ops
        self._count_work(source, elements=SVG_ELEMENTS // NESTING)  # clips that name one another must end
        return self._clipped(ops, source, style["clip-path"], tag, box)

    # Shapes and their paint

    def _shape(self, element: Element, style: Style) -> list[Op]:
        outline = shape_outline(element.tag, style, self._viewport)
        self._count_work(element, segments=len(outline.segments))
        if len(outline.segments) < 2:
            return []
        if self._clipping:
            return [Path(outline, WHITE, None, style["clip-rule"] == "evenodd")]
        if any(style[name] != "none" for name in MARKERS):
            self._leave_to_resvg("arrowheads or markers", element)
        if style["stroke"] != "none" and style.get("vector-effect") == "non-scaling-stroke":
            self._note_altered("a line that should not scale, which is drawn as one that does", element)
        shape = Path(outline, even_odd=style["fill-rule"] == "evenodd")
        fill = [] if element.tag == "line" else self._painted(shape, element, style, "fill")
        stroke = self._painted(shape, element, style, "stroke")
        if style["paint-order"].replace("markers", "").split()[:1] == ["stroke"]:
            return stroke + fill
        if len(fill) == len(stroke) == 1 and isinstance(fill[0], Path) and isinstance(stroke[0], Path):
            return [stroke[0]._replace(fill=fill[0].fill)]
        return fill + stroke

    def _painted(self, shape: Path, element: Element, style: Style, part: str) -> list[Op]:
        """`part` is "fill" or "stroke"."""
        paint, opacity = style[part], values.share(style[f"{part}-opacity"])
        url = values.URL.match(paint)
        if url and url[1][1:] not in self._svg.by_id and (url[2] or self._is_icon):
            paint, url = url[2] or "black", None  # an icon can do without its gradient, and takes the text's color
        elif url and self._is_icon and (kind := self._target(element, url[1]).tag) not in _PAINT_SERVERS:
            self._note_altered(f"a fill of the kind {quoted(kind)}, which kitgen cannot draw", element)
            paint, url = url[2] or "black", None
        if paint == "none":
            return []
        if not url:
            return self._in_color(shape, style, part, _color(paint, style), opacity)

        server = self._target(element, url[1])
        settings, content = self._server_settings(server)
        stops = self._stops(content)
        if server.tag != "pattern" and len({stop[1:] for stop in stops}) == 1:  # one of Inkscape's swatches
            return self._in_color(shape, style, part, (stops[0].color, stops[0].opacity), opacity)
        if part == "stroke":
            raise Inexact("a gradient or pattern along a line")
        box = extent(shape.outline)
        if min(box.width, box.height) <= 0:
            return []
        if server.tag == "pattern":
            ops = self._pattern(content, settings, box)
        else:
            ops = [gradient(server.tag, settings, stops, box, self._viewport)] if stops else []
        if url[2] and not ops:
            raise Inexact("an empty gradient or pattern")
        return clipped(ops, shape, opacity)

    def _in_color(self, shape: Path, style: Style, part: str, paint: tuple[Color, float], opacity: float) -> list[Op]:
        color, own_opacity = paint
        if part == "fill":
            return grouped([shape._replace(fill=color)], opacity=opacity * own_opacity)
        stroke = pen(style, color, self._viewport)
        if stroke is None:
            return []
        line = shape._replace(outline=with_dots_as_lines(shape.outline, stroke), stroke=stroke)
        return grouped([line], opacity=opacity * own_opacity)

    def _server_settings(self, server: Element) -> tuple[Style, Element]:
        """Of a gradient or pattern, and the element that holds its content. Either may come from another one."""
        if server.tag not in _PAINT_SERVERS:
            raise _unsupported(server, f"a fill of the kind {quoted(server.tag)}", _AS_PNG)
        chain = [server]
        while chain[-1].get("href") and len(chain) < NESTING:
            chain.append(self._target(chain[-1], chain[-1].get("href")))
        settings: Style = {}
        for link in reversed(chain):
            self._examine(link)
            own = self._styles.of(link, INHERITED)
            settings |= {name: own[name] for name in own if link.tag == server.tag or name in _OF_ANY_GRADIENT}
        self._count_work(server, elements=len(chain))
        return settings, next((link for link in chain if any(child.tag for child in link.children)), server)

    def _stops(self, holder: Element) -> list[ColorStop]:
        stops: list[ColorStop] = []
        inherited = self._styles.in_place(holder)
        for stop in (child for child in holder.children if child.tag == "stop"):
            self._examine(stop)
            self._count_work(stop, segments=1)
            style = self._styles.of(stop, inherited)
            color, opacity = _color(style.get("stop-color", "black"), style)
            offset = max(values.share(style.get("offset", "0")), stops[-1].offset if stops else 0)
            stops.append(ColorStop(offset, color, opacity * values.share(style.get("stop-opacity", "1"))))
        return stops

    def _pattern(self, content: Element, settings: Style, box: Rect) -> list[Op]:
        tiling = tiles(settings, box, self._viewport)
        if tiling.total > _MOST_TILES:
            raise past_limit(f"{_MOST_TILES:,} elements in a pattern", content.location)
        elements, segments = self._elements, self._segments
        tile = grouped(self._children(content, self._styles.in_place(content)), tiling.content)
        self._tiled_elements += (tiling.total - 1) * (1 + self._elements - elements + (self._segments - segments) // 20)
        if self._tiled_elements > _MOST_TILED_ELEMENTS:
            raise Inexact("a pattern of many tiles")
        return [op for place in tiling.places for op in grouped(tile, place, rectangle(tiling.cell))]


def _is_for_us(element: Element) -> bool:
    """Whether its conditions hold, for a reader with no extensions whose language is English."""
    if "requiredExtensions" in element.attributes:
        return False
    languages = element.get("systemLanguage", "en").split(",")
    return any(language.strip().partition("-")[0] == "en" for language in languages)


def _has_clip(style: Style) -> bool:
    return style.get("clip-path", "none") != "none" or style.get("mask", "none") != "none"


def _measured(box: Rect | None) -> Rect:
    if box is None or min(box.width, box.height) <= 0:
        raise Inexact("a clip or mask that goes by the size of a group")
    return box


def _color(paint: str, style: Style) -> tuple[Color, float]:
    if paint in ("context-fill", "context-stroke", "inherit"):
        raise Inexact(f"the color {quoted(paint)}")
    return values.color(style["color"] if paint.lower() == "currentcolor" else paint)


def _is_plain(op: Op, any_color: bool) -> bool:
    if isinstance(op, Group):
        return op.opacity == 1 and not op.clip and all(_is_plain(each, any_color) for each in op.ops)
    return isinstance(op, Path) and not op.stroke and (any_color or op.fill == WHITE)
