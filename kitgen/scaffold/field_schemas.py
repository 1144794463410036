"""The JSON Schema of the items of a deck or list that declares its fields."""

from collections.abc import Mapping

from kitgen.kit.model import Kit
from kitgen.kit.rule_keys import Field
from kitgen.kit.rules.field_kinds import field_key_for
from kitgen.schema.kinds import JsonSchema

_MOST_EXAMPLES = 200


def item_schema(fields: Mapping[str, Field], kit: Kit) -> JsonSchema:
    """It allows other keys, as kitgen does. A computed field is not among its keys, since it is never typed."""
    schema: JsonSchema = {"type": "object", "properties": {}}
    for field in fields.values():
        if field.computed:
            continue
        *groups, last = field.spelling
        holder = schema
        for group in groups:
            holder = holder["properties"].setdefault(group, {})
            holder.setdefault("properties", {})
        holder["properties"][last] = field_key_for(field, None).json_schema()
        if field.refers_to:
            # As examples, so that an editor offers them and does not mark an item that is added later.
            names = [str(item.name) for item in kit.lists[field.refers_to][:_MOST_EXAMPLES]]
            holder["properties"][last]["examples"] = names
        if field.required:
            holder.setdefault("required", []).append(last)
    return schema
