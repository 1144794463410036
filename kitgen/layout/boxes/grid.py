"""Rows of rows: a row that wraps, a grid of equal columns, and a table."""

from collections.abc import Sequence

from kitgen.layout.boxes.column import Column
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.node import SLACK, Node
from kitgen.layout.boxes.row import Row
from kitgen.layout.boxes.spacing import share_out
from kitgen.layout.boxes.text import Text
from kitgen.layout.template.kinds import Fraction, Share


class _Lines(Column):
    """A column whose lines depend on its width."""

    def __init__(self, spec: Spec, children: Sequence[Node]) -> None:
        super().__init__(spec, children)
        self.cell_gap = self.gap
        self.gap = spec.keys.get("row_gap", self.gap)
        self.align, self.justify = "stretch", "start"
        self._lines: dict[float, Sequence[Node]] = {}

    def lines(self, width: float) -> Sequence[Node]:
        raise NotImplementedError

    def parts(self, width: float) -> Sequence[Node]:
        if width not in self._lines:
            self._lines[width] = self.lines(width)
        return self._lines[width]

    def _line(self, cells: Sequence[Node], **keys: float) -> Row:
        shared = {key: self.keys[key] for key in ("gap", "align", "justify") if key in self.keys}
        return Row(self.spec._replace(keys=shared | keys), cells)


class Wrapped(_Lines):
    def content_widths(self) -> tuple[float, float]:
        return super().content_widths()[0], self._line(self.children).content_widths()[1]

    def lines(self, width: float) -> Sequence[Node]:
        lines: list[list[Node]] = []
        left = 0.0
        for child in self.children:
            wanted = child.width_in(width, stretch=False)
            if not lines or wanted > left + SLACK:
                lines.append([])
                left = width
            lines[-1].append(child)
            left -= wanted + self.cell_gap
        return [self._line(line) for line in lines]


class Grid(_Lines):
    def content_widths(self) -> tuple[float, float]:
        count = self.keys["per_row"]
        least, wanted = (width * count + self.cell_gap * (count - 1) for width in super().content_widths())
        return least, wanted

    def lines(self, width: float) -> Sequence[Node]:
        count, cells = self.keys["per_row"], self.children
        tracks = [max(0, width - self.cell_gap * (count - 1)) / count] * count
        starts = range(0, len(cells), count)
        return [self._line(cells[start : start + count], grow=1).but(tracks=tracks) for start in starts]


class Table(_Lines):
    def __init__(self, spec: Spec, children: Sequence[Node]) -> None:
        super().__init__(spec, children)
        self.gap = spec.keys.get("row_gap", 0)
        self.cell_gap = spec.keys.get("gap", 2)
        self.repeated = spec.keys.get("header", 0)
        if "table" in spec.keys:  # its rows are data
            spec.context.spend(spec.box.location, marks=sum(map(len, spec.keys["table"])))
            self.children = [self._line([Text(_cell(spec, text)) for text in row]) for row in spec.keys["table"]]
        self._rows = [child for child in self.children if isinstance(child, Row)]

    def content_widths(self) -> tuple[float, float]:
        least, wanted, _ = self._tracks(0)
        return sum(least) + self._between(len(least)), sum(wanted) + self._between(len(least))

    def lines(self, width: float) -> Sequence[Node]:
        room = width - self._between(max((len(row.children) for row in self._rows), default=0))
        least, wanted, grow = self._tracks(room)
        tracks = share_out(room, wanted, least, grow)
        if "columns" not in self.keys and 0 < sum(tracks) < room:
            tracks = [track * room / sum(tracks) for track in tracks]
        return [
            child.but(
                tracks=tracks, gap=self.cell_gap, align=child.keys.get("align", self.keys.get("align", "stretch"))
            )
            if isinstance(child, Row)
            else child
            for child in self.children
        ]

    def _between(self, count: int) -> float:
        return self.cell_gap * max(0, count - 1) + max((row.across for row in self._rows), default=0)

    def _tracks(self, room: float) -> tuple[list[float], list[float], list[float]]:
        """Each column's least width, the width that it would like, and its share of what is left."""
        given = self.keys.get("columns", ())
        least, wanted, grow = [], [], []
        for index in range(max((len(row.children) for row in self._rows), default=0)):
            track = given[index] if index < len(given) else None
            widths = [row.children[index].widths() for row in self._rows if index < len(row.children)]
            if track is not None and not isinstance(track, Fraction):
                widths = [(track.of * room if isinstance(track, Share) else track,) * 2]
            least.append(max(low for low, _ in widths))
            wanted.append(max(high for _, high in widths))
            grow.append(track.weight if isinstance(track, Fraction) else 0)
        return least, wanted, grow


def _cell(table: Spec, text: str) -> Spec:
    return table._replace(keys={"text": text})
