"""Rows of rows: a row that wraps, a grid of equal columns, and a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kitgen.layout.boxes.column import Column
from kitgen.layout.boxes.node import SLACK, Node, Widths
from kitgen.layout.boxes.row import Row
from kitgen.layout.boxes.spacing import share_out
from kitgen.layout.element import Element
from kitgen.layout.template.kinds import Fraction, Share


class _Rows(Column):
    """A column whose rows depend on its width."""

    def __init__(self, element: Element, children: Sequence[Node]) -> None:
        super().__init__(element, children)
        self.cell_gap = self.gap
        self.gap = self.keys.get("row_gap", self.gap)
        self.align, self.justify = "stretch", "start"
        self._rows_by_width: dict[float, Sequence[Node]] = {}

    def rows_at(self, width: float) -> Sequence[Node]:
        raise NotImplementedError

    def parts(self, width: float) -> Sequence[Node]:
        if width not in self._rows_by_width:
            self._rows_by_width[width] = self.rows_at(width)
        return self._rows_by_width[width]

    def _row_of(self, cells: Sequence[Node], **keys: float) -> Row:
        shared = {key: self.keys[key] for key in ("gap", "align", "justify") if key in self.keys}
        return Row(self.element.part("row", shared | keys), cells)


class WrappingRow(_Rows):
    def content_widths(self) -> Widths:
        return Widths(super().content_widths().least, self._row_of(self.children).content_widths().wanted)

    def rows_at(self, width: float) -> Sequence[Node]:
        rows: list[list[Node]] = []
        left = 0.0
        for child in self.children:
            wanted = child.width_in(width, stretch=False)
            if not rows or wanted > left + SLACK:
                rows.append([])
                left = width
            rows[-1].append(child)
            left -= wanted + self.cell_gap
        return [self._row_of(cells) for cells in rows]


class EqualColumns(_Rows):
    """A row with `per_row`."""

    def content_widths(self) -> Widths:
        count = self.keys["per_row"]
        return Widths(*(width * count + self.cell_gap * (count - 1) for width in super().content_widths()))

    def rows_at(self, width: float) -> Sequence[Node]:
        count, cells = self.keys["per_row"], self.children
        tracks = [max(0, width - self.cell_gap * (count - 1)) / count] * count
        starts = range(0, len(cells), count)
        return [self._row_of(cells[start : start + count], grow=1).with_tracks(tracks) for start in starts]


class _Tracks(NamedTuple):
    """Of a table's columns."""

    least: list[float]
    wanted: list[float]
    grow: list[float]
    """Each one's share of what is left."""


class Table(_Rows):
    def __init__(self, element: Element, children: Sequence[Node], text: Callable[[Element], Node]) -> None:
        super().__init__(element, children)
        self.gap = self.keys.get("row_gap", 0)
        self.cell_gap = self.keys.get("gap", 2)
        self.repeated = self.keys.get("header", 0)
        if "table" in self.keys:  # its rows are data
            self.children = [
                self._row_of([text(element.part("text", {"text": cell})) for cell in row]) for row in self.keys["table"]
            ]
        self._rows = [child for child in self.children if isinstance(child, Row)]
        self._column_count = max((len(row.children) for row in self._rows), default=0)

    def content_widths(self) -> Widths:
        tracks = self._tracks(0)
        return Widths(sum(tracks.least) + self._between(), sum(tracks.wanted) + self._between())

    def rows_at(self, width: float) -> Sequence[Node]:
        room = width - self._between()
        least, wanted, grow = self._tracks(room)
        widths = share_out(room, wanted, least, grow)
        if "columns" not in self.keys and 0 < sum(widths) < room:
            widths = [wide * room / sum(widths) for wide in widths]
        return [self._lined_up(child, widths) if isinstance(child, Row) else child for child in self.children]

    def _lined_up(self, row: Row, widths: list[float]) -> Row:
        twin = row.with_tracks(widths)
        twin.gap = self.cell_gap
        twin.align = row.keys.get("align", self.keys.get("align", "stretch"))
        return twin

    def _between(self) -> float:
        """The width that no column has."""
        insets = max((row.inset_across for row in self._rows), default=0)
        return self.cell_gap * max(0, self._column_count - 1) + insets

    def _tracks(self, room: float) -> _Tracks:
        given = self.keys.get("columns", ())
        tracks = _Tracks([], [], [])
        for index in range(self._column_count):
            track = given[index] if index < len(given) else None
            if isinstance(track, Share):
                widths = [Widths(track.of * room, track.of * room)]
            elif track is None or isinstance(track, Fraction):
                widths = [row.children[index].widths() for row in self._rows if index < len(row.children)]
            else:
                widths = [Widths(track, track)]
            tracks.least.append(max(each.least for each in widths))
            tracks.wanted.append(max(each.wanted for each in widths))
            tracks.grow.append(track.weight if isinstance(track, Fraction) else 0)
        return tracks
