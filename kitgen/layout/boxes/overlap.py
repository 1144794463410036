"""Notices where the text of one layer of a stack runs into that of another."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from kitgen.layout.boxes.node import Node
from kitgen.layout.reporter import Reporter
from kitgen.model.face import Op, flattened
from kitgen.model.geometry import Rect
from kitgen.model.glyphs import GlyphRun
from kitgen.model.problems import quoted, warning

_CAPITALS = 0.65
"""Their height, in ems."""
_GRAZING = 0.1
_MOST_RUNS = 200
"""Every pair is compared, and a stack with more is no card that a designer placed by eye."""


class _Line(NamedTuple):
    depth: int
    """Its layer's place in the stack."""
    layer: Node
    run: GlyphRun
    ink: Rect

    @property
    def text(self) -> str:
        return "".join(glyph.text for word in self.run.words for glyph in word.glyphs).strip()


def check_overlap(drawn: Sequence[tuple[Node, Sequence[Op]]], reporter: Reporter) -> None:
    """Takes each layer with what it drew. A shadow repeats its words, and a watermark is faded or tilted."""
    if not any(any(layer.texts()) for layer, _ in drawn[:-1]):
        return
    lines = [line for depth, (layer, ops) in enumerate(drawn) for line in _lines(depth, layer, ops)]
    for under, over in combinations(lines[:_MOST_RUNS], 2):
        if under.depth != over.depth and under.ink.overlap(over.ink) and under.text != over.text:
            texts = [node for line in (under, over) for node in line.layer.texts()]
            longest = max(texts, key=lambda node: len(node.words), default=over.layer)
            message = f"the texts {quoted(under.text, 30)} and {quoted(over.text, 30)} print over one another"
            hint = "shorten one, or set their boxes in a row or column so that each makes room for the other"
            reporter.add_for_key(
                longest.element, longest.element.text_key, warning("overlapping-text", message, hint=hint)
            )
            return


def _lines(depth: int, layer: Node, ops: Sequence[Op]) -> Iterator[_Line]:
    if "opacity" in layer.keys:
        return
    for op, matrix in flattened(ops, with_shared=False):
        if isinstance(op, GlyphRun) and abs(matrix.a * matrix.b) < 1e-6:
            tall = op.size * _CAPITALS
            yield _Line(depth, layer, op, matrix.rect(Rect(op.x, op.y - tall, op.width, tall)).grown(-_GRAZING))
