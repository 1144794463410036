"""Spells a face's paths and text as PDF operators. It touches no canvas: `painter` puts the result on one.

A face's stream is the same in every document, but for the rare glyph whose usual code is taken (see `GlyphCodes`).
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple, cast

from kitgen.model.colors import Color
from kitgen.model.face import (
    USUAL_MITER_LIMIT,
    Bitmap,
    FormField,
    Group,
    Image,
    Op,
    Path,
    Shading,
    SharedOps,
    Stroke,
    flattened,
    shape_bounds,
)
from kitgen.model.geometry import IDENTITY, Matrix, Outline, Rect
from kitgen.model.glyphs import Font, GlyphRun
from kitgen.model.lengths import POINT
from kitgen.text.glyph_shapes import SLANT, THICKENING, ems_to_face
from kitgen.writers.pdf.colors import ColorConversion, FillColors
from kitgen.writers.pdf.fonts import EmbeddedFont, FontKey, font_key, resource_name
from kitgen.writers.pdf.syntax import numbers, path_operators, transform

_WORTH_SHARING = 1200  # characters of path; a shared one costs about 250 bytes
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_RISE = re.compile(r"\{(.*?)\}")


@dataclass(frozen=True)
class LargePath:
    """Such as scenery, which is worth storing once if it comes on many faces."""

    operators: str
    bounds: Rect


@dataclass(frozen=True)
class FadedGroup:
    steps: tuple["Step", ...]
    opacity: float
    shape_bounds: Rect
    has_curved_lines: bool


@dataclass(frozen=True, eq=False)
class SharedDrawing:
    """Stored once. A `StreamWriter` makes only one of these for equal operations."""

    steps: tuple["Step", ...]
    bounds: Rect


@dataclass(frozen=True)
class UnitImage:
    """A bitmap over the unit square, with y running up."""

    digest: str
    bitmap: Bitmap = field(compare=False)


Step = str | LargePath | FadedGroup | SharedDrawing | UnitImage | Shading
"""Literal operators, or something that the canvas has to store."""


class Stream(NamedTuple):
    steps: tuple[Step, ...]
    """For a face of small paths and text, one literal."""
    has_fields: bool
    """Form fields are no part of the steps."""


class _TextSetting(NamedTuple):
    """What all runs of one font, size and color have in common."""

    font: EmbeddedFont
    before_position: str
    after_glyphs: str


class StreamWriter:
    """Every operation sets all the state that it needs, so that its operators are the same wherever it stands."""

    def __init__(self, convert: ColorConversion | None) -> None:
        self.colors = FillColors(convert)
        self.fonts: dict[FontKey, EmbeddedFont] = {}
        self._settings: dict[tuple[Font, float, Color], _TextSetting] = {}
        self._outlines: dict[Outline, str] = {}
        self._paths: dict[Path, str | LargePath] = {}
        self._drawings: dict[SharedOps, SharedDrawing] = {}

    def stream(self, ops: Iterable[Op]) -> Stream:
        steps: list[Step] = []
        has_fields = self._add_ops(ops, steps)
        return Stream(_with_literals_joined(steps), has_fields)

    def _add_ops(self, ops: Iterable[Op], steps: list[Step]) -> bool:
        """Returns whether there is a form field among them."""
        if isinstance(ops, SharedOps):
            if ops not in self._drawings:
                self._drawings[ops] = SharedDrawing(self.stream(tuple(ops)).steps, ops.bounds)
            steps.append(self._drawings[ops])
            return False
        has_fields = False
        for op in ops:
            if type(op) is GlyphRun:
                self._add_text(op, steps)
            elif type(op) is Path:
                steps.append(self._paths.get(op) or self._new_path(op))
            elif type(op) is Group:
                has_fields |= self._add_group(op, steps)
            elif type(op) is Image:
                placing = Matrix(op.rect.width, 0, 0, -op.rect.height, op.rect.x, op.rect.bottom)
                steps += [f"q {transform(placing)} cm", UnitImage(op.bitmap.digest, op.bitmap), "Q"]
            elif type(op) is Shading:
                steps.append(op)
            elif type(op) is FormField:
                has_fields = True
        return has_fields

    def _add_group(self, group: Group, steps: list[Step]) -> bool:
        steps.append("q" if group.matrix == IDENTITY else f"q {transform(group.matrix)} cm")
        if group.clip:
            rule = "*" if group.clip_even_odd else ""
            steps.append(f"{self._outline(group.clip) or '0 0 0 0 re'} W{rule} n")
        if group.opacity >= 1:
            has_fields = self._add_ops(group.ops, steps)
        else:
            inner_steps, has_fields = self.stream(group.ops)
            opacity = round(max(0, group.opacity), 3)
            steps.append(FadedGroup(inner_steps, opacity, shape_bounds(group.ops), _has_curved_lines(group.ops)))
        steps.append("Q")
        return has_fields

    # Text

    def _add_text(self, run: GlyphRun, steps: list[Step]) -> None:
        setting = self._settings.get((run.font, run.size, run.color)) or self._new_setting(run)
        font, before_position, after_glyphs = setting
        glyphs = "".join(map(font.__getitem__, run.words))
        if "{" in glyphs:
            glyphs = _with_rises_scaled(glyphs, run.size)
        steps.append(f"{before_position} {run.x:.3f} {run.y:.3f} Tm[{glyphs}]TJ {after_glyphs}")
        if font.has_textless:
            self._add_textless_glyphs(run, font, steps)

    def _new_setting(self, run: GlyphRun) -> _TextSetting:
        font = self._embedded(run.font)
        slant = SLANT if run.font.slanted else 0
        upright = numbers((POINT, 0, POINT * slant, -POINT), 7)
        before = f"{self.colors[run.color]} BT/{font.name} {numbers([run.size / POINT], 4)} Tf {upright}"
        after = "ET"
        if run.font.invisible:
            before, after = f"q 3 Tr {before}", "ET Q"
        elif run.font.thickened:
            stroke = self._stroke_state(Stroke(run.color, run.size * THICKENING, join="round"))
            before, after = f"q {stroke} 2 Tr {before}", "ET Q"
        setting = self._settings[run.font, run.size, run.color] = _TextSetting(font, before, after)
        return setting

    def _embedded(self, font: Font) -> EmbeddedFont:
        key = font_key(font)
        if key not in self.fonts:
            taken = {other.name for other in self.fonts.values()}
            self.fonts[key] = EmbeddedFont(font, resource_name(font, taken))
        return self.fonts[key]

    def _add_textless_glyphs(self, run: GlyphRun, font: EmbeddedFont, steps: list[Step]) -> None:
        stroke = Stroke(run.color, THICKENING, join="round") if run.font.thickened else None
        for outline, x, y in font.textless_outlines(run.words):
            shape = Path(outline, run.color, stroke)
            self._add_group(Group((shape,), Matrix(e=x, f=y).then(ems_to_face(run))), steps)

    # Paths

    def _new_path(self, path: Path) -> str | LargePath:
        operators = self._path_operators(path)
        if path.stroke and path.stroke.miter_limit != USUAL_MITER_LIMIT:
            operators = f"q {numbers([path.stroke.miter_limit])} M {operators} Q"
        if len(operators) < _WORTH_SHARING:
            self._paths[path] = operators
        else:
            self._paths[path] = LargePath(operators, shape_bounds([path]).grown(1))
        return self._paths[path]

    def _path_operators(self, path: Path) -> str:
        outline, fill, stroke, even_odd = path
        if stroke and stroke.width <= 0:
            stroke = None  # it would print as a hairline
        if not outline.segments:
            return ""
        rule = "*" if even_odd else ""
        if fill and stroke:
            return f"{self.colors[fill]} {self._stroke_state(stroke)} {self._outline(outline)} B{rule}"
        if fill:
            return f"{self.colors[fill]} {self._outline(outline)} f{rule}"
        if stroke:
            return f"{self._stroke_state(stroke)} {self._outline(outline)} S"
        return ""

    def _outline(self, outline: Outline) -> str:
        if outline not in self._outlines:
            # Small drawings are often scaled up a long way, so they keep more decimals.
            places = 3 if max(outline.bounds.width, outline.bounds.height) > 10 else 5
            self._outlines[outline] = path_operators(outline, places)
        return self._outlines[outline]

    def _stroke_state(self, stroke: Stroke) -> str:
        is_dashed = bool(stroke.dash) and min(stroke.dash) >= 0 and max(stroke.dash) > 1e-3
        dash = numbers(stroke.dash, 4) if is_dashed else ""
        style = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j [{dash}]0 d"
        return f"{self.colors[stroke.color].upper()} {numbers([stroke.width], 5)} w {style}"


def _has_curved_lines(ops: Iterable[Op]) -> bool:
    lines = (op.outline for op, _ in flattened(ops) if type(op) is Path and op.stroke)
    return any(segment[0] == "C" for line in lines for segment in line.segments)


def _with_rises_scaled(glyphs: str, size: float) -> str:
    """A word holds its rises in ems between braces, since PDF does not scale a rise by the font's size."""
    return _RISE.sub(lambda rise: numbers([float(rise[1]) * size / POINT]), glyphs)


def _with_literals_joined(steps: list[Step]) -> tuple[Step, ...]:
    joined: list[Step] = []
    for step_type, neighbours in groupby(steps, type):
        if step_type is str:
            joined.append("\n".join(cast(Iterable[str], neighbours)))
        else:
            joined.extend(neighbours)
    return tuple(joined)
