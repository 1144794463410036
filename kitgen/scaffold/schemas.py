"""JSON Schemas for editors, made from the same models and tables that check a kit."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from kitgen.games.protocol import list_types
from kitgen.games.registry import GAMES
from kitgen.kit.deck_entries import DeckEntry, list_group
from kitgen.kit.finding import KIT_FILES
from kitgen.kit.kit_file import EnvelopeEntry, kit_group
from kitgen.kit.load import load_kit
from kitgen.kit.model import Kit
from kitgen.kit.presets import NOT_IN_A_PRESET, OWN_KEYS
from kitgen.kit.print_keys import PRINT
from kitgen.kit.theme import TYPE_KEYS, load_theme
from kitgen.kit.words import FREE_SECTION, built_in_words, is_phrase
from kitgen.layout.schema import layout_schema
from kitgen.model.problems import KitError
from kitgen.model.wording import PLURAL_FORMS
from kitgen.output.publish import write_file
from kitgen.scaffold.field_schemas import item_schema
from kitgen.schema.keys import keys_schema
from kitgen.schema.kinds import SCALAR_TYPES, TEXT, JsonSchema
from kitgen.sources.names import file_name, folded, is_device, is_id

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def schemas(kit: Kit | None = None) -> dict[str, JsonSchema]:
    """Each schema, by the stem of the file that it describes; `layout` is for every file in layouts/.

    With a kit, each of its decks and lists that declares fields has one under its id.
    """
    games = [each.load() for each in GAMES]
    made = {"kit": _kit_schema()}
    for deck_type in (deck_type for game in games for deck_type in list_types(game)):
        assert deck_type.fields is not None
        made[deck_type.id] = {"type": ["array", "object", "null"], "items": deck_type.fields.json_schema()}
    made["words"] = _words_schema(built_in_words(game.words for game in games))
    made["layout"] = layout_schema()
    made["words"]["properties"][FREE_SECTION] = {"type": ["object", "null"], "description": "phrases of your own"}
    if kit:
        _add_own_fields(made, kit)
    return {name: {"$schema": _DIALECT, **schema, "title": f"kitgen {name}"} for name, schema in made.items()}


def _add_own_fields(made: dict[str, JsonSchema], kit: Kit) -> None:
    games_lists = {deck_type.id for loaded in kit.games.values() for deck_type in list_types(loaded.game)}
    for id, fields in kit.fields.items():
        if not fields:
            continue
        own = item_schema(fields, kit)
        if id in games_lists:
            games = made[id]["items"]
            # The game allows no key but those that it lists. Its own keys have defaults, or are required already.
            added = {key: schema for key, schema in own["properties"].items() if key not in games["properties"]}
            own["required"] = [key for key in own.get("required", ()) if key in added]
            games["properties"] |= added
            games["allOf"] = [own]
            continue
        name = id if is_id(id) and not is_device(id) else file_name(id, "list")
        while folded(name) in map(folded, made):
            name += "-items"
        made[name] = {"type": ["array", "object", "null"], "items": own}


def schema_file(schema: JsonSchema) -> bytes:
    return (json.dumps(schema, indent=2, ensure_ascii=False) + "\n").encode()


def write_schemas(folder: Path, kit: Kit | None = None) -> list[Path]:
    """Writes NAME.schema.json for each schema. Raises KitError if it cannot."""
    written = []
    for name, schema in schemas(kit).items():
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
    keys["lists"]["additionalProperties"] = {**list_group().json_schema(), "type": ["object", "string"]}
    keys["envelopes"]["additionalProperties"] = {
        **EnvelopeEntry.group().json_schema(),
        "type": ["object", "string", "null"],
    }
    keys["presets"]["additionalProperties"] = _preset_schema(keys)
    return schema


def _preset_schema(kit_keys: JsonSchema) -> JsonSchema:
    """A preset holds only parts of the kit's settings, so just their outer keys can be told."""
    schema: JsonSchema = {**keys_schema(OWN_KEYS), "type": ["object", "null"]}
    for name, key in kit_keys.items():
        if name not in NOT_IN_A_PRESET:
            schema["properties"][name] = {"description": key.get("description", "")}
    return schema


def kit_for_schemas(source: str | Path | None, folder: Path) -> Kit | None:
    """The kit that is named, or else one that holds the schemas' folder or is in the current one. Raises KitError."""
    if source is not None:
        return load_kit(source)
    for place in (folder.parent, Path()):
        if any((place / name).is_file() for name in KIT_FILES):
            with suppress(KitError):  # the general schemas are what helps to mend it
                return load_kit(place)
    return None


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
