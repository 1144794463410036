"""A kit's presets: named sets of changes to its settings and items, of which one may be laid over it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from kitgen.games.wording import plain_name
from kitgen.kit.overlay import as_typed, laid_over
from kitgen.model.problems import BadValue, KitError, Location, Problem, error, quoted, unknown_name
from kitgen.model.records import Record
from kitgen.schema.keys import GroupOf, Key, check_record, unknown_key
from kitgen.schema.kinds import Parsed, PrintedText, described
from kitgen.sources.names import file_name, folded, is_id

NOT_IN_A_PRESET = ("format", "presets")
GIVEN_ID = "custom"
"""The id of a preset that a program gives as a mapping."""
_GIVEN_AT = Location("the given preset")


@dataclass(frozen=True)
class Preset:
    id: str
    name: str
    """As it is printed."""
    text: str
    settings: Record
    """Its changes to kit.yaml."""
    items: Record
    """Its changes to items, each a Record under a piece's id."""
    source: Record
    """All of it, as typed."""

    def variables(self) -> dict[str, str]:
        """`kit.preset` in a template."""
        return {"id": self.id, "name": self.name, "text": self.text}

    def combined_with(self, changes: Mapping[str, Any]) -> Record:
        """This preset with further changes, as a mapping that the loader takes."""
        if "items" in changes:  # under the ids as this preset spells them, or an item would be changed twice
            spelled = {folded(id): id for id in self.items}
            items = {spelled.get(folded(id), id): change for id, change in changes["items"].items()}
            changes = {**changes, "items": items}
        return laid_over(self.source, as_typed(changes, _GIVEN_AT), [])


def _read_items(value: object) -> Record:
    if not isinstance(value, Record):
        hint = "write each on its own line, as in cards/kraken: {cost: 7}"
        raise BadValue(f"must pair pieces' ids with their changes, and is {described(value)}", hint)
    return value


_ITEMS = Parsed(_read_items, {"type": "object", "additionalProperties": {"type": "object"}})
OWN_KEYS = {
    "name": Key(PrintedText(trimmed=True), "Its name, as printed. The default is made from its id.", default=""),
    "text": Key(PrintedText(trimmed=True), "A sentence on whom or what it is for.", default=""),
    "items": Key(_ITEMS, "Changes to items, each under its piece's id, such as cards/kraken."),
}


def read_presets(typed: object, kit_keys: Collection[str], problems: list[Problem]) -> dict[str, Preset]:
    """By id. What a preset's settings hold is checked only once it is laid over the kit."""
    presets: dict[str, Preset] = {}
    if not isinstance(typed, Record):
        return presets
    for id, value in typed.items():
        at = typed.key_at(id)
        if not is_id(id):
            message = f"preset {quoted(id)} needs an id of letters and digits, joined by - or _"
            hint = f'call it "{file_name(id, "other")}", and give its printed name under "name"'
            problems.append(error("bad-name", message, at, hint))
        elif folded(id) in map(folded, presets):
            message = f"preset {quoted(id)} differs from another only in letter case"
            problems.append(error("duplicate-id", message, at, "give each its own id"))
        if value != "" and not isinstance(value, Record):
            message = f"preset {quoted(id)} must be a group of keys, not {described(value)}"
            hint = "write under it the keys of kit.yaml that it changes"
            problems.append(error("bad-value", message, typed.at(id), hint))
        presets[id] = _read_preset(id, value if isinstance(value, Record) else Record(at), kit_keys, problems)
    return presets


def _read_preset(id: str, source: Record, kit_keys: Collection[str], problems: list[Problem]) -> Preset:
    owner = f"preset {quoted(id)}"
    known = [*OWN_KEYS, *(key for key in kit_keys if key not in NOT_IN_A_PRESET)]
    own, settings = Record(source.location), Record(source.location)
    for key, value in source.items():
        if key in known:
            (own if key in OWN_KEYS else settings).put(key, value, source.at(key), source.key_at(key))
        else:
            problems.append(unknown_key(owner, key, known, source.key_at(key)))
    values: dict[str, Any] = check_record(GroupOf(OWN_KEYS, dict), own, owner, problems).value or {}
    items = _usable_items(values.get("items") or Record(source.location), owner, problems)
    return Preset(id, values.get("name") or plain_name(id), values.get("text", ""), settings, items, source)


def _usable_items(typed: Record, owner: str, problems: list[Problem]) -> Record:
    items = Record(typed.location)
    for id, changes in typed.items():
        if not isinstance(changes, Record):
            message = f"{owner}: the changes to {quoted(id)} must be a group of keys, not {described(changes)}"
            problems.append(error("bad-value", message, typed.at(id), f"to leave it out, write {id}: {{copies: 0}}"))
        elif "id" in changes:
            message = f"{owner} cannot change the id of {quoted(id)}"
            problems.append(error("bad-value", message, changes.key_at("id"), "remove id"))
        elif folded(id) in map(folded, items):
            message = f"{owner} changes {quoted(id)} twice"
            problems.append(error("duplicate-id", message, typed.key_at(id), "put its changes in one place"))
        else:
            items.put(id, changes, typed.at(id), typed.key_at(id))
    return items


def choose_preset(
    wanted: str | Mapping[str, Any] | None,
    presets: Mapping[str, Preset],
    kit_keys: Collection[str],
    problems: list[Problem],
) -> Preset | None:
    """Raises KitError if the kit has no preset of that id."""
    if wanted is None:
        return None
    if not isinstance(wanted, str):
        return _read_preset(GIVEN_ID, as_typed(wanted, _GIVEN_AT), kit_keys, problems)
    for id, preset in presets.items():
        if folded(id) == folded(wanted.strip()):
            return preset
    message = f"--preset: the kit has no preset {quoted(wanted)}"
    if presets:
        raise KitError([*problems, unknown_name("unknown-preset", message, None, wanted, presets)])
    hint = 'it has none at all; leave out --preset, or add one under "presets" in kit.yaml'
    raise KitError([*problems, error("unknown-preset", message, hint=hint)])
