"""A file's text as the readers see it, and the way back from a change in that text to the file's own bytes."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from kitgen.model.problems import BadValue, Location, quoted

_LINE_END = re.compile(r"(\r\r\n|\r\n|\r|\n)")


class Splice(NamedTuple):
    """New text in place of a stretch of the old."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class FileText:
    raw: bytes
    codec: str
    text: str
    """With no byte order mark, and a line feed at the end of each line."""

    def start(self, at: Location) -> int:
        return self._line_starts[(at.line or 1) - 1] + (at.column or 1) - 1

    def end(self, at: Location) -> int:
        return self._line_starts[(at.end_line or 1) - 1] + (at.end_column or 1) - 1

    def source(self, at: Location) -> str:
        return self.text[self.start(at) : self.end(at)]

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        """Before the line feed."""
        end = self.text.find("\n", offset)
        return len(self.text) if end < 0 else end

    def whole_lines(self, start: int, end: int) -> Splice:
        """Takes out the lines that this stretch touches. A file that had no line end at its end still has none."""
        start, end = self.line_start(start), self.line_end(end)
        return Splice(start, end + 1, "") if end < len(self.text) else Splice(max(0, start - 1), end, "")

    def spliced(self, splice: Splice) -> bytes:
        """Raises BadValue if the file's encoding cannot hold the result."""
        written = self.raw.decode(self.codec)
        if written.encode(self.codec) != self.raw:
            raise BadValue(f"writing this file in {self.codec} would change other bytes of it", "save it as UTF-8")
        self._refuse_lacking(splice.text)
        mark = len(written) - len(written.lstrip("\ufeff"))
        last_line = self.text.count("\n", 0, splice.end) + 1
        parts = _LINE_END.split(written[mark:], maxsplit=last_line)  # lines and their ends in turn

        def written_offset(offset: int) -> int:
            lines_before = self.text.count("\n", 0, offset)
            return mark + sum(map(len, parts[: 2 * lines_before])) + offset - self.line_start(offset)

        line_ends = parts[1::2] or ["\n"]
        line_end = line_ends[min(self.text.count("\n", 0, splice.start), len(line_ends) - 1)]
        before, after = written[: written_offset(splice.start)], written[written_offset(splice.end) :]
        return (before + splice.text.replace("\n", line_end) + after).encode(self.codec)

    def _refuse_lacking(self, text: str) -> None:
        """Some encodings write a look-alike for a character that they lack."""
        for character in dict.fromkeys(text):
            if character.encode(self.codec, "replace").decode(self.codec, "replace") != character:
                message = f"the file's encoding, {self.codec}, has no {quoted(character)}"
                raise BadValue(message, "use another character, or save the file as UTF-8")

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate((len(line) + 1 for line in self.text.split("\n")), initial=0))
