"""Text that shrinks to fit, and is checked where it lands."""

from typing import NamedTuple

from kitgen.layout.boxes.canvas import Canvas, Overflow
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.near_cut import check_against_die
from kitgen.layout.boxes.node import SLACK, Halves, Node, Widths
from kitgen.layout.boxes.spacing import ALONG
from kitgen.layout.boxes.squeeze import CUT, GIVEN_WAY, NATURAL, SHRUNK, shrinkage
from kitgen.layout.element import Element
from kitgen.layout.reporter import Reporter
from kitgen.layout.template.kinds import Share
from kitgen.model.geometry import Rect
from kitgen.model.lengths import POINT, millimetres
from kitgen.model.problems import KitError, error, quoted, warning
from kitgen.text.block import Block, ShapedText
from kitgen.text.characters import hides_word_ends
from kitgen.text.hyphenation import has_rules
from kitgen.text.style import TextStyle

SMALLEST_TYPE = 6 * POINT
_LEAST_CUT_WIDTH = 2
"""In ems: a letter and the ellipsis."""


class Lines(NamedTuple):
    block: Block
    size: float
    """Of the type."""
    is_cut: bool = False


class TextNode(Node):
    _settled: Lines | None = None
    """After a split: this part's lines."""

    def __init__(self, element: Element, context: Context, reporter: Reporter) -> None:
        super().__init__(element)
        self.context = context
        self._reporter = reporter
        style = element.style
        self.words = self.keys.get("value" if element.kind == "field" else "text", "")
        self.size = style.font_size
        self.least_size = min(self.size, style.min_font_size or self.size)
        self._max_lines: int | None = self.keys.get("max_lines")
        self._may_be_cut = self.keys.get("overflow") == "ellipsis"
        self._shaped_by_size: dict[float, ShapedText] = {}
        self._lines_by_room: dict[tuple[float, int], Lines] = {}

    def text_style(self, size: float) -> TextStyle:
        style = self.element.style
        spacing = style.letter_spacing
        spacing = spacing.of * size if isinstance(spacing, Share) else spacing * size / self.size
        return TextStyle(
            style.font,
            size,
            style.bold,
            style.italic,
            style.color,
            style.text_align,
            style.line_height,
            spacing,
            style.uppercase,
            style.hyphenate,
            style.language,
            style.text_outline,
            style.shadow,
        )

    def content_widths(self) -> Widths:
        shaped = self._shaped(self.size)
        least = shaped.max_width if self._max_lines == 1 else shaped.min_width
        least = least * self.least_size / self.size
        if self._may_be_cut:
            least = min(least, _LEAST_CUT_WIDTH * self.least_size)
        return Widths(least, shaped.max_width)

    def content_height(self, width: float, squeeze: int) -> float:
        if not self.words:
            return 0
        lines = self._wrapped(width, squeeze)
        if self._may_be_cut and squeeze == CUT:
            lines = self._cut(lines, width, 1)
        return lines.block.height

    def content_baseline(self, width: float, height: float) -> float | None:
        block = self.fitted(width, height).block
        return self._drop(block, height) + block.baseline

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if not self.words:
            return
        rect = Rect(x, y, width, height)
        canvas.note_place(self.element, rect)
        self._set(canvas, rect)

    def split_content(self, width: float, height: float, must: bool) -> Halves:
        lines = self._wrapped(width, NATURAL) if self.flow is None else self.fitted(width, height)
        if lines.block.height <= height + SLACK:
            return Halves(self._showing(lines), None)
        head, rest = lines.block.split(height + SLACK)
        if head and rest and rest.line_count == 1 and head.line_count > 1 and self.keys.get("keep") == "two-lines":
            head, rest = lines.block.split(head.height - SLACK)
        if head is None or (head.line_count < 2 and not must):
            return Halves(None, self)
        first = self._showing(lines._replace(block=head))
        return Halves(first, self._showing(lines._replace(block=rest)) if rest else None)

    def fitted(self, width: float, height: float) -> Lines:
        """Its lines at the largest size that fits, or else at its least, and then cut short if they may be."""
        for squeeze in range(GIVEN_WAY, SHRUNK + 1):
            lines = self._wrapped(width, squeeze)
            if lines.block.height <= height + SLACK:
                return lines
        if self._may_be_cut:
            return self._cut(lines, width, lines.block.lines_within(height + SLACK))
        return lines

    def _set(self, canvas: Canvas, rect: Rect) -> None:
        x, y, width, height = rect
        block, size, is_cut = self.fitted(width, height)
        if block.height > height + SLACK:
            lines = -int((height - block.height) // (block.height / block.line_count))
            self.overflowed(canvas, rect, block.height - height, "tall", f" ({lines} line{'s' * (lines > 1)})")
        elif block.width > width + SLACK or self._has_too_many_lines(block):
            wanted = self._shaped(size).max_width / self._max_lines if self._max_lines else block.width
            detail = f" for max_lines: {self._max_lines}" if (self._max_lines or 1) > 1 else ""
            self.overflowed(canvas, rect, max(wanted - width, 1), "wide", detail)
        elif size < self.size or is_cut:
            canvas.shrunk.append(canvas.on_face(rect))
        cut_word = block.cut_word
        if canvas.is_trial:
            is_hyphenated_unasked = not self.element.style.hyphenate and block.is_hyphenated
            if is_cut or cut_word or is_hyphenated_unasked or self._shaped(size).min_width > width + SLACK:
                canvas.has_cut_text = True
        elif cut_word and not canvas.overflows:
            self._warn_of_cut_word(canvas, cut_word)

        y += self._drop(block, height)
        ops = block.draw(x, y, width)
        canvas.ops += ops
        if not block.line_count:
            return
        self._check_size(canvas, size * canvas.matrix.scale)
        # What spills is out of place for a reason that has been given.
        if not canvas.overflows and max(map(canvas.on_face(rect).beyond, (canvas.safe, canvas.visible))) > 0:
            self._check_place(canvas, canvas.on_face(block.ink(x, y, width)))
        if canvas.shaped_die and not canvas.overflows:
            what = f"the text {quoted(self.words, 30)}"
            check_against_die(canvas, canvas.shaped_die, self.element, what, ops, block.ink(x, y, width))

    def _showing(self, lines: Lines) -> "TextNode":
        twin = self.unmeasured_copy()
        twin._settled = lines
        return twin

    def _shaped(self, size: float) -> ShapedText:
        if size not in self._shaped_by_size:
            typesetter, style = self.context.typesetter, self.text_style(size)
            try:
                self._shaped_by_size[size] = typesetter.shape(self.words, style)
            except KitError as failure:
                key = "font" if failure.problems[0].code == "missing-font" else self.element.text_key
                self._reporter.add_failure(self.element, key, failure)
                self.words = ""
                self._shaped_by_size[size] = typesetter.shape("", style._replace(font="body"))
        return self._shaped_by_size[size]

    def _wrapped(self, width: float, squeeze: int) -> Lines:
        """Its lines at a squeeze, or at a greater one if a word would break or there would be too many."""
        if self._settled:
            return self._settled
        can_shrink = self.least_size < self.size
        squeeze = min(max(squeeze, GIVEN_WAY), SHRUNK) if can_shrink else SHRUNK
        if (width, squeeze) not in self._lines_by_room:
            self._lines_by_room[width, squeeze] = self._wrap(width, squeeze)
        return self._lines_by_room[width, squeeze]

    def _wrap(self, width: float, squeeze: int) -> Lines:
        for tried in range(squeeze, SHRUNK):
            size = self._size_at(tried)
            shaped = self._shaped(size)
            keeps_words_whole = shaped.max_width <= width or shaped.min_width <= width + SLACK / 2
            if keeps_words_whole:
                block = shaped.wrap(width + SLACK / 2)
                if not self._has_too_many_lines(block):
                    return Lines(block, size)

        size = self._size_at(SHRUNK)
        lines = Lines(self._shaped(size).wrap(width + SLACK / 2), size)
        if self._may_be_cut and self._max_lines:
            return self._cut(lines, width, self._max_lines)
        return lines

    def _size_at(self, squeeze: int) -> float:
        return self.size - (self.size - self.least_size) * shrinkage(squeeze)

    def _cut(self, lines: Lines, width: float, line_count: int) -> Lines:
        if lines.block.line_count <= max(1, line_count):
            return lines
        whole = self._shaped(lines.size).wrap(width + SLACK / 2)
        return Lines(whole.cut_short(width + SLACK / 2, max(1, line_count)), lines.size, is_cut=True)

    def _has_too_many_lines(self, block: Block) -> bool:
        return self._max_lines is not None and block.line_count > self._max_lines

    def _drop(self, block: Block, height: float) -> float:
        """How far down its box the text starts."""
        return max(0, height - block.height) * ALONG.get(self.keys.get("justify", "start"), 0.5)

    def _warn_of_cut_word(self, canvas: Canvas, word: str) -> None:
        language = self.element.style.language
        message = f"{quoted(word, 40)} is wider than its box, and is cut with no hyphen"
        hint = "shorten it, type a soft hyphen (U+00AD) where it may break, or give it more room or a min_font_size"
        if hides_word_ends(word):
            message = f"a line is cut inside {quoted(word, 40)}, where no word is known to end"
            hint = "type a space, or a zero-width space (U+200B), between its words"
        elif not language and not word.isascii() and word.isalpha():
            hint = f'name its language, with "language" in kit.yaml or with --language; or {hint}'
        elif language and not has_rules(language):
            message += f", as kitgen cannot hyphenate the language {quoted(language)}"
        canvas.reporter.add_for_key(self.element, self.element.text_key, warning("broken-word", message, hint=hint))

    def _check_size(self, canvas: Canvas, size: float) -> None:
        if size < SMALLEST_TYPE - 0.002:
            message = f"the text {quoted(self.words, 30)} is {size / POINT:.1f} pt, too small to read in print"
            hint = "keep font_size and min_font_size at 6pt or more"
            canvas.reporter.add(warning("small-text", message, self.element.box.location, hint))

    def _check_place(self, canvas: Canvas, ink: Rect) -> None:
        what = f"the text {quoted(self.words, 30)}"
        if (beyond := ink.beyond(canvas.visible)) > 0.1:
            canvas.overflows.append(Overflow(ink))
            message = f"{what} would be cut off by {millimetres(round(beyond, 1))} mm"
            problem = error("overflow", message, hint="shorten it, or move its box inward")
            canvas.reporter.add_for_key(self.element, self.element.text_key, problem)
        elif not canvas.shaped_die and (beyond := ink.beyond(canvas.safe)) > 0.05:
            message = f"{what} is {beyond:.1f} mm inside the safe margin, where a cut may take it"
            hint = f"keep text {millimetres(canvas.safe.x)} mm from the edge, with padding"
            canvas.reporter.add(warning("unsafe-text", message, self.element.box.location, hint))
