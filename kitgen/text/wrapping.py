"""Breaks paragraphs of atoms into lines. Lengths are in ems, so one paragraph serves every size."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, compress, pairwise

from kitgen.text.atoms import NOTHING, Atom, letters

Line = tuple["Paragraph", int, int, float]
"""Its paragraph, the places of its first atom and of the one after its last, and its width with any indent."""


class Paragraph:
    """Atoms between two line breaks, also held column by column so that a line is a few slices."""

    def __init__(self, atoms: Sequence[Atom], bullet: Atom | None, gap: bool, right_to_left: bool) -> None:
        self.atoms = atoms
        self.bullet = bullet
        self.gap = gap
        self.right_to_left = right_to_left
        self.indent = bullet.width if bullet else 0.0
        self.sources, self.words, widths, _, self._last_widths, self._breaks, self.levels = zip(*atoms, strict=True)
        self.mixed = right_to_left or any(self.levels)
        self.edges: list[float] = [0.0, *accumulate(widths)]
        self.width = self.indent + self.edges[-2] + atoms[-1].last_width

    @property
    def min_width(self) -> float:
        """Most words are one atom, so only the atoms that hold on to the next need a closer look."""
        edges, breaks, last = self.edges, (*self._breaks, False), len(self.atoms) - 1
        widest: float = max(self._last_widths)
        stop = 0
        while (start := breaks.index(False, stop)) < last:
            stop = start
            while stop < last and not breaks[stop]:
                stop += 1
            widest = max(widest, edges[stop] - edges[start] + self._last_widths[stop])
        return self.indent + widest

    def lines(self, width: float) -> list[Line]:
        """A word that is wider than a line is cut between its letters."""
        if self.width <= width:
            return [(self, 0, len(self.atoms), self.width)]
        if lines := self._filled(width, cutting=False):
            return lines
        atoms: list[Atom] = []
        for start, stop, needed in self._unbreakable():
            word = self.atoms[start:stop]
            atoms += word if self.indent + needed <= width else [each for atom in word for each in letters(atom)]
        return Paragraph(atoms, self.bullet, self.gap, self.right_to_left)._filled(width, cutting=True)

    def _filled(self, width: float, cutting: bool) -> list[Line]:
        """As much as fits on each line. Gives no lines if a word is too wide, unless `cutting`."""
        atoms, edges, count, indent = self.atoms, self.edges, len(self.atoms), self.indent
        lines: list[Line] = []
        start = 0
        while start < count:
            limit = edges[start] + width - indent
            stop = furthest = bisect_right(edges, limit, start + 1, count)
            while stop > start:
                last = atoms[stop - 1]
                if (last.breaks or stop == count) and edges[stop - 1] + last.last_width <= limit:
                    break
                stop -= 1
            else:
                if not cutting:
                    return []
                fits = edges[furthest - 1] + atoms[furthest - 1].last_width <= limit
                stop = furthest if fits else max(furthest - 1, start + 1)
            following = stop
            while following < count and atoms[following].last_word is NOTHING:
                following += 1
            while stop > start + 1 and atoms[stop - 1].last_word is NOTHING:
                stop -= 1
            lines.append((self, start, stop, indent + edges[stop - 1] - edges[start] + atoms[stop - 1].last_width))
            start = following
        return lines

    def _unbreakable(self) -> list[tuple[int, int, float]]:
        """The start, stop and width of each stretch that holds together."""
        edges, last_widths, count = self.edges, self._last_widths, len(self.atoms)
        bounds = pairwise([0, *compress(range(1, count), self._breaks), count])
        return [(start, stop, edges[stop - 1] - edges[start] + last_widths[stop - 1]) for start, stop in bounds]
