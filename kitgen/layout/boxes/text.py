"""Text that shrinks to fit, and is checked where it lands."""

from contextlib import suppress
from typing import TYPE_CHECKING

from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.node import SLACK, SQUEEZES, Halves, Node
from kitgen.layout.boxes.spacing import ALONG
from kitgen.layout.template.kinds import Share
from kitgen.model.geometry import Rect
from kitgen.model.lengths import POINT, millimetres
from kitgen.model.problems import KitError, quoted
from kitgen.text.markup import capitals, icon_names
from kitgen.text.style import TextStyle

if TYPE_CHECKING:
    from kitgen.text import typesetter

SMALLEST_TYPE = 6 * POINT
_LONGEST_LABEL = 40


class Text(Node):
    _settled: "tuple[typesetter.Block, float] | None" = None
    """After a split: this part's lines, and their type size."""

    def __init__(self, spec: Spec, key: str = "text") -> None:
        super().__init__(spec)
        style = spec.style
        self.words = spec.keys.get(key, "")
        spec.context.spend(spec.box.location, len(self.words))
        if style.get("uppercase"):
            self.words = capitals(self.words)
        for name in icon_names(self.words):
            with suppress(KitError):  # reported when the text is set
                spec.context.shown.append(spec.context.pictures.icon(name).digest)
        self.size: float = style["font_size"]
        self.least_size: float = min(self.size, style.get("min_font_size") or self.size)
        self._max_lines: int | None = spec.keys.get("max_lines")
        self._shaped: dict[float, typesetter.Text] = {}
        self._blocks: dict[tuple[float, float], tuple[typesetter.Block, float]] = {}

    def text_style(self, size: float) -> TextStyle:
        style = self.spec.style
        spacing = style["letter_spacing"]
        spacing = spacing.of * size if isinstance(spacing, Share) else spacing * size / self.size
        return TextStyle(
            style["font"],
            size,
            style["bold"],
            style["italic"],
            style["color"],
            style["text_align"],
            style["line_height"],
            spacing,
        )

    def content_widths(self) -> tuple[float, float]:
        text = self._at(self.size)
        least = text.max_width if self._max_lines == 1 else text.min_width
        return least * self.least_size / self.size, text.max_width

    def content_height(self, width: float, squeeze: float) -> float:
        return self._block(width, squeeze)[0].height if self.words else 0

    def content_baseline(self, width: float, height: float) -> float | None:
        block = self._fitted(width, height)[0]
        return self._drop(block, height) + block.baseline

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if not self.words:
            return
        if len(self.words) > _LONGEST_LABEL or self._settled or canvas.overflows:
            self._set(canvas, x, y, width, height)
            return
        # Labels and figures recur in the same place on piece after piece.
        context, style = self.spec.context, self.spec.style
        where = x, y, width, height, canvas.matrix, canvas.visible, canvas.safe
        key = self.words, *style.items(), self._max_lines, self.keys.get("justify"), where
        if (ops := context.memo.get(key)) is not None:
            canvas.ops += ops
            return
        start, marks = len(canvas.ops), len(canvas.shrunk)
        self._set(canvas, x, y, width, height)
        if not (context.problems or canvas.overflows) and len(canvas.shrunk) == marks:
            context.memo[key] = canvas.ops[start:]

    def _set(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        block, size = self._fitted(width, height)
        rect = Rect(x, y, width, height)
        if self in canvas.blamed:
            canvas.blamed_at[canvas.blamed[self]] = canvas.on_face(rect)
        if block.height > height + SLACK:
            lines = -int((height - block.height) // (block.height / block.line_count))
            self.overflowed(canvas, rect, block.height - height, "tall", f" ({lines} line{'s' * (lines > 1)})")
        elif block.width > width + SLACK or block.line_count > (self._max_lines or block.line_count):
            wanted = self._at(size).max_width / (self._max_lines or 1) if self._max_lines else block.width
            detail = f" for max_lines: {self._max_lines}" if (self._max_lines or 1) > 1 else ""
            self.overflowed(canvas, rect, max(wanted - width, 1), "wide", detail)
        elif size < self.size:
            canvas.shrunk.append(canvas.on_face(rect))
        y += self._drop(block, height)
        canvas.ops += block.draw(x, y, width)
        if block.line_count:
            self._check_size(size * canvas.matrix.scale)
            # What spills is out of place for a reason that has been given.
            if not canvas.overflows and max(map(canvas.on_face(rect).beyond, (canvas.safe, canvas.visible))) > 0:
                self._check_place(canvas, canvas.on_face(block.ink(x, y, width)))

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        block, size = self._fitted(width, height) if self.flow is not None else self._block(width, 0)
        if block.height <= height + SLACK:
            return self.but(_settled=(block, size)), None
        head, rest = block.split(height + SLACK)
        if head is None or (head.line_count < 2 and not must):
            return None, self
        return self.but(_settled=(head, size)), self.but(_settled=(rest, size)) if rest else None

    def _at(self, size: float) -> "typesetter.Text":
        if size not in self._shaped:
            setter, style = self.spec.context.typesetter, self.text_style(size)
            try:
                self._shaped[size] = setter.paragraphs(self.words, style)
            except KitError as failure:
                unknown_font = failure.problems[0].code == "missing-font"
                self.spec.report_failure("font" if unknown_font else self.words_key, failure)
                self.words = ""
                self._shaped[size] = setter.paragraphs("", style._replace(font="body"))
        return self._shaped[size]

    def _block(self, width: float, squeeze: float) -> "tuple[typesetter.Block, float]":
        """The lines at a squeeze, or at a greater one if a word would break or there would be too many."""
        if self._settled:
            return self._settled
        squeeze = squeeze if self.least_size < self.size else 0
        if (width, squeeze) not in self._blocks:
            for tried in SQUEEZES[round(squeeze * 8) :]:
                size = self.size - (self.size - self.least_size) * tried
                text = self._at(size)
                last = tried == 1 or self.least_size == self.size
                if last or text.max_width <= width or text.min_width <= width + SLACK:
                    block = text.wrap(width + SLACK / 2)
                    if last or block.line_count <= (self._max_lines or block.line_count):
                        break
            self._blocks[width, squeeze] = block, size
        return self._blocks[width, squeeze]

    def _fitted(self, width: float, height: float) -> "tuple[typesetter.Block, float]":
        for squeeze in SQUEEZES:
            found = self._block(width, squeeze)
            if found[0].height <= height + SLACK:
                break
        return found

    def _drop(self, block: "typesetter.Block", height: float) -> float:
        return max(0, height - block.height) * ALONG.get(self.keys.get("justify", "start"), 0.5)

    def _check_size(self, size: float) -> None:
        if size < SMALLEST_TYPE - 0.002:
            message = f"the text {quoted(self.words, 30)} is {size / POINT:.1f} pt, too small to read in print"
            hint = "keep font_size and min_font_size at 6pt or more"
            self.spec.context.report("warning", "small-text", message, hint, self.spec.box.location)

    def _check_place(self, canvas: Canvas, ink: Rect) -> None:
        if (beyond := ink.beyond(canvas.visible)) > 0.1:
            canvas.overflows.append(ink)
            message = f"the text {quoted(self.words, 30)} would be cut off by {millimetres(round(beyond, 1))} mm"
            self.spec.report(self.words_key, "error", "overflow", message, "shorten it, or move its box inward")
        elif (beyond := ink.beyond(canvas.safe)) > 0.05:
            message = (
                f"the text {quoted(self.words, 30)} is {beyond:.1f} mm inside the safe margin, where a cut may take it"
            )
            hint = f"keep text {millimetres(canvas.safe.x)} mm from the edge, with padding"
            self.spec.context.report("warning", "unsafe-text", message, hint, self.spec.box.location)
