"""Reads the values of a `map` box. Each reader raises BadValue in a designer's words."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from kitgen.art.city.features import KINDS, MapColors
from kitgen.art.city.placing import EDGES
from kitgen.expressions.fault import past_limit
from kitgen.expressions.run import Palette
from kitgen.expressions.scalars import BLANK, printed
from kitgen.layout.template import kinds
from kitgen.model.colors import Color
from kitgen.model.geometry import Point
from kitgen.model.limits import MAP_FEATURES, MAP_LOCATIONS, MAP_POINTS, MAP_SPANS
from kitgen.model.problems import BadValue, quoted
from kitgen.schema.kinds import Kind, Parsed, ParsedWithColors
from kitgen.schema.places import ColorReader

_BLANK_FEATURE = dict.fromkeys(("name", "shield"), BLANK)


@dataclass(frozen=True)
class TypedFeature:
    """Points are in percent. `fields` is the entry as templates see it: what they show of it is in their boxes."""

    kind: str
    points: tuple[Point, ...]
    label: Point | None
    color: Color | None
    angle: float
    fields: dict[str, Any] = field(compare=False)


@dataclass(frozen=True)
class TypedLocation:
    at: Point | None
    slot: Point | None
    edge: str
    """The edge of the map that its slot lies against, if any."""
    fields: dict[str, Any] = field(compare=False)


class Inset(NamedTuple):
    name: str
    at: Point | None


class ThingOnMap(NamedTuple):
    """One entry, for which one of the map's boxes is filled in."""

    box: str
    variable: str
    key: int | str
    """Its place in the list, or its name in the mapping."""
    value: Any
    name: str
    """For a message."""


def things_on_map(keys: Mapping[str, Any], boxes: Collection[str]) -> Iterator[ThingOnMap]:
    """Every location has a pin and a slot, if only empty ones. A feature has a label or shield where one is drawn."""
    for box in ("pin", "slot", "tray") if "tray" in boxes else ("pin", "slot"):
        for index, location in enumerate(keys.get("map.locations", ())):
            name = printed(location.fields["name"] or location.fields["number"])
            yield ThingOnMap(box, "location", index, location.fields, name)
    for box, shown in (("label", "name"), ("shield", "shield")):
        for index, feature in enumerate(keys.get("map.features", ())):
            if box in boxes and (name := printed(feature.fields[shown])):
                yield ThingOnMap(box, "feature", index, feature.fields, name)
    for inset in keys.get("map.insets", ()):
        yield ThingOnMap("inset", "inset", inset.name, inset.name, inset.name)


def _point(value: Any) -> Point:
    figures = value if isinstance(value, list | tuple) else printed(value).replace(",", " ").split()
    if len(figures) != 2:
        raise BadValue(f"{quoted(printed(value))} is not a point", "give percent across and down, as in [40, 25]")
    across, down = (kinds.number(0, 100).parse(figure) for figure in figures)
    return across, down


def _optional_point(value: Any) -> Point | None:
    return None if value in (None, "") else _point(value)


def _entries(value: Any, what: str, limit: int, example: str) -> list[dict[str, Any]]:
    if not isinstance(value, list | tuple) or not all(isinstance(entry, dict) for entry in value):
        raise BadValue(f"should be a list of {what}", f"write each like {example}")
    if len(value) > limit:
        raise past_limit(f"{what} on a map", limit)
    return list(value)


def _feature(entry: dict[str, Any], read_color: ColorReader) -> TypedFeature:
    kind = kinds.choice(*KINDS).parse(entry.get("kind"))
    points = entry.get("points")
    if not isinstance(points, list | tuple) or len(points) < 2:
        raise BadValue(f"a {kind} needs two or more points", "write them like [[0, 40], [100, 55]]")
    return TypedFeature(
        kind,
        tuple(_point(point) for point in points),
        _optional_point(entry.get("label")),
        read_color(printed(entry["color"])) if entry.get("color") else None,
        kinds.number(-180, 180).parse(entry.get("angle") or 0),
        _BLANK_FEATURE | entry | {"kind": kind},
    )


def _features(value: Any, read_color: ColorReader) -> tuple[TypedFeature, ...]:
    entries = _entries(value, "features", MAP_FEATURES, "{kind: river, points: [[0, 40], [100, 55]]}")
    features = [_feature(entry, read_color) for entry in entries]
    if sum(len(feature.points) for feature in features) > MAP_POINTS:
        raise past_limit("points on a map", MAP_POINTS)
    if sum(math.dist(*pair) for feature in features for pair in pairwise(feature.points)) > MAP_SPANS * 100:
        raise past_limit("times across a map, for all its lines and outlines end to end", MAP_SPANS)
    return tuple(features)


def _locations(value: Any) -> tuple[TypedLocation, ...]:
    return tuple(
        TypedLocation(
            _optional_point(entry.get("at")),
            _optional_point(entry.get("slot")),
            kinds.choice(*EDGES).parse(entry["edge"]) if entry.get("edge") else "",
            {"name": BLANK, "icon": BLANK, "number": number} | entry,
        )
        for number, entry in enumerate(_entries(value, "locations", MAP_LOCATIONS, "{name: Mill, at: [40, 25]}"), 1)
    )


def _insets(value: Any) -> tuple[Inset, ...]:
    if not isinstance(value, dict):
        raise BadValue("should be names, each with a point or a blank", 'write them like {title: [20, 10], key: ""}')
    if len(value) > MAP_LOCATIONS:
        raise past_limit("insets on a map", MAP_LOCATIONS)
    return tuple(Inset(name, _optional_point(point)) for name, point in value.items())


def read_colors(theme: Any, palette: Palette) -> MapColors:
    """The colors under `map` in the theme."""
    *single, _ = MapColors._fields
    if not isinstance(theme, Mapping) or not all(theme.get(name) for name in MapColors._fields):
        raise BadValue(f"needs a color for each of {', '.join(MapColors._fields)}")
    districts = theme["districts"] if isinstance(theme["districts"], list | tuple) else [theme["districts"]]
    colors: dict[str, Any] = {name: palette.color(theme[name]) for name in single}
    return MapColors(**colors, districts=tuple(map(palette.color, districts)))


VALUES: dict[str, Kind[object]] = {
    "features": ParsedWithColors(_features, kinds.ANY_SHAPE),
    "locations": Parsed(_locations, kinds.ANY_SHAPE),
    "insets": Parsed(_insets, kinds.ANY_SHAPE),
}
BOXES = ("picture", "pin", "slot", "tray", "label", "shield", "inset")
