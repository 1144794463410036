"""The JSON Schema for layouts, from the table that checks them."""

from kitgen.layout.template import keys
from kitgen.schema.keys import keys_schema
from kitgen.schema.kinds import JsonSchema

_BOX = {"$ref": "#/$defs/box"}


def layout_schema() -> JsonSchema:
    layout = keys_schema(keys.LAYOUT)
    layout["properties"]["front"] |= _BOX
    back = _box()
    back["properties"]["essential"] = keys.ESSENTIAL.json_schema()
    layout["properties"]["back"] |= {"anyOf": [back, {"enum": ["none", None]}]}
    layout["properties"]["styles"] |= {"additionalProperties": keys_schema(keys.PROPERTIES)}
    layout["properties"]["boxes"] |= {"additionalProperties": _BOX}
    return {**layout, "$defs": {"box": _box()}}


def _box() -> JsonSchema:
    box = keys_schema(keys.BOX)
    for key in ("row", "column", "stack", "first_fit"):
        box["properties"][key] |= {"type": ["array", "null"], "items": _BOX}
    box["properties"]["cell"] |= _BOX
    return box
