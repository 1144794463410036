"""The maps of the crisis game: their locations, and the features drawn on them."""

from dataclasses import dataclass
from typing import Literal, get_args

from kitgen.games.model import ListItem
from kitgen.model.geometry import Point
from kitgen.model.problems import BadValue
from kitgen.model.sizes import parse_size
from kitgen.schema.kinds import COLOR, ID, TEXT, Number, OneOf, Parsed, read_text
from kitgen.schema.lists import ListOf, Refined, entries_of
from kitgen.schema.models import Model, optional, required

_PERCENT = Number(0, 100)


def _read_point(value: object) -> Point:
    figures = entries_of(value)
    if len(figures) != 2:
        raise BadValue("must be two figures, percent across and down, such as [40, 25]")
    return _PERCENT.parse(figures[0]), _PERCENT.parse(figures[1])


def _two_or_more(points: tuple[Point, ...]) -> tuple[Point, ...]:
    if len(set(points)) < 2:
        raise BadValue("must be two or more different points, such as [[0, 40], [100, 55]]")
    return points


def _read_size(value: object) -> str:
    parse_size(read_text(value))
    return str(value)


POINT = Parsed(_read_point, {"type": ["array", "string"], "items": {"type": "number"}, "minItems": 2, "maxItems": 2})
SIZE = Parsed(_read_size, {"type": "string"})

FeatureKind = Literal[
    "district",
    "downtown",
    "country",
    "mountains",
    "forest",
    "park",
    "lake",
    "creek",
    "river",
    "road",
    "runway",
    "rail",
    "highway",
]


@dataclass(frozen=True, kw_only=True)
class MapLocation(Model):
    """A place on a map, with a slot for one crisis card."""

    id: str = optional(ID, "How crises refer to it, unique across maps. The default is made from the name.", "")
    name: str = required(TEXT, "The name, as printed.")
    icon: str = optional(ID, "The name of an icon for its pin.", "")
    at: Point | None = optional(POINT, "Its pin, in percent across and down. Else pins are spread evenly.", None)
    slot: Point | None = optional(POINT, "The center of its card slot, in percent. Else room is found.", None)
    edge: str = optional(
        OneOf(("top", "bottom", "left", "right")),
        "Its card lies beside the map, at this edge, and hides none of it.",
        "",
    )


@dataclass(frozen=True, kw_only=True)
class Feature(Model):
    """Something drawn on a map."""

    kind: FeatureKind = required(OneOf(get_args(FeatureKind)), "What it is, such as river, road or park.")
    name: str = optional(TEXT, "Its label.", "")
    points: tuple[Point, ...] = required(
        Refined(ListOf(POINT, strict=True), _two_or_more),
        "Its course or outline, in percent across and down. Two points make an area a box.",
    )
    label: Point | None = optional(POINT, "Where its label should go, in percent. Else room is found.", None)
    shield: str = optional(TEXT, "A route number, shown on a shield.", "")
    angle: float = optional(Number(-180, 180), "How far a district's streets turn clockwise.", 0)
    color: str = optional(COLOR, "Replaces the color of its kind.", "")


@dataclass(frozen=True, kw_only=True)
class Insets(Model):
    """The middles of the panels that lie on a map, in percent. Room is found for any that is left out."""

    title: Point | None = optional(POINT, "The title block and legend.", None)
    spent: Point | None = optional(POINT, "The area for Spent resources.", None)
    compass: Point | None = optional(POINT, "The compass.", None)


@dataclass(frozen=True, kw_only=True)
class Map(ListItem):
    """A board on which crises are placed."""

    size: str = optional(SIZE, "A size name such as a3-landscape, or WxH.", "a3-landscape")
    tables: tuple[str, ...] = required(ListOf(ID), "The ids of the tables that act on it.")
    locations: tuple[MapLocation, ...] = required(ListOf(MapLocation.group()), "The places where crises can be.")
    features: tuple[Feature, ...] = optional(
        ListOf(Feature.group(), strict=True), "Rivers, roads, parks and the like.", ()
    )
    insets: Insets = optional(Insets.group(), "Where the title, the Spent area and the compass go.", Insets())
