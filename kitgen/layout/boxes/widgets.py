"""The third step begins here: makes a node of each element. A new kind of box is a new file and a case here."""

from collections import Counter
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from kitgen.layout.boxes.cells import Cells
from kitgen.layout.boxes.column import Column
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.field import Field
from kitgen.layout.boxes.first_fit import FirstFit
from kitgen.layout.boxes.node import LeftOver, Node
from kitgen.layout.boxes.picture import Icon, Picture
from kitgen.layout.boxes.piece import ShownPiece
from kitgen.layout.boxes.pips import Pips
from kitgen.layout.boxes.row import Row
from kitgen.layout.boxes.rows import EqualColumns, Table, WrappingRow
from kitgen.layout.boxes.shape import Shape
from kitgen.layout.boxes.stack import Stack, Turned, ViewedStack
from kitgen.layout.boxes.text import TextNode
from kitgen.layout.element import Element, continues, is_turned
from kitgen.layout.recurring import Recurring
from kitgen.layout.reporter import Reporter
from kitgen.layout.template.box import Box

WHOLE_PAGE = "whole page"
"""The flow of a page's outermost box, which continues unless a box inside it does."""

_PLACING = frozenset(
    {
        "width",
        "height",
        "size",
        "min_width",
        "min_height",
        "grow",
        "give_way",
        "margin",
        "align_self",
        "anchor",
        "offset",
    }
)


class Flow(NamedTuple):
    """What a box that continues is known by from one leaf to the next."""

    box: Box
    times_met: int
    ends_on_back: bool


def goes_onto_back(left_over: LeftOver) -> bool:
    return any(isinstance(flow, Flow) and flow.ends_on_back for flow in left_over)


class NodeMaker:
    """Serves one leaf of one side. `left_over` is None on the first. `fallbacks` come from an earlier try."""

    def __init__(
        self,
        context: Context,
        reporter: Reporter,
        left_over: LeftOver | None,
        recurring: Recurring | None,
        fallbacks: Mapping[int, int],
        back_is_free: bool,
    ) -> None:
        self._back_is_free = back_is_free
        self._fallbacks = fallbacks
        self._context = context
        self._reporter = reporter
        self._left_over = left_over
        self._recurring = recurring
        self._stateful_nodes = 0
        """How many so far continue, or choose by what they have been asked. None that holds one is kept."""
        self._times_met: Counter[Box] = Counter()

    def root(self, element: Element, is_page: bool) -> Node:
        if self._left_over and WHOLE_PAGE in self._left_over:
            return _flowing(self._left_over[WHOLE_PAGE], WHOLE_PAGE)
        node = self._new_node(element)
        if is_page and not node.flows and not goes_onto_back(self._left_over or {}):
            return _flowing(node, WHOLE_PAGE)
        return node

    def _node(self, element: Element, parent: str | None) -> Node:
        if not (self._recurring and self._recurring.may_recur(element.box)):
            return self._new_node(element)
        node: Node | None = self._recurring.nodes.get((id(element), parent))
        if node:
            node.expect_again()
            return node
        stateful = self._stateful_nodes
        node = self._new_node(element)
        if self._stateful_nodes == stateful and node.element is element:  # which keeps its id from being reused
            self._recurring.nodes.keep((id(element), parent), node)
        return node

    def _new_node(self, element: Element) -> Node:
        keys = element.keys
        if "rotate" in keys and is_turned(keys):
            outside = {key: keys[key] for key in keys if key in _PLACING}
            inside = {key: keys[key] for key in keys if key not in _PLACING and key != "rotate"}
            return Turned(element.part(None, outside), self._of_its_kind(element._replace(keys=inside)), keys["rotate"])
        if "overflow" in keys and continues(keys):
            return self._continuing(element)
        return self._of_its_kind(element)

    def _continuing(self, element: Element) -> Node:
        self._stateful_nodes += 1
        self._times_met[element.box] += 1
        flow = Flow(element.box, self._times_met[element.box], element.keys["overflow"] == "back")
        if self._left_over is None:
            node, is_last_side = self._of_its_kind(element), not self._back_is_free
        else:
            node, is_last_side = self._left_over.get(flow) or Node(element), True
        if flow.ends_on_back and is_last_side:
            node.flow, node.flows = None, False
            return node
        return _flowing(node, flow)

    def _of_its_kind(self, element: Element) -> Node:
        keys = element.keys
        children = [self._node(child, element.kind) for child in element.children]
        match element.kind:
            case "text":
                return self._text(element)
            case "column":
                return Column(element, children)
            case "row" if "per_row" in keys:
                return EqualColumns(element, children)
            case "row" if keys.get("wrap"):
                return WrappingRow(element, children)
            case "row":
                return Row(element, children)
            case "stack" if "view" in keys:
                return ViewedStack(element, children)
            case "stack":
                return Stack(element, children)
            case "shape":
                return Shape(element)
            case "icon":
                return Icon(element)
            case "image":
                return Picture(element)
            case "piece":
                return ShownPiece(element)
            case "first_fit":
                self._stateful_nodes += 1
                return FirstFit(element, children[self._fallbacks.get(id(element), 0) :], self._reporter)
            case "table":
                return Table(element, children, self._text)
            case "pips":
                return Pips(element, self._context, self._reporter)
            case "field":
                return Field(element, self._context, self._reporter)
            case "cells":
                return Cells(element, children)
            case "map":
                from kitgen.layout.boxes.map import Map  # most decks have no map

                return Map(element, children, self._context)
        node = Node(element)  # an empty box, or the holder of a cell or of something on a map
        node.children = children
        return node

    def _text(self, element: Element) -> Node:
        return TextNode(element, self._context, self._reporter)


def _flowing(node: Node, flow: Hashable) -> Node:
    node.flow, node.flows = flow, True
    return node
