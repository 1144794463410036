"""JSON Schemas for editors, made from the same models and tables that check a kit."""

import json
from pathlib import Path
from typing import Any

from kitgen.games.protocol import list_types
from kitgen.games.registry import GAMES
from kitgen.kit.kit_file import DeckEntry, kit_group
from kitgen.kit.print_keys import PRINT
from kitgen.kit.theme import TYPE_KEYS, load_theme
from kitgen.kit.words import FREE_SECTION, built_in_words, is_phrase
from kitgen.layout.schema import layout_schema
from kitgen.model.wording import PLURAL_FORMS
from kitgen.output.publish import write_file
from kitgen.schema.kinds import SCALAR_TYPES, TEXT, JsonSchema

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schemas() -> dict[str, JsonSchema]:
    """Each schema, by the stem of the file that it describes; `layout` is for every file in layouts/."""
    games = [each.load() for each in GAMES]
    made = {"kit": _kit_schema()}
    for deck_type in (deck_type for game in games for deck_type in list_types(game)):
        assert deck_type.fields is not None
        made[deck_type.id] = {"type": ["array", "object", "null"], "items": deck_type.fields.json_schema()}
    made["words"] = _words_schema(built_in_words(game.words for game in games))
    made["layout"] = layout_schema()
    made["words"]["properties"][FREE_SECTION] = {"type": ["object", "null"], "description": "phrases of your own"}
    return {name: {"$schema": _DIALECT, **schema, "title": f"kitgen {name}"} for name, schema in made.items()}


def schema_file(schema: JsonSchema) -> bytes:
    return (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode()


def write_schemas(folder: Path) -> list[Path]:
    """Writes NAME.schema.json for each schema. Raises KitError if it cannot."""
    written = []
    for name, schema in schemas().items():
        written.append(folder / f"{name}.schema.json")
        write_file(written[-1], schema_file(schema))
    return written


def _kit_schema() -> JsonSchema:
    schema = kit_group().json_schema()
    keys = schema["properties"]
    keys["print"] = {**PRINT.json_schema(), **keys["print"]}
    keys["theme"]["properties"] = _theme_properties()
    for game in GAMES:
        settings = game.load().settings.json_schema()
        if "required" in settings:
            keys[game.key]["allOf"] = [settings]
        else:
            keys[game.key]["anyOf"] = [settings, {"type": "null"}]
    keys["decks"]["additionalProperties"] = {**DeckEntry.group().json_schema(), "type": ["object", "null"]}
    return schema


def _theme_properties() -> JsonSchema:
    """The built-in values, as suggestions: a kit may add keys."""

    def suggested(value: Any) -> JsonSchema:
        if isinstance(value, dict):
            return {"type": ["object", "null"], "properties": {key: suggested(each) for key, each in value.items()}}
        return {"default": value}

    properties: JsonSchema = suggested(load_theme(None, []))["properties"]
    properties["types"]["additionalProperties"] = {"properties": dict.fromkeys(TYPE_KEYS, TEXT.json_schema())}
    return properties


def _words_schema(entry: Any) -> JsonSchema:
    phrase = {"type": [*SCALAR_TYPES, "null"]}
    if isinstance(entry, str):
        return {**phrase, "default": entry}
    if isinstance(entry, list):
        return {"type": "array", "minItems": len(entry), "maxItems": len(entry), "default": entry}
    keys = dict.fromkeys(PLURAL_FORMS, "") | entry if is_phrase(entry) else entry
    return {
        "type": ["object", *phrase["type"]] if is_phrase(entry) else ["object", "null"],
        "properties": {key: _words_schema(each) for key, each in keys.items()},
        "additionalProperties": False,
    }
