"""The maps of the crisis game: their locations, and the features drawn on them."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PlainValidator, WithJsonSchema

from kitgen.games.model import Item, Model
from kitgen.games.values import AnyCase, ColorText, Id, Ids, Listed, Text, number, read_list, read_number, read_text
from kitgen.model.sizes import parse_size


def _read_point(value: object) -> tuple[float, float]:
    figures = read_list(value)
    if len(figures) != 2:
        raise ValueError("must be two figures, percent across and down, such as [40, 25]")
    return read_number(figures[0], 0, 100), read_number(figures[1], 0, 100)


def _two_or_more(points: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
    if len(set(points)) < 2:
        raise ValueError("must be two or more different points, such as [[0, 40], [100, 55]]")
    return points


def _read_size(value: object) -> str:
    parse_size(read_text(value))
    return str(value)


_POINT_SCHEMA = {"type": ["array", "string"], "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
Point = Annotated[tuple[float, float], PlainValidator(_read_point), WithJsonSchema(_POINT_SCHEMA)]
SizeText = Annotated[str, PlainValidator(_read_size), WithJsonSchema({"type": "string"})]

FeatureKind = Literal[
    "district",
    "downtown",
    "country",
    "mountains",
    "park",
    "lake",
    "creek",
    "river",
    "road",
    "runway",
    "rail",
    "highway",
]


class MapLocation(Model):
    """A place on a map, with a slot for one crisis card."""

    id: Id = Field(
        default="", description="How crises refer to it, unique across maps. The default is made from the name."
    )
    name: Text = Field(description="The name, as printed.")
    icon: Id = Field(default="", description="The name of an icon for its pin.")
    at: Point | None = Field(
        default=None, description="Its pin, in percent across and down. Else pins are spread evenly."
    )
    slot: Point | None = Field(default=None, description="The center of its card slot, in percent. Else room is found.")


class Feature(Model):
    """Something drawn on a map."""

    kind: Annotated[FeatureKind, AnyCase] = Field(description="What it is, such as river, road or park.")
    name: Text = Field(default="", description="Its label.")
    points: Annotated[tuple[Point, ...], AfterValidator(_two_or_more)] = Field(
        description="Its course or outline, in percent across and down. Two points make an area a box."
    )
    label: Point | None = Field(default=None, description="Where its label should go, in percent. Else room is found.")
    shield: Text = Field(default="", description="A route number, shown on a shield.")
    angle: Annotated[float, number(-180, 180)] = Field(
        default=0, description="How far a district's streets turn clockwise."
    )
    color: ColorText = Field(default="", description="Replaces the color of its kind.")


class Insets(Model):
    """The middles of the panels that lie on a map, in percent. Room is found for any that is left out."""

    title: Point | None = Field(default=None, description="The title block and legend.")
    spent: Point | None = Field(default=None, description="The area for Spent resources.")
    compass: Point | None = Field(default=None, description="The compass.")


class Map(Item):
    """A board on which crises are placed."""

    size: SizeText = Field(default="a3-landscape", description="A size name such as a3-landscape, or WxH.")
    tables: Ids = Field(description="The ids of the tables that act on it.")
    locations: Annotated[tuple[MapLocation, ...], Listed] = Field(description="The places where crises can be.")
    features: tuple[Feature, ...] = Field(default=(), description="Rivers, roads, parks and the like.")
    insets: Insets = Field(default_factory=Insets, description="Where the title, the Spent area and the compass go.")
