"""A shaped text, and the block of lines that it wraps to, which can be measured, split, cut short and drawn."""

from collections.abc import Sequence

from kitgen.model.face import Op
from kitgen.model.geometry import Rect
from kitgen.model.lengths import TOLERANCE
from kitgen.text.backing import with_backing
from kitgen.text.ellipsis import ELLIPSIS, line_with_ellipsis
from kitgen.text.glyph_runs import LineDrawer
from kitgen.text.justifying import justified
from kitgen.text.style import TextStyle
from kitgen.text.words import WordShaper
from kitgen.text.wrapping import Line, Paragraph

_PARAGRAPH_GAP = 0.5  # of a line


class ShapedText:
    """A text in its style, not yet broken into lines. `plain_shaper` shapes in that style, with no markup."""

    def __init__(self, paragraphs: Sequence[Paragraph], style: TextStyle, plain_shaper: WordShaper) -> None:
        self.paragraphs = paragraphs
        self.style = style
        self.plain_shaper = plain_shaper
        self.cap_height = plain_shaper.typeface.cap_height * style.size

    @property
    def min_width(self) -> float:
        """The width of its longest unbreakable word."""
        return max([paragraph.min_width for paragraph in self.paragraphs], default=0) * self.style.size

    @property
    def max_width(self) -> float:
        """Its width with no wrapping."""
        return max([paragraph.width for paragraph in self.paragraphs], default=0) * self.style.size

    def in_ems(self, width: float) -> float:
        """The room for a line, with a little to spare for rounding."""
        return (width + TOLERANCE) / self.style.size

    def wrap(self, width: float) -> "Block":
        room = self.in_ems(width)
        lines: list[Line] = []
        rows: list[float] = []
        row = 0.0
        for paragraph in self.paragraphs:
            if paragraph.gap:
                row += _PARAGRAPH_GAP
            for line in paragraph.lines(room, self.style.language):
                lines.append(line)
                rows.append(row)
                row += 1
        return Block(self, lines, rows)


class Block:
    """Lines, one below another. `rows` says how many lines down each lies: the gap at a blank line is a fraction."""

    def __init__(self, text: ShapedText, lines: Sequence[Line], rows: Sequence[float]) -> None:
        style = text.style
        self._text = text
        self._lines = lines
        self._rows = rows
        self._line_height = style.size * style.line_height
        self.line_count = len(lines)
        self.width = self.height = 0.0
        if lines:
            self.width = max([line.width for line in lines]) * style.size
            self.height = (rows[-1] + 1) * self._line_height
        self.baseline = (self._line_height + text.cap_height) / 2
        """How far below the top the first baseline lies."""

    @property
    def is_hyphenated(self) -> bool:
        return any(line.is_hyphenated for line in self._lines)

    @property
    def cut_word(self) -> str:
        """The first word that is cut at the end of a line with no hyphen, if there is one."""
        for line in self._lines:
            if word := line.cut_word:
                return word
        return ""

    def draw(self, x: float, y: float, width: float) -> list[Op]:
        """The operations that draw it in a box of this width, whose top left corner is at (x, y)."""
        style = self._text.style
        drawer = LineDrawer(style, self._text.cap_height)
        first_baseline = y + self.baseline
        for line, row in zip(self._lines_in(width), self._rows, strict=True):
            drawer.draw(line, self._left_of(line, x, width), first_baseline + row * self._line_height)
        if style.outline or style.shadow:
            return [with_backing(drawer.ops, style.outline, style.shadow)]
        return drawer.ops

    def ink(self, x: float, y: float, width: float) -> Rect:
        """The extent of the lines, from the top of the first one's capitals to the last one's baseline."""
        if not self._lines:
            return Rect(x, y, 0, 0)
        size, cap_height = self._text.style.size, self._text.cap_height
        lines = self._lines_in(width)
        lefts = [self._left_of(line, x, width) for line in lines]
        rights = [left + line.width * size for left, line in zip(lefts, lines, strict=True)]
        left, top = min(lefts), y + self.baseline - cap_height
        return Rect(left, top, max(rights) - left, self.height - self._line_height + cap_height)

    def lines_within(self, height: float) -> int:
        """How many whole lines fit in a height."""
        return sum((row + 1) * self._line_height <= height + TOLERANCE for row in self._rows)

    def split(self, height: float) -> tuple["Block | None", "Block | None"]:
        """The whole lines that fit in a height, and the rest."""
        lines, rows = self._lines, self._rows
        count = self.lines_within(height)
        if count == len(lines):
            return self, None
        if not count:
            return None, self
        rest = Block(self._text, lines[count:], [row - rows[count] for row in rows[count:]])
        return Block(self._text, lines[:count], rows[:count]), rest

    def cut_short(self, width: float, line_count: int) -> "Block":
        """Its first lines (at least one), none wider than `width`, with "…" wherever text is left out."""
        line_count = max(line_count, 1)
        if self.line_count <= line_count and self.width <= width + TOLERANCE:
            return self
        room = self._text.in_ems(width)
        (ellipsis,) = self._text.plain_shaper.shape_word(ELLIPSIS)
        if ellipsis.width_at_end > room:
            line_count = 1
        lines: list[Line] = []
        for number, line in enumerate(self._lines[:line_count], start=1):
            if number == line_count and line_count < self.line_count:
                line = line_with_ellipsis(line.paragraph, line.start, len(line.paragraph.chunks), room, ellipsis)
            elif line.width > room:
                line = line_with_ellipsis(line.paragraph, line.start, line.stop, room, ellipsis)
            lines.append(line)
        return Block(self._text, lines, self._rows[:line_count])

    def _lines_in(self, width: float) -> Sequence[Line]:
        """As they are drawn in a box of this width."""
        style = self._text.style
        if style.align != "justify":
            return self._lines
        return [justified(line, width / style.size) for line in self._lines]

    def _left_of(self, line: Line, x: float, width: float) -> float:
        align = self._text.style.align
        if align in ("start", "justify"):
            align = "right" if line.paragraph.right_to_left else "left"
        if align == "left":
            return x
        spare = width - line.width * self._text.style.size
        return x + (spare / 2 if align == "center" else spare)
