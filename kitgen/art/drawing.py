"""A picture as drawing operations, and the same picture in one color."""

from dataclasses import dataclass, field
from functools import cached_property

from kitgen.model.cache import Cache
from kitgen.model.colors import BLACK, WHITE, Color
from kitgen.model.face import Group, Image, Op, Path, flattened
from kitgen.model.geometry import Outline
from kitgen.model.problems import Problem
from kitgen.model.sizes import Size


@dataclass(frozen=True, eq=False)
class Drawing:
    """`ops` fill (0, 0) to `size`, in the drawing's own units: pixels, or those of an SVG's viewBox."""

    ops: tuple[Op, ...]
    size: Size
    digest: str
    notes: tuple[Problem, ...] = ()
    """Notes and warnings about its file, the same whichever piece shows it."""
    _tints: Cache[tuple[Color, float | None, Color | None], tuple[Op, ...]] = field(
        default_factory=lambda: Cache(1024), init=False, repr=False, compare=False
    )

    @property
    def is_bitmap(self) -> bool:
        """Whether it is a picture file of pixels, which its size then counts."""
        if len(self.ops) != 1 or not isinstance(image := self.ops[0], Image):
            return False
        return image.bitmap.digest == self.digest and not image.bitmap.is_vector

    def tinted(self, color: Color, stroke_width: float | None = None, fill: Color | None = None) -> tuple[Op, ...]:
        """Every line and solid shape in `color`. `fill` colors the inside of shapes that are only outlined."""
        key = (color, stroke_width, fill)
        ops = self._tints.get(key)
        if ops is None:
            cut_out = color
            if self._has_cut_outs:  # white details on a darker icon stay apart from the rest, or it would be a blot
                cut_out = fill or (WHITE if color.luminance < 0.7 else BLACK)
            ops = _Tint(color, cut_out, fill).applied(self.ops if fill else self._joined, stroke_width)
            self._tints.keep(key, ops)
        return ops

    @cached_property
    def _has_cut_outs(self) -> bool:
        paths = [op for op, _ in flattened(self.ops) if isinstance(op, Path)]
        paints = {paint for path in paths for paint in (path.fill, path.stroke and path.stroke.color) if paint}
        return WHITE in paints and len(paints) > 1

    @cached_property
    def _joined(self) -> tuple[Op, ...]:
        """Neighbouring lines of one pen as one path, which is quicker to write on every card."""
        ops: list[Op] = []
        for op in self.ops:
            last = ops[-1] if ops else None
            if isinstance(op, Path) and isinstance(last, Path) and _can_join(last, op):
                ops[-1] = op._replace(outline=Outline(last.outline.segments + op.outline.segments))
            else:
                ops.append(op)
        return tuple(ops)


def _can_join(first: Path, second: Path) -> bool:
    same_paint = first._replace(outline=second.outline) == second
    return not first.fill and same_paint and len(first.outline.segments) < 1000


@dataclass(frozen=True)
class _Tint:
    color: Color
    cut_out: Color
    inside: Color | None

    def applied(self, ops: tuple[Op, ...], stroke_width: float | None) -> tuple[Op, ...]:
        # Insides go first, so that none covers a line drawn before it.
        hollow = [op for op in ops if isinstance(op, Path) and not op.fill] if self.inside else []
        if len(ops) == len(hollow) == 1:
            return (self._path(hollow[0], stroke_width)._replace(fill=self.inside),)
        tinted: list[Op] = [Path(path.outline, self.inside, None, path.even_odd) for path in hollow]
        for op in ops:
            if isinstance(op, Group):
                width = stroke_width and stroke_width / (op.matrix.scale or 1)
                tinted.append(op._replace(ops=self.applied(op.ops, width)))
            else:
                tinted.append(self._path(op, stroke_width) if isinstance(op, Path) else op)
        return tuple(tinted)

    def _path(self, path: Path, stroke_width: float | None) -> Path:
        stroke = path.stroke
        if stroke:
            width = stroke.width if stroke_width is None else stroke_width
            stroke = stroke._replace(color=self._paint(stroke.color), width=width) if width else None
        return path._replace(fill=path.fill and self._paint(path.fill), stroke=stroke)

    def _paint(self, was: Color) -> Color:
        return self.cut_out if was == WHITE else self.color
