"""A picture as drawing operations, and the same picture as an icon: in one color, or in its own."""

from dataclasses import dataclass, field
from functools import cached_property

from kitgen.art.icon_colors import IconColors, icon_colors, with_text_color
from kitgen.art.sharing import with_shared_runs
from kitgen.art.tint import Tint
from kitgen.model.cache import Cache
from kitgen.model.colors import BLACK, WHITE, Color
from kitgen.model.face import Group, Image, Op, Path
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

    @property
    def has_own_colors(self) -> bool:
        return self._colors.has_own

    @property
    def only_color(self) -> Color | None:
        """The color, other than a grey, of a file that has just one. As an icon it does not print in it."""
        return self._colors.only_color

    def as_icon(self, color: Color, stroke_width: float | None = None, fill: Color | None = None) -> tuple[Op, ...]:
        """In its own colors, if it has any, and otherwise `tinted`. `color` is that of the text."""
        if not self.has_own_colors:
            return self.tinted(color, stroke_width, fill)
        ops = self._in_own_colors.get(color)
        if ops is None:
            ops = (Group(with_shared_runs(with_text_color(self.ops, color)), is_colored_symbol=True),)
            self._in_own_colors.keep(color, ops)
        return ops

    @cached_property
    def _in_own_colors(self) -> Cache[Color, tuple[Op, ...]]:
        return Cache(1024)

    def tinted(self, color: Color, stroke_width: float | None = None, fill: Color | None = None) -> tuple[Op, ...]:
        """Every line and solid shape in `color`. `fill` colors the inside of shapes that are only outlined."""
        key = (color, stroke_width, fill)
        ops = self._tints.get(key)
        if ops is None:
            cut_out = color
            # White details on a darker icon stay apart from the rest, or it would be a blot.
            if self._colors.has_cut_outs:
                cut_out = fill or (WHITE if color.luminance < 0.7 else BLACK)
            ops = with_shared_runs(Tint(color, cut_out, fill).applied(self.ops if fill else self._joined, stroke_width))
            self._tints.keep(key, ops)
        return ops

    @cached_property
    def _colors(self) -> IconColors:
        return icon_colors(self.ops)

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
