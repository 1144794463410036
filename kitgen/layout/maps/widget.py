"""The `map` box. It fills in the template's pins, slots, labels and insets, and draws them on the scenery."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any, NamedTuple

from kitgen.art.city.compose import Composed, Lettering, Part, compose, overlaps
from kitgen.art.city.features import Feature, MapColors
from kitgen.art.city.placing import Wanted
from kitgen.expressions.run import RUN
from kitgen.expressions.scalars import printed
from kitgen.expressions.scope import Origin, Scope
from kitgen.expressions.value import compile_value
from kitgen.layout.blame import Culprit, culprit
from kitgen.layout.boxes import bleed
from kitgen.layout.boxes.canvas import Canvas
from kitgen.layout.boxes.context import Spec
from kitgen.layout.boxes.node import Node
from kitgen.layout.maps.values import TypedFeature, TypedLocation, read_colors
from kitgen.layout.template.keys import ANCHORS
from kitgen.model.geometry import SQUARE, Point, Rect, moved
from kitgen.model.lengths import millimetres
from kitgen.model.problems import quoted
from kitgen.model.sizes import Size

_NATURAL = Size(120, 80)
"""Its size where the layout gives it none."""


class _Filled(NamedTuple):
    """One of the template's boxes, filled in for one entry. It is an empty box if the template has none."""

    node: Node
    scope: Scope
    name: str

    def size(self, width: float | None = None) -> Size:
        width = self.node.widths()[1] if width is None else width
        return Size(width, self.node.height_at(width))


class Map(Node):
    def __init__(self, spec: Spec) -> None:
        super().__init__(spec)
        # All boxes are filled in now, not when drawn, so that what they show counts in the piece's hash.
        self._features: list[TypedFeature] = self.keys.get("map.features", [])
        self._locations: list[TypedLocation] = self.keys.get("map.locations", [])
        self._inset_points: dict[str, Point | None] = self.keys.get("map.insets", {})
        self._colors = self._theme_colors()
        self._pins, self._slots = (
            [self._fill(box, "location", index, each.fields) for index, each in enumerate(self._locations)]
            for box in ("pin", "slot")
        )
        self._labels, self._shields = (
            {
                index: self._fill(box, "feature", index, each.fields)
                for index, each in enumerate(self._features)
                if printed(each.fields[field]) and box in spec.box.slots
            }
            for box, field in (("label", "name"), ("shield", "shield"))
        )
        self._insets = [self._fill("inset", "inset", name, name) for name in self._inset_points]
        filled = (*self._pins, *self._slots, *self._labels.values(), *self._shields.values(), *self._insets)
        self.children = [each.node for each in filled]

    def content_widths(self) -> tuple[float, float]:
        return 0, _NATURAL.width

    def content_height(self, width: float, squeeze: float) -> float:
        return _NATURAL.height * (1 - squeeze)

    def draw(self, canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
        if self._colors is None or min(width, height) < 1:
            return
        composed = self._composed(Size(width, height), self._colors)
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
        self._report_overlaps(composed)
        self._report_missing_labels(composed)

    def _theme_colors(self) -> MapColors | None:
        spec = self.spec
        try:
            colors = read_colors(spec.context.kit.get("theme", {}).get("map"), spec.scope.variables[RUN].palette)
        except ValueError as failure:
            message, _, hint = str(failure).partition("; ")
            blamed = self._blame("kit.theme.map", spec.scope)
            spec.context.report("error", "bad-value", f"the theme's map: {message}", hint, spec.at("map"), blamed)
            return None
        spec.context.shown.append(repr(colors))
        return colors

    def _fill(self, box: str, variable: str, key: int | str, value: Any) -> _Filled:
        spec = self.spec
        source = next(setting.value for setting in spec.box.settings if setting.key == f"map.{variable}s")
        scope = spec.scope.branch()
        scope.put(variable, value, Origin(source, spec.scope, (key,)))
        nodes = spec.resolve(spec.box.slots[box], scope, spec.style) if box in spec.box.slots else []
        name = printed(value["name"] or value.get("number", "")) if isinstance(value, dict) else value
        return _Filled(nodes[0] if nodes else Node(spec._replace(keys={})), scope, name)

    def _composed(self, size: Size, colors: MapColors) -> Composed:
        def on_map(point: Point) -> Point:
            return point[0] * size.width / 100, point[1] * size.height / 100

        def wanted(parts: Sequence[_Filled], points: Sequence[Point | None]) -> list[Wanted]:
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
            wanted(self._insets, list(self._inset_points.values())),
            colors,
        )

    def _report_overlaps(self, composed: Composed) -> None:
        parts = {"inset": self._insets, "pin": self._pins, "slot": self._slots}
        fields = {"inset": "inset", "pin": "location.at", "slot": "location.slot"}

        def described(part: Part) -> str:
            kind, name = part[0], parts[part[0]][part[1]].name
            return f"the {name} inset" if kind == "inset" else f"the {kind} of {quoted(name)}"

        reported = set()
        for first, second, shared in overlaps(composed.places):
            if second in reported:
                continue
            reported.add(second)
            across, down = (millimetres(round(side, 1)) for side in shared)
            self.spec.context.report(
                "warning",
                "slot-overlap",
                f"{described(second)} overlaps {described(first)} by {across} x {down} mm",
                "move one of them, leave out its place so that room is found, or give the map a larger size",
                self.spec.at("map"),
                self._blame(fields[second[0]], parts[second[0]][second[1]].scope),
            )

    def _report_missing_labels(self, composed: Composed) -> None:
        placed = {(label.feature, label.is_shield) for label in composed.labels}
        for field, wanted in (("name", self._labels), ("shield", self._shields)):
            for index, filled in wanted.items():
                if (index, field == "shield") not in placed:
                    feature = self._features[index]
                    self.spec.context.report(
                        "warning",
                        "hidden-label",
                        f"there is no clear room for the {field} {quoted(feature.fields[field])} on its {feature.kind}",
                        f"move what covers the {feature.kind}, or shorten or remove the {field}",
                        self.spec.at("map"),
                        self._blame(f"feature.{field}", filled.scope),
                    )

    def _blame(self, field: str, scope: Scope) -> Culprit | None:
        context = self.spec.context
        return culprit(compile_value("{{ " + field + " }}"), scope, context.piece, context.kit)


def _forms(label: _Filled, may_wrap: bool) -> tuple[Size, ...]:
    """A name on one line, and for an area on several."""
    least, wanted = label.node.widths()
    return (label.size(), label.size(max(least, wanted * 0.6))) if may_wrap and least < wanted else (label.size(),)
