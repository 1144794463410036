"""The `map` box: draws the layout's pins, slots, labels and insets on the scenery."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from kitgen.art.city.compose import Composed, Lettering, Part, Plan, Slot, compose, overlaps, plan_map
from kitgen.art.city.features import Feature, MapColors
from kitgen.art.city.placing import EDGES, Wanted, along_edge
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
from kitgen.model.problems import Problem, note, quoted, warning
from kitgen.model.sizes import Size

_NATURAL = Size(120, 80)
"""Its size where the layout gives it none."""
_NEAR_ENOUGH = 0.02
"""A picture whose proportions are within this share of the map's fills it."""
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
        self._trays = list(self._filled("tray").values())
        self._picture = self._filled("picture").get(0)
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
        places, labels = composed.plan
        with canvas.group(clip=edge), canvas.group(moved(x, y)):
            self._draw_ground(canvas, composed, Size(width, height))
            for label in labels:
                with canvas.group(label.spot.matrix(label.size)):
                    filled = (self._shields if label.is_shield else self._labels)[label.feature]
                    filled.node.place(canvas, 0, 0, *label.size)
            canvas.ops += composed.cover
            self._draw_slots(canvas, places.slots)
            for parts, rects in ((self._insets, places.insets), (self._pins, places.pins)):
                for filled, rect in zip(parts, rects, strict=True):
                    filled.node.place(canvas, *rect)
        self._report_overlaps(canvas, composed.plan)
        self._report_missing_labels(canvas, composed.plan)

    def _draw_ground(self, canvas: Canvas, composed: Composed, size: Size) -> None:
        """Features end where a picture does."""
        if not self._picture:
            canvas.ops += composed.ground
            return
        land = self._land(size)
        self._picture.node.place(canvas, *land)
        with canvas.group(clip=bleed.outline(canvas, land, SQUARE)):
            canvas.ops += composed.ground

    def _draw_slots(self, canvas: Canvas, rects: Sequence[Rect]) -> None:
        """A slot that was given more than its own height has its tray in the rest."""
        for index, (slot, rect) in enumerate(zip(self._slots, rects, strict=True)):
            own_height = slot.size().height
            if rect.height > own_height:
                self._trays[index].node.place(canvas, rect.x, rect.y + own_height, rect.width, rect.height - own_height)
            elif self._tray_height(index):
                message = "there is no room for a tray under each slot, so none is drawn"
                hint = 'give the map a larger size, or lay cards beside it, with "edge: top" or the like on locations'
                problem = note("no-trays", message, self.element.location_of("map"), hint)
                _report(canvas, problem, self._slots[0], "location.name")
            slot.node.place(canvas, *rect._replace(height=own_height))

    def _filled(self, kind: str) -> dict[int, _OnMap]:
        """By the place of each one's entry in its list."""
        return {
            holder.keys["key"]: _OnMap(holder.children[0] if holder.children else holder, holder.element)
            for holder in self.children
            if holder.element.kind == kind
        }

    def _tray_height(self, index: int) -> float:
        if not self._trays:
            return 0
        return self._trays[index].size(self._slots[index].size().width).height

    def _land(self, size: Size) -> Rect:
        """What the points of pins and features are percentages of: all of the picture, or else of the map."""
        whole = Rect(0, 0, *size)
        tallness = self._picture.size(size.width).height / size.height if self._picture else 1
        if abs(tallness - 1) <= _NEAR_ENOUGH or tallness < _NEAR_ENOUGH:
            return whole
        width, height = size.width / max(tallness, 1), size.height * min(tallness, 1)
        return Rect((size.width - width) / 2, (size.height - height) / 2, width, height)

    def _composed(self, size: Size, colors: MapColors) -> Composed:
        """With trays, unless they push more things onto one another, or crowd out a label."""
        letterings = self._letterings(size, colors)
        trays = [self._tray_height(index) for index in range(len(self._slots))]
        plan = self._plan_with(trays, size, letterings)
        if any(trays) and self._fault_count(plan):
            plan = min(plan, self._plan_with([0] * len(trays), size, letterings), key=self._fault_count)
        return compose(size, [each.feature for each in letterings], plan, colors, with_blocks=not self._picture)

    def _fault_count(self, plan: Plan) -> int:
        return len(list(overlaps(plan.places))) + len(self._missing_labels(plan))

    def _letterings(self, size: Size, colors: MapColors) -> list[Lettering]:
        land = self._land(size)
        letterings = []
        tints = cycle(colors.districts)
        for index, each in enumerate(self._features):
            color = each.color or (next(tints) if each.kind == "district" else None)
            feature = Feature(each.kind, tuple(_in(land, point) for point in each.points), size, color, each.angle)
            label, shield = self._labels.get(index), self._shields.get(index)
            forms = _forms(label, may_wrap=feature.is_area) if label else ()
            near = each.label and _in(land, each.label)
            letterings.append(Lettering(feature, forms, shield and shield.size(), near))
        return letterings

    def _plan_with(self, tray_heights: Sequence[float], size: Size, letterings: Sequence[Lettering]) -> Plan:
        whole, land = Rect(0, 0, *size), self._land(size)
        pin_points = [each.at and _in(land, each.at) for each in self._locations]
        slots = []
        for location, wanted, tray in zip(
            self._locations, _wanted(self._slots, self._slot_points(size, pin_points), size), tray_heights, strict=True
        ):
            # The slot stays where it was asked for, and its tray hangs below.
            at = wanted.at and (wanted.at[0], wanted.at[1] + tray / 2)
            taller = Size(wanted.size.width, wanted.size.height + tray)
            slots.append(Slot(wanted._replace(size=taller, at=at), taller.height if location.edge else tray))
        inset_points = [each.at and _in(whole, each.at) for each in self.keys.get("map.insets", ())]
        pins, insets = _wanted(self._pins, pin_points, size), _wanted(self._insets, inset_points, size)
        return plan_map(size, letterings, pins, slots, insets, land if self._picture else None)

    def _slot_points(self, size: Size, pins: Sequence[Point | None]) -> list[Point | None]:
        points = [each.slot and _in(Rect(0, 0, *size), each.slot) for each in self._locations]
        for edge in EDGES:
            there = [index for index, each in enumerate(self._locations) if each.edge == edge]
            middles = along_edge(size, edge, [pins[index] for index in there], [points[index] for index in there])
            for index, middle in zip(there, middles, strict=True):
                points[index] = middle
        return points

    def _report_overlaps(self, canvas: Canvas, plan: Plan) -> None:
        parts = {"inset": self._insets, "pin": self._pins, "slot": self._slots}

        def described(part: Part) -> str:
            kind, index = part
            name = parts[kind][index].name
            return f"the {name} inset" if kind == "inset" else f"the {kind} of {quoted(name)}"

        reported = set()
        for first, second, shared in overlaps(plan.places):
            if second in reported:
                continue
            reported.add(second)
            across, down = (millimetres(round(side, 1)) for side in shared)
            message = f"{described(second)} overlaps {described(first)} by {across} x {down} mm"
            hint = "move one of them, leave out its place so that room is found, or give the map a larger size"
            kind, index = second
            problem = warning("slot-overlap", message, self.element.location_of("map"), hint)
            _report(canvas, problem, parts[kind][index], _PLACED_BY[kind])

    def _missing_labels(self, plan: Plan) -> list[tuple[str, int, _OnMap]]:
        """Each name or shield that found no room, with its feature's index."""
        placed = {(label.feature, label.is_shield) for label in plan.labels}
        return [
            (field, index, filled)
            for field, wanted in (("name", self._labels), ("shield", self._shields))
            for index, filled in wanted.items()
            if (index, field == "shield") not in placed
        ]

    def _report_missing_labels(self, canvas: Canvas, plan: Plan) -> None:
        for field, index, filled in self._missing_labels(plan):
            kind = self._features[index].kind
            message = f"there is no clear room for the {field} {quoted(filled.name)} on its {kind}"
            hint = f"move what covers the {kind}, or shorten or remove the {field}"
            problem = warning("hidden-label", message, self.element.location_of("map"), hint)
            _report(canvas, problem, filled, f"feature.{field}")


def _in(area: Rect, percent: Point) -> Point:
    return area.x + percent[0] * area.width / 100, area.y + percent[1] * area.height / 100


def _wanted(parts: Sequence[_OnMap], points: Sequence[Point | None], size: Size) -> list[Wanted]:
    corners = (ANCHORS[each.node.keys.get("anchor", "top-left")] for each in parts)
    return [
        Wanted(each.size(), point, (across * size.width, down * size.height))
        for each, point, (across, down) in zip(parts, points, corners, strict=True)
    ]


def _report(canvas: Canvas, problem: Problem, filled: _OnMap, field: str) -> None:
    """At the line where a field of the entry was typed."""
    canvas.reporter.add(problem, canvas.reporter.blame(compile_value("{{ " + field + " }}"), filled.holder.scope))


def _forms(label: _OnMap, may_wrap: bool) -> tuple[Size, ...]:
    """A name on one line, and for an area on several."""
    least, wanted = label.node.widths()
    if may_wrap and least < wanted:
        return label.size(), label.size(max(least, wanted * 0.6))
    return (label.size(),)
