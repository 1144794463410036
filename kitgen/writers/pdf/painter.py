"""Turns drawing operations into PDF content, storing once whatever is drawn again and again."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from kitgen.model.colors import Color
from kitgen.model.face import FormField, Group, Image, Op, Path, Stroke
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Rect
from kitgen.model.glyphs import Font, GlyphRun
from kitgen.model.lengths import POINT
from kitgen.model.limits import LENGTH_MM
from kitgen.writers.pdf.colors import ColorConversion, FillColors
from kitgen.writers.pdf.fonts import EmbeddedFont
from kitgen.writers.pdf.images import add_image
from kitgen.writers.pdf.objects import Entries, Objects, box, numbers, transform

EVERYWHERE = Rect(0, 0, 0, 0).grown(2 * LENGTH_MM)
_WORTH_SHARING = 1200  # characters of path; a shared one costs about 250 bytes
_SLANT = 0.2
_THICKENING = 0.03  # ems
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_RISE = re.compile(r"\{(.*?)\}")


@dataclass
class Content:
    """One stream of operators, and the resources that it names."""

    parts: list[str] = field(default_factory=list)
    fonts: dict[str, str] = field(default_factory=dict)
    xobjects: dict[str, str] = field(default_factory=dict)
    states: dict[str, str] = field(default_factory=dict)
    fields: int = 0
    """How many form fields were met. They are no part of the stream."""

    def call(self, reference: str, before: str = "") -> None:
        name = "X" + reference.partition(" ")[0]
        self.xobjects[name] = reference
        self.parts.append(f"q {before}/{name} Do Q")

    def data(self) -> bytes:
        return "\n".join(self.parts).encode("ascii")

    def resources(self) -> Entries:
        return {"Font": self.fonts or None, "XObject": self.xobjects or None, "ExtGState": self.states or None}


class Painter:
    """Every operation sets all the state that it needs, so that its operators are the same wherever it stands."""

    def __init__(self, objects: Objects, convert: ColorConversion | None) -> None:
        self.colors = FillColors(convert)
        self._objects = objects
        self._convert = convert
        self._fonts: dict[tuple[object, ...], EmbeddedFont] = {}
        self._settings: dict[tuple[Font, float, Color], tuple[str, EmbeddedFont, str, str]] = {}
        self._outlines: dict[Outline, str] = {}
        self._paths: dict[Path, str] = {}
        self._large_paths: set[str] = set()
        self._forms: dict[tuple[object, ...], str] = {}
        self._images: dict[str, str] = {}

    def paint(self, ops: Iterable[Op], content: Content) -> Content:
        add = content.parts.append
        for op in ops:
            if type(op) is GlyphRun:
                words, font, size, color, x, y, _ = op
                name, embedded, opening, closing = self._settings.get((font, size, color)) or self._set(op)
                content.fonts[name] = embedded.reference
                shown = "".join(map(embedded.__getitem__, words))
                add(f"{opening} {x:.3f} {y:.3f} Tm[{_risen(shown, size) if '{' in shown else shown}]TJ {closing}")
                if embedded.has_textless:
                    self._paint_textless(op, embedded, content)
            elif type(op) is Path:
                path = self._paths.get(op) or self._path(op)
                if len(path) < _WORTH_SHARING:
                    add(path)
                else:
                    self._paint_large(op, path, content)
            elif type(op) is Group:
                self._paint_group(op, content)
            elif type(op) is Image:
                self._paint_image(op, content)
            elif type(op) is FormField:
                content.fields += 1
        return content

    def form(self, content: Content, bounds: Rect, isolated: bool = False) -> str:
        """The reference of a form XObject. Equal ones are stored once."""
        data = content.data()
        key = data, bounds, isolated
        if key not in self._forms:
            entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": box(bounds), "Resources": content.resources()}
            group = {"S": "/Transparency"} if isolated else None
            self._forms[key] = self._objects.stream(data, {**entries, "Group": group})
        return self._forms[key]

    def embed_fonts(self) -> None:
        """The last step: only now is it known which glyphs each font needs."""
        for font in self._fonts.values():
            font.write(self._objects)

    def _set(self, run: GlyphRun) -> tuple[str, EmbeddedFont, str, str]:
        """A run's font by name and as embedded, and the operators before its position and after its glyphs."""
        font = run.font
        key = font.data, font.index, font.axes
        if key not in self._fonts:
            self._fonts[key] = EmbeddedFont(font, self._objects.reserve())
        embedded, fill = self._fonts[key], self.colors[run.color]
        name = "F" + embedded.reference.partition(" ")[0]
        upright = numbers((POINT, 0, POINT * _SLANT * font.slanted, -POINT), 7)
        opening, closing = f"{fill} BT/{name} {numbers([run.size / POINT], 4)} Tf {upright}", "ET"
        if font.thickened:
            opening = f"q {self._stroke(Stroke(run.color, run.size * _THICKENING, join='round'))} 2 Tr {opening}"
            closing = "ET Q"
        self._settings[font, run.size, run.color] = name, embedded, opening, closing
        return name, embedded, opening, closing

    def _paint_textless(self, run: GlyphRun, embedded: EmbeddedFont, content: Content) -> None:
        stroke = Stroke(run.color, _THICKENING, join="round") if run.font.thickened else None
        to_face = Matrix(run.size, 0, run.size * _SLANT * run.font.slanted, -run.size, run.x, run.y)
        for outline, x, y in embedded.textless_outlines(run.words):
            self._paint_group(Group((Path(outline, run.color, stroke),), Matrix(e=x, f=y).then(to_face)), content)

    def _outline(self, outline: Outline) -> str:
        if outline not in self._outlines:
            # Small drawings are often scaled up a long way, so they keep more decimals.
            places = 3 if max(outline.bounds[2:]) > 10 else 5
            self._outlines[outline] = " ".join(
                [f"{numbers(segment[1:], places)} {_OPERATORS[segment[0]]}" for segment in outline.segments]
            )
        return self._outlines[outline]

    def _path(self, path: Path) -> str:
        outline, fill, stroke, even_odd = path
        stroke = stroke if stroke and stroke.width > 0 else None  # a width of 0 would print as a hairline
        drawn = ""
        if outline.segments and (fill or stroke):
            state = f"{self.colors[fill] if fill else ''} {self._stroke(stroke) if stroke else ''}".strip()
            operator = ("B" if stroke else "f") + "*" * even_odd if fill else "S"
            drawn = f"{state} {self._outline(outline)} {operator}"
        self._paths[path] = drawn
        return drawn

    def _stroke(self, stroke: Stroke) -> str:
        dash = numbers(stroke.dash, 4) if stroke.dash and min(stroke.dash) >= 0 and max(stroke.dash) > 1e-3 else ""
        style = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j [{dash}]0 d"
        return f"{self.colors[stroke.color].upper()} {numbers([stroke.width], 5)} w {style}"

    def _paint_large(self, op: Path, path: str, content: Content) -> None:
        """Scenery: drawn in place the first time, and stored once if it comes again."""
        if path not in self._large_paths:
            self._large_paths.add(path)
            content.parts.append(path)
            return
        if (path,) not in self._forms:
            mitres = 5 * op.stroke.width if op.stroke else 0
            self._forms[(path,)] = self.form(Content([path]), op.outline.bounds.grown(1 + mitres))
        content.call(self._forms[(path,)])

    def _paint_group(self, group: Group, content: Content) -> None:
        ops, matrix, clip, opacity = group
        content.parts.append("q" if matrix == IDENTITY else f"q {transform(matrix)} cm")
        if clip:
            content.parts.append(f"{self._outline(clip) or '0 0 0 0 re'} W n")
        if opacity >= 1:
            self.paint(ops, content)
        else:
            # As one layer, so that parts which overlap do not show through each other.
            layer = self.paint(ops, Content())
            share = numbers([max(0, opacity)])
            content.states[f"A{share}"] = f"<</ca {share} /CA {share}>>"
            content.call(self.form(layer, EVERYWHERE, isolated=True), f"/A{share} gs ")
            content.fields += layer.fields
        content.parts.append("Q")

    def _paint_image(self, image: Image, content: Content) -> None:
        bitmap, rect = image
        if bitmap.digest not in self._images:
            converted = self._convert.bitmap(bitmap) if self._convert else bitmap
            self._images[bitmap.digest] = add_image(self._objects, converted)
        placing = Matrix(rect.width, 0, 0, -rect.height, rect.x, rect.bottom)
        content.call(self._images[bitmap.digest], f"{transform(placing)} cm ")


def _risen(shown: str, size: float) -> str:
    return _RISE.sub(lambda rise: numbers([float(rise[1]) * size / POINT]), shown)
