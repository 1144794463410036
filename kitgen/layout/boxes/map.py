"""The `map` box: draws the layout's pins, slots, labels and insets on the scenery."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from kitgen.art.city.compose import Composed, Lettering, Part, compose, overlaps
from kitgen.art.city.features import Feature, MapColors
from kitgen.art.city.placing import Wanted
from kitgen.expressions.value import compile_value
from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Context
from kitgen.layout.boxes.node import Node, Widths
from kitgen.layout.boxes.squeeze import shrinkage
from kitgen.layout.element import Element
from kitgen.layout.template.keys import ANCHORS
from kitgen.layout.template.map_keys import TypedFeature, TypedLocation
from kitgen.model.geometry import SQUARE, Point, Rect, moved
from kitgen.model.lengths import millimetres
from kitgen.model.problems import Problem, quoted, warning
from kitgen.model.sizes import Size

_NATURAL = Size(120, 80)
"""Its size where the layout gives it none."""
_PLACED_BY = {"inset": "inset", "pin": "location.at", "slot": "location.slot"}


class _OnMap(NamedTuple):
    """One of the layout's boxes, filled in for one entry. It is an empty box if the layout has none."""

    node: Node
    holder: Element

    @property
    def name(self) -> str:
        return str(self.holder.keys["name"])

    def size(self, width: float | None = None) -> Size:
        width = self.node.widths().wanted if width is None else width
        return Size(width, self.node.height_at(width))


class Map(Node):
    def __init__(self, element: Element, holders: Sequence[Node], context: Context) -> None:
        super().__init__(element)
        self.children = holders
        self._context = context
        self._features: tuple[TypedFeature, ...] = self.keys.get("map.features", ())
        self._locations: tuple[TypedLocation, ...] = self.keys.get("map.locations", ())
        self._pins = list(self._filled("pin").values())
        self._slots = list(self._filled("slot").values())
        self._insets = list(self._filled("inset").values())
        self._labels = self._filled("label")
        self._shields = self._filled("shield")

    def content_widths(self) -> Widths:
        return Widths(0, _NATURAL.width)

    def content_height(self, width: float, squeeze: int) -> float:
        return _NATURAL.height * (1 - shrinkage(squeeze))

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if "map.colors" not in self.keys or min(width, height) < 1:
            return
        key = self.element.identity(), width, height
        composed: Composed | None = self._context.cities.get(key)
        if composed is None:
            composed = self._composed(Size(width, height), self.keys["map.colors"])
            self._context.cities.keep(key, composed)

        edge = bleed.outline(canvas, Rect(x, y, width, height), self.keys.get("radius", SQUARE))
        places = composed.places
        with canvas.group(clip=edge), canvas.group(moved(x, y)):
            canvas.ops += composed.ground
            for label in composed.labels:
                with canvas.group(label.spot.matrix(label.size)):
                    filled = (self._shields if label.is_shield else self._labels)[label.feature]
                    filled.node.place(canvas, 0, 0, *label.size)
            canvas.ops += composed.cover
            for parts, rects in ((self._slots, places.slots), (self._insets, places.insets), (self._pins, places.pins)):
                for filled, rect in zip(parts, rects, strict=True):
                    filled.node.place(canvas, *rect)
        self._report_overlaps(canvas, composed)
        self._report_missing_labels(canvas, composed)

    def _filled(self, kind: str) -> dict[int, _OnMap]:
        """By the place of each one's entry in its list."""
        return {
            holder.keys["key"]: _OnMap(holder.children[0] if holder.children else holder, holder.element)
            for holder in self.children
            if holder.element.kind == kind
        }

    def _composed(self, size: Size, colors: MapColors) -> Composed:
        def on_map(point: Point) -> Point:
            return point[0] * size.width / 100, point[1] * size.height / 100

        def wanted(parts: Sequence[_OnMap], points: Sequence[Point | None]) -> list[Wanted]:
            corners = (ANCHORS[each.node.keys.get("anchor", "top-left")] for each in parts)
            return [
                Wanted(each.size(), point and on_map(point), (across * size.width, down * size.height))
                for each, point, (across, down) in zip(parts, points, corners, strict=True)
            ]

        letterings = []
        tints = cycle(colors.districts)
        for index, each in enumerate(self._features):
            color = each.color or (next(tints) if each.kind == "district" else None)
            feature = Feature(each.kind, tuple(map(on_map, each.points)), size, color, each.angle)
            label, shield = self._labels.get(index), self._shields.get(index)
            forms = _forms(label, may_wrap=feature.is_area) if label else ()
            letterings.append(Lettering(feature, forms, shield and shield.size(), each.label and on_map(each.label)))
        return compose(
            size,
            letterings,
            wanted(self._pins, [each.at for each in self._locations]),
            wanted(self._slots, [each.slot for each in self._locations]),
            wanted(self._insets, [inset.at for inset in self.keys.get("map.insets", ())]),
            colors,
        )

    def _report_overlaps(self, canvas: Canvas, composed: Composed) -> None:
        parts = {"inset": self._insets, "pin": self._pins, "slot": self._slots}

        def described(part: Part) -> str:
            kind, index = part
            name = parts[kind][index].name
            return f"the {name} inset" if kind == "inset" else f"the {kind} of {quoted(name)}"

        reported = set()
        for first, second, shared in overlaps(composed.places):
            if second in reported:
                continue
            reported.add(second)
            across, down = (millimetres(round(side, 1)) for side in shared)
            message = f"{described(second)} overlaps {described(first)} by {across} x {down} mm"
            hint = "move one of them, leave out its place so that room is found, or give the map a larger size"
            kind, index = second
            problem = warning("slot-overlap", message, self.element.location_of("map"), hint)
            _report(canvas, problem, parts[kind][index], _PLACED_BY[kind])

    def _report_missing_labels(self, canvas: Canvas, composed: Composed) -> None:
        placed = {(label.feature, label.is_shield) for label in composed.labels}
        for field, wanted in (("name", self._labels), ("shield", self._shields)):
            for index, filled in wanted.items():
                if (index, field == "shield") not in placed:
                    kind = self._features[index].kind
                    message = f"there is no clear room for the {field} {quoted(filled.name)} on its {kind}"
                    hint = f"move what covers the {kind}, or shorten or remove the {field}"
                    problem = warning("hidden-label", message, self.element.location_of("map"), hint)
                    _report(canvas, problem, filled, f"feature.{field}")


def _report(canvas: Canvas, problem: Problem, filled: _OnMap, field: str) -> None:
    """At the line where a field of the entry was typed."""
    canvas.reporter.add(problem, canvas.reporter.blame(compile_value("{{ " + field + " }}"), filled.holder.scope))


def _forms(label: _OnMap, may_wrap: bool) -> tuple[Size, ...]:
    """A name on one line, and for an area on several."""
    least, wanted = label.node.widths()
    if may_wrap and least < wanted:
        return label.size(), label.size(max(least, wanted * 0.6))
    return (label.size(),)
