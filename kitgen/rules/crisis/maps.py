"""The maps of the crisis game: their locations, and the features drawn on them."""

from typing import Annotated

from pydantic import Field, PlainValidator, WithJsonSchema

from kitgen.base.sizes import parse_size
from kitgen.rules.model import Item, Model
from kitgen.rules.values import Id, Ids, Listed, Text, read_list, read_number, read_text


def _read_point(value: object) -> tuple[float, float]:
    figures = read_list(value)
    if len(figures) != 2:
        raise ValueError("must be two figures, percent across and down, such as [40, 25]")
    return read_number(figures[0], 0, 100), read_number(figures[1], 0, 100)


def _read_size(value: object) -> str:
    parse_size(read_text(value))
    return str(value)


_POINT_SCHEMA = {"type": ["array", "string"], "items": {"type": "number"}, "minItems": 2, "maxItems": 2}
Point = Annotated[tuple[float, float], PlainValidator(_read_point), WithJsonSchema(_POINT_SCHEMA)]
SizeText = Annotated[str, PlainValidator(_read_size), WithJsonSchema({"type": "string"})]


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

    kind: Id = Field(description="What it is, such as river, road or park.")
    name: Text = Field(default="", description="Its label.")
    points: tuple[Point, ...] = Field(description="Its course or outline, in percent across and down.")


class Map(Item):
    """A board on which crises are placed."""

    size: SizeText = Field(default="a3-landscape", description="A size name such as a3-landscape, or WxH.")
    tables: Ids = Field(description="The ids of the tables that act on it.")
    locations: Annotated[tuple[MapLocation, ...], Listed] = Field(description="The places where crises can be.")
    features: tuple[Feature, ...] = Field(
        default=(), description="Rivers, roads, parks and the like, drawn in this order."
    )
