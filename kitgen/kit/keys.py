"""The keys of a mapping in kit.yaml: one table checks them and describes them to editors.

These few keys do without pydantic, whose import would be a fifth of the time that a plain deck takes to build.
"""

from collections.abc import Callable, Iterable, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple

from kitgen.model.problems import Location, Problem, did_you_mean, error, quoted
from kitgen.model.records import Items, Record

TRUE_WORDS = ("true", "yes", "on", "y", "1")
FALSE_WORDS = ("false", "no", "off", "n", "0")


class Kind(NamedTuple):
    read: Callable[[Any], Any]
    """Raises ValueError with what is wrong, worded to follow the key's name."""
    schema: Mapping[str, Any]


class Key(NamedTuple):
    kind: Kind
    about: str


def described(value: object) -> str:
    if isinstance(value, dict):
        return "a group of keys"
    return "a list" if isinstance(value, list) else quoted(value)


def read_text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError(f"should be text, but is {described(value)}")
    return value.strip()


def _read_flag(value: Any) -> bool:
    if str(value).lower() not in TRUE_WORDS + FALSE_WORDS:
        raise ValueError(f"should be true or false, but is {described(value)}")
    return str(value).lower() in TRUE_WORDS


def _read_number(value: Any) -> int:
    if not (isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 10):
        raise ValueError(f"should be a whole number, but is {described(value)}")
    return int(value)


def _read_mapping(value: Any) -> Record:
    if not isinstance(value, Record):
        raise ValueError(f"should be a group of keys, each on its own indented line, but is {described(value)}")
    return value


def _read_texts(value: Any) -> list[str]:
    entries = value if isinstance(value, Items) else [value]
    if not all(isinstance(entry, str) for entry in entries):
        raise ValueError("should be a list of words, such as [one, two]")
    return [entry.strip() for entry in entries]


TEXT = Kind(read_text, {"type": ["string", "number", "boolean"]})
FLAG = Kind(_read_flag, {"enum": [True, False, "yes", "no"]})
NUMBER = Kind(_read_number, {"type": "integer", "minimum": 0})
MAPPING = Kind(_read_mapping, {"type": ["object", "null"]})
TEXTS = Kind(_read_texts, {"type": ["array", "string"], "items": {"type": "string"}})


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that the word is most likely a slip for, if any is near."""
    by_folded = {choice.casefold(): choice for choice in sorted(choices)}
    return next((by_folded[each] for each in get_close_matches(word[:100].casefold(), by_folded, 1, cutoff)), None)


def unknown_key(owner: str, key: str, known: Mapping[str, Any] | list[str], at: Location) -> Problem:
    return error("unknown-key", f"{owner} has an unknown key {quoted(key)}", at, did_you_mean(key, known))


def read_keys(record: Record, keys: Mapping[str, Key], owner: str, problems: list[Problem]) -> dict[str, Any]:
    """The values that are good. One left empty counts as not given."""
    values = {}
    for name, value in record.items():
        if name not in keys:
            problems.append(unknown_key(owner, name, keys, record.key_at(name)))
        elif value != "":
            try:
                values[name] = keys[name].kind.read(value)
            except ValueError as failure:
                message = f"{owner}: {quoted(name)} {failure}"
                problems.append(error("bad-value", message, record.at(name), f"{name}: {keys[name].about}"))
    return values


def keys_schema(keys: Mapping[str, Key]) -> dict[str, Any]:
    properties = {name: {**key.kind.schema, "description": key.about} for name, key in keys.items()}
    return {"type": "object", "properties": properties, "additionalProperties": False}
