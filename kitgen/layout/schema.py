"""JSON Schemas for layouts and parts, from the table that checks them."""

from collections.abc import Mapping
from typing import Any

from kitgen.layout.template import keys

_SCALAR = ["string", "number", "boolean", "null"]
_BOX = {"$ref": "#/$defs/box"}


def layout_schema() -> dict[str, Any]:
    layout = _mapping(keys.LAYOUT)
    layout["properties"]["front"] |= _BOX
    back = _box()
    back["properties"]["essential"] = _value(keys.ESSENTIAL)
    layout["properties"]["back"] |= {"anyOf": [back, {"enum": ["none", None]}]}
    layout["properties"]["styles"] |= {"additionalProperties": _mapping(keys.PROPERTIES)}
    layout["properties"]["boxes"] |= {"additionalProperties": _BOX}
    return _document("A kitgen layout", layout)


def part_schema() -> dict[str, Any]:
    part = _mapping(keys.PART)
    part["properties"]["box"] |= _BOX
    return _document("A part of a kitgen layout", part)


def _document(title: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        **schema,
        "$defs": {"box": _box()},
    }


def _box() -> dict[str, Any]:
    box = _mapping(keys.BOX)
    for key in ("row", "column", "stack", "first_fit"):
        box["properties"][key] |= {"type": ["array", "null"], "items": _BOX}
    return box


def _mapping(known: Mapping[str, keys.Key]) -> dict[str, Any]:
    properties = {name: _value(key) for name, key in known.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _value(key: keys.Key) -> dict[str, Any]:
    schema: dict[str, Any] = {"description": key.help}
    if not key.kind.compound:
        schema["type"] = _SCALAR
    if key.kind.choices:  # offered, not required: any value may be a template
        schema["examples"] = list(key.kind.choices)
    return schema
